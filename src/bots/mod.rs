//! Bots. Each is given its seat's view, the events that seat has seen and a random stream of its
//! own, and nothing else.

mod baseline;
mod shedding;
pub mod take_time;
mod time_bluff;

use crate::engine::{Chance, Game, Happening, Level, Seat, Table, Viewer};

/// All that a bot knows.
pub struct Knowledge<G: Game> {
    pub seat: Seat,
    pub view: G::View,
    pub history: Vec<Happening<G::Event>>,
}

impl<G: Game> Knowledge<G> {
    pub fn of(table: &Table<G>, seat: Seat) -> Self {
        let viewer = Viewer::Seat(seat);
        Self { seat, view: table.view(viewer), history: table.history(viewer) }
    }
}

/// A way to play: gives a legal action for a seat that is awaited.
pub type Strategy<G> = fn(&Knowledge<G>, &mut Chance) -> <G as Game>::Action;

/// A game that bots can play.
pub trait Bots: Game {
    /// Fixed opponents to measure against, by name. The page never refers to them, so they are no
    /// part of its download.
    const BASELINES: &[(&str, Strategy<Self>)];

    fn strategy(level: Level) -> Strategy<Self>;
}
