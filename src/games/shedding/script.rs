//! What a game's tutorial is written with.

use super::{Action, Claim};
use crate::engine::{Answer, TutorialStep, named, sorted};

pub const BELIEVE: Action = Action::Answer(Answer::Believe);
pub const CALL: Action = Action::Answer(Answer::Challenge);

pub struct Script<K> {
    pub rules: K,
    /// Each seat's cards by name. They are few, so that the game is short.
    pub hands: &'static [&'static str],
    pub steps: Vec<TutorialStep<Action>>,
}

/// The named `cards`, as the claim with this number.
pub fn play(cards: &str, claim: u8) -> Action {
    Action::Play { cards: sorted(&named(cards)), claim: claim.try_into().unwrap_or(Claim::FIRST) }
}
