//! Policies: the ways of choosing a Take Time move directly, without a search. The `easy` and
//! `normal` bots play by them, and the expert's search uses them to model its teammates.

use tinyvec::ArrayVec;

use super::follower;
use super::observation::{Move, MoveEffect, Observation};
use crate::bots::probability::{FastRng, softmax};

/// The most moves that a seat can have: six cards times six segments. The team's plan decides
/// whether each card goes face up.
pub const MAX_MOVES: usize = 36;
/// The probability that `slip`, a test bot that otherwise follows the plan, takes its second-best
/// move.
pub const SLIP_RATE: f32 = 1.0 / 6.0;

/// Each move that a seat considers, with its score. Higher is better.
pub type ScoredMoves = ArrayVec<[(Move, f32); MAX_MOVES]>;

/// A way of scoring and choosing moves from what one seat can see.
#[derive(Clone, Copy)]
pub enum Policy<'a> {
    /// Follows the plan to the letter, but takes its second-best move with this probability.
    PlanFollower(f32),
    /// Knows the rules but no plan, and aims for two cards in each segment, with values that ascend
    /// round the clock.
    NoPlan,
    /// Plays the move that the policy network scores highest.
    Network(&'a dyn MoveScorer),
}

/// The policy network, as a trait object so that its code is linked into the worker but not the
/// page.
pub trait MoveScorer: Sync {
    fn scores(&self, observation: &Observation) -> ScoredMoves;
}

impl Policy<'_> {
    /// A plan follower that always takes its best move.
    pub const EXACT_FOLLOWER: Self = Self::PlanFollower(0.0);

    pub fn scores(self, observation: &Observation) -> ScoredMoves {
        let each = |score: fn(&Observation, usize, usize, &MoveEffect) -> f32| {
            let scored = |(slot, segment): (usize, usize)| {
                let effect = observation.effect(slot, segment);
                (
                    observation.with_planned_face(slot, segment, &effect),
                    score(observation, slot, segment, &effect),
                )
            };
            observation.choices().map(scored).collect()
        };
        match self {
            Self::PlanFollower(_) => each(follower::score),
            Self::NoPlan => each(no_plan_score),
            Self::Network(policy_net) => policy_net.scores(observation),
        }
    }

    /// The moves with their scores, best first.
    pub fn ranked(self, observation: &Observation) -> ScoredMoves {
        let mut scored = self.scores(observation);
        scored.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        scored
    }

    #[inline]
    pub fn choose(self, observation: &Observation, rng: &mut FastRng) -> Move {
        match self {
            Self::PlanFollower(slip) if slip > 0.0 && rng.with_probability(slip) => {
                let ranked = self.ranked(observation);
                let (second, _) = ranked.get(1).unwrap_or(&ranked[0]);
                *second
            }
            Self::PlanFollower(_) => {
                // This is the planner's inner loop, so it avoids building a list.
                let (mut best_score, mut best_slot, mut best_segment) = (f32::MIN, 0, 0);
                for (slot, segment) in observation.choices() {
                    let score = follower::score(
                        observation,
                        slot,
                        segment,
                        &observation.effect(slot, segment),
                    );
                    if score > best_score {
                        (best_score, best_slot, best_segment) = (score, slot, segment);
                    }
                }
                observation.with_planned_face(
                    best_slot,
                    best_segment,
                    &observation.effect(best_slot, best_segment),
                )
            }
            _ => {
                let scored = self.scores(observation);
                let (mut best, mut best_score) = scored[0];
                for &(card_move, score) in &scored {
                    if score > best_score {
                        (best, best_score) = (card_move, score);
                    }
                }
                best
            }
        }
    }

    /// The probability that a player who roughly follows this policy makes `card_move`.
    pub fn likelihood(self, observation: &Observation, card_move: Move) -> f32 {
        // Any move is possible, since people stray from the plan and so do bots that search.
        const STRAY_PROBABILITY: f32 = 0.002;
        if !observation.is_playable(card_move.slot) {
            return STRAY_PROBABILITY * STRAY_PROBABILITY;
        }
        let scored = self.scores(observation);
        let Some(index) = scored.iter().position(|(other, _)| {
            (other.slot, other.segment) == (card_move.slot, card_move.segment)
        }) else {
            return STRAY_PROBABILITY / 8.0;
        };
        let (sharpness, wrong_face_probability) = match self {
            Self::PlanFollower(_) => (1.0, 0.03),
            Self::NoPlan => (0.6, 0.35),
            // An expert takes the policy network's favourite move seven times in ten.
            Self::Network(_) => (0.2, 0.002),
        };
        let mut probabilities: ArrayVec<[f32; MAX_MOVES]> =
            scored.iter().map(|(_, score)| sharpness * score).collect();
        softmax(&mut probabilities);
        let (expected, own_score) = scored[index];
        let better = scored.iter().filter(|&&(_, score)| score > own_score).count();
        let (by_rank, weight) = match self {
            Self::PlanFollower(slip) => ([1.0 - slip, slip], 0.85),
            Self::NoPlan => ([0.0; 2], 0.0),
            Self::Network(_) => ([1.0, 0.0], 0.2),
        };
        let probability =
            weight * by_rank.get(better).unwrap_or(&0.0) + (1.0 - weight) * probabilities[index];
        let has_expected_face = expected.is_face_up == card_move.is_face_up;
        (STRAY_PROBABILITY + probability)
            * if has_expected_face { 1.0 - wrong_face_probability } else { wrong_face_probability }
    }
}

fn no_plan_score(observation: &Observation, slot: usize, segment: usize, _: &MoveEffect) -> f32 {
    let (value, forecast) = (observation.hand[slot].value(), &observation.forecasts[segment]);
    let rank = observation.context.rank(segment) as f32;
    let miss = match observation.context.rules.compares_differences {
        true if forecast.count == 0 => 2.0,
        true => f32::from(value.abs_diff(forecast.first)) - 2.0 * rank,
        false => f32::from(value) - 2.0 * rank - 1.5,
    };
    0.1 * f32::from(value) - miss.abs() - if forecast.count >= 2 { 5.0 } else { 0.0 }
}
