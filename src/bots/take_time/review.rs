//! The review of a Take Time attempt: judges each move by what its player knew, and says why the
//! attempt failed.

use serde::{Deserialize, Serialize};

use super::belief::{BeliefSampler, NETWORK_ONLY, PolicyWeights};
use super::coach::{Comparison, MistakeReason};
use super::decision::Decision;
use super::history::seats_that_waited;
use super::levels::hint_search;
use super::meter::MeterReading;
use super::reasons::{MoveExplanation, calibrated_odds};
use super::search::{MoveStats, run_rollouts};
use crate::bots::Knowledge;
use crate::bots::probability::FastRng;
use crate::engine::{BySeat, Chance, Level, PlayerKind, Seat, Seed};
use crate::games::take_time::{Action, TakeTime, Trouble};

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
/// A plan is to blame for a failure if the suggested one passes this many percentage points more
/// often, or twice as often.
const POOR_PLAN_POINTS: u8 = 20;
/// Below this many points, "twice as often" is within the meter's error.
const LEAST_PLAN_POINTS: u8 = 8;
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
    /// What a mistake put at risk. `None` for any other move.
    pub mistake_reason: Option<MistakeReason>,
    /// How close the move was to the best, in percent. `None` if there was no choice.
    pub accuracy: Option<u8>,
}

impl MoveJudgement {
    /// Whether the move left the plan, and was clearly better than keeping to it.
    pub fn beats_plan(&self) -> bool {
        /// The gain, in percentage points, that is outside the play-outs' error.
        const CLEAR_GAIN: u8 = 6;
        let planned = self.reason.alternative.filter(|_| self.reason.leaves_plan);
        self.is_best() && planned.is_some_and(|(_, odds)| self.odds >= odds + CLEAR_GAIN)
    }

    /// Whether no move was clearly better.
    pub fn is_best(&self) -> bool {
        self.best_odds() == self.odds
    }

    /// The probability of passing after the best move, in percent.
    pub fn best_odds(&self) -> u8 {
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
        let is_mistake =
            !is_by_plan && gap >= MISTAKE_POINTS && gap >= MISTAKE_STANDARD_ERRORS * error;
        let compare = || Comparison::new(decision, [card_move, hinted], belief, rng).reason();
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
            is_mistake,
            mistake_reason: is_mistake.then(compare).flatten(),
            accuracy: (found.len() > 1 || candidates.len() > 1).then(|| accuracy(loss)),
        })
    }

    /// Whether play-outs from another `seed` bear out the reason that `judgement` gives for a
    /// mistake. This measures the review.
    pub fn confirms(&self, judgement: &MoveJudgement, seed: Seed) -> Option<bool> {
        let (knowledge, (better, _)) = (&self.knowledge, judgement.best);
        let decision = &Decision::new(&knowledge.view, knowledge.seat);
        let moves = [decision.move_of(self.action)?, decision.move_of(better)?];
        let rng = &mut FastRng::new(&mut Chance::new(seed));
        let belief =
            &mut BeliefSampler::new(decision, self.priors(), seats_that_waited(knowledge), rng);
        Some(
            Comparison::new(decision, moves, belief, rng)
                .confirms(judgement.mistake_reason?.trouble),
        )
    }

    /// Whether the team was playing to a plan.
    fn has_plan(&self) -> bool {
        let has_bots = self.kinds.values().iter().any(|&kind| kind != PlayerKind::Person);
        self.knowledge.view.plan.is_followed(has_bots)
    }

    /// For each seat, the prior probability of each policy, given who sits there.
    fn priors(&self) -> [PolicyWeights; 4] {
        std::array::from_fn(|seat| match self.kinds.values().get(seat) {
            Some(PlayerKind::Person) if self.has_plan() => [0.75, 0.17, 0.08],
            Some(PlayerKind::Person) => [0.1, 0.1, 0.8],
            Some(PlayerKind::Bot(level)) if level.plain() == Level::Easy => [1.0, 0.0, 0.0],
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
    /// The plan passes far less often than the suggested one. Holds the rule that it breaks most.
    Plan(Option<Trouble>),
    /// The move at this index was the costliest mistake.
    Move(usize),
    /// The plan and the moves were sound. Holds the index of the move at which the odds fell most
    /// through nobody's fault, if they ever fell far.
    Cards(Option<usize>),
}

impl FailureCause {
    /// The step of the replay that shows the cause: 0 for the deal, and `n` after the `n`th move.
    pub fn step(self) -> Option<usize> {
        match self {
            Self::Plan(_) => Some(0),
            Self::Move(index) => Some(index + 1),
            Self::Cards(index) => index.map(|index| index + 1),
        }
    }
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

    /// Why the attempt failed: whichever of the plan and the worst mistake cost more, or else the
    /// cards. `readings` are the meter's, for the team's plan and for the suggested one.
    pub fn cause(&self, readings: Option<[MeterReading; 2]>) -> FailureCause {
        let Self(judgements) = self;
        let loss = |&index: &usize| judgements[index].best_odds() - judgements[index].odds;
        let worst = self.mistakes().max_by_key(loss);
        if let Some([played, suggested]) = readings {
            let cost = suggested.percent.saturating_sub(played.percent);
            let is_poor = cost >= POOR_PLAN_POINTS.min(played.percent).max(LEAST_PLAN_POINTS);
            if is_poor && worst.is_none_or(|index| loss(&index) <= cost) {
                return FailureCause::Plan(played.weak_spot);
            }
        }
        let fall =
            |index: usize| self.bad_luck(index).map(|(before, after)| (before - after, index));
        let unluckiest = (0..judgements.len()).filter_map(fall).max().map(|(_, index)| index);
        worst.map_or(FailureCause::Cards(unluckiest), FailureCause::Move)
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
