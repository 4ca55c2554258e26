//! The two ways of choosing a move without a search.

use super::follower;
use super::habits::{self, Habits};
use super::sight::{ROW, Sight};
use crate::bots::odds::{logistic, softmax};
use crate::games::take_time::Suit;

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
        let best = self.choose_freely(sight);
        if !sight.setting.passes {
            return best;
        }
        // A card that is passed face down goes where the plan says. Face up, it goes where it fits.
        let score = |it: &Move| self.score(sight, it.slot, it.at);
        let hidden = hidden_passes(sight).max_by(|one, other| score(one).total_cmp(&score(other)));
        let hidden = hidden.unwrap_or(best);
        let is_worth_it =
            score(&best) - score(&hidden) >= 1.5 * f32::from(sight.setting.sketch.show_from);
        let shows = sight.can_show_all() || is_worth_it && sight.board.allowance > 0;
        if shows { Move { shows, ..best } } else { hidden }
    }

    /// The move of a player who chooses the segment too.
    pub fn choose_freely(self, sight: &Sight) -> Move {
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
        if sight.setting.passes && !made.shows {
            let mut chances = [f32::MIN; ROW];
            for Move { slot, at, .. } in hidden_passes(sight) {
                chances[slot] = SOFTNESS * self.score(sight, slot, at);
            }
            softmax(&mut chances);
            return STRAY + chances[made.slot];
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

/// Each card that may be passed face down, with where the plan then sends it.
pub fn hidden_passes(sight: &Sight) -> impl Iterator<Item = Move> {
    let destinations =
        [Suit::Solar, Suit::Lunar].map(|it| sight.board.destination(sight.setting, it));
    let playable = (0..sight.hand.len()).filter(|&slot| sight.is_playable(slot));
    playable.map(move |slot| Move {
        slot,
        at: destinations[sight.hand[slot].suit() as usize],
        shows: false,
    })
}
