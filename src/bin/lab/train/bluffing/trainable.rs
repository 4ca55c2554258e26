//! What training needs to know of each bluffing game.

use tell_time::bots::brain::Studied;
use tell_time::engine::Seat;
use tell_time::games::shedding::{self, Shedding};
use tell_time::games::time_bluff::{self, TimeBluff};

use crate::arena::{Contest, GameName, Named};

pub trait Trainable: Contest + Studied {
    fn training_setup(game: GameName, players: u8) -> Self::Setup;

    /// The rewards that `seat` has had so far.
    fn standing(view: &Self::View, seat: Seat) -> f32;
}

impl<K: Named> Trainable for Shedding<K> {
    fn training_setup(game: GameName, players: u8) -> Self::Setup {
        shedding::Setup { options: K::options(game), players, starter: None }
    }

    /// A loss with few cards is a little better than one with many, which guides the first steps.
    fn standing(view: &Self::View, seat: Seat) -> f32 {
        view.winner()
            .map_or(0.0, |winner| f32::from(winner == seat) - f32::from(view.counts[seat]) / 200.0)
    }
}

impl Trainable for TimeBluff {
    fn training_setup(_: GameName, players: u8) -> Self::Setup {
        time_bluff::Setup { options: Default::default(), players }
    }

    /// Its lead over the others' mean, since every round's points count alike.
    fn standing(view: &Self::View, seat: Seat) -> f32 {
        let others = view.totals.iter().filter(|it| it.0 != seat).map(|it| f32::from(*it.1));
        (others.sum::<f32>() / f32::from(view.players() - 1) - f32::from(view.totals[seat])) / 30.0
    }
}
