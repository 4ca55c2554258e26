//! The ways of choosing a move without a search.

use tinyvec::ArrayVec;

use super::follower;
use super::sight::{Fit, Move, Sight};
use crate::bots::odds::{Dice, softmax};

/// The most moves that a seat has to choose from, face aside.
pub const MOST_MOVES: usize = 36;
/// How often `slip` takes its second choice.
pub const SLIP: f32 = 1.0 / 6.0;

/// Each of a seat's choices, with a score.
pub type Scored = ArrayVec<[(Move, f32); MOST_MOVES]>;

#[derive(Clone, Copy)]
pub enum Style<'a> {
    /// Follows the plan's words, and takes its second choice with this chance.
    Follower(f32),
    /// Knows the rules and no plan: pairs that rise from the hand.
    Stranger,
    Practised(&'a dyn Scorer),
}

/// The instinct, behind a pointer so that its code stays out of the page.
pub trait Scorer: Sync {
    fn scores(&self, sight: &Sight) -> Scored;
}

impl Style<'_> {
    pub const EXACT: Self = Self::Follower(0.0);

    pub fn scores(self, sight: &Sight) -> Scored {
        let each = |score: fn(&Sight, usize, usize, &Fit) -> f32| {
            let scored = |(slot, at): (usize, usize)| {
                let fit = sight.fit(slot, at);
                (sight.faced(slot, at, &fit), score(sight, slot, at, &fit))
            };
            sight.choices().map(scored).collect()
        };
        match self {
            Self::Follower(_) => each(follower::score),
            Self::Stranger => each(stranger_score),
            Self::Practised(instinct) => instinct.scores(sight),
        }
    }

    /// Its choices, best first.
    pub fn ranked(self, sight: &Sight) -> Scored {
        let mut scored = self.scores(sight);
        scored.sort_by(|one, other| other.1.total_cmp(&one.1));
        scored
    }

    #[inline]
    pub fn choose(self, sight: &Sight, dice: &mut Dice) -> Move {
        match self {
            Self::Follower(slip) if slip > 0.0 && dice.happens(slip) => {
                let ranked = self.ranked(sight);
                ranked.get(1).unwrap_or(&ranked[0]).0
            }
            Self::Follower(_) => {
                // The planner's inner loop, which keeps no list.
                let mut best = (f32::MIN, 0, 0);
                for (slot, at) in sight.choices() {
                    let score = follower::score(sight, slot, at, &sight.fit(slot, at));
                    if score > best.0 {
                        best = (score, slot, at);
                    }
                }
                sight.faced(best.1, best.2, &sight.fit(best.1, best.2))
            }
            _ => {
                let scored = self.scores(sight);
                scored.iter().fold(scored[0], |best, &it| if it.1 > best.1 { it } else { best }).0
            }
        }
    }

    /// The chance that a player of roughly this style makes `made`.
    pub fn likelihood(self, sight: &Sight, made: Move) -> f32 {
        // People stray from the plan, and so do bots that search.
        const STRAY: f32 = 0.002;
        if !sight.is_playable(made.slot) {
            return STRAY * STRAY;
        }
        let scored = self.scores(sight);
        let Some(index) = scored.iter().position(|it| (it.0.slot, it.0.at) == (made.slot, made.at))
        else {
            return STRAY / 8.0;
        };
        let (sharpness, forgets_face) = match self {
            Self::Follower(_) => (1.0, 0.03),
            Self::Stranger => (0.6, 0.35),
            // An expert takes the instinct's favourite seven times in ten.
            Self::Practised(_) => (0.2, 0.002),
        };
        let mut chances: ArrayVec<[f32; MOST_MOVES]> =
            scored.iter().map(|it| sharpness * it.1).collect();
        softmax(&mut chances);
        let better = scored.iter().filter(|it| it.1 > scored[index].1).count();
        let (by_rank, weight) = match self {
            Self::Follower(slip) => ([1.0 - slip, slip], 0.85),
            Self::Stranger => ([0.0; 2], 0.0),
            Self::Practised(_) => ([1.0, 0.0], 0.2),
        };
        let chance = weight * by_rank.get(better).unwrap_or(&0.0) + (1.0 - weight) * chances[index];
        let has_its_face = scored[index].0.shows == made.shows;
        (STRAY + chance) * if has_its_face { 1.0 - forgets_face } else { forgets_face }
    }
}

fn stranger_score(sight: &Sight, slot: usize, at: usize, _: &Fit) -> f32 {
    let (value, outlook) = (sight.hand[slot].value(), &sight.outlooks[at]);
    let rank = sight.setting.rank(at) as f32;
    let miss = match sight.setting.rules.compares_differences {
        true if outlook.count == 0 => 2.0,
        true => f32::from(value.abs_diff(outlook.first)) - 2.0 * rank,
        false => f32::from(value) - 2.0 * rank - 1.5,
    };
    0.1 * f32::from(value) - miss.abs() - if outlook.count >= 2 { 5.0 } else { 0.0 }
}
