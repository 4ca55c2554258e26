use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Card, Claim, Event, Script};
use crate::engine::{Chance, CodeReader, CodeWriter, Events, Seat, ValidationError};

/// What a turn may be. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// What has to be claimed, or `None` if the player may name any.
    pub claim: Option<Claim>,
    /// How many different claims there are.
    pub claims: u8,
    /// Whether each turn claims the one after the last.
    pub claims_run_on: bool,
    /// The most cards in one play.
    pub most: u8,
    pub may_pass: bool,
    pub may_discard: bool,
    /// Whether a last play goes face up and has to be true.
    pub honest_finish: bool,
    /// How many cards are left in the stack that sets the claim, if there is one.
    pub stack: Option<u8>,
}

/// A challenge that has been settled.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub player: Seat,
    pub caller: Seat,
    pub was_true: bool,
}

/// The points on which the games differ, with any state of their own.
pub trait Rules {
    fn deck(&self, players: u8) -> Vec<Card>;

    /// How many cards of the deck are dealt. The rest leave the game unseen.
    fn dealt(&self, players: u8) -> usize;

    /// `top` is the claim of the last play on the pile.
    fn terms(&self, top: Option<Claim>) -> Terms;

    /// How many passes in a row clear the pile.
    fn passes_to_clear(&self, players: u8) -> u8;

    fn next_after(&self, call: Call, players: u8) -> Seat;

    /// A play has been made.
    fn played(&mut self) {}

    /// The pile has been taken or thrown away.
    fn cleared(&mut self, _chance: &mut Chance, _events: &mut Events<Event>) {}

    fn check(&self, _players: u8) -> Result<(), ValidationError> {
        Ok(())
    }
}

/// A game with [`Rules`] of this family. Kept apart so that `Rules` can be a trait object, and the
/// shared code be compiled once.
pub trait SheddingGame:
    Rules + Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    const SLUG: &str;
    const PLAYERS: RangeInclusive<u8>;
    /// Whether a round's winner starts the next.
    const WINNER_STARTS: bool;
    /// What the table chooses before the deal.
    type Options: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    fn open(options: Self::Options, players: u8, chance: &mut Chance) -> Self;

    fn script() -> Script<Self>;

    /// Writes what [`Self::open`] has settled, for a link.
    fn write(&self, code: &mut CodeWriter);

    fn read(code: &mut CodeReader) -> Result<Self, ValidationError>;
}
