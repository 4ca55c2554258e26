//! Was it winnable? The worker's solver is asked as soon as a failure is known.

use leptos::prelude::*;

use super::play::Play;
use crate::bots::job::study;
use crate::bots::take_time::solver::{Finding, Review};
use crate::games::take_time::{Layout, Placement, TakeTime};
use crate::platform::thinker;
use crate::save::{json, read};
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, When, live, paragraph, paragraphs, watch};

#[derive(Clone, PartialEq)]
enum Progress {
    /// The attempt was passed, or its deal is not known here.
    NotAsked,
    Thinking,
    /// `None` if the worker has failed.
    Done(Option<Finding>),
}

#[derive(Clone, Copy)]
pub struct Hindsight {
    play: Play,
    progress: RwSignal<Progress>,
    /// The finding is on show, in place of what went wrong.
    pub is_open: RwSignal<bool>,
}

impl Hindsight {
    pub fn follow(play: Play) -> Self {
        let (progress, is_open) = (RwSignal::new(Progress::NotAsked), RwSignal::new(false));
        // The deal is known a moment after the last card.
        let job = Memo::new(move |_| {
            Some(study::<TakeTime>(&json(&Review::of(&play.session.opening()?, &play.view())?)))
        });
        watch(move || {
            let Some(job) = job.get() else { return };
            progress.set(Progress::Thinking);
            let reply = move |answer: Option<String>| {
                progress.try_set(Progress::Done(answer.and_then(|json| read(&json).ok())));
            };
            thinker::think(&job, false, Box::new(reply));
        });
        watch(move || {
            play.remedy.set(match progress.get() {
                Progress::Done(Some(Finding::Winnable { moves, .. })) if is_open.get() => {
                    Some(Layout::new(play.session.view.read_untracked().dial, moves))
                }
                _ => None,
            });
        });
        Self { play, progress, is_open }
    }

    pub fn button(self) -> AnyView {
        let label = move || match self.progress.get() {
            Progress::Done(Some(Finding::Winnable { .. })) => t!("tt.solver.winnable"),
            Progress::Done(Some(Finding::Unwinnable)) => t!("tt.solver.unwinnable"),
            _ => t!("tt.solver.question"),
        };
        let toggle = move || {
            self.play.selected.set(None);
            self.is_open.set(!self.is_open.get());
        };
        view! {
            <When test=move || self.progress.get() != Progress::NotAsked>
                <Button label class="finding" test_id="winnable" pressed=self.is_open on_click=toggle />
            </When>
        }
        .into_any()
    }

    pub fn account(self) -> AnyView {
        let account = live(move || match self.progress.get() {
            Progress::NotAsked | Progress::Thinking => paragraph(t!("tt.solver.thinking")),
            Progress::Done(None) => paragraph(t!("tt.solver.failed")),
            Progress::Done(Some(Finding::OutOfTime)) => paragraph(t!("tt.solver.out_of_time")),
            Progress::Done(Some(Finding::Unwinnable)) => paragraph(t!("tt.solver.no_way")),
            Progress::Done(Some(Finding::Winnable { kept, moves })) => self.remedy(kept, &moves),
        });
        view! { <div class="account" role="status" data-testid="account">{account}</div> }
            .into_any()
    }

    /// The move that lost it, and the moves that would have passed.
    fn remedy(self, kept: usize, moves: &[Placement]) -> AnyView {
        let made = self.play.view().layout().map(|layout| layout.placements).unwrap_or_default();
        let name = |it: &Placement| self.play.session.seating.name(it.seat);
        let turning_point = made.get(kept).map(|it| {
            let (card, segment) = (words::card(it.card), it.segment.number());
            t!(
                "tt.solver.turning_point",
                number = kept + 1,
                name = name(it),
                card = card,
                segment = segment
            )
        });
        let is_moved = |it: &Placement| {
            !made.iter().any(|was| (was.card, was.segment) == (it.card, it.segment))
        };
        let layout = match moves.iter().filter(|it| is_moved(it)).count() {
            0 => t!("tt.solver.reordered"),
            count => t!("tt.solver.moved", count = count),
        };
        let step = |it: &Placement| {
            t!(
                "tt.solver.step",
                name = name(it),
                card = words::card(it.card),
                segment = it.segment.number()
            )
        };
        view! {
            {paragraphs(turning_point.into_iter().chain([layout]).collect())}
            <ol start=(kept + 1).to_string()>
                {moves.iter().skip(kept).map(|it| view! { <li>{step(it)}</li> }).collect_view()}
            </ol>
        }
        .into_any()
    }
}
