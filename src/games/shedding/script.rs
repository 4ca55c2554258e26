//! Building blocks for the tutorial of a shedding game (Bluff or Escape Tom's Office).

use super::{Action, Rank};
use crate::engine::{Answer, TutorialStep, parse_cards, sorted};

pub const BELIEVE: Action = Action::Answer(Answer::Believe);
pub const CHALLENGE: Action = Action::Answer(Answer::Challenge);

/// The tutorial of a shedding game: its starting position and every move.
pub struct TutorialDeal<K> {
    /// The starting state of the game's own rules.
    pub rules: K,
    /// Each seat's cards, as space-separated names. The hands are small, to keep the game short.
    pub hands: &'static [&'static str],
    pub steps: Vec<TutorialStep<Action>>,
}

/// The action that plays `cards` (space-separated names) and claims the rank or item numbered
/// `claim`.
pub fn play(cards: &str, claim: u8) -> Action {
    Action::Play {
        cards: sorted(&parse_cards(cards)),
        claim: claim.try_into().unwrap_or(Rank::FIRST),
    }
}
