//! The review of an attempt: a coach's comment on each move, judged by what its player knew, and a
//! graph of the odds of passing.

use leptos::prelude::*;

use super::analysis::Analysis;
use crate::bots::take_time::review::{AttemptReview, FailureCause, MoveJudgement};
use crate::engine::{Playable, Seat};
use crate::games::take_time::{Action, Clock, TakeTime};
use crate::save::replay::Replay;
use crate::ui::table::{ReplayAnnotations, ReplayCursor};
use crate::ui::take_time::reasons;
use crate::ui::widgets::{Button, When, icon, live, paragraph, span, watch};

/// The state of the review of one attempt, which fills in as the web worker judges each move.
#[derive(Clone, Copy)]
struct ReviewState {
    /// The step that the replay is showing. Step 0 is the deal, and step `n` follows the `n`th
    /// move.
    cursor: ReplayCursor,
    analysis: Analysis,
    clock: StoredValue<Clock>,
    has_plan: bool,
    has_passed: bool,
    /// For each move, whether a person made it, and not a bot in its own seat or in theirs.
    by_person: StoredValue<Vec<bool>>,
    /// Whether the player has asked for the percentages.
    shows_odds: RwSignal<bool>,
}

/// Starts the review of `replay`, and returns the notes and the graph for the replay page to show.
/// `better_move` is kept set to the move that was better than the one on screen.
pub fn annotations(
    replay: &Replay<TakeTime>,
    cursor: ReplayCursor,
    better_move: RwSignal<Option<Action>>,
) -> ReplayAnnotations {
    let (end, analysis, people) = (replay.end(), Analysis::default(), replay.lineup.people());
    let by_person =
        replay.frames[1..].iter().map(|frame| people.minus(frame.stood_in).contains(frame.by));
    let state = ReviewState {
        cursor,
        analysis,
        clock: StoredValue::new(end.clock()),
        has_plan: end.plan.is_followed(!cursor.signals.automated().is_empty()),
        has_passed: !TakeTime::winners(&end).is_empty(),
        by_person: StoredValue::new(by_person.collect()),
        shows_odds: RwSignal::new(false),
    };
    analysis.start(replay);
    watch(move || {
        let better = state.shown_move().filter(|judgement| !judgement.is_best());
        better_move.set(better.map(|MoveJudgement { best: (action, _), .. }| action));
    });
    // Go to the cause once it is known, unless the player has already gone elsewhere.
    watch(move || {
        if let Some(step) = analysis.cause.get().and_then(FailureCause::step)
            && cursor.step.get_untracked() == cursor.last_step
        {
            cursor.step.set(step);
        }
    });
    ReplayAnnotations {
        notes: Callback::new(move |()| state.notes()),
        marked_steps: Signal::derive(Vec::new),
        mistake_steps: Signal::derive(move || {
            analysis.review.read().mistakes().map(|index| index + 1).collect()
        }),
        graph: Some(Callback::new(move |()| state.graph())),
    }
}

impl ReviewState {
    fn shown_move(self) -> Option<MoveJudgement> {
        self.analysis.judgement(self.cursor.step.get().checked_sub(1)?)
    }

    /// The comments on the step that is on screen. The last step also sums up the attempt.
    fn notes(self) -> AnyView {
        let ReplayCursor { step, last_step, signals, .. } = self.cursor;
        let judged = move || {
            let AttemptReview(judgements) = &*self.analysis.review.read();
            judgements.len()
        };
        let progress = move || match self.analysis.has_failed.get() {
            true => t!("tt.review.failed"),
            false => t!("tt.review.working", done = judged(), all = last_step),
        };
        let cause = live(move || {
            let Some(cause) = self.analysis.cause.get() else { return ().into_any() };
            let is_here = [Some(last_step), cause.step()].contains(&Some(step.get()));
            let words =
                self.analysis.cause_in_words(signals, self.clock.get_value()).filter(|_| is_here);
            // A move's own comment has the details.
            let has_details = matches!(cause, FailureCause::Plan(_) | FailureCause::Cards(None));
            let draw = |[title, details]: [String; 2]| {
                view! { <p class="cause" data-testid="review-cause"><strong>{title}</strong> " " {has_details.then_some(details)}</p> }
            };
            words.map(draw).into_any()
        });
        let toggle = move || self.shows_odds.set(!self.shows_odds.get());
        view! {
            <When test=move || { judged() < last_step }><p>{progress}</p></When>
            {cause}
            <When test=move || step.get() == last_step && judged() == last_step>{self.summary()}</When>
            {live(move || self.move_comments().into_any())}
            <Button label=t!("tt.review.show_odds") class="quiet" test_id="show-odds" pressed=self.shows_odds on_click=toggle />
            <When test=self.shows_odds>{live(move || self.odds())}</When>
        }
        .into_any()
    }

