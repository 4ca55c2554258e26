//! The review of an attempt: the odds after each move, as its player could tell them. The worker
//! judges a move at a time, and the graph grows as it does.

use leptos::prelude::*;

use crate::bots::take_time::TakeTimeQuery;
use crate::bots::take_time::review::{AttemptReview, FailureCause, MoveJudgement, MoveToReview};
use crate::engine::{Playable, Seat};
use crate::games::take_time::{TakeTime, View};
use crate::save::replay::Replay;
use crate::save::take_time::cases;
use crate::ui::table::{Commentary, Cursor, badge, study};
use crate::ui::take_time::{reasons, words};
use crate::ui::widgets::{Button, icon, paragraph, span};

#[derive(Clone, Copy)]
struct Reviewer {
    cursor: Cursor,
    review: RwSignal<AttemptReview>,
    has_failed: RwSignal<bool>,
    has_plan: bool,
    end: StoredValue<View>,
    /// For each move, whether a bot made it for a person.
    stood_in: StoredValue<Vec<bool>>,
}

pub fn commentary(record: &Replay<TakeTime>, cursor: Cursor) -> Commentary {
    let end = record.end();
    let has_plan = end.plan.is_in_force() && !cursor.seating.automated().is_empty();
    let (review, has_failed) = Default::default();
    let reviewer = Reviewer {
        cursor,
        review,
        has_failed,
        has_plan,
        end: StoredValue::new(end),
        stood_in: StoredValue::new(
            record.frames[1..].iter().map(|frame| frame.stood_in.contains(frame.by)).collect(),
        ),
    };
    reviewer.ask(cases(record).into_iter());
    Commentary {
        notes: Callback::new(move |()| reviewer.notes()),
        marks: Signal::derive(Vec::new),
        mistakes: Signal::derive(move || review.read().mistakes().map(|index| index + 1).collect()),
        graph: Some(Callback::new(move |()| reviewer.graph())),
    }
}

impl Reviewer {
    /// One job at a time, so that none is left in a bot's way once the review is closed.
    fn ask(self, mut cases: std::vec::IntoIter<MoveToReview>) {
        let Some(case) = cases.next() else {
            return self.has_failed.set(!untrack(|| self.is_whole()));
        };
        study::<TakeTime, Option<MoveJudgement>>(
            &TakeTimeQuery::Judge(Box::new(case)),
            move |answer| match answer.flatten() {
                Some(judgement) => self
                    .review
                    .try_update(|it| it.0.push(judgement))
                    .map_or((), |()| self.ask(cases)),
                None => _ = self.has_failed.try_set(true),
            },
        );
    }

    /// Whoever made the move at `index`, in `seat`.
    fn mover(self, index: usize, seat: Seat) -> String {
        let name = self.cursor.seating.name(seat);
        match self.stood_in.read_value().get(index) {
            Some(true) => t!("replay.stand_in", name = name),
            _ => name,
        }
    }

    fn is_whole(self) -> bool {
        self.review.read().0.len() >= self.cursor.last
    }

    fn notes(self) -> AnyView {
        let Cursor { step, last, .. } = self.cursor;
        let on_move = step.get().checked_sub(1).and_then(|index| self.on_move(index));
        let first = self.review.read().0.first().filter(|_| step.get() == 0).map(|it| it.best.1);
        let opening = first.map(|odds| paragraph(t!("tt.review.opening", odds = odds)));
        let progress = (!self.is_whole()).then(|| match self.has_failed.get() {
            true => paragraph(t!("tt.review.failed")),
            false => {
                paragraph(t!("tt.review.working", done = self.review.read().0.len(), all = last))
            }
        });
        let summary = (step.get() == last && self.is_whole()).then(|| self.summary());
        view! { {progress} {summary} {opening} {on_move} }.into_any()
    }

    fn on_move(self, index: usize) -> Option<AnyView> {
        let review = self.review.read();
        let &MoveJudgement { seat, odds, reason, best, is_mistake, is_by_plan, .. } =
            review.0.get(index)?;
        let (seating, name) = (self.cursor.seating, self.mover(index, seat));
        let option = words::option_in_full(best.0);
        let verdict = match is_mistake {
            true => {
                let text = t!(
                    "tt.review.mistake",
                    name = name,
                    odds = odds,
                    option = option,
                    best = best.1
                );
                view! { <p class="mistake">{icon("alert")} {span("text", text)}</p> }.into_any()
            }
            false if best.1 > odds && is_by_plan => paragraph(t!(
                "tt.review.by_plan",
                name = name,
                odds = odds,
                option = option,
                best = best.1
            )),
            false if best.1 > odds => paragraph(t!(
                "tt.review.close",
                name = name,
                odds = odds,
                option = option,
                best = best.1
            )),
            false => paragraph(t!("tt.review.sound", name = name, odds = odds)),
        };
        let luck = review
            .bad_luck(index)
            .map(|(from, to)| t!("tt.review.bad_luck", name = name, from = from, to = to));
        let why = seating.automated().contains(seat).then(|| {
            let gain =
                reason.alternative.filter(|it| reason.leaves_plan && self.has_plan && it.1 < odds);
            let gain = gain.map(|(action, other)| {
                t!("tt.review.left_plan", option = words::option(action), other = other)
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

    fn summary(self) -> AnyView {
        let (Cursor { seating, step, .. }, review) = (self.cursor, self.review.read());
        let lineup = seating.lineup.get_value();
        let accuracy = |seat: Seat| {
            let text = t!(
                "tt.review.accuracy",
                name = seating.name(seat),
                percent = review.accuracy(seat)?
            );
            Some(view! { <li>{badge(lineup.values(), seat)} {span("text", text)}</li> })
        };
        let mistakes: Vec<usize> = review.mistakes().collect();
        let link = |&index: &usize| {
            let label = t!(
                "tt.review.go_to",
                number = index + 1,
                name = self.mover(index, review.0[index].seat)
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

    /// The odds, from the deal to the last card.
    fn graph(self) -> AnyView {
        let (review, last) = (self.review.read(), self.cursor.last);
        let opening = review.0.first().map(|first| (first.best.1, "point"));
        let class = |index: usize, it: &MoveJudgement| match review.bad_luck(index) {
            _ if it.is_mistake => "point wrong",
            Some(_) => "point unlucky",
            None => "point",
        };
        let moves = review.0.iter().enumerate().map(|(index, it)| (it.odds, class(index, it)));
        let points: Vec<(usize, u8, &str)> = opening
            .into_iter()
            .chain(moves)
            .enumerate()
            .map(|(step, (odds, class))| (1000 * step / last, odds, class))
            .collect();
        let line: String =
            points.iter().map(|(at, odds, _)| format!("{at},{} ", 100 - odds)).collect();
        let area = format!("0,100 {line}{},100", points.last().map_or(0, |it| it.0));
        let dot = |&(at, odds, class): &(usize, u8, &'static str)| {
            view! { <span class=class style=("--at", at.to_string()) style=("--odds", odds.to_string())></span> }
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
