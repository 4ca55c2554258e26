//! Opens a game's saved series (successive matches with a tally of wins), and draws the controls
//! that lead from one match to the next.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::client_sync::{open_match, open_tutorial};
use super::lineup::{default_lineup, people_lineup};
use super::save_handle::SaveHandle;
use super::sent;
use super::series_list::{SeriesChoice, SeriesList, series_key};
use super::{GameUi, MatchHandle, PromptLine, TableMode, TableSignals, badge, replay_button};
use crate::engine::{Level, Lineup, Player, RUNGS, Rival, Seat, SeatSet, SeriesGame};
use crate::play::TableGame;
use crate::save::SaveableGame;
use crate::save::series::{Series, SeriesChange, SeriesGoal, Standings};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::text::display_lineup_for;
use crate::ui::widgets::{Button, live, paragraph, span};

/// A game whose save is a [`Series`].
pub trait InSeries: SeriesGame + TableGame + SaveableGame<Save = Series<Self>> {}

impl<G: SeriesGame + TableGame + SaveableGame<Save = Series<G>>> InSeries for G {}

/// Opens the chosen series, or the online table's, and returns it with its storage key (empty
/// online). If there is none, it starts one with the options that were chosen last. A new solo series
/// has that number of `players`.
pub(super) fn open<G: InSeries>(
    app: App,
    players: u8,
    choice: SeriesChoice,
) -> Result<(String, SaveHandle<G>), AnyView> {
    let list = SeriesList::<G>::load(app);
    let options = list.latest_options().unwrap_or_default();
    let find = || match list.take(choice) {
        Some((number, series)) => (series_key(G::SLUG, number), Some(series)),
        None => (series_key(G::SLUG, app.store.write().allocate_number(G::SLUG)), None),
    };
    let (key, found) = TableMode::of_page(app).if_local(find).unwrap_or_default();
    let fresh = || {
        let lineup = match choice {
            SeriesChoice::Shared => people_lineup(*G::PLAYERS.start()),
            _ => default_lineup(players, Level::Normal),
        };
        Some(Series::usual(lineup, options))
    };
    let save = SaveHandle::open(app, &key, |key| found.or_else(|| app.load(key)).or_else(fresh))?;
    Ok((key, save))
}

pub(super) fn table_href(mode: TableMode, slug: &str) -> String {
    mode.table_href(format!("#/{slug}/play"))
}

/// Lets a table show its series' standings, deal again, change seats or abandon the match, whatever
/// the game.
#[derive(Clone, Copy)]
pub struct SeriesHandle {
    mode: TableMode,
    slug: &'static str,
    /// The fewest and the most players that the game allows.
    sizes: (u8, u8),
    /// The game's rivals, if it has a ladder.
    ladder: Option<[Rival; RUNGS]>,
    standings: Signal<Standings>,
    deal: Callback<()>,
    abandon: Callback<()>,
    reseat: Callback<Lineup>,
}

/// The handles for a series and its current match, or else the page to show instead.
type OpenedSeries<G> = Result<(SeriesHandle, MatchHandle<G>), AnyView>;

impl SeriesHandle {
    /// Opens a saved series. `rest` is the end of the URL's path, which may hold the series'
    /// number.
    pub fn open<G: InSeries + GameUi>(app: App, rest: &[&str]) -> OpenedSeries<G> {
        let numbered = |number: &&str| SeriesChoice::Number(number.parse().unwrap_or(0));
        let choice = rest.first().map_or(SeriesChoice::Latest, numbered);
        let (key, save) = open::<G>(app, *G::PLAYERS.start(), choice)?;
        app.active_save_key.set_value(key);
        Self::sit_down(save)
    }

    pub fn tutorial<G: InSeries + GameUi>(app: App) -> OpenedSeries<G> {
        Self::sit_down(open_tutorial(app)?)
    }

    /// Opens a match that starts from the replay position that the player has chosen.
    pub fn from_replay<G: InSeries + GameUi>(app: App) -> OpenedSeries<G> {
        Self::sit_down(SaveHandle::from_replay(app)?)
    }

    /// Opens the match of a deal that a friend has sent.
    pub fn from_sent_deal<G: InSeries + GameUi>(app: App) -> OpenedSeries<G> {
        Self::sit_down(sent::table(app)?)
    }

    fn sit_down<G: InSeries + GameUi>(save: SaveHandle<G>) -> OpenedSeries<G> {
        let app = save.mode.app;
        let series = Self {
            mode: save.mode,
            slug: G::SLUG,
            sizes: G::PLAYERS.into_inner(),
            ladder: G::LADDER.map(|ladder| ladder.rivals()),
            standings: Signal::derive(move || save.overview.read().standings.clone()),
            deal: Callback::new(move |()| save.change(SeriesChange::Deal, move || app.rebuild())),
            abandon: Callback::new(move |()| {
                save.change(SeriesChange::Abandon, move || app.rebuild())
            }),
            reseat: Callback::new(move |lineup| {
                save.change(SeriesChange::Reseat(lineup), move || app.close_sheet())
            }),
        };
        Ok((series, open_match(save, &series.lobby_href())?))
    }

