//! An attempt at the table: the board, and below it the controls of each phase.

mod board;
mod discussion;
mod hand;
mod menu;
mod notes;
mod placing;
mod plan;
mod result;
mod reveal;

use leptos::prelude::*;

use super::journey::Saved;
use super::signs::{self, Spot};
use super::{rules, words};
use crate::engine::{Lineup, Seat, SeatSet};
use crate::games::take_time::{Event, Layout, Phase, TakeTime, View};
use crate::platform::{page, sound::Sound};
use crate::save::Sitting;
use crate::ui::table::{Presented, Session, TableFrame, TableTools, no_game};
use crate::ui::widgets::{Page, When, depict, heading, watch};
use reveal::Reveal;

/// What the parts of the table share.
#[derive(Clone, Copy)]
struct Play {
    saved: Saved,
    session: Session<TakeTime>,
    selected: RwSignal<Option<Spot>>,
    reveal: Reveal,
}

impl Play {
    fn view(self) -> impl std::ops::Deref<Target = View> {
        self.session.view.read()
    }

    /// Whether the viewer is still in the discussion.
    fn is_discussing(self) -> bool {
        let (phase, viewer) = (self.view().phase, self.view().viewer.seat());
        matches!(phase, Phase::Discussion(_)) && viewer.is_none_or(|seat| !phase.has_looked(seat))
    }

    fn is_revealed(self) -> bool {
        self.view().phase == Phase::Revealed
    }

    /// The team's last failed layout, on the dial as it now stands. Only in the discussion.
    fn last_failure(self) -> Option<Layout> {
        let layout = self.saved.journey.read_value().last_failure(self.view().clock());
        layout.filter(|_| self.is_discussing()).map(Layout::unturned)
    }
}

impl Presented for TakeTime {
    fn describe(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
        words::event(event, &lineup[by].name)
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Hid { .. } | Event::Showed { .. } => Some(Sound::Place),
            Event::Turned(_) => Some(Sound::Ratchet),
            _ => None,
        }
    }

    fn bot_pause(public: &View) -> u32 {
        if let Phase::Discussion(_) = public.phase { 0 } else { 1100 }
    }

    fn silenced(view: &View) -> SeatSet {
        let has_looked =
            |&seat: &Seat| view.phase.has_looked(seat) && view.phase != Phase::Revealed;
        Seat::all(view.players()).filter(has_looked).collect()
    }
}

fn session(saved: Saved) -> Option<Session<TakeTime>> {
    if let Some(wire) = saved.wire.filter(|_| saved.is_guest()) {
        return Session::mirror(saved.app, wire);
    }
    let Some(sitting) = saved.journey.read_value().sitting().cloned() else {
        page::replace_hash(&saved.map_href());
        return None;
    };
    let save = Callback::new(move |sitting: Sitting<TakeTime>| {
        saved.edit(&mut |journey| journey.update(sitting.clone()))
    });
    watch(move || saved.follow_lobby());
    Some(Session::resume(saved.app, sitting, save))
}

pub fn table_page(saved: Saved) -> AnyView {
    let Some(session) = session(saved) else { return no_game(saved.app) };
    let reveal = Reveal::follow(saved, session.view);
    let play = Play { saved, session, selected: RwSignal::new(None), reveal };
    let (seating, clock) = (session.seating, play.view().clock());

    let tools = view! {
        <TableTools
            seating
            rules=move || rules::rules(Some(play.view().dial))
            menu=move || menu::entries(play)
        />
    };
    let guide = move || {
        let legend = depict(move || play.view().dial, |&dial| signs::legend(signs::signs(dial)));
        let plan = view! {
            <When test=move || plan::agreed(play).is_some() && !play.is_discussing()>
                {heading(t!("tt.plan.title"))} {plan::in_words(play)}
            </When>
        };
        vec![heading(t!("tt.this_clock")), legend, plan.into_any()]
    };
    let board = board::board(play);
    view! {
        <Page
            title=t!("tt.clock", clock = clock)
            subtitle=subtitle(play)
            back=saved.map_href()
            is_table=true
            tools=tools.into_any()
        >
            <TableFrame seating guide board>
                <When test=move || play.is_discussing()>{discussion::discussion(play)}</When>
                <When test=move || !play.is_discussing() && !play.is_revealed()>
                    {placing::placing(play)}
                </When>
                <When test=move || play.is_revealed() && !reveal.is_done()>{reveal.controls()}</When>
                <When test=move || reveal.is_done()>{result::result(play)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

fn subtitle(play: Play) -> String {
    let clock = play.view().clock();
    let chapter = t_nth!("tt.chapters", clock.chapter());
    let Some(progress) = play.saved.progress() else {
        return t!("tt.subtitle.practice", chapter = chapter);
    };
    let number = u32::from(progress.attempts(clock)) + u32::from(!play.is_revealed());
    t!("tt.subtitle.attempt", chapter = chapter, number = number)
}
