use tell_time::engine::Seat;
use tell_time::games::time_bluff::{Action, Setup, TimeBluff, View};

use super::Options;
use super::contest::Contest;

impl Contest for TimeBluff {
    /// A match to 50, with Partners.
    fn setup(options: &Options, _: u32) -> Setup {
        Setup { options: Default::default(), players: options.seats.len() as u8 }
    }

    /// With the draw automatic, `Draw` is only ever a turn that could not be played.
    fn is_turn(action: &Action) -> bool {
        matches!(action, Action::Play { .. } | Action::Draw)
    }

    fn share(end: &View, seat: Seat) -> f64 {
        f64::from(end.winners().contains(seat)) / f64::from(end.winners().len())
    }
}
