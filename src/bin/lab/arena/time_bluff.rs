//! How the arena sets up and scores Time Bluff.

use tell_time::engine::Seat;
use tell_time::games::time_bluff::{Action, Setup, TimeBluff, View};

use super::Options;
use super::game_runner::ArenaGame;

impl ArenaGame for TimeBluff {
    /// A match to 50 points, with the Partner cards (action cards) in the deck.
    fn setup(options: &Options, _: u32) -> Setup {
        Setup { options: Default::default(), players: options.seats.len() as u8 }
    }

    /// The draw after a play is automatic here, so `Draw` always means a turn with no legal play.
    fn is_turn(action: &Action) -> bool {
        matches!(action, Action::Play { .. } | Action::Draw)
    }

    fn win_share(end: &View, seat: Seat) -> f64 {
        f64::from(end.winners().contains(seat)) / f64::from(end.winners().len())
    }
}
