//! The computer players. A bot is given its seat's view, the events that seat has seen and a random
//! stream of its own, and nothing else.

mod baseline;
pub mod brain;
pub mod job;
pub mod probability;
pub mod rivals;
mod seat_stats;
mod shedding;
pub mod take_time;
mod temperament;
pub mod time_bluff;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use temperament::{BOT_NAMES, Persona, Temperament};

use crate::engine::{
    Chance, Game, Level, LoggedEvent, Playable, RUNGS, Rival, Seat, Table, Viewer,
};
use rivals::Habit;

/// Everything that a bot may use to choose a move: what its seat has seen, and its temperament.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Knowledge<G: Game> {
    pub seat: Seat,
    pub view: G::View,
    /// The events that this seat has seen, oldest first.
    pub history: Vec<LoggedEvent<G::Event>>,
    pub temperament: Temperament,
}

impl<G: Game> Knowledge<G> {
    /// What `seat` knows at `table`, with a steady temperament.
    pub fn of(table: &Table<G>, seat: Seat) -> Self {
        let viewer = Viewer::Seat(seat);
        let (view, history) = (table.view(viewer), table.history(viewer));
        Self { seat, view, history, temperament: Temperament::Steady }
    }
}

/// A function that chooses a legal action for a seat whose input the table is waiting for.
pub type Strategy<G> = fn(&Knowledge<G>, &mut Chance) -> <G as Game>::Action;

/// A baseline that is told a rival's habit, and plays to punish it.
pub type TaughtStrategy<G> = fn(Habit, &Knowledge<G>, &mut Chance) -> <G as Game>::Action;

/// A function that chooses a legal action as a hint for a person, and gives the reason for it.
pub type HintStrategy<G> = fn(&Knowledge<G>, &mut Chance) -> Advice<G>;

/// A hint: the expert bot's move and the reason for it, which the page puts into words.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Advice<G: Bots> {
    pub action: G::Action,
    pub reason: G::Reason,
}

/// A game that bots can play.
///
/// Each strategy is a separate constant, so that a binary links only the ones that it refers to.
/// The page refers only to `SIMPLE`, for players who choose not to wait for the worker.
pub trait Bots: Playable {
    /// The reason that a hint gives for its move.
    type Reason: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// Fixed bots that `lab arena` measures the others against, each with its name.
    const BASELINES: &[(&str, Strategy<Self>)];
    /// The `casual` baseline, taught to punish a habit. `None` in a game without bluffing.
    const TAUGHT_CASUAL: Option<TaughtStrategy<Self>> = None;
    const EASY: Strategy<Self>;
    /// A fallback that is small and fast enough to run in the page, without the worker.
    const SIMPLE: Strategy<Self> = Self::EASY;
    const NORMAL: Strategy<Self>;
    const EXPERT: Strategy<Self>;
    /// Gives the expert's move as a hint.
    const HINT: HintStrategy<Self>;

    /// The habit of the rival on each rung. `None` in a game without bluffing.
    const HABITS: Option<[Habit; RUNGS]> = None;

    /// The move of a rival. In a game without bluffing, that is its plain level's.
    fn rival_move(rival: Rival, knowledge: &Knowledge<Self>, chance: &mut Chance) -> Self::Action {
        Self::choose(Level::Rival(rival).plain(), knowledge, chance)
    }

    /// The plan that a bot of any level proposes to its team, if the game is [waiting for
    /// one](crate::engine::Teamwork::awaits_proposal).
    fn proposal(_knowledge: &Knowledge<Self>) -> Option<Self::Action> {
        None
    }

    /// Answers a game-specific query in the worker, such as a request to review a finished game.
    /// The query and the answer are JSON.
    fn answer_query(_question: &str) -> serde_json::Result<String> {
        Ok("null".to_owned())
    }

    /// The move of a bot of this `level`.
    fn choose(level: Level, knowledge: &Knowledge<Self>, chance: &mut Chance) -> Self::Action {
        match level {
            Level::Easy => Self::EASY(knowledge, chance),
            Level::Normal => Self::NORMAL(knowledge, chance),
            Level::Expert => Self::EXPERT(knowledge, chance),
            Level::Rival(rival) => Self::rival_move(rival, knowledge, chance),
        }
    }
}
