//! Finds habits in the claims of a finished match: what a person has seen of a rival, and a remark
//! on the person's own play.

use serde::{Deserialize, Serialize};

use super::bluff_stats::{BluffStats, ClaimOutcome};
use crate::bots::rivals::{Cue, Deed, Habit, PastClaim};
use crate::engine::{ChallengeResult, ClaimFacts, Seat};

/// On how many of the occasions for a deed a player did it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub done: u16,
    pub occasions: u16,
}

impl Tally {
    pub fn plus(self, more: Self) -> Self {
        Self {
            done: self.done.saturating_add(more.done),
            occasions: self.occasions.saturating_add(more.occasions),
        }
    }

    /// The occasions on which the player did the deed, or with `did` false, those on which they did
    /// not.
    pub fn count_where(self, did: bool) -> u16 {
        if did { self.done } else { self.occasions.saturating_sub(self.done) }
    }
}

/// A deed, counted apart for the claims for which a cue held and for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SplitTally {
    pub on_cue: Tally,
    pub otherwise: Tally,
}

impl SplitTally {
    /// Counts the deeds of `seat` among the `claims` that pass `is_counted`. An occasion to call is
    /// another player's claim that no third player called first.
    fn of(
        claims: &[ClaimOutcome],
        seat: Seat,
        deed: Deed,
        cue: Cue,
        is_counted: &dyn Fn(&ClaimOutcome) -> bool,
    ) -> Self {
        let past: Vec<PastClaim> = claims.iter().map(as_past_claim).collect();
        let mut split = Self::default();
        for (index, claim) in claims.iter().enumerate() {
            let did = match deed {
                Deed::Lie => (claim.by == seat).then_some(claim.is_lie),
                Deed::Call if claim.by == seat || !claim.was_open => None,
                Deed::Call => {
                    claim.challenger.map_or(Some(false), |by| (by == seat).then_some(true))
                }
            };
            if let Some((did, facts)) = did.zip(claim.facts).filter(|_| is_counted(claim)) {
                let holds = cue.holds(facts, &past[..index]);
                let tally = if holds { &mut split.on_cue } else { &mut split.otherwise };
                *tally = tally.plus(Tally { done: did.into(), occasions: 1 });
            }
        }
        split
    }

    pub fn plus(self, more: Self) -> Self {
        Self {
            on_cue: self.on_cue.plus(more.on_cue),
            otherwise: self.otherwise.plus(more.otherwise),
        }
    }

    pub fn total(self) -> Tally {
        self.on_cue.plus(self.otherwise)
    }
}

fn as_past_claim(&ClaimOutcome { by: player, is_lie, challenger, .. }: &ClaimOutcome) -> PastClaim {
    let result = |challenger| ChallengeResult { challenger, player, was_true: !is_lie };
    PastClaim { player, challenge: challenger.map(result) }
}

/// What everyone at the table has seen of one rival. A lie is known only if it was turned over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sightings {
    pub lies: Tally,
    pub calls: Tally,
    /// The deed that the rival's habit is about, without the claims to which no habit applies.
    pub habit: SplitTally,
}

impl Sightings {
    /// How often each side of a habit has to have been seen for it to count as found.
    const NEEDED: u16 = 4;

    pub fn of(claims: &[ClaimOutcome], seat: Seat, habit: Habit) -> Self {
        let count = |deed: Deed, is_counted: &dyn Fn(ClaimFacts) -> bool| {
            let was_seen = |claim: &ClaimOutcome| {
                (deed == Deed::Call || claim.challenger.is_some())
                    && claim.facts.is_some_and(is_counted)
            };
            SplitTally::of(claims, seat, deed, habit.cue, &was_seen)
        };
        Self {
            lies: count(Deed::Lie, &|_| true).total(),
            calls: count(Deed::Call, &|_| true).total(),
            habit: count(habit.deed, &|facts| habit.deed.can_be_habit(facts)),
        }
    }

