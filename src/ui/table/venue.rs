//! A saved series of games, as a page holds it.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::{
    Order, Presented, PromptLine, Seating, Session, Wire, badge, change_seats, replay_button,
};
use crate::engine::{Lineup, Player, Seat};
use crate::platform::{page, random};
use crate::save::series::{Club, Countdown, Patience, Serial, Series};
use crate::save::{Sitting, json, read};
use crate::ui::app::App;
use crate::ui::games::Resume;
use crate::ui::route;
use crate::ui::text::list;
use crate::ui::widgets::{Button, confirm, live, paragraph, span, watch};

/// A game has one series at a time: the entry that can be read, or else the next free key.
pub fn find_series<G: Serial>(app: App, slug: &str) -> (String, Option<Series<G>>) {
    if let Some(key) = app.wire().and_then(|wire| wire.entry.get_value()) {
        return (key.clone(), app.load(&key));
    }
    let key = |number: u32| format!("{slug}:{number}");
    let numbers = app.store.read_untracked().numbers(slug);
    let mut found = None;
    for number in numbers {
        found = app.load(&key(number)).map(|series| (key(number), Some(series))).or(found);
    }
    found.unwrap_or_else(|| (key(app.store.write().claim(slug)), None))
}

/// The series' entry in a list, if a game of it is in play.
pub fn resume<G: Serial>(app: App, slug: &str, title: String) -> Vec<Resume> {
    let series = find_series::<G>(app, slug).1.filter(Series::is_in_play);
    series
        .map(|series| club_resume(&series.club, table_href(app, slug), title))
        .into_iter()
        .collect()
}

pub(super) fn club_resume(club: &Club, href: String, title: String) -> Resume {
    let names = club.lineup.map(|player| player.name.clone());
    Resume { title, detail: list(names.values()), href, played_at: club.played_at }
}

pub(super) fn table_href(app: App, slug: &str) -> String {
    app.wire().map_or_else(|| format!("#/{slug}/play"), |_| route::ONLINE_TABLE.to_owned())
}

fn lobby_href(app: App, slug: &str) -> String {
    app.wire().map_or_else(|| format!("#/{slug}"), Wire::back_href)
}

/// Tells any guests the tally and the countdown.
fn share(app: App, club: &Club) {
    if let Some(wire) = app.wire() {
        wire.order.run(Order::Aside(json(&Club { played_at: 0, ..club.clone() })));
    }
}

enum Change {
    Deal,
    Abandon,
    Reseat(Lineup),
    Count(Countdown),
}

/// What a table can do with its series, whatever the game.
#[derive(Clone, Copy)]
pub struct Venue {
    pub app: App,
    slug: &'static str,
    sizes: (u8, u8),
    pub club: RwSignal<Club>,
    change: Callback<Change>,
}

impl Venue {
    /// Takes up the saved game. If there is none, it sends the page to the set-up.
    pub fn open<G: Serial + Presented>(app: App) -> Option<(Self, Session<G>)> {
        let slug = G::SLUG;
        if let Some(wire) = app.wire().filter(|wire| !wire.is_host()) {
            return Self::visit(app, wire);
        }
        let (key, series) = find_series::<G>(app, slug);
        let Some((sitting, series)) = series.and_then(|it| Some((it.sitting.clone()?, it))) else {
            page::replace_hash(&lobby_href(app, slug));
            return None;
        };
        app.followed.set_value(key.clone());
        let club = RwSignal::new(series.club.clone());
        share(app, &series.club);
        let saved = StoredValue::new((key, series));
        let edit = move |change: &mut dyn FnMut(&mut Series<G>)| {
            let (key, series) = &mut *saved.write_value();
            change(series);
            series.club.played_at = page::now();
            club.set(series.club.clone());
            share(app, &series.club);
            app.save(key, series)
        };
        let change = Callback::new(move |change: Change| {
            edit(&mut |series| match &change {
                Change::Deal => series.deal(random::seeds()),
                Change::Abandon => series.sitting = None,
                Change::Reseat(lineup) => series.club.reseat(lineup.clone()),
                Change::Count(countdown) => series.club.countdown = Some(*countdown),
            });
        });
        let save = Callback::new(move |next: Sitting<G>| edit(&mut |it| it.update(next.clone())));
        let venue = Self { app, slug, sizes: G::PLAYERS.into_inner(), club, change };
        Some((venue, Session::resume(app, sitting, save)))
    }

