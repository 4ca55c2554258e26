//! Fixed teammates for `lab arena`. Figures are compared against them, so they change only as
//! the plans do.

use std::cmp::Reverse;

use super::levels::act;
use super::story::waiters;
use super::style::{SLIP, Style};
use crate::bots::Knowledge;
use crate::bots::odds::Dice;
use crate::engine::Chance;
use crate::games::take_time::{Action, Face, Phase, Segment, TakeTime};

/// A random legal move.
pub fn random(knows: &Knowledge<TakeTime>, chance: &mut Chance) -> Action {
    let view = &knows.view;
    let mut moves = vec![Action::Look];
    if !waiters(knows).contains(knows.seat) {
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

/// Its highest playable card, face down, at or near segment ⌈value ÷ 2⌉.
pub fn home(knows: &Knowledge<TakeTime>, _: &mut Chance) -> Action {
    let view = &knows.view;
    if let Phase::Discussion(_) = view.phase {
        return Action::Look;
    }
    let card = view.passing.map_or_else(|| view.playable_cards().max(), |passing| passing.card);
    // A card that is passed face down is taken for a middling one.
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

/// As `easy`, but with its second choice on one move in six.
pub fn slip(knows: &Knowledge<TakeTime>, chance: &mut Chance) -> Action {
    act(knows, |decision| {
        let ranked = decision.ranked(Style::EXACT);
        ranked.get(usize::from(Dice::new(chance).happens(SLIP))).unwrap_or(&ranked[0]).0
    })
}