    pub fn plus(self, more: Self) -> Self {
        let (lies, calls) = (self.lies.plus(more.lies), self.calls.plus(more.calls));
        Self { lies, calls, habit: self.habit.plus(more.habit) }
    }

    /// Whether enough has been seen to tell that the rival has `habit`.
    pub fn show(self, habit: Habit) -> bool {
        let is_seen = |rule: Option<bool>, tally: Tally| {
            rule.is_none_or(|does| tally.count_where(does) >= Self::NEEDED)
        };
        is_seen(habit.on_cue, self.habit.on_cue) && is_seen(habit.otherwise, self.habit.otherwise)
    }

    pub(super) fn is_valid(self) -> bool {
        let tallies = [self.habit.on_cue, self.habit.otherwise, self.lies, self.calls];
        tallies.iter().all(|tally| tally.done <= tally.occasions)
    }
}

/// Something that was true of a person's play in one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HabitRemark {
    /// The person did a deed much more often, or much less, when a cue held than at other times.
    /// `index` is the place of the two in [`Self::LEANINGS`].
    Leaning {
        index: usize,
        is_more: bool,
        seen: SplitTally,
    },
    NeverLied {
        plays: u32,
    },
    AlwaysLied {
        plays: u32,
    },
    NeverCalled,
    NeverCalledRight {
        calls: u32,
    },
    /// Nothing stood out.
    Lied {
        lies: u32,
        plays: u32,
    },
}

impl HabitRemark {
    /// The catalogues have two messages for each, in this order.
    const LEANINGS: [(Deed, Cue); 7] = [
        (Deed::Lie, Cue::CardsAtLeast(2)),
        (Deed::Lie, Cue::JustPickedUp),
        (Deed::Lie, Cue::PileAtLeast(3)),
        (Deed::Lie, Cue::LeftAtMost(4)),
        (Deed::Call, Cue::CardsAtLeast(2)),
        (Deed::Call, Cue::PileAtLeast(3)),
        (Deed::Call, Cue::LeftAtMost(4)),
    ];
    /// Fewer occasions than this make no habit.
    const NEEDED: u16 = 3;
    /// The least gap between two shares that is worth a remark.
    const LEAST_GAP: f32 = 0.3;

    /// The most telling remark on `seat`, given all the `claims` of a match. `None` if it made none.
    pub fn on(claims: &[ClaimOutcome], seat: Seat, players: u8) -> Option<Self> {
        let BluffStats { plays, lies, challenges: calls, right_challenges, .. } =
            BluffStats::of(claims, players)[seat];
        let needed = u32::from(Self::NEEDED);
        Some(match Self::strongest_leaning(claims, seat) {
            _ if plays == 0 => return None,
            _ if plays >= needed && lies == 0 => Self::NeverLied { plays },
            _ if plays >= needed && lies == plays => Self::AlwaysLied { plays },
            _ if calls >= needed && right_challenges == 0 => Self::NeverCalledRight { calls },
            Some(leaning) => leaning,
            None if plays >= needed && calls == 0 => Self::NeverCalled,
            None if lies == 0 => Self::NeverLied { plays },
            None => Self::Lied { lies, plays },
        })
    }

    /// The leaning whose gap is widest for the number of its occasions.
    fn strongest_leaning(claims: &[ClaimOutcome], seat: Seat) -> Option<Self> {
        let weighed = |(index, &(deed, cue)): (usize, &(Deed, Cue))| {
            let seen = SplitTally::of(claims, seat, deed, cue, &|_| true);
            let share = |tally: Tally| f32::from(tally.done) / f32::from(tally.occasions);
            let gap = share(seen.on_cue) - share(seen.otherwise);
            let fewest = seen.on_cue.occasions.min(seen.otherwise.occasions);
            let weight = gap * gap * f32::from(fewest);
            (fewest >= Self::NEEDED && gap.abs() >= Self::LEAST_GAP)
                .then_some((weight, Self::Leaning { index, is_more: gap > 0.0, seen }))
        };
        let leanings = Self::LEANINGS.iter().enumerate().filter_map(weighed);
        leanings.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, leaning)| leaning)
    }
}
