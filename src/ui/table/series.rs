//! A saved series of games, as a page holds it.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::follow::{lesson, sit_down};
use super::lineup::default_lineup;
use super::save::SaveHandle;
use super::sent;
use super::{Place, Presented, PromptLine, Seating, SessionHandle, badge, replay_button};
use crate::engine::{Level, Lineup, Player, Seat, Serial};
use crate::play::Registered;
use crate::save::Saved;
use crate::save::series::{Patience, Series, SeriesChange, Standings};
use crate::ui::app::App;
use crate::ui::entry::Resume;
use crate::ui::text::{addressed_at, names};
use crate::ui::widgets::{Button, live, span};

/// A game that is played in a series.
pub trait InSeries: Serial + Registered + Saved<Save = Series<Self>> {}

impl<G: Serial + Registered + Saved<Save = Series<G>>> InSeries for G {}

/// A game has one series at a time: the entry that can be read, or else the next free key.
fn find<G: Serial>(app: App) -> (String, Option<Series<G>>) {
    let key = |number: u32| format!("{}:{number}", G::SLUG);
    let numbers = app.store.read_untracked().numbers(G::SLUG);
    let mut found = None;
    for number in numbers {
        found = app.load(&key(number)).map(|series| (key(number), Some(series))).or(found);
    }
    found.unwrap_or_else(|| (key(app.store.write().claim(G::SLUG)), None))
}

/// The series of this page, with its key. A first one has so many `players`.
pub(super) fn open<G: InSeries>(app: App, players: u8) -> Result<(String, SaveHandle<G>), AnyView> {
    let (key, found) = Place::of(app).in_one_room(|| find::<G>(app)).unwrap_or_default();
    let first = || Standings::new(default_lineup(players, Level::Normal), None, Patience::Usual);
    let save = SaveHandle::open(app, &key, |key| {
        found.or_else(|| app.load(key)).or_else(|| Some(Series::new(first())))
    })?;
    Ok((key, save))
}

/// The entries in a list for its series and for a deal that was sent, if they are in play.
pub fn resume<G: Serial>(app: App, title: String) -> Vec<Resume> {
    let series = find::<G>(app).1.filter(Series::is_in_play);
    let sent = sent::resume::<G>(app, title.clone());
    series
        .map(|it| resume_entry(&it.standings, Place::here(app), G::SLUG, title))
        .into_iter()
        .chain(sent)
        .collect()
}

fn resume_entry(standings: &Standings, place: Place, slug: &str, title: String) -> Resume {
    Resume {
        title,
        detail: names(&standings.lineup),
        href: table_href(place, slug),
        played_at: standings.played_at,
    }
}

pub(super) fn table_href(place: Place, slug: &str) -> String {
    place.table_href(format!("#/{slug}/play"))
}

/// What a table can do with its series, whatever the game.
#[derive(Clone, Copy)]
pub struct SeriesHandle {
    place: Place,
    slug: &'static str,
    sizes: (u8, u8),
    standings: Signal<Standings>,
    deal: Callback<()>,
    abandon: Callback<()>,
    reseat: Callback<Lineup>,
}

type Opened<G> = Result<(SeriesHandle, SessionHandle<G>), AnyView>;

impl SeriesHandle {
    /// Takes up the saved game. The error is the page to show in its place.
    pub fn open<G: InSeries + Presented>(app: App) -> Opened<G> {
        let (key, save) = open::<G>(app, *G::PLAYERS.start())?;
        app.followed.set_value(key);
        Self::sit_down(save)
    }

    pub fn lesson<G: InSeries + Presented>(app: App) -> Opened<G> {
        Self::sit_down(lesson(app)?)
    }

    pub fn again<G: InSeries + Presented>(app: App) -> Opened<G> {
        Self::sit_down(SaveHandle::again(app)?)
    }

    pub fn sent<G: InSeries + Presented>(app: App) -> Opened<G> {
        Self::sit_down(sent::table(app)?)
    }

    fn sit_down<G: InSeries + Presented>(save: SaveHandle<G>) -> Opened<G> {
        let app = save.place.app;
        let series = Self {
            place: save.place,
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
        Ok((series, sit_down(save, &series.lobby_href())?))
    }

    pub fn lobby_href(self) -> String {
        self.place.back_href(format!("#/{}", self.slug))
    }

    fn sizes(self) -> RangeInclusive<u8> {
        self.sizes.0..=self.sizes.1
    }

    /// Each player's wins, as of the next game's seats.
    fn tally(self, seating: Seating) -> AnyView {
        let mut standings = self.standings.get();
        standings.lineup = addressed_at(&standings.lineup, seating.people());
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

    /// The end of a game: `text` names the winner, and `label` goes on the button that deals again.
    pub fn result(self, seating: Seating, text: String, label: String) -> AnyView {
        let Self { place, .. } = self;
        let deal = move || {
            if place.confirm_players(self.sizes()) {
                self.deal.run(());
            }
        };
        let reseat = move || {
            place.change_seats(self.standings.get().lineup, self.sizes(), move |lineup| {
                self.reseat.run(lineup)
            });
        };
        let onward = place.next_steps(|| {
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
                // Above the tally, away from the button that ended the game.
                {onward}
                <div class="notes tall" tabindex="0">{place.occasion.map_or_else(|| live(move || self.tally(seating)), |it| it.notes.run(()))}</div>
                {replay_button(seating)}
            </div>
        }
        .into_any()
    }

    /// The menu's way out of a game that is still in play.
    pub fn abandon_button(self, seating: Seating) -> Option<AnyView> {
        let button =
            view! { <Button label=t!("series.abandon") icon="nth" on_click=self.abandon /> };
        (!seating.status.get().is_over && self.place.deals()).then(|| button.into_any())
    }
}
