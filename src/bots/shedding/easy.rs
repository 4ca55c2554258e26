//! The `easy` bot of Bluff and Office. It remembers nothing, judges a play by its size, and lies
//! without a plan.

use super::hand_value::usefulness;
use super::moves::{answer, decline, default_claim, false_cards, play};
use crate::bots::Temperament;
use crate::engine::Chance;
use crate::games::shedding::{Action, Card, PlayView, View};

pub fn choose(view: &View, temperament: Temperament, chance: &mut Chance) -> Action {
    match view.challengeable_play() {
        Some(play) => answer(chance.percent(challenge_percent(view, play, temperament))),
        None => take_turn(view, temperament, chance),
    }
}

/// The percent chance of challenging `play`. Like a beginner, this bot suspects big plays, although
/// single cards are more often lies, and it ignores the size of the pile.
fn challenge_percent(view: &View, play: &PlayView, temperament: Temperament) -> u32 {
    if view.is_last(play) || view.hand_disproves(play) {
        return 85;
    }
    let hunch = (70 * u32::from(play.count).pow(2) / u32::from(view.copies)).min(150);
    let shared = hunch / u32::from(view.players() + 2);
    shared * (3 + temperament.challenge_bias()) as u32 / 3
}

fn take_turn(view: &View, temperament: Temperament, chance: &mut Chance) -> Action {
    let claim = default_claim(view);
    let mut truth: Vec<Card> = view.fitting(claim).collect();
    if !truth.is_empty() {
        // Hold cards back rather than make a play so big that this bot would challenge it.
        if truth.len() < view.hand.len() && !view.turn_rules.rank_advances {
            truth.truncate(2);
        }
        return play(view, truth, claim);
    }
    let lie_percent = (20 + 12 * temperament.lie_bias()) as u32;
    if let Some(declined) = decline(view).filter(|_| !chance.percent(lie_percent)) {
        return declined;
    }
    // Lie with the first cards in the hand, even if they break up a set or would be true next turn.
    let mut cards = false_cards(view, claim);
    // Look ahead only when the hand is nearly empty.
    if let Some(seat) = view.viewer.seat().filter(|_| cards.len() <= 5) {
        cards.sort_by_key(|&card| usefulness(view, seat, card));
    }
    cards.truncate(1 + usize::from(chance.percent(lie_percent)));
    play(view, cards, claim)
}
