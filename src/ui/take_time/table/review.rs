//! The review of an attempt: the odds of passing after each move, estimated from what the player
//! who made that move knew. The web worker judges one move at a time, and the graph grows as the
//! answers arrive.

use leptos::prelude::*;

use crate::bots::take_time::TakeTimeQuery;
use crate::bots::take_time::review::{AttemptReview, FailureCause, MoveJudgement, MoveToReview};
use crate::engine::{Playable, Seat};
use crate::games::take_time::{TakeTime, View};
use crate::save::replay::Replay;
use crate::save::take_time::cases;
use crate::ui::table::{ReplayAnnotations, ReplayCursor, ask_worker, badge};
use crate::ui::take_time::{reasons, words};
use crate::ui::widgets::{Button, icon, paragraph, span};

/// The state of the review of one attempt, which fills in as the web worker judges each move.
#[derive(Clone, Copy)]
struct ReviewState {
    /// The step that the replay is showing. Step 0 is the deal, and step `n` follows the `n`th
    /// move.
    cursor: ReplayCursor,
    /// The judgements that have arrived so far.
    review: RwSignal<AttemptReview>,
    /// Whether the review has stopped before judging every move.
    has_failed: RwSignal<bool>,
    /// Whether the team played to a proposed plan, which only a table with bots has.
    has_plan: bool,
    /// The state of the game at the end of the attempt.
    end: StoredValue<View>,
    /// For each move, whether a bot made it for a person.
    stood_in: StoredValue<Vec<bool>>,
}

/// Starts the review of `replay`, and returns the notes and the graph for the replay page to show.
pub fn annotations(replay: &Replay<TakeTime>, cursor: ReplayCursor) -> ReplayAnnotations {
    let end = replay.end();
    let has_plan = end.plan.is_in_force() && !cursor.signals.automated().is_empty();
    let (review, has_failed) = Default::default();
    let state = ReviewState {
        cursor,
        review,
        has_failed,
        has_plan,
        end: StoredValue::new(end),
        stood_in: StoredValue::new(
            replay.frames[1..].iter().map(|frame| frame.stood_in.contains(frame.by)).collect(),
        ),
    };
    state.judge_next(cases(replay).into_iter());
    ReplayAnnotations {
        notes: Callback::new(move |()| state.notes()),
        marked_steps: Signal::derive(Vec::new),
        mistake_steps: Signal::derive(move || {
            review.read().mistakes().map(|index| index + 1).collect()
        }),
        graph: Some(Callback::new(move |()| state.graph())),
    }
}

impl ReviewState {
    /// Sends the moves to the web worker one at a time, so that no queue of jobs is left to delay
    /// the bots once the review is closed.
    fn judge_next(self, mut cases: std::vec::IntoIter<MoveToReview>) {
        let Some(case) = cases.next() else {
            return self.has_failed.set(!untrack(|| self.is_complete()));
        };
        ask_worker::<TakeTime, Option<MoveJudgement>>(
            &TakeTimeQuery::Judge(Box::new(case)),
            move |answer| match answer.flatten() {
                Some(judgement) => {
                    let add =
                        |AttemptReview(judgements): &mut AttemptReview| judgements.push(judgement);
                    // The update fails if the review has been closed.
                    if self.review.try_update(add).is_some() {
                        self.judge_next(cases);
                    }
                }
                None => _ = self.has_failed.try_set(true),
            },
        );
    }

    /// The name of whoever made the move at `index` for `seat`, with a note if a bot stood in for
    /// the person.
    fn mover_name(self, index: usize, seat: Seat) -> String {
        let name = self.cursor.signals.name(seat);
        match self.stood_in.read_value().get(index) {
            Some(true) => t!("replay.stand_in", name = name),
            _ => name,
        }
    }

    fn judgement(self, index: usize) -> Option<MoveJudgement> {
        let AttemptReview(judgements) = &*self.review.read();
        judgements.get(index).cloned()
    }

    fn judged_count(self) -> usize {
        let AttemptReview(judgements) = &*self.review.read();
        judgements.len()
    }

    fn is_complete(self) -> bool {
        self.judged_count() >= self.cursor.last_step
    }

    /// The text for the current step, with the review's progress or, at the last step, its summary.
    fn notes(self) -> AnyView {
        let ReplayCursor { step, last_step, .. } = self.cursor;
        let move_comments = step.get().checked_sub(1).and_then(|index| self.move_comments(index));
        let first = self
            .judgement(0)
            .filter(|_| step.get() == 0)
            .map(|MoveJudgement { best: (_, odds), .. }| odds);
        let opening = first.map(|odds| paragraph(t!("tt.review.opening", odds = odds)));
        let progress = (!self.is_complete()).then(|| match self.has_failed.get() {
            true => paragraph(t!("tt.review.failed")),
            false => {
                paragraph(t!("tt.review.working", done = self.judged_count(), all = last_step))
            }
        });
        let summary = (step.get() == last_step && self.is_complete()).then(|| self.summary());
        view! { {progress} {summary} {opening} {move_comments} }.into_any()
    }

