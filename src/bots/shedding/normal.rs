//! A player that counts cards, lies when it is cheap, and doubts when the odds are good.

use super::memory::Memory;
use super::moves::{answer, decline, false_cards, natural_claim, play};
use super::outlook::usefulness;
use crate::bots::Temperament;
use crate::engine::Chance;
use crate::games::shedding::{Action, Card, Laid, View};

pub fn choose(
    view: &View,
    memory: &Memory,
    temperament: Temperament,
    chance: &mut Chance,
) -> Action {
    match view.doubtful() {
        Some(play) => {
            let whim = chance.below(30) as i32 - 15 + 12 * i32::from(temperament.distrust());
            answer(doubts(view, memory, play, whim as f32 / 100.0))
        }
        None => take_turn(view, memory, temperament, chance),
    }
}

fn doubts(view: &View, memory: &Memory, play: &Laid, whim: f32) -> bool {
    let (count, at_large) = (f32::from(play.count), memory.at_large(view, play.claim));
    if view.is_last(play) || count > at_large {
        return true;
    }

    // The cards that the player could truly have had: a share of those at large, or what they took.
    let held = f32::from(view.counts[play.by] + play.count);
    let unseen = (f32::from(view.deck_size) - view.hand.len() as f32).max(held);
    let expected = (at_large * held / unseen).max(memory.hands[play.by].seen[play.claim]);
    let record = memory.reputations[play.by];
    let habit = (record.lies[0] + record.lies[1] + 1.0) / (record.verdicts() + 5.0);
    // Where the rank runs on, that was a lap ago, and the lie is as likely to be the earlier one.
    let overclaimed = memory.pile.said[play.claim] + count > at_large && !view.terms.claims_run_on;
    let suspicion = habit + (count - expected) / 6.0 + if overclaimed { 0.35 } else { 0.0 };

    // A wrong call costs this seat the pile, while a right one helps every other seat as well.
    let urgency = if view.counts[play.by] <= 2 { 25 } else { 0 };
    let caution = 50 + 2 * view.players() + view.pile_size().min(20) - urgency;
    suspicion + whim > f32::from(caution) / 100.0
}

fn take_turn(
    view: &View,
    memory: &Memory,
    temperament: Temperament,
    chance: &mut Chance,
) -> Action {
    let claim = natural_claim(view);
    let mut cards: Vec<Card> = view.fitting(claim).collect();
    if cards.len() == view.hand.len() {
        return play(view, cards, claim);
    }
    // A special is the best card to be left with.
    if cards.len() > 1 && view.hand.iter().filter(|card| card.is_special()).count() == 1 {
        cards.retain(|card| !card.is_special());
    }

    let safety = (1.0 - memory.table().call_rate()).max(0.0);
    let daring = 100.0 + 50.0 * f32::from(temperament.daring());
    let nerve = (daring * safety * safety * 6.0 / f32::from(6 + view.pile_size())) as u32;
    let declined = decline(view).filter(|_| cards.is_empty());
    if let Some(declined) = declined.filter(|_| !chance.percent(nerve + 10)) {
        return declined;
    }
    // Where nobody can pass, lies are forced often enough without adding to them.
    let believable = if view.terms.claims_run_on { 0 } else { usize::from(view.copies) / 2 };
    let mut spare = false_cards(view, claim);
    spare.sort_by_key(|&card| usefulness(view, memory.seat, card));
    // A lie that empties the hand is always called.
    while cards.is_empty() || cards.len() < believable && spare.len() > 1 && chance.percent(nerve) {
        cards.push(spare.remove(0));
    }
    match decline(view) {
        Some(declined) if spare.is_empty() => declined,
        _ => play(view, cards, claim),
    }
}
