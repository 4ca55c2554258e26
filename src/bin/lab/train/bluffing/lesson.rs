//! What training needs to know of each bluffing game.

use tell_time::bots::brain::Studied;
use tell_time::engine::Seat;
use tell_time::games::shedding::{self, Shedding};
use tell_time::games::time_bluff::{self, Cover, TimeBluff};

use crate::arena::{Contest, GameName, Named};

pub trait Lesson: Contest + Studied {
    fn lesson(game: GameName, players: u8) -> Self::Setup;

    /// Whether `action` is a lie, if it is a play.
    fn is_lie(view: &Self::View, action: &Self::Action) -> Option<bool>;

    /// The rewards that `seat` has had so far.
    fn standing(view: &Self::View, seat: Seat) -> f32;
}

impl<K: Named> Lesson for Shedding<K> {
    fn lesson(game: GameName, players: u8) -> Self::Setup {
        shedding::Setup { options: K::options(game), players, starter: None }
    }

    fn is_lie(_: &Self::View, action: &Self::Action) -> Option<bool> {
        let shedding::Action::Play { cards, claim } = action else { return None };
        Some(cards.iter().any(|card| !card.fits(*claim)))
    }

    /// A loss with few cards is a little better than one with many, which guides the first steps.
    fn standing(view: &Self::View, seat: Seat) -> f32 {
        view.winner()
            .map_or(0.0, |winner| f32::from(winner == seat) - f32::from(view.counts[seat]) / 200.0)
    }
}

impl Lesson for TimeBluff {
    fn lesson(_: GameName, players: u8) -> Self::Setup {
        time_bluff::Setup { options: Default::default(), players }
    }

    fn is_lie(view: &Self::View, action: &Self::Action) -> Option<bool> {
        let &time_bluff::Action::Play { pile, hidden, cover } = action else { return None };
        Some(!view.claim_on(pile, cover.map(Cover::card))?.is_true_of(hidden))
    }

    /// Its lead over the others' mean, since every round's points count alike.
    fn standing(view: &Self::View, seat: Seat) -> f32 {
        let others = view.totals.iter().filter(|it| it.0 != seat).map(|it| f32::from(*it.1));
        (others.sum::<f32>() / f32::from(view.players() - 1) - f32::from(view.totals[seat])) / 30.0
    }
}
