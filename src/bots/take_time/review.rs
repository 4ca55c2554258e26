//! The review of a Take Time attempt: judges each move by what its player knew, and says why the
//! attempt failed.

use serde::{Deserialize, Serialize};

use super::belief::{BeliefSampler, NETWORK_ONLY, PolicyWeights};
use super::decision::Decision;
use super::history::seats_that_waited;
use super::levels::hint_search;
use super::planner::{PlanProblem, find_plan_problem};
use super::reasons::{MoveExplanation, calibrated_odds};
use super::search::{MoveStats, run_rollouts};
use crate::bots::Knowledge;
use crate::bots::probability::FastRng;
use crate::engine::{BySeat, Chance, Level, PlayerKind, Seat};
use crate::games::take_time::{Action, TakeTime, View};

/// The number of sampled deals on which a move is compared with the best one. They are fresh deals,
/// because the search favours whichever move was luckiest in the deals that the search used.
const COMPARISON_DEALS: usize = 500;
/// A mistake lowers the odds of passing by at least this many percentage points.
const MISTAKE_POINTS: f32 = 10.0;
/// A mistake's loss is also at least this many standard errors.
const MISTAKE_STANDARD_ERRORS: f32 = 3.0;
/// Below these odds, in percent, every move is about as good as the best. Counting such moves
/// towards accuracy would reward an earlier blunder.
const HOPELESS_ODDS: u8 = 10;
/// An attempt whose odds never reach this percentage did not fail by bad luck.
const LONG_ODDS: u8 = 20;
/// A fall in the odds of this many percentage points that no move caused is reported as bad luck.
const BAD_LUCK_POINTS: u8 = 15;

/// A move to be reviewed, with everything that its player knew and nothing else.
#[derive(Serialize, Deserialize)]
pub struct MoveToReview {
    #[serde(rename = "knows")]
    pub knowledge: Knowledge<TakeTime>,
    pub action: Action,
    /// Whether each seat is a person or a bot of some level, which is public information.
    pub kinds: BySeat<PlayerKind>,
}

/// The review's verdict on one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveJudgement {
    pub seat: Seat,
    pub action: Action,
    /// The probability of passing after this move, in percent.
    pub odds: u8,
    pub reason: MoveExplanation,
    /// The best move and its odds in percent. This is the move itself unless another was clearly
    /// better.
    pub best: (Action, u8),
    /// Whether the move is exactly what the plan says. Such a move is never a mistake, even if
    /// another was better.
    pub is_by_plan: bool,
    pub is_mistake: bool,
    /// How close the move was to the best, in percent. `None` if there was no choice.
    pub accuracy: Option<u8>,
}

impl MoveJudgement {
    /// The probability of passing after the best move, in percent.
    fn best_odds(&self) -> u8 {
        let (_, odds) = self.best;
        odds
    }
}

impl MoveToReview {
    /// Judges the move. `None` if the action plays no card, or is illegal.
    pub fn judge(&self) -> Option<MoveJudgement> {
        let Self { knowledge, action, .. } = self;
        knowledge.view.allows(*action).ok()?;
        let (decision, rng) = (
            &Decision::new(&knowledge.view, knowledge.seat),
            &mut FastRng::new(&mut Chance::new(0.into())),
        );
        let found = hint_search(knowledge, decision);
        let hinted = decision.forced_move().unwrap_or(found[0].card_move);
        let is_hinted = decision.action(hinted) == *action;
        let card_move = if is_hinted { hinted } else { decision.move_of(*action)? };
        let belief =
            &mut BeliefSampler::new(decision, self.priors(), seats_that_waited(knowledge), rng);

        let planned =
            found.iter().find(|candidate| candidate.keeps_plan && !decision.keeps_plan(card_move));
        let rivals = [hinted].into_iter().chain(planned.map(|candidate| candidate.card_move));
        let mut candidates: Vec<MoveStats> = [card_move]
            .into_iter()
            .chain(rivals)
            .map(|candidate| MoveStats::new(decision, candidate))
            .collect();
        candidates.dedup_by_key(|candidate| candidate.card_move);
        run_rollouts(decision, &mut candidates, COMPARISON_DEALS, belief, rng);

        let odds_of = |candidate: &MoveStats| calibrated_odds(decision, candidate.pass_rate());
        let rated =
            |candidate: &MoveStats| (decision.action(candidate.card_move), odds_of(candidate));
        // The better move is the one that a hint would have given, if the fresh deals bear that
        // out.
        let (own, best) =
            (&candidates[0], candidates.iter().find(|candidate| candidate.card_move == hinted)?);
        let (odds, gap) = (odds_of(own), f32::from(odds_of(best).saturating_sub(odds_of(own))));
        let differences =
            own.passed.iter().zip(&best.passed).filter(|(one, other)| one != other).count();
        let error = 100.0 * (differences as f32).sqrt() / COMPARISON_DEALS as f32;
        let loss = if gap > 2.0 * error { gap } else { 0.0 };
        let alternative = planned.and(candidates.last()).map(rated);
        let is_by_plan = self.has_plan() && decision.action(decision.plan_move()) == *action;
        Some(MoveJudgement {
            seat: knowledge.seat,
            action: *action,
            odds,
            reason: MoveExplanation {
                odds: Some(odds),
                alternative,
                leaves_plan: alternative.is_some(),
                ..MoveExplanation::of(decision, card_move)
            },
            best: rated(if loss > 0.0 { best } else { own }),
            is_by_plan,
            is_mistake: !is_by_plan
                && gap >= MISTAKE_POINTS
                && gap >= MISTAKE_STANDARD_ERRORS * error,
            accuracy: (found.len() > 1 || candidates.len() > 1).then(|| accuracy(loss)),
        })
    }

