//! What training needs to know of each bluffing game.

use tell_time::bots::brain::HasBluffPolicy;
use tell_time::engine::Seat;
use tell_time::games::shedding::{self, Shedding};
use tell_time::games::time_bluff::{self, TimeBluff};

use crate::arena::{ArenaGame, GameName, NamedVariant};

/// A bluffing game whose expert can be trained: it can be set up for any table size, and gives
/// rewards.
pub trait Trainable: ArenaGame + HasBluffPolicy {
    fn training_setup(game: GameName, players: u8) -> Self::Setup;

    /// The total reward that `seat` has earned so far in the game.
    fn total_reward(view: &Self::View, seat: Seat) -> f32;
}

impl<K: NamedVariant> Trainable for Shedding<K> {
    fn training_setup(game: GameName, players: u8) -> Self::Setup {
        shedding::Setup { options: K::options(game), players, starter: None }
    }

    /// 1 for a win. A loss with few cards is a little better than one with many, which guides early
    /// training.
    fn total_reward(view: &Self::View, seat: Seat) -> f32 {
        view.winner().map_or(0.0, |winner| {
            f32::from(winner == seat) - f32::from(view.hand_sizes[seat]) / 200.0
        })
    }
}

impl Trainable for TimeBluff {
    fn training_setup(_: GameName, players: u8) -> Self::Setup {
        time_bluff::Setup { options: Default::default(), players }
    }

    /// How far the seat's penalty points are below the mean of the others', scaled. Points count
    /// the same whichever round they come from.
    fn total_reward(view: &Self::View, seat: Seat) -> f32 {
        let others = view
            .totals
            .iter()
            .filter(|&(other, _)| other != seat)
            .map(|(_, &total)| f32::from(total));
        (others.sum::<f32>() / f32::from(view.players() - 1) - f32::from(view.totals[seat])) / 30.0
    }
}
