//! A tutorial: a fixed deal and a script of every move. The learner has the first seat.

use super::{Game, Seat};

/// One step of a tutorial's script. Every step except `Other` shows a text. The page numbers the
/// steps that show one, and looks each text up by that number.
#[derive(Clone, Debug, PartialEq)]
pub enum TutorialStep<A> {
    /// The learner reads the text and continues.
    Read,
    /// The learner is asked to make this move.
    Move(A),
    /// Another seat makes this move.
    Other(Seat, A),
}

/// A scripted game that teaches the rules.
pub struct Tutorial<G: Game> {
    /// The starting position.
    pub game: G,
    /// The script, which plays the game to its end.
    pub steps: Vec<TutorialStep<G::Action>>,
}

/// Parses a space-separated list of card names, as saves spell them. Meant for constants: an
/// invalid name is silently skipped.
pub fn parse_cards<C: TryFrom<String>>(names: &str) -> Vec<C> {
    names.split(' ').filter_map(|name| C::try_from(name.to_owned()).ok()).collect()
}