    /// Whether the team was playing to a plan. A table with no bots is not shown a plan.
    fn has_plan(&self) -> bool {
        self.knowledge.view.plan.is_in_force()
            && self.kinds.values().iter().any(|&kind| kind != PlayerKind::Person)
    }

    /// For each seat, the prior probability of each policy, given who sits there.
    fn priors(&self) -> [PolicyWeights; 4] {
        std::array::from_fn(|seat| match self.kinds.values().get(seat) {
            Some(PlayerKind::Person) if self.has_plan() => [0.75, 0.17, 0.08],
            Some(PlayerKind::Person) => [0.1, 0.1, 0.8],
            Some(PlayerKind::Bot(Level::Easy)) => [1.0, 0.0, 0.0],
            Some(PlayerKind::Bot(_)) | None => NETWORK_ONLY,
        })
    }
}

/// The accuracy, in percent, of a move that lost `loss` percentage points. The curve is the one
/// that Lichess publishes.
fn accuracy(loss: f32) -> u8 {
    (103.17 * libm::expf(-0.04354 * loss) - 3.17).round().clamp(0.0, 100.0) as u8
}

/// Why an attempt failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureCause {
    /// The plan could not pass, however well it was followed.
    Plan,
    /// This many moves were mistakes.
    Moves(usize),
    /// No seat ever had better odds than this percentage, from the first card on.
    LongOdds(u8),
    /// The plan and the moves were sound, so the cards were to blame.
    Cards,
}

/// The judgements of an attempt's moves so far, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttemptReview(pub Vec<MoveJudgement>);

impl AttemptReview {
    /// A seat's mean accuracy, in percent. Moves in hopeless positions count only if it had no
    /// others.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let Self(judgements) = self;
        let choices =
            || judgements.iter().filter(|judged| judged.seat == seat && judged.accuracy.is_some());
        let had_hope = choices().any(|judged| judged.best_odds() >= HOPELESS_ODDS);
        let counted = choices().filter(|judged| judged.best_odds() >= HOPELESS_ODDS || !had_hope);
        let own: Vec<u32> = counted.filter_map(|judged| judged.accuracy.map(u32::from)).collect();
        (own.iter().sum::<u32>() + own.len() as u32 / 2)
            .checked_div(own.len() as u32)
            .map(|mean| mean as u8)
    }

    /// The indices of the moves that were mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let Self(judgements) = self;
        (0..judgements.len()).filter(|&index| judgements[index].is_mistake)
    }

    /// Why the attempt whose final view is `end` failed. `has_plan` is false for a table with no
    /// bots, which has only the target totals that its players chose.
    pub fn cause(&self, end: &View, has_plan: bool) -> FailureCause {
        let is_hopeless =
            |problem: PlanProblem| has_plan || matches!(problem, PlanProblem::Breaks(_));
        let Self(judgements) = self;
        let best_odds = judgements.iter().map(MoveJudgement::best_odds).max().unwrap_or_default();
        match self.mistakes().count() {
            _ if find_plan_problem(end).is_some_and(is_hopeless) => FailureCause::Plan,
            0 if best_odds < LONG_ODDS => FailureCause::LongOdds(best_odds),
            0 => FailureCause::Cards,
            count => FailureCause::Moves(count),
        }
    }

    /// The odds before and after, if even the best move at turn `index` had far lower odds than the
    /// move before. That happens when the mover knows of cards that the previous seat could not
    /// see.
    pub fn bad_luck(&self, index: usize) -> Option<(u8, u8)> {
        let Self(judgements) = self;
        let (now, earlier) = (judgements.get(index)?.best_odds(), &judgements[..index]);
        // A fall that only reveals an earlier poor face-down move is not bad luck.
        let mistakes = earlier
            .iter()
            .filter(|judged| f32::from(judged.best_odds() - judged.odds) >= MISTAKE_POINTS)
            .map(|judged| judged.odds);
        let before = earlier.last()?.odds;
        (mistakes.fold(before, u8::min) >= now + BAD_LUCK_POINTS).then_some((before, now))
    }
}
