//! A beginner. It remembers nothing, goes by the size of a play, and lies without a plan.

use super::moves::{answer, decline, false_cards, natural_claim, play};
use super::outlook::usefulness;
use crate::bots::Temperament;
use crate::engine::Chance;
use crate::games::shedding::{Action, Card, Laid, View};

pub fn choose(view: &View, temperament: Temperament, chance: &mut Chance) -> Action {
    match view.doubtful() {
        Some(play) => answer(chance.percent(suspicion(view, play, temperament))),
        None => take_turn(view, temperament, chance),
    }
}

/// A big play looks like a lie, though it is the lone card that mostly is one. The size of the
/// pile does not come into it.
fn suspicion(view: &View, play: &Laid, temperament: Temperament) -> u32 {
    if view.is_last(play) || view.hand_disproves(play) {
        return 85;
    }
    let hunch = (70 * u32::from(play.count).pow(2) / u32::from(view.copies)).min(150);
    let shared = hunch / u32::from(view.players() + 2);
    shared * (3 + temperament.distrust()) as u32 / 3
}

fn take_turn(view: &View, temperament: Temperament, chance: &mut Chance) -> Action {
    let claim = natural_claim(view);
    let mut truth: Vec<Card> = view.fitting(claim).collect();
    if !truth.is_empty() {
        // It holds cards back, sooner than make a play that it would doubt itself.
        if truth.len() < view.hand.len() && !view.terms.claims_run_on {
            truth.truncate(2);
        }
        return play(view, truth, claim);
    }
    let nerve = (20 + 12 * temperament.daring()) as u32;
    if let Some(declined) = decline(view).filter(|_| !chance.percent(nerve)) {
        return declined;
    }
    // It takes the nearest cards, even if they break up a set or are due next turn.
    let mut cards = false_cards(view, claim);
    // Only with the end in sight does it look ahead.
    if let Some(seat) = view.viewer.seat().filter(|_| cards.len() <= 5) {
        cards.sort_by_key(|&card| usefulness(view, seat, card));
    }
    cards.truncate(1 + usize::from(chance.percent(nerve)));
    play(view, cards, claim)
}
