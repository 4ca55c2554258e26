//! The `normal` bot of Bluff and Office. It counts cards, lies when that is cheap, and challenges
//! when the odds are good.

use super::hand_value::usefulness;
use super::memory::Memory;
use super::moves::{answer, decline, default_claim, false_cards, play};
use crate::bots::Temperament;
use crate::engine::Chance;
use crate::games::shedding::{Action, Card, PlayView, View};

/// The most cards in a pile that the bot does not mind losing.
const CHEAP_PILE: u8 = 2;

pub fn choose(
    view: &View,
    memory: &Memory,
    temperament: Temperament,
    chance: &mut Chance,
) -> Action {
    match view.challengeable_play() {
        Some(play) => {
            let noise = chance.below(30) as i32 - 15 + 12 * i32::from(temperament.challenge_bias());
            answer(should_challenge(view, memory, play, noise as f32 / 100.0))
        }
        None => take_turn(view, memory, temperament, chance),
    }
}

/// `noise` is added to the estimated probability of a lie, so that the bot is not predictable.
fn should_challenge(view: &View, memory: &Memory, play: &PlayView, noise: f32) -> bool {
    let (count, unaccounted_for) =
        (f32::from(play.count), memory.unaccounted_for(view, play.claim));
    if view.is_last(play) || count > unaccounted_for {
        return true;
    }

    // Estimate how many true cards the player had: a fair share of the cards unaccounted for, or
    // the cards that the player was seen to pick up.
    let held = f32::from(view.hand_sizes[play.by] + play.count);
    let unseen = (f32::from(view.deck_size) - view.hand.len() as f32).max(held);
    let expected = (unaccounted_for * held / unseen).max(memory.hands[play.by].seen[play.claim]);
    let stats = memory.seat_stats[play.by];
    let lie_rate = (stats.lies[0] + stats.lies[1] + 1.0) / (stats.revealed_plays() + 5.0);
    // Too many claims of one rank suggest a lie, except where the rank advances each turn. There
    // the earlier claim was a full cycle ago, and is as likely as this one to be the lie.
    let overclaimed =
        memory.pile.claimed[play.claim] + count > unaccounted_for && !view.turn_rules.rank_advances;
    let suspicion = lie_rate + (count - expected) / 6.0 + if overclaimed { 0.35 } else { 0.0 };

    // A wrong challenge costs this seat the pile, while a right one helps every other seat too.
    let urgency = if view.hand_sizes[play.by] <= 2 { 25 } else { 0 };
    let threshold = 50 + 2 * view.players() + view.pile_size().min(20) - urgency;
    // Where nobody can pass, many plays are lies, and a small pile is worth a guess.
    let is_cheap = view.turn_rules.rank_advances && view.pile_size() <= CHEAP_PILE;
    suspicion + noise + if is_cheap { 0.28 } else { 0.0 } > f32::from(threshold) / 100.0
}

fn take_turn(
    view: &View,
    memory: &Memory,
    temperament: Temperament,
    chance: &mut Chance,
) -> Action {
    let claim = default_claim(view);
    let mut cards: Vec<Card> = view.fitting(claim).collect();
    if cards.len() == view.hand.len() {
        return play(view, cards, claim);
    }
    // A special card, which fits several claims, is the best one to be left with.
    if cards.len() > 1 && view.hand.iter().filter(|card| card.is_special()).count() == 1 {
        cards.retain(|card| !card.is_special());
    }

    let safety = (1.0 - memory.opponent_stats().challenge_rate()).max(0.0);
    let boldness = 100.0 + 50.0 * f32::from(temperament.lie_bias());
    let lie_percent = (boldness * safety * safety * 6.0 / f32::from(6 + view.pile_size())) as u32;
    let declined = decline(view).filter(|_| cards.is_empty());
    if let Some(declined) = declined.filter(|_| !chance.percent(lie_percent + 10)) {
        return declined;
    }
    // Where nobody can pass, lies are forced often enough without adding to them.
    let believable = if view.turn_rules.rank_advances { 0 } else { usize::from(view.copies) / 2 };
    let mut spare = false_cards(view, claim);
    spare.sort_by_key(|&card| usefulness(view, memory.seat, card));
    // Keep a card back, because a lie that empties the hand is always challenged.
    while cards.is_empty()
        || cards.len() < believable && spare.len() > 1 && chance.percent(lie_percent)
    {
        cards.push(spare.remove(0));
    }
    match decline(view) {
        Some(declined) if spare.is_empty() => declined,
        _ => play(view, cards, claim),
    }
}
