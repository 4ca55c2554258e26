//! An attempt at the table: the board, and below it the controls of each phase.

mod board;
mod discussion;
mod hand;
mod inquest;
mod menu;
mod notes;
mod placing;
mod plan;
mod presented;
mod result;
mod reveal;

use leptos::prelude::*;

use super::journey::Saved;
use super::signs::{self, Spot};
use super::{rules, words};
use crate::games::take_time::{Layout, Phase, TakeTime, View};
use crate::platform::page;
use crate::save::Sitting;
use crate::ui::app::App;
use crate::ui::table::{Session, TableFrame, TableTools, no_game};
use crate::ui::widgets::{Page, When, depict, heading, watch};
use reveal::Reveal;

/// What the parts of the table share.
#[derive(Clone, Copy)]
struct Play {
    saved: Saved,
    session: Session<TakeTime>,
    selected: RwSignal<Option<Spot>>,
    reveal: Reveal,
    /// A way to pass, which the dial shows in place of the team's failure.
    remedy: RwSignal<Option<Layout>>,
}

impl Play {
    fn new(saved: Saved, session: Session<TakeTime>, reveal: Reveal) -> Self {
        Self { saved, session, selected: RwSignal::new(None), reveal, remedy: RwSignal::new(None) }
    }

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
        let layout = self.saved.journey.read_value().last_failure(self.view().dial);
        layout.filter(|_| self.is_discussing()).map(Layout::unturned)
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
    session(saved).map_or_else(|| no_game(saved.app), |session| table(saved, session))
}

pub fn lesson_page(app: App) -> AnyView {
    let session = Session::lesson(app);
    table(Saved::unsaved(app, session.seating.lineup.get_value()), session)
}

fn table(saved: Saved, session: Session<TakeTime>) -> AnyView {
    let reveal = Reveal::follow(saved, session.view);
    let play = Play::new(saved, session, reveal);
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
            title=words::clock_title(clock)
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
    if play.session.seating.is_lesson() {
        return t!("lesson.title");
    } else if play.saved.journey.read_value().is_rebirth() {
        return t!("tt.rebirth.title");
    }
    let chapter = t_nth!("tt.chapters", clock.chapter());
    let Some(progress) = play.saved.progress() else {
        return t!("tt.subtitle.practice", chapter = chapter);
    };
    let number = u32::from(progress.attempts(clock)) + u32::from(!play.is_revealed());
    t!("tt.subtitle.attempt", chapter = chapter, number = number)
}