    /// The comments on the move at `index`. `None` until it has been judged.
    fn move_comments(self, index: usize) -> Option<AnyView> {
        let review = self.review.read();
        let MoveJudgement { seat, odds, reason, best, is_mistake, is_by_plan, .. } =
            self.judgement(index)?;
        let (best_action, best_odds) = best;
        let (signals, name) = (self.cursor.signals, self.mover_name(index, seat));
        let option = words::move_phrase_with_face(best_action);
        let verdict = match is_mistake {
            true => {
                let text = t!(
                    "tt.review.mistake",
                    name = name,
                    odds = odds,
                    option = option,
                    best = best_odds
                );
                view! { <p class="mistake">{icon("alert")} {span("text", text)}</p> }.into_any()
            }
            false if best_odds > odds && is_by_plan => paragraph(t!(
                "tt.review.by_plan",
                name = name,
                odds = odds,
                option = option,
                best = best_odds
            )),
            false if best_odds > odds => paragraph(t!(
                "tt.review.close",
                name = name,
                odds = odds,
                option = option,
                best = best_odds
            )),
            false => paragraph(t!("tt.review.sound", name = name, odds = odds)),
        };
        let luck = review
            .bad_luck(index)
            .map(|(from, to)| t!("tt.review.bad_luck", name = name, from = from, to = to));
        let why = signals.automated().contains(seat).then(|| {
            let gain = reason
                .alternative
                .filter(|&(_, other)| reason.leaves_plan && self.has_plan && other < odds);
            let gain = gain.map(|(action, other)| {
                t!("tt.review.left_plan", option = words::move_phrase(action), other = other)
            });
            reasons::why(reason, self.has_plan)
                .into_iter()
                .chain(gain)
                .collect::<Vec<_>>()
                .join(" ")
        });
        let why = why.map(|text| view! { <p class="why" data-testid="why">{text}</p> });
        Some(
            view! { {verdict} {luck.map(|text| view! { <p class="luck">{text}</p> })} {why} }
                .into_any(),
        )
    }

    /// The verdict on the whole attempt, a link to each mistake, and each player's accuracy (how
    /// near their moves came to the best).
    fn summary(self) -> AnyView {
        let (ReplayCursor { signals, step, .. }, review) = (self.cursor, self.review.read());
        let AttemptReview(judgements) = &*review;
        let lineup = signals.lineup.get_value();
        let accuracy = |seat: Seat| {
            let text = t!(
                "tt.review.accuracy",
                name = signals.name(seat),
                percent = review.accuracy(seat)?
            );
            Some(view! { <li>{badge(lineup.values(), seat)} {span("text", text)}</li> })
        };
        let mistakes: Vec<usize> = review.mistakes().collect();
        let link = |&index: &usize| {
            let label = t!(
                "tt.review.go_to",
                number = index + 1,
                name = self.mover_name(index, judgements[index].seat)
            );
            view! { <Button label icon="alert" on_click=move || step.set(index + 1) /> }
        };
        let end = self.end.read_value();
        let passed = !TakeTime::winners(&end).is_empty();
        let verdict = match mistakes.len() {
            0 if passed => t!("tt.review.clean"),
            count if passed => t!("tt.review.mistakes", count = count),
            _ => match review.cause(&end, self.has_plan) {
                FailureCause::Plan => t!("tt.review.hopeless_plan"),
                FailureCause::Moves(count) => t!("tt.review.mistakes", count = count),
                FailureCause::LongOdds(odds) => t!("tt.review.long_odds", odds = odds),
                FailureCause::Cards => t!("tt.review.unlucky"),
            },
        };
        view! {
            <div class="summary" data-testid="review-summary">
                {paragraph(verdict)}
                <div class="actions">{mistakes.iter().map(link).collect_view()}</div>
                <div class="accuracy">
                    {span("caption", t!("tt.review.accuracies"))}
                    <ul>{Seat::all(lineup.players()).filter_map(accuracy).collect_view()}</ul>
                </div>
            </div>
        }
        .into_any()
    }

    /// A line graph of the odds of passing, from the deal to the last card. It is 1000 units wide,
    /// and one unit high for each percentage point.
    fn graph(self) -> AnyView {
        let (review, last) = (self.review.read(), self.cursor.last_step);
        let AttemptReview(judgements) = &*review;
        let opening =
            judgements.first().map(|&MoveJudgement { best: (_, odds), .. }| (odds, "point"));
        let class = |index: usize, judgement: &MoveJudgement| match review.bad_luck(index) {
            _ if judgement.is_mistake => "point wrong",
            Some(_) => "point unlucky",
            None => "point",
        };
        let moves = judgements
            .iter()
            .enumerate()
            .map(|(index, judgement)| (judgement.odds, class(index, judgement)));
        let points: Vec<(usize, u8, &str)> = opening
            .into_iter()
            .chain(moves)
            .enumerate()
            .map(|(step, (odds, class))| (1000 * step / last, odds, class))
            .collect();
        let line: String =
            points.iter().map(|(x, odds, _)| format!("{x},{} ", 100 - odds)).collect();
        let area = format!("0,100 {line}{},100", points.last().map_or(0, |&(x, ..)| x));
        let dot = |&(x, odds, class): &(usize, u8, &'static str)| {
            view! { <span class=class style=("--at", x.to_string()) style=("--odds", odds.to_string())></span> }
        };
        view! {
            <svg viewBox="0 0 1000 100" preserveAspectRatio="none" data-testid="odds-graph">
                <polygon points=area />
                <polyline points=line />
            </svg>
            {points.iter().map(dot).collect_view()}
        }
        .into_any()
    }
}
