//! Has the web worker judge a finished attempt, one move at a time, and then find the cause of a
//! failure. The result screen and the review both show what it finds.

use std::cell::RefCell;

use leptos::prelude::*;

use crate::bots::take_time::review::{AttemptReview, FailureCause, MoveJudgement, MoveToReview};
use crate::bots::take_time::{MeterReading, PlanGuide, PlanTrial, TakeTimeQuery};
use crate::engine::{Playable, PlayerKind};
use crate::games::take_time::{Clock, TakeTime};
use crate::save::json;
use crate::save::replay::Replay;
use crate::save::take_time::cases;
use crate::ui::table::{TableSignals, ask_worker};
use crate::ui::take_time::{plan_words, reasons, words};

thread_local! {
    /// The latest judgements, each with its question as JSON, so that the review opens at once on
    /// what the result screen has already found.
    static JUDGED: RefCell<Vec<(String, MoveJudgement)>> = const { RefCell::new(Vec::new()) };
}

/// Enough judgements for the longest attempt.
const MAX_REMEMBERED: usize = 48;

/// What is known of an attempt so far.
#[derive(Clone, Copy, Default)]
pub struct Analysis {
    /// The judgements that have arrived.
    pub review: RwSignal<AttemptReview>,
    /// Why the attempt failed. `None` until every move is judged, and for an attempt that passed.
    pub cause: RwSignal<Option<FailureCause>>,
    /// Whether the work has stopped before every move was judged.
    pub has_failed: RwSignal<bool>,
}

/// What is left to ask once every move is judged.
enum Ending {
    Passed,
    /// The attempt failed. Holds its plan, if the team followed one.
    Failed(Option<Box<PlanTrial>>),
    /// The replay has moves that cannot be judged.
    Incomplete,
}

impl Analysis {
    pub fn start(self, replay: &Replay<TakeTime>) {
        let (end, cases) = (replay.end(), cases(replay));
        let team = replay.lineup.map(|player| player.kind);
        let has_bots = team.values().iter().any(|&kind| kind != PlayerKind::Person);
        let trial = || {
            let plan = *PlanGuide::new(&end).proposed_plan();
            Box::new(PlanTrial { dial: end.dial.fresh(), bonus: end.bonus, plan, team })
        };
        let ending = match TakeTime::winners(&end).is_empty() {
            _ if cases.len() + 1 < replay.frames.len() => Ending::Incomplete,
            true => Ending::Failed(end.plan.is_followed(has_bots).then(trial)),
            false => Ending::Passed,
        };
        self.judge_next(cases.into_iter(), ending);
    }

    /// Sends one move at a time, so that no queue of jobs is left to delay the bots once the screen
    /// has gone.
    fn judge_next(self, mut cases: std::vec::IntoIter<MoveToReview>, ending: Ending) {
        let Some(case) = cases.next() else { return self.finish(ending) };
        let question = TakeTimeQuery::Judge(Box::new(case));
        let key = json(&question);
        let known = JUDGED.with_borrow(|judged| {
            judged.iter().find(|(asked, _)| *asked == key).map(|&(_, known)| known)
        });
        let add = move |judgement: MoveJudgement| {
            if self
                .review
                .try_update(|AttemptReview(judgements)| judgements.push(judgement))
                .is_some()
            {
                self.judge_next(cases, ending);
            }
        };
        if let Some(judgement) = known {
            return add(judgement);
        }
        ask_worker::<TakeTime, Option<MoveJudgement>>(&question, move |answer| {
            let Some(judgement) = answer.flatten() else {
                self.has_failed.try_set(true);
                return;
            };
            JUDGED.with_borrow_mut(|judged| {
                judged.insert(0, (key, judgement));
                judged.truncate(MAX_REMEMBERED);
            });
            add(judgement);
        });
    }

    fn finish(self, ending: Ending) {
        let conclude = move |readings: Option<[MeterReading; 2]>| {
            self.cause.try_set(self.review.try_with_untracked(|review| review.cause(readings)));
        };
        match ending {
            Ending::Passed => {}
            Ending::Failed(Some(trial)) => {
                ask_worker::<TakeTime, _>(&TakeTimeQuery::Compare(trial), conclude)
            }
            Ending::Failed(None) => conclude(None),
            Ending::Incomplete => self.has_failed.set(true),
        }
    }

    pub fn judgement(self, index: usize) -> Option<MoveJudgement> {
        let AttemptReview(judgements) = &*self.review.read();
        judgements.get(index).copied()
    }

    /// The cause of the failure: a heading that names its kind, and the details.
    pub fn cause_in_words(self, signals: TableSignals, clock: Clock) -> Option<[String; 2]> {
        Some(match self.cause.get()? {
            FailureCause::Plan(trouble) => {
                let details = match trouble {
                    Some(trouble) => {
                        t!("tt.cause.plan_trouble", trouble = plan_words::trouble(trouble, clock))
                    }
                    None => t!("tt.cause.plan_details"),
                };
                [t!("tt.cause.plan"), details]
            }
            FailureCause::Move(index) => {
                let judgement = self.judgement(index)?;
                let made = words::past_move(judgement.action, &signals.name(judgement.seat));
                let details = made.into_iter().chain([reasons::better_move(&judgement, clock)]);
                [t!("tt.cause.move"), details.collect::<Vec<_>>().join(" ")]
            }
            FailureCause::Cards(index) => {
                let holder = index.and_then(|index| self.judgement(index));
                let details = match holder {
                    Some(judgement) => t!("tt.coach.bad_luck", name = signals.name(judgement.seat)),
                    None => t!("tt.cause.cards_details"),
                };
                [t!("tt.cause.cards"), details]
            }
        })
    }
}
