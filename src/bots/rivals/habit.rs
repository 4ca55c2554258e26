//! Habits: rules that tie a player's lying or calling to something that everyone can see.

use crate::engine::{Bluffing, ChallengeResult, ClaimFacts, LoggedEvent, Playable, Seat};

/// No habit makes a rival believe a claim of more cards than this, which only Office allows.
const MOST_CARDS_BELIEVED: u8 = 4;

/// A claim that has been settled, as everyone at the table has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastClaim {
    pub player: Seat,
    /// `None` if nobody challenged it.
    pub challenge: Option<ChallengeResult>,
}

impl PastClaim {
    /// The settled claims in `history`, oldest first. A claim that is still open in `view` is left
    /// out.
    pub fn all<G: Playable>(history: &[LoggedEvent<G::Event>], view: &G::View) -> Vec<Self> {
        let mut claims: Vec<Self> = Vec::new();
        for LoggedEvent { by, event } in history {
            if G::Bluffing::is_claim(event) {
                claims.push(Self { player: *by, challenge: None });
            } else if let Some(result) = G::Bluffing::challenge_result(event)
                && let Some(latest) = claims.last_mut()
            {
                latest.challenge = Some(result);
            }
        }
        claims
            .truncate(claims.len().saturating_sub(G::Bluffing::open_claim(view).is_some().into()));
        claims
    }

    fn loser(self) -> Option<Seat> {
        self.challenge.map(|call| if call.was_true { call.challenger } else { call.player })
    }
}

/// Something about a claim that everyone at the table can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// It is about this many cards, or more.
    CardsAtLeast(u8),
    /// The same, by a player whose last challenged claim, if any, was true.
    TrustedWithAtLeast(u8),
    /// It is played on a pile of this many cards, or more.
    PileAtLeast(u8),
    /// It leaves its player this many cards, or fewer.
    LeftAtMost(u8),
    /// It is for this hour, or a later one.
    HourAtLeast(u8),
    EvenHour,
    /// It is its player's first since picking up a pile.
    JustPickedUp,
    /// Its player's last claims, this many of them, have all gone unchallenged.
    LeftAlone(u8),
}

impl Cue {
    /// Whether the cue holds for `claim`, which comes after the claims of `past`.
    pub fn holds(self, claim: ClaimFacts, past: &[PastClaim]) -> bool {
        let is_own = |earlier: &&PastClaim| earlier.player == claim.player;
        let has_lost = |earlier: &&PastClaim| earlier.loser() == Some(claim.player);
        match self {
            Self::CardsAtLeast(cards) => claim.cards >= cards,
            Self::TrustedWithAtLeast(cards) => {
                let latest = past.iter().rev().filter(is_own).find_map(|earlier| earlier.challenge);
                claim.cards >= cards && latest.is_none_or(|challenge| challenge.was_true)
            }
            Self::PileAtLeast(cards) => claim.pile_before >= cards,
            Self::LeftAtMost(cards) => claim.cards_left <= cards,
            Self::HourAtLeast(hour) => claim.value >= hour,
            Self::EvenHour => claim.value.is_multiple_of(2),
            Self::JustPickedUp => {
                let latest = past.iter().rfind(|earlier| is_own(earlier) || has_lost(earlier));
                latest.as_ref().is_some_and(has_lost)
            }
            Self::LeftAlone(claims) => {
                let own = past.iter().rev().filter(is_own);
                own.take_while(|earlier| earlier.challenge.is_none()).count() >= claims.into()
            }
        }
    }
}

/// The two things that a player of a bluffing game chooses to do or not to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Making a false claim.
    Lie,
    /// Challenging another player's claim.
    Call,
}

impl Deed {
    /// Whether a habit can decide this deed for `claim`. None decides a claim that empties a hand.
    pub fn can_be_habit(self, claim: ClaimFacts) -> bool {
        claim.cards_left > 0 && (self == Self::Lie || claim.cards <= MOST_CARDS_BELIEVED)
    }
}

/// A rule that decides whether a rival does a deed, by whether a cue holds for the claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub deed: Deed,
    pub cue: Cue,
    /// Whether the rival does the deed when the cue holds. `None` leaves that to its skill.
    pub on_cue: Option<bool>,
    /// The same, for when the cue does not hold.
    pub otherwise: Option<bool>,
}

impl Habit {
    /// Always does `deed` when `cue` holds, and never at any other time.
    pub const fn exactly_when(deed: Deed, cue: Cue) -> Self {
        Self { deed, cue, on_cue: Some(true), otherwise: Some(false) }
    }

    /// Never does `deed` when `cue` holds, and always at any other time.
    pub const fn except_when(deed: Deed, cue: Cue) -> Self {
        Self { deed, cue, on_cue: Some(false), otherwise: Some(true) }
    }
    /// Whether the habit makes a rival do `deed` with `claim`, or makes it refrain. `None` if it
    /// does neither.
    pub fn demands(self, deed: Deed, claim: ClaimFacts, past: &[PastClaim]) -> Option<bool> {
        if deed != self.deed || !deed.can_be_habit(claim) {
            return None;
        }
        if self.cue.holds(claim, past) { self.on_cue } else { self.otherwise }
    }
}
