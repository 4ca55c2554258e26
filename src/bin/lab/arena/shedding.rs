//! How the arena sets up and scores Bluff and Office.

use tell_time::engine::Seat;
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, Setup, Shedding, SheddingGame, View};

use super::game_runner::ArenaGame;
use super::{GameName, Options};

/// A shedding game (Bluff or Office) whose variant is chosen by its name on the command line.
pub trait NamedVariant: SheddingGame {
    fn options(game: GameName) -> Self::Options;
}

impl NamedVariant for Bluff {
    fn options(game: GameName) -> Variant {
        if game == GameName::BluffAmerican { Variant::American } else { Variant::Chinese }
    }
}

impl NamedVariant for Office {
    fn options(_: GameName) {}
}

impl<K: NamedVariant> ArenaGame for Shedding<K> {
    fn setup(options: &Options, _: u32) -> Self::Setup {
        Setup {
            options: K::options(options.game),
            players: options.seats.len() as u8,
            starter: None,
        }
    }

    /// A discard is only the first half of a turn, so it is not counted.
    fn is_turn(action: &Action) -> bool {
        matches!(action, Action::Play { .. } | Action::Pass)
    }

    fn win_share(end: &View, seat: Seat) -> f64 {
        (end.winner() == Some(seat)).into()
    }
}