    /// A guest's table. Its club is the host's, and changes only there.
    fn visit<G: Serial + Presented>(app: App, wire: Wire) -> Option<(Self, Session<G>)> {
        let session = Session::<G>::mirror(app, wire)?;
        let club =
            RwSignal::new(Club::new(session.seating.lineup.get_value(), None, Patience::Usual));
        watch(move || {
            let sent =
                read::<Club>(&wire.aside.read()).ok().filter(|it| it.check(G::PLAYERS).is_ok());
            sent.into_iter().for_each(|sent| club.set(sent));
        });
        Some((Self::unsaved::<G>(app, club), session))
    }

    /// The tutorial's table, which has no time limit.
    pub fn lesson<G: Serial + Presented>(app: App) -> (Self, Session<G>) {
        let session = Session::<G>::lesson(app);
        let club = Club::new(session.seating.lineup.get_value(), None, Patience::Unlimited);
        (Self::unsaved::<G>(app, RwSignal::new(club)), session)
    }

    fn unsaved<G: Serial + Presented>(app: App, club: RwSignal<Club>) -> Self {
        let change = Callback::new(|_| {});
        Self { app, slug: G::SLUG, sizes: G::PLAYERS.into_inner(), club, change }
    }

    pub fn lobby_href(self) -> String {
        lobby_href(self.app, self.slug)
    }

    pub(super) fn keep_countdown(self, countdown: Countdown) {
        self.change.run(Change::Count(countdown));
    }

    fn sizes(self) -> RangeInclusive<u8> {
        self.sizes.0..=self.sizes.1
    }

    /// Each player's wins, as of the next game's seats.
    fn tally(self) -> AnyView {
        let club = self.club.read();
        let entry = |(seat, player): (Seat, &Player)| {
            view! {
                <li>
                    {badge(club.lineup.values(), seat)}
                    {span("name", player.name.clone())}
                    {span("wins", t!("series.wins", count = club.wins[seat]))}
                </li>
            }
        };
        view! { <ul class="names" data-testid="wins">{club.lineup.iter().map(entry).collect_view()}</ul> }
            .into_any()
    }

    /// The end of a game: `text` names the winner, and `label` goes on the button that deals again.
    pub fn result(self, seating: Seating, text: String, label: String) -> AnyView {
        let wire = self.app.wire();
        let deal = move || {
            if let Some(wire) = wire {
                let Some(lineup) = wire.next_lineup(self.app, self.sizes()) else { return };
                self.change.run(Change::Reseat(lineup));
            }
            self.change.run(Change::Deal);
            self.app.rebuild();
        };
        let reseat = move || {
            if let Some(wire) = wire {
                return wire.open_lobby(self.app);
            }
            change_seats(self.app, self.club.read().lineup.clone(), self.sizes(), move |lineup| {
                self.change.run(Change::Reseat(lineup));
                self.app.close_sheet();
            });
        };
        let onward = match wire {
            Some(wire) if !wire.is_host() => paragraph(t!("online.host_deals")),
            _ => view! {
                <div class="actions">
                    <Button label=t!("seats.change") on_click=reseat />
                    <Button label class="primary" is_final=true on_click=deal />
                </div>
            }
            .into_any(),
        };
        view! {
            <div class="result" data-testid="result">
                <PromptLine text />
                // Above the tally, away from the button that ended the game.
                {onward}
                <div class="notes tall" tabindex="0">{live(move || self.tally())}</div>
                {replay_button(seating)}
            </div>
        }
        .into_any()
    }

    /// The menu's way out of a game that is still in play.
    pub fn abandon_button(self, seating: Seating) -> Option<AnyView> {
        let ask = move || {
            let (question, cost) = (t!("series.abandon_question"), t!("series.abandon_cost"));
            confirm(self.app, question, cost, t!("series.abandon"), move || {
                self.change.run(Change::Abandon);
                self.app.rebuild();
            });
        };
        let button = view! { <Button label=t!("series.abandon") icon="nth" on_click=ask /> };
        (!seating.status.get().is_over && !seating.is_guest()).then(|| button.into_any())
    }
}
