//! The baseline bots of Bluff and Office: fixed opponents for `lab arena`. Published figures are
//! measured against them, so their behaviour must never change.
//!
//! A last play is one that empties its player's hand.

use super::moves::{answer, decline, default_claim, false_cards, group_size, play};
use crate::bots::baseline::casual_challenge_percent;
use crate::engine::Chance;
use crate::games::shedding::{Action, Card, PlayView, Rank, View};

/// The most cards that `liar` plays at once where the rules set no limit.
const LIAR_LIMIT: usize = 6;

/// Makes a random legal move, and challenges one play in five.
pub fn random(view: &View, chance: &mut Chance) -> Action {
    if view.challengeable_play().is_some() {
        return answer(chance.percent(20));
    }
    if let Some(declined) = decline(view).filter(|_| chance.percent(50)) {
        return declined;
    }
    let any_claim = Rank::FIRST
        .after(chance.below(view.turn_rules.rank_count.into()) as u8, view.turn_rules.rank_count);
    let mut cards = view.hand.clone();
    chance.shuffle(&mut cards);
    let most = cards.len().min(view.turn_rules.max_cards.into()) as u32;
    cards.truncate(1 + chance.below(most) as usize);
    play(view, cards, view.turn_rules.claim.unwrap_or(any_claim))
}

/// Tells the truth whenever it can. Challenges plays that its own hand disproves, and any last
/// play.
pub fn honest(view: &View, chance: &mut Chance) -> Action {
    if let Some(open_play) = view.challengeable_play() {
        return answer(must_challenge(view, open_play));
    }
    let claim = default_claim(view);
    let truth: Vec<Card> = view.fitting(claim).collect();
    if !truth.is_empty() {
        return play(view, truth, claim);
    }
    let lie = chance.pick(&view.hand).into_iter().copied().collect();
    decline(view).unwrap_or_else(|| play(view, lie, claim))
}

/// Plays like `honest`, but sometimes adds a false card to a true play, lies rather than passes,
/// and also challenges at random.
pub fn casual(view: &View, chance: &mut Chance) -> Action {
    if let Some(open_play) = view.challengeable_play() {
        let hunch = chance
            .percent(casual_challenge_percent(open_play.count, view.hand_sizes[open_play.by]));
        return answer(hunch || must_challenge(view, open_play));
    }
    let claim = default_claim(view);
    let mut cards: Vec<Card> = view.fitting(claim).collect();
    let mut spare = false_cards(view, claim);
    chance.shuffle(&mut spare);
    let lies = if cards.is_empty() {
        spare.sort_by_key(|&card| group_size(view, card));
        if chance.percent(70) { 1 } else { 2 }
    } else {
        usize::from(chance.percent(20))
    };
    cards.extend(spare.into_iter().take(lies));
    play(view, cards, claim)
}

/// Plays as many cards as allowed, true ones first. Challenges only last plays.
pub fn liar(view: &View, chance: &mut Chance) -> Action {
    if let Some(open_play) = view.challengeable_play() {
        return answer(view.is_last(open_play));
    }
    let claim = default_claim(view);
    let mut spare = false_cards(view, claim);
    chance.shuffle(&mut spare);
    play(view, view.fitting(claim).chain(spare).take(LIAR_LIMIT).collect(), claim)
}

/// Plays like `honest`, and challenges everything.
pub fn doubter(view: &View, chance: &mut Chance) -> Action {
    if view.challengeable_play().is_some() { answer(true) } else { honest(view, chance) }
}

fn must_challenge(view: &View, play: &PlayView) -> bool {
    view.hand_disproves(play) || view.is_last(play)
}
