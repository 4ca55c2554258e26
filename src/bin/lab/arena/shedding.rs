use tell_time::engine::Seat;
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, Setup, Shedding, SheddingGame, View};

use super::contest::Contest;
use super::{GameName, Options};

/// A game's options, from its name on the command line.
pub trait Named: SheddingGame {
    fn options(game: GameName) -> Self::Options;
}

impl Named for Bluff {
    fn options(game: GameName) -> Variant {
        if game == GameName::BluffAmerican { Variant::American } else { Variant::Chinese }
    }
}

impl Named for Office {
    fn options(_: GameName) {}
}

impl<K: Named> Contest for Shedding<K> {
    fn setup(options: &Options, _: u32) -> Self::Setup {
        Setup {
            options: K::options(options.game),
            players: options.seats.len() as u8,
            starter: None,
        }
    }

    /// A Discard is the first half of a turn.
    fn is_turn(action: &Action) -> bool {
        matches!(action, Action::Play { .. } | Action::Pass)
    }

    fn share(end: &View, seat: Seat) -> f64 {
        (end.winner() == Some(seat)).into()
    }
}