    /// The link to the page that the table's back arrow leads to, usually the set-up screen.
    pub fn lobby_href(self) -> String {
        let page = if self.rival().is_some() { route::rivals } else { route::game };
        self.mode.back_href(page(self.slug))
    }

    /// The rival that the match is played against, if it is for a rung of the ladder.
    fn rival(self) -> Option<Rival> {
        self.standings.read_untracked().rival()
    }

    /// That rival, if the person here is among the match's `winners`.
    pub(super) fn beaten_rival(self, signals: TableSignals, winners: SeatSet) -> Option<Rival> {
        self.rival().filter(|_| !winners.and(signals.people()).is_empty())
    }

    /// The seat that has won the series, if the series is over.
    pub(super) fn champion(self) -> Option<Seat> {
        self.standings.read_untracked().champion()
    }

    fn sizes(self) -> RangeInclusive<u8> {
        let (fewest, most) = self.sizes;
        fewest..=most
    }

    /// Each player's wins, in the seating order of the next match.
    fn wins_list(self, signals: TableSignals) -> AnyView {
        let mut standings = self.standings.get();
        standings.lineup = display_lineup_for(&standings.lineup, signals.people());
        let wins = |seat: Seat| match standings.goal {
            SeriesGoal::Wins(needed) => {
                t!("series.wins_of", wins = standings.wins[seat], count = needed)
            }
            _ => t!("series.wins", count = standings.wins[seat]),
        };
        let entry = |(seat, player): (Seat, &Player)| {
            view! {
                <li>
                    {badge(standings.lineup.values(), seat)}
                    {span("name", player.name.clone())}
                    {span("wins", wins(seat))}
                </li>
            }
        };
        view! { <ul class="names" data-testid="wins">{standings.lineup.iter().map(entry).collect_view()}</ul> }
            .into_any()
    }

    /// The panel for a match that these `winners` have won. `text` names them, and `label` goes on the
    /// button that deals again. The end of a series and a rung of the ladder have words of their own.
    pub fn result(
        self,
        signals: TableSignals,
        winners: SeatSet,
        text: String,
        label: String,
    ) -> AnyView {
        let Self { mode, .. } = self;
        let beaten = self.beaten_rival(signals, winners);
        let (text, label) = match (beaten, winners.first().filter(|_| self.champion().is_some())) {
            (Some(rival), _) => (t!("rivals.you_beat", name = rival.name()), label),
            (None, Some(seat)) => (t!("series.won", name = signals.name(seat)), t!("series.again")),
            (None, None) => (text, label),
        };
        let onward = mode.next_steps(|| match self.rival() {
            Some(rival) => self.ladder_steps(rival, beaten.is_some()),
            None => self.series_steps(label),
        });
        let notes = match (mode.standalone, self.rival()) {
            (Some(standalone), _) => standalone.notes.run(()),
            (None, Some(rival)) if beaten.is_some() => {
                paragraph(t!("rivals.joins", name = rival.name()))
            }
            (None, Some(rival)) => paragraph(t!("rivals.try_notes", name = rival.name())),
            (None, None) => live(move || self.wins_list(signals)),
        };
        view! {
            <div class="result" data-testid="result">
                <PromptLine text />
                // The buttons go above the tally of wins, so that a double tap on the match's last
                // move cannot hit them.
                {onward}
                <div class="notes tall" tabindex="0">{notes}</div>
                {replay_button(signals)}
            </div>
        }
        .into_any()
    }

    fn series_steps(self, label: String) -> AnyView {
        let deal = move || {
            if self.mode.check_enough_players(self.sizes()) {
                self.deal.run(());
            }
        };
        let reseat = move || {
            self.mode.change_seats(self.standings.get().lineup, self.sizes(), move |lineup| {
                self.reseat.run(lineup)
            });
        };
        view! {
            <div class="actions">
                <Button label=t!("seats.change") on_click=reseat />
                <Button label class="primary" is_final=true on_click=deal />
            </div>
        }
        .into_any()
    }

    /// The way to the notes on `rival`, and on to the next rival or to another try.
    fn ladder_steps(self, rival: Rival, is_beaten: bool) -> AnyView {
        let go = move |href: String| Callback::new(move |()| self.mode.app.navigate(&href));
        let next = self.ladder.and_then(|ladder| ladder.get(rival.rung() + 1).copied());
        let (label, on_click) = match next {
            _ if !is_beaten => (t!("rivals.again"), self.deal),
            Some(next) => {
                (t!("rivals.meet", name = next.name()), go(route::rival(self.slug, next.rung())))
            }
            None => (t!("rivals.see_all"), go(route::rivals(self.slug))),
        };
        view! {
            <div class="actions">
                <Button label=t!("rivals.notes_on", name = rival.name()) on_click=go(route::rival(self.slug, rival.rung())) />
                <Button label class="primary" is_final=true on_click />
            </div>
        }
        .into_any()
    }

    /// The menu's button to abandon the match. `None` if the match is over, or if this device is
    /// not the one that starts matches.
    pub fn abandon_button(self, signals: TableSignals) -> Option<AnyView> {
        let button =
            view! { <Button label=t!("series.abandon") icon="nth" on_click=self.abandon /> };
        (!signals.seats.get().is_over && self.mode.can_deal()).then(|| button.into_any())
    }
}
