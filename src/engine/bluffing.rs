//! What shared code needs to know about a game in which players make claims and challenge them. A
//! claim is what a player says their face-down cards are, and a challenge is a demand to see them.
//! The challenge window is the period in which the others may challenge.

use serde::{Deserialize, Serialize};

use super::{Answer, BySeat, Game, Seat};

/// Reads the claims and challenges out of the views, actions and events of the game `G`.
pub trait Bluffing<G: Game> {
    /// False only for [`NoBluffing`].
    const HAS_CLAIMS: bool = true;

    /// The length of each step of the animation for `event`, in milliseconds at normal speed. The
    /// screen shows the result of the event only afterwards. Empty if there is no animation.
    fn animation(event: &G::Event) -> &[u32];

    /// What the open challenge window means to the viewer. `None` if no window is open.
    fn challenge_status(view: &G::View) -> Option<ChallengeStatus>;

    /// The action that gives `answer` in a challenge window.
    fn answer_action(answer: Answer) -> Option<G::Action>;

    /// Whether `action` is a lie, if the seat with this `view` takes it. `None` if it claims
    /// nothing.
    fn is_lie(view: &G::View, action: &G::Action) -> Option<bool>;

    /// The claim that may be challenged now, if there is one.
    fn open_claim(view: &G::View) -> Option<ClaimFacts>;

    /// The claim that the seat with this `view` makes by taking `action`, if it makes one.
    fn claim_made_by(view: &G::View, action: &G::Action) -> Option<ClaimFacts>;

    /// Whether `event` is a player making a claim.
    fn is_claim(event: &G::Event) -> bool;

    /// The outcome of a challenge, if `event` is the challenged cards being turned over.
    fn challenge_result(event: &G::Event) -> Option<ChallengeResult>;

    /// Whether `event` ends a round because there is no card left to draw.
    fn runs_out_of_cards(_event: &G::Event) -> bool {
        false
    }

    /// The score of a match of several rounds. `None` until the first round has been scored, and
    /// again once the match is over.
    fn match_score(_game: &G) -> Option<MatchScore> {
        None
    }
}

/// The [`Bluffing`] implementation for a game in which nobody makes claims.
pub struct NoBluffing;

impl<G: Game> Bluffing<G> for NoBluffing {
    const HAS_CLAIMS: bool = false;
    fn animation(_: &G::Event) -> &[u32] {
        &[]
    }

    fn challenge_status(_: &G::View) -> Option<ChallengeStatus> {
        None
    }

    fn answer_action(_: Answer) -> Option<G::Action> {
        None
    }

    fn is_lie(_: &G::View, _: &G::Action) -> Option<bool> {
        None
    }

    fn open_claim(_: &G::View) -> Option<ClaimFacts> {
        None
    }

    fn claim_made_by(_: &G::View, _: &G::Action) -> Option<ClaimFacts> {
        None
    }

    fn is_claim(_: &G::Event) -> bool {
        false
    }

    fn challenge_result(_: &G::Event) -> Option<ChallengeResult> {
        None
    }
}

/// What everyone at the table can see of a claim, in terms that all the bluffing games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimFacts {
    pub player: Seat,
    /// The number of cards that the claim is about.
    pub cards: u8,
    /// The rank, item or hour that they are said to be, counted from 1.
    pub value: u8,
    /// The number of cards that were in the pile before this play.
    pub pile_before: u8,
    /// The number of cards that the player has left.
    pub cards_left: u8,
}

/// What one viewer can tell about a claim that is open to a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeStatus {
    /// There is nothing special about the claim.
    Routine,
    /// This seat has challenged, and is waiting for answers from the seats whose challenges would
    /// count before its own.
    Challenged(Seat),
    /// The claim is made with the player's last cards, so that player finishes if nobody challenges
    /// it.
    LastCards,
    /// The viewer's own hand proves that the claim is a lie.
    Disproved,
}

/// The outcome of a challenge: `challenger` has had the cards of `player` turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeResult {
    pub challenger: Seat,
    /// The player who made the challenged claim.
    pub player: Seat,
    /// Whether the claim was true, in which case the challenger has lost.
    pub was_true: bool,
}

/// The score of a match of several rounds: all that is needed to continue it with a new deal. It
/// holds nothing secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    /// The round that is being played or comes next, counted from 1.
    pub round: u16,
    pub dealer: Seat,
    /// Each seat's points from the rounds that have been scored.
    pub totals: BySeat<u16>,
}
