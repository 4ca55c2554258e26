//! The two ways of choosing a move without a search.

use super::follower;
use super::habits::{self, Habits};
use super::sight::Sight;
use crate::bots::odds::{logistic, softmax};

/// The most moves that a seat has to choose from, face aside.
pub const MOST_MOVES: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The card's place in the hand.
    pub slot: usize,
    pub at: usize,
    pub shows: bool,
}

#[derive(Clone, Copy)]
pub enum Style<'a> {
    Follower,
    Practised(&'a Habits),
}

impl Style<'_> {
    #[inline]
    pub fn score(self, sight: &Sight, slot: usize, at: usize) -> f32 {
        match self {
            Self::Follower => follower::score(sight, slot, at),
            Self::Practised(table) => {
                table.score(&habits::of_placing(sight, slot, at))
                    + follower::obedience(sight, slot, at)
            }
        }
    }

    /// Above 0 if the card should go face up.
    fn urge_to_show(self, sight: &Sight, slot: usize, at: usize) -> f32 {
        match self {
            _ if sight.board.allowance == 0 => f32::MIN,
            _ if sight.can_show_all() => 3.0,
            Self::Follower if follower::shows(sight, slot, at) => 3.0,
            Self::Follower => -3.0,
            Self::Practised(table) => table.score(&habits::of_showing(sight, slot, at)),
        }
    }

    pub fn choose(self, sight: &Sight) -> Move {
        let (mut top, mut slot, mut at) = (f32::MIN, 0, 0);
        for held in 0..sight.hand.len() {
            for segment in sight.segments_for(held) {
                let score = self.score(sight, held, segment);
                if score > top {
                    (top, slot, at) = (score, held, segment);
                }
            }
        }
        Move { slot, at, shows: self.urge_to_show(sight, slot, at) > 0.0 }
    }

    /// Whether to let someone else start, with so many seats still to be asked.
    pub fn waits(self, sight: &Sight, seats_left: usize) -> bool {
        let Move { slot, at, .. } = self.choose(sight);
        match self {
            _ if seats_left == 0 => false,
            Self::Follower => follower::waits(sight, slot, at),
            Self::Practised(table) => {
                table.score(&[habits::of_waiting(seats_left)]) > self.score(sight, slot, at)
            }
        }
    }

    /// The chance that a player of roughly this style makes `made`.
    pub fn likelihood(self, sight: &Sight, made: Move) -> f32 {
        // People stray from the plan, and so do bots that search.
        const SOFTNESS: f32 = 0.6;
        const STRAY: f32 = 0.004;
        if !sight.is_playable(made.slot) {
            return STRAY * STRAY;
        }
        let (mut chances, mut count, mut index) = ([0.0; MOST_MOVES], 0, None);
        for slot in 0..sight.hand.len() {
            for at in sight.segments_for(slot) {
                if (slot, at) == (made.slot, made.at) {
                    index = Some(count);
                }
                chances[count] = SOFTNESS * self.score(sight, slot, at);
                count += 1;
            }
        }
        let Some(index) = index else { return STRAY / 8.0 };
        softmax(&mut chances[..count]);
        let showing = 0.1 + 0.8 * logistic(self.urge_to_show(sight, made.slot, made.at));
        (STRAY + chances[index]) * if made.shows { showing } else { 1.0 - showing }
    }
}