    /// The comments on the move that is on screen. `None` until it has been judged.
    fn move_comments(self) -> Option<AnyView> {
        let (judgement, index) = (self.shown_move()?, self.cursor.step.get() - 1);
        let better = || reasons::better_move(&judgement, self.clock.get_value());
        let marked = |class: &'static str, drawing: &'static str, text: String| {
            view! { <p class=class>{icon(drawing)} {span("text", text)}</p> }.into_any()
        };
        let is_persons = self.by_person.read_value().get(index) == Some(&true);
        let had_choice = judgement.accuracy.is_some();
        let comment = if judgement.is_mistake {
            marked("mistake", "alert", better())
        } else if !judgement.is_best() {
            let opening =
                if judgement.is_by_plan { t!("tt.coach.by_plan") } else { t!("tt.coach.fair") };
            paragraph([opening, better()].join(" "))
        } else if is_persons && self.has_plan && judgement.beats_plan() {
            marked("praise", "check", t!("tt.coach.beats_plan"))
        } else if is_persons && had_choice {
            marked("praise", "check", t!("tt.coach.best"))
        } else {
            ().into_any()
        };
        let luck = self.analysis.review.read().bad_luck(index).map(|_| {
            view! { <p class="luck">{t!("tt.coach.bad_luck", name = self.cursor.signals.name(judgement.seat))}</p> }
        });
        let why = judgement.is_best().then(|| {
            let mut sentences = reasons::why(judgement.reason, self.has_plan);
            sentences.extend(
                (!is_persons && self.has_plan && judgement.beats_plan())
                    .then(|| t!("why.leaves_plan")),
            );
            view! { <p class="why" data-testid="why">{sentences.join(" ")}</p> }
        });
        let is_drawn = !judgement.is_best() && !matches!(judgement.best, (Action::Pass { .. }, _));
        let ringed = is_drawn.then(|| view! { <p class="why">{t!("tt.coach.ringed")}</p> });
        Some(view! { {comment} {ringed} {luck} {why} }.into_any())
    }

    /// The odds of passing at the step that is on screen, and at the end each person's accuracy (how
    /// near their moves came to the best).
    fn odds(self) -> AnyView {
        let ReplayCursor { step, last_step, signals, .. } = self.cursor;
        let odds = match self.shown_move() {
            Some(judgement) if judgement.is_best() => {
                Some(t!("tt.review.odds", odds = judgement.odds))
            }
            Some(judgement) => Some(t!(
                "tt.review.odds_and_best",
                odds = judgement.odds,
                best = judgement.best_odds()
            )),
            None => (self.analysis.judgement(0).filter(|_| step.get() == 0))
                .map(|first| t!("tt.review.opening", odds = first.best_odds())),
        };
        let accuracy = |seat: Seat| {
            let percent =
                self.analysis.review.read().accuracy(seat).filter(|_| step.get() == last_step)?;
            Some(t!("tt.review.accuracy", name = signals.name(seat), percent = percent))
        };
        let people = signals.lineup.read_value().people();
        let lines = odds.into_iter().chain(people.iter().filter_map(accuracy));
        view! { <div data-testid="odds">{lines.map(paragraph).collect_view()}</div> }.into_any()
    }

    /// A link to each mistake.
    fn summary(self) -> AnyView {
        let (ReplayCursor { signals, step, .. }, review) =
            (self.cursor, self.analysis.review.read());
        let AttemptReview(judgements) = &*review;
        let link = |index: usize| {
            let label = t!(
                "tt.review.go_to",
                number = index + 1,
                name = signals.name(judgements[index].seat)
            );
            view! { <Button label icon="alert" on_click=move || step.set(index + 1) /> }
        };
        let verdict = match review.mistakes().count() {
            0 => self.has_passed.then(|| t!("tt.review.clean")),
            count => Some(t!("tt.review.mistakes", count = count)),
        };
        view! {
            <div class="summary" data-testid="review-summary">
                {verdict.map(paragraph)}
                <div class="actions">{review.mistakes().map(link).collect_view()}</div>
            </div>
        }
        .into_any()
    }

    /// A line graph of the odds of passing, from the deal to the last card. It is 1000 units wide,
    /// and one unit high for each percentage point.
    fn graph(self) -> AnyView {
        let (review, last) = (self.analysis.review.read(), self.cursor.last_step);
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
