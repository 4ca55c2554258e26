//! A tutorial: a set deal, and every move of it. The learner has the first seat.

use super::{Game, Seat};

/// Each cue but `Other` has a text, which the page finds by its number.
#[derive(Clone, Debug, PartialEq)]
pub enum TutorialStep<A> {
    Read,
    /// The move that the learner is asked for.
    Move(A),
    Other(Seat, A),
}

pub struct Tutorial<G: Game> {
    pub game: G,
    /// They end the game.
    pub steps: Vec<TutorialStep<G::Action>>,
}

/// Cards by their names in a save, with spaces between. For constants: it leaves out a wrong name.
pub fn named<C: TryFrom<String>>(names: &str) -> Vec<C> {
    names.split(' ').filter_map(|name| C::try_from(name.to_owned()).ok()).collect()
}
