//! How much each player lied, and how well each called.

use serde::{Deserialize, Serialize};

use crate::engine::{BySeat, Seat, SeatSet};

/// A play under a claim, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claimed {
    pub frame: usize,
    pub by: Seat,
    pub is_lie: bool,
    /// It left its player with no cards, and the others could call it.
    pub is_last: bool,
    pub caller: Option<Seat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BluffStats {
    pub plays: u32,
    pub lies: u32,
    /// The lies that were called.
    pub caught: u32,
    pub calls: u32,
    pub right_calls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    LiedMost,
    GotAway,
    /// The most right calls less wrong ones, among those with a right one.
    CalledBest,
}

impl BluffStats {
    pub fn of(claims: &[Claimed], players: u8) -> BySeat<Self> {
        let mut all: BySeat<Self> = Seat::all(players).map(|_| Self::default()).collect();
        for &Claimed { by, is_lie, caller, .. } in claims {
            all[by].plays += 1;
            all[by].lies += u32::from(is_lie);
            if let Some(caller) = caller {
                all[by].caught += u32::from(is_lie);
                all[caller].calls += 1;
                all[caller].right_calls += u32::from(is_lie);
            }
        }
        all
    }

    pub fn unnoticed(self) -> u32 {
        self.lies.saturating_sub(self.caught)
    }

    pub fn add(&mut self, more: Self) {
        self.plays = self.plays.saturating_add(more.plays);
        self.lies = self.lies.saturating_add(more.lies);
        self.caught = self.caught.saturating_add(more.caught);
        self.calls = self.calls.saturating_add(more.calls);
        self.right_calls = self.right_calls.saturating_add(more.right_calls);
    }
}

impl Award {
    pub const ALL: [Self; 3] = [Self::LiedMost, Self::GotAway, Self::CalledBest];

    /// Those who share it, and the conduct of one of them. `None` if nobody has earned it.
    pub fn winners(self, all: &BySeat<BluffStats>) -> Option<(SeatSet, BluffStats)> {
        let rank = |stats: &BluffStats| {
            let (count, penalty) = match self {
                Self::LiedMost => (stats.lies, 0),
                Self::GotAway => (stats.unnoticed(), 0),
                Self::CalledBest => (stats.right_calls, stats.calls - stats.right_calls),
            };
            (count > 0).then(|| (i64::from(count) - i64::from(penalty), count))
        };
        let best = *all.values().iter().max_by_key(|stats| rank(stats))?;
        let seats =
            all.iter().filter(|(_, stats)| rank(stats) == rank(&best)).map(|(seat, _)| seat);
        rank(&best).map(|_| (seats.collect(), best))
    }
}

/// What the end of a game is told from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    pub claims: Vec<Claimed>,
    /// The last round ended because there was no card left to draw.
    pub has_run_out_of_cards: bool,
    /// The people for whom a bot has made any move.
    pub stood_in: SeatSet,
    /// The claims are only those of the game's later part.
    pub is_partial: bool,
}

/// What is most worth telling of how a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// Nobody went out: there was no card left to draw.
    OutOfCards,
    Honest,
    /// The last play was a lie, and nobody called it.
    LastLie,
    /// The last play was called, and was true.
    LastTruth,
    /// With so many lies, none of them caught.
    Uncaught(u32),
    /// In spite of being caught so often.
    Comeback(u32),
}

impl Victory {
    /// `None` if there is nothing that is known to be true of it.
    pub fn of(course: &Course, winner: Seat, players: u8) -> Option<Self> {
        let BluffStats { plays, lies, caught, .. } =
            BluffStats::of(&course.claims, players)[winner];
        let last = course.claims.last().filter(|claim| claim.by == winner && claim.is_last);
        Some(match last.map(|claim| (claim.is_lie, claim.caller.is_some())) {
            _ if course.has_run_out_of_cards => Self::OutOfCards,
            _ if plays == 0 => return None,
            Some((true, false)) => Self::LastLie,
            _ if lies == 0 && !course.is_partial => Self::Honest,
            Some((false, true)) => Self::LastTruth,
            _ if course.is_partial => return None,
            _ if caught == 0 => Self::Uncaught(lies),
            _ => Self::Comeback(caught),
        })
    }
}
