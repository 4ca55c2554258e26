//! The baseline bots of Take Time: fixed teammates for `lab arena`. Published figures are measured
//! with them, so their behaviour changes only when the clocks' plans (of which cards go where) do.

use std::cmp::Reverse;

use super::history::seats_that_waited;
use super::levels::act;
use super::policy::{Policy, SLIP_RATE};
use crate::bots::Knowledge;
use crate::bots::probability::FastRng;
use crate::engine::Chance;
use crate::games::take_time::{Action, Face, Phase, Segment, TakeTime};

/// Makes a random legal move.
pub fn random(knowledge: &Knowledge<TakeTime>, chance: &mut Chance) -> Action {
    let view = &knowledge.view;
    let mut moves = vec![Action::Look];
    if !seats_that_waited(knowledge).contains(knowledge.seat) {
        moves.push(Action::Wait);
    }
    for card in view.playable_cards() {
        for segment in Segment::ALL {
            moves.extend([Face::Down, Face::Up].map(|face| Action::Place { card, segment, face }));
        }
    }
    for card in view.playable_cards() {
        moves.extend([Face::Down, Face::Up].map(|face| Action::Pass { card, face }));
    }
    moves.extend(Segment::ALL.map(Action::Direct));
    moves.retain(|&action| view.allows(action).is_ok());
    *chance.pick(&moves).expect("an awaited seat has a move")
}

/// Plays its highest playable card face down, at or near segment ⌈value ÷ 2⌉. Ignores the plan.
pub fn home(knowledge: &Knowledge<TakeTime>, _: &mut Chance) -> Action {
    let view = &knowledge.view;
    if let Phase::Discussion(_) = view.phase {
        return Action::Look;
    }
    let card = view.passing.map_or_else(|| view.playable_cards().max(), |passing| passing.card);
    // A card that a teammate passed to this seat face down is assumed to be a middling one.
    let home = card.map_or(4, |card| card.value().div_ceil(2));
    let nearest = view.open_segments().min_by_key(|&segment| {
        let is_full = view.placed_at(segment).count() >= 2;
        (is_full, segment.number().abs_diff(home), Reverse(segment.number()))
    });
    let segment = nearest.expect("a segment is always open");
    match card.filter(|_| view.passing.is_none()) {
        Some(card) => view.playing(card, segment, Face::Down),
        None => Action::Direct(segment),
    }
}

/// Plays like `easy`, but takes its second-best move one time in six.
pub fn slip(knowledge: &Knowledge<TakeTime>, chance: &mut Chance) -> Action {
    act(knowledge, |decision| {
        let ranked = decision.ranked(Policy::EXACT_FOLLOWER);
        let (card_move, _) = ranked
            .get(usize::from(FastRng::new(chance).with_probability(SLIP_RATE)))
            .unwrap_or(&ranked[0]);
        *card_move
    })
}
