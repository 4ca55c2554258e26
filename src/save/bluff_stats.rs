//! How often each player lied and how well each challenged, and the awards that follow from that. A
//! *claim* is what a player says that their face-down cards are, and a *challenge* is another
//! player's demand to see them.

use serde::{Deserialize, Serialize};

use crate::engine::{BySeat, ClaimFacts, Seat, SeatSet};

/// A play that made a claim about its cards, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimOutcome {
    /// The play's index in the replay's list of positions, `Replay::frames`.
    pub frame: usize,
    pub by: Seat,
    pub is_lie: bool,
    /// What everyone could see of the claim. A replay of format 1 may not have this.
    pub facts: Option<ClaimFacts>,
    /// Whether the others could challenge the claim. The rules exempt a few plays.
    pub was_open: bool,
    /// Who challenged the claim, if anyone did.
    pub challenger: Option<Seat>,
}

impl ClaimOutcome {
    /// Whether the play emptied its player's hand and was open to a challenge.
    pub fn is_last(self) -> bool {
        self.was_open && self.facts.is_some_and(|facts| facts.cards_left == 0)
    }
}

/// One player's counts of claims and challenges, in one match or summed over many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BluffStats {
    /// The plays that made a claim, true or false.
    pub plays: u32,
    pub lies: u32,
    /// The lies that were challenged.
    pub caught: u32,
    /// The challenges that this player made.
    #[serde(rename = "calls")]
    pub challenges: u32,
    /// The challenges by this player that exposed a lie.
    #[serde(rename = "right_calls")]
    pub right_challenges: u32,
}

/// A title that the result screen gives to the players who lead in one count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    LiedMost,
    /// The most lies that nobody challenged.
    GotAway,
    /// The most right challenges minus wrong ones, among the players with at least one right.
    ChallengedBest,
}

impl BluffStats {
    /// Counts the `claims` of one match for each seat.
    pub fn of(claims: &[ClaimOutcome], players: u8) -> BySeat<Self> {
        let mut all: BySeat<Self> = Seat::all(players).map(|_| Self::default()).collect();
        for &ClaimOutcome { by, is_lie, challenger, .. } in claims {
            all[by].plays += 1;
            all[by].lies += u32::from(is_lie);
            if let Some(challenger) = challenger {
                all[by].caught += u32::from(is_lie);
                all[challenger].challenges += 1;
                all[challenger].right_challenges += u32::from(is_lie);
            }
        }
        all
    }

    /// The lies that nobody challenged.
    pub fn unnoticed(self) -> u32 {
        self.lies.saturating_sub(self.caught)
    }

    pub fn add(&mut self, more: Self) {
        self.plays = self.plays.saturating_add(more.plays);
        self.lies = self.lies.saturating_add(more.lies);
        self.caught = self.caught.saturating_add(more.caught);
        self.challenges = self.challenges.saturating_add(more.challenges);
        self.right_challenges = self.right_challenges.saturating_add(more.right_challenges);
    }
}

impl Award {
    pub const ALL: [Self; 3] = [Self::LiedMost, Self::GotAway, Self::ChallengedBest];

    /// The seats that share this award, and the counts of one of them. `None` if nobody earned it.
    pub fn winners(self, all: &BySeat<BluffStats>) -> Option<(SeatSet, BluffStats)> {
        let rank = |stats: &BluffStats| {
            let (count, penalty) = match self {
                Self::LiedMost => (stats.lies, 0),
                Self::GotAway => (stats.unnoticed(), 0),
                Self::ChallengedBest => {
                    (stats.right_challenges, stats.challenges - stats.right_challenges)
                }
            };
            (count > 0).then(|| (i64::from(count) - i64::from(penalty), count))
        };
        let best = *all.values().iter().max_by_key(|stats| rank(stats))?;
        let seats =
            all.iter().filter(|(_, stats)| rank(stats) == rank(&best)).map(|(seat, _)| seat);
        rank(&best).map(|_| (seats.collect(), best))
    }
}

/// The facts about a finished match from which its awards and its [`Victory`] are worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchFacts {
    pub claims: Vec<ClaimOutcome>,
    /// Whether the last round ended because there was no card left to draw.
    pub has_run_out_of_cards: bool,
    /// The people for whom a bot has made any move.
    pub stood_in: SeatSet,
    /// Whether `claims` covers only the later part of the match.
    pub is_partial: bool,
}

/// The most notable thing about how a match was won, for the result screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// Nobody emptied their hand, and there was no card left to draw.
    OutOfCards,
    /// The winner never lied.
    Honest,
    /// The winning play was a lie, and nobody challenged it.
    LastLie,
    /// The winning play was challenged, and was true.
    LastTruth,
    /// The winner told this many lies, and was never caught.
    Uncaught(u32),
    /// The winner was caught lying this many times.
    Comeback(u32),
}

impl Victory {
    /// `None` if the known claims support none of the descriptions.
    pub fn of(facts: &MatchFacts, winner: Seat, players: u8) -> Option<Self> {
        let BluffStats { plays, lies, caught, .. } = BluffStats::of(&facts.claims, players)[winner];
        let last = facts.claims.last().filter(|claim| claim.by == winner && claim.is_last());
        Some(match last.map(|claim| (claim.is_lie, claim.challenger.is_some())) {
            _ if facts.has_run_out_of_cards => Self::OutOfCards,
            _ if plays == 0 => return None,
            Some((true, false)) => Self::LastLie,
            _ if lies == 0 && !facts.is_partial => Self::Honest,
            Some((false, true)) => Self::LastTruth,
            _ if facts.is_partial => return None,
            _ if caught == 0 => Self::Uncaught(lies),
            _ => Self::Comeback(caught),
        })
    }
}
