//! A beginner. It hoards its best cards, lies on any pile, and calls on a hunch.

use super::plays::{Choices, Play, plays, routine};
use crate::bots::Knowledge;
use crate::engine::{Answer, Chance};
use crate::games::time_bluff::{Action, Card, Direction, Hour, Phase, TimeBluff};

pub fn choose(knows: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    let view = &knows.view;
    let mut choices = Choices {
        hour: Hour::ALL[chance.below(12) as usize],
        direction: Direction::Left,
        gift: None,
        receiver: knows.seat.left(view.players()),
    };
    let is_clock = |card: Card| matches!(card, Card::Clock(_));
    match view.phase {
        Phase::Turn(_) => {
            let candour = (8 - 5 * knows.temperament.daring()) as u32;
            let appeal = |play: &Play| {
                candour * u32::from(play.is_true())
                    + 3 * u32::from(is_clock(play.hidden) || play.hidden == Card::Cuckoo)
                    + 3 * u32::from(play.cover.is_none_or(|card| !card.is_joker()))
            };
            let best = plays(view).into_iter().max_by_key(|play| appeal(play) + chance.below(4));
            let Some(play) = best else { return Action::Draw };
            choices.gift = play.rest.last().copied();
            play.action(&choices)
        }
        Phase::Window(claim, _) => {
            let hunch = (60 + 30 * knows.temperament.distrust()) as u32 / u32::from(view.players());
            let odds = if view.is_last(claim) { 85 } else { hunch };
            Action::Answer(Answer::challenge_if(chance.percent(odds)))
        }
        Phase::Filling(..) => {
            let clock = view.hand.iter().copied().find(|&card| is_clock(card));
            Action::Fill(clock.filter(|_| chance.percent(60)).and_then(|it| choices.cover(it)))
        }
        _ => routine(view, &choices),
    }
}
