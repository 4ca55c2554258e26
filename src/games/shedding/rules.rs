//! The traits through which Bluff and Escape Tom's Office each supply their own rules.
//!
//! Both are shedding games: players race to get rid of their cards by playing them face down, and
//! claiming that they are all one rank (in Bluff) or show one item (in Office).

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Card, Event, Rank, TutorialDeal};
use crate::engine::{
    ChallengeResult, Chance, CodeReader, CodeWriter, Events, Ladder, Seat, ValidationError,
};

/// What the rules allow on the current turn. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnRules {
    /// The rank or item that a play has to claim, or `None` if the player may name any.
    pub claim: Option<Rank>,
    /// How many different ranks or items the game has.
    #[serde(rename = "claims")]
    pub rank_count: u8,
    /// Whether each turn has to claim the rank after the previous turn's.
    #[serde(rename = "claims_run_on")]
    pub rank_advances: bool,
    /// The maximum number of cards in one play.
    #[serde(rename = "most")]
    pub max_cards: u8,
    pub may_pass: bool,
    /// Whether the player may remove the pile from the game.
    pub may_discard: bool,
    /// Whether a play that empties the hand goes face up and has to be true.
    pub honest_finish: bool,
    /// How many of Office's red cards (which set the item to claim) are still face down. `None` in
    /// a game without them.
    #[serde(rename = "stack")]
    pub reds_left: Option<u8>,
}

/// The rules in which the shedding games differ. An implementation also holds any state that only
/// its own game has.
pub trait Rules {
    /// Every card that can be in a hand at a table of `players`, unshuffled.
    fn deck(&self, players: u8) -> Vec<Card>;

    /// How many cards of the deck are dealt. The rest leave the game unseen.
    fn dealt_count(&self, players: u8) -> usize;

    /// What the current turn allows. `top` is the claim of the last play, or `None` if the pile is
    /// empty.
    fn turn_rules(&self, top: Option<Rank>) -> TurnRules;

    /// How many passes in a row clear the pile.
    fn passes_to_clear(&self, players: u8) -> u8;

    /// The seat that has the turn after `challenge` has been resolved.
    fn next_after_challenge(&self, challenge: ChallengeResult, players: u8) -> Seat;

    /// Called after each play.
    fn on_play(&mut self) {}

    /// Called after the pile has been taken or discarded, or cleared by passes.
    fn on_pile_cleared(&mut self, _chance: &mut Chance, _events: &mut Events<Event>) {}

    /// Validates the game's own state after it was loaded or received.
    fn validate(&self, _players: u8) -> Result<(), ValidationError> {
        Ok(())
    }
}

/// A complete shedding game: its [`Rules`], plus its name, options, tutorial and link format. The
/// two traits are separate so that `Rules` can be a trait object, and the shared code is compiled
/// once.
pub trait SheddingGame:
    Rules + Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The game's name in URLs and saves.
    const SLUG: &str;
    const PLAYERS: RangeInclusive<u8>;
    /// Whether a round's winner starts the next.
    const WINNER_STARTS: bool;
    /// The options that the players choose before the deal.
    type Options: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    const LADDER: Ladder<Self::Options>;

    /// Creates the game's own state for a new deal.
    fn new(options: Self::Options, players: u8, chance: &mut Chance) -> Self;

    /// The options that [`Self::new`] was given.
    fn dealt_with(&self) -> Self::Options;

    /// The game's tutorial.
    fn script() -> TutorialDeal<Self>;

    /// Writes the state that [`Self::new`] created into a shareable link.
    fn write(&self, code: &mut CodeWriter);

    /// Reads what [`Self::write`] wrote.
    fn read(code: &mut CodeReader) -> Result<Self, ValidationError>;
}
