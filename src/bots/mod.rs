//! Bots. Each is given its seat's view, the events that seat has seen and a random stream of its
//! own, and nothing else.

mod baseline;
pub mod brain;
pub mod job;
pub mod odds;
mod reputation;
mod shedding;
pub mod take_time;
mod temperament;
pub mod time_bluff;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use temperament::{NAMES, Persona, Temperament};

use crate::engine::{Chance, Game, Level, LoggedEvent, Playable, Seat, Table, Viewer};

/// All that a bot knows.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Knowledge<G: Game> {
    pub seat: Seat,
    pub view: G::View,
    pub history: Vec<LoggedEvent<G::Event>>,
    pub temperament: Temperament,
}

impl<G: Game> Knowledge<G> {
    pub fn of(table: &Table<G>, seat: Seat) -> Self {
        let viewer = Viewer::Seat(seat);
        let (view, history) = (table.view(viewer), table.history(viewer));
        Self { seat, view, history, temperament: Temperament::Steady }
    }
}

/// A way to play: gives a legal action for a seat that is awaited.
pub type Strategy<G> = fn(&Knowledge<G>, &mut Chance) -> <G as Game>::Action;

/// The same, with a reason.
pub type Adviser<G> = fn(&Knowledge<G>, &mut Chance) -> Advice<G>;

/// A hint: the expert's move, and what speaks for it. The page puts that into words.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Advice<G: Bots> {
    pub action: G::Action,
    pub reason: G::Reason,
}

/// A game that bots can play.
///
/// Each strategy is a constant of its own, so that a program holds only those that it names. The
/// page names `SIMPLE` alone, for players who choose not to wait for the worker.
pub trait Bots: Playable {
    type Reason: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// Fixed opponents to measure against, by name.
    const BASELINES: &[(&str, Strategy<Self>)];
    const EASY: Strategy<Self>;
    /// A small, quick way to play.
    const SIMPLE: Strategy<Self> = Self::EASY;
    const NORMAL: Strategy<Self>;
    const EXPERT: Strategy<Self>;
    /// The expert, as it gives a hint.
    const ADVISER: Adviser<Self>;

    /// What a bot of any level puts forward, while the game [awaits that](crate::engine::Teamwork::awaits_proposal).
    fn proposal(_knows: &Knowledge<Self>) -> Option<Self::Action> {
        None
    }

    /// Answers a question of the game's own, in the worker. Both are JSON.
    fn study(_question: &str) -> serde_json::Result<String> {
        Ok("null".to_owned())
    }

    fn strategy(level: Level) -> Strategy<Self> {
        match level {
            Level::Easy => Self::EASY,
            Level::Normal => Self::NORMAL,
            Level::Expert => Self::EXPERT,
        }
    }
}
