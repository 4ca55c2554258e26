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
use crate::engine::{Level, Lineup, Player, Seat, SeriesGame};
use crate::play::TableGame;
use crate::save::SaveableGame;
use crate::save::series::{ChallengeTimeLimit, Series, SeriesChange, Standings};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::text::display_lineup_for;
use crate::ui::widgets::{Button, live, span};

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
        let mut series = Series::new(Standings::new(lineup, None, ChallengeTimeLimit::Usual));
        series.options = options;
        Some(series)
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
        self.mode.back_href(route::game(self.slug))
    }

    fn sizes(self) -> RangeInclusive<u8> {
        let (fewest, most) = self.sizes;
        fewest..=most
    }

    /// Each player's wins, in the seating order of the next match.
    fn wins_list(self, signals: TableSignals) -> AnyView {
        let mut standings = self.standings.get();
        standings.lineup = display_lineup_for(&standings.lineup, signals.people());
        let entry = |(seat, player): (Seat, &Player)| {
            view! {
                <li>
                    {badge(standings.lineup.values(), seat)}
                    {span("name", player.name.clone())}
                    {span("wins", t!("series.wins", count = standings.wins[seat]))}
                </li>
            }
        };
        view! { <ul class="names" data-testid="wins">{standings.lineup.iter().map(entry).collect_view()}</ul> }
            .into_any()
    }

    /// The panel for a finished match. `text` names the winner, and `label` goes on the button that
    /// deals again.
    pub fn result(self, signals: TableSignals, text: String, label: String) -> AnyView {
        let Self { mode, .. } = self;
        let deal = move || {
            if mode.check_enough_players(self.sizes()) {
                self.deal.run(());
            }
        };
        let reseat = move || {
            mode.change_seats(self.standings.get().lineup, self.sizes(), move |lineup| {
                self.reseat.run(lineup)
            });
        };
        let onward = mode.next_steps(|| {
            view! {
                <div class="actions">
                    <Button label=t!("seats.change") on_click=reseat />
                    <Button label class="primary" is_final=true on_click=deal />
                </div>
            }
            .into_any()
        });
        view! {
            <div class="result" data-testid="result">
                <PromptLine text />
                // The buttons go above the tally of wins, so that a double tap on the match's last
                // move cannot hit them.
                {onward}
                <div class="notes tall" tabindex="0">{mode.standalone.map_or_else(|| live(move || self.wins_list(signals)), |standalone| standalone.notes.run(()))}</div>
                {replay_button(signals)}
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
