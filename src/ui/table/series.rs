//! Finds and opens a game's saved series (successive matches with a tally of wins), and draws the
//! controls that lead from one match to the next. A "sent deal" is a match's starting cards, which
//! a friend has sent as a link.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::client_sync::{open_match, open_tutorial};
use super::lineup::default_lineup;
use super::save_handle::SaveHandle;
use super::sent;
use super::{
    GameUi, MatchHandle, PromptLine, TableMode, TableSignals, badge, replay_button,
    resume_list_with_tools,
};
use crate::engine::{Level, Lineup, Player, Seat, SeriesGame};
use crate::play::TableGame;
use crate::save::series::{ChallengeTimeLimit, Series, SeriesChange, Standings};
use crate::save::{SaveableGame, Saves};
use crate::ui::app::App;
use crate::ui::entry::ResumeLink;
use crate::ui::text::{date_and_time, display_lineup_for, names};
use crate::ui::widgets::{Button, confirm, live, span};

/// A game whose save is a [`Series`].
pub trait InSeries: SeriesGame + TableGame + SaveableGame<Save = Series<Self>> {}

impl<G: SeriesGame + TableGame + SaveableGame<Save = Series<G>>> InSeries for G {}

fn key<G: SeriesGame>(number: u32) -> String {
    format!("{}:{number}", G::SLUG)
}

/// Every readable series of the game with its number, most recently played first. A device has more
/// than one only after an import.
fn all_series<G: SeriesGame>(app: App) -> Vec<(u32, Series<G>)> {
    let numbers = app.store.read_untracked().numbers(G::SLUG);
    let mut all: Vec<(u32, Series<G>)> = Vec::new();
    for number in numbers {
        if let Some(series) = app.load::<Series<G>>(&key::<G>(number)) {
            let index = all.partition_point(|(_, other)| {
                other.standings.played_at > series.standings.played_at
            });
            all.insert(index, (number, series));
        }
    }
    all
}

/// The key and the series with this `number` or, without a number, the one played last. If there is
/// no such series, allocates a new key.
fn find<G: SeriesGame>(app: App, number: Option<u32>) -> (String, Option<Series<G>>) {
    match all_series::<G>(app)
        .into_iter()
        .find(|(found, _)| number.is_none_or(|number| number == *found))
    {
        Some((number, series)) => (key::<G>(number), Some(series)),
        None => (key::<G>(app.store.write().allocate_number(G::SLUG)), None),
    }
}

/// Lists every series but the one played last, each with a button to delete it.
pub(super) fn other_series_list<G: SeriesGame>(app: App) -> AnyView {
    let row = |(number, series): (u32, Series<G>)| {
        let title = if series.is_in_play() {
            t!("saves.in_play")
        } else {
            date_and_time(series.standings.played_at)
        };
        let delete = move || {
            app.store.write().remove(&key::<G>(number));
            app.rebuild();
        };
        let ask = move || {
            confirm(app, t!("series.delete"), t!("series.delete_cost"), t!("common.delete"), delete)
        };
        let tool =
            view! { <Button label=t!("series.delete") icon="close" class="tool" on_click=ask /> };
        (resume_entry::<G>(&series.standings, Some(number), title), Some(tool.into_any()))
    };
    resume_list_with_tools(
        t!("series.others"),
        all_series::<G>(app).into_iter().skip(1).map(row).collect(),
    )
}

/// Opens the series that [`find`] picks, or the online table's, and returns it with its storage key
/// (empty online). If there is no series, starts one for that number of `players`.
pub(super) fn open<G: InSeries>(
    app: App,
    players: u8,
    number: Option<u32>,
) -> Result<(String, SaveHandle<G>), AnyView> {
    let (key, found) =
        TableMode::of_page(app).if_local(|| find::<G>(app, number)).unwrap_or_default();
    let first =
        || Standings::new(default_lineup(players, Level::Normal), None, ChallengeTimeLimit::Usual);
    let save = SaveHandle::open(app, &key, |key| {
        found.or_else(|| app.load(key)).or_else(|| Some(Series::new(first())))
    })?;
    Ok((key, save))
}

/// The links in a list of games to resume: each series, and any sent deal, that is in play.
pub fn resumable_series<G: SeriesGame>(app: App, title: String) -> Vec<ResumeLink> {
    let in_play =
        all_series::<G>(app).into_iter().enumerate().filter(|(_, (_, series))| series.is_in_play());
    let entry = |(index, (number, series)): (usize, (u32, Series<G>))| {
        resume_entry::<G>(&series.standings, (index > 0).then_some(number), title.clone())
    };
    in_play.map(entry).chain(sent::resume::<G>(app, title.clone())).collect()
}

/// The link that resumes a series. The series played last needs no `number`.
fn resume_entry<G: SeriesGame>(
    standings: &Standings,
    number: Option<u32>,
    title: String,
) -> ResumeLink {
    let number = number.map(|number| format!("/{number}")).unwrap_or_default();
    let href = format!("#/{}/play{number}", G::SLUG);
    ResumeLink { title, detail: names(&standings.lineup), href, played_at: standings.played_at }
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
        let number = rest.first().map(|number| number.parse().unwrap_or(0));
        let (key, save) = open::<G>(app, *G::PLAYERS.start(), number)?;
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
        self.mode.back_href(format!("#/{}", self.slug))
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
