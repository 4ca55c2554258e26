//! Fixed opponents for `lab arena`. Figures are compared against them, so they never change.

use super::moves::{answer, decline, false_cards, group_size, natural_claim, play};
use crate::bots::baseline::casual_doubt;
use crate::engine::Chance;
use crate::games::shedding::{Action, Card, Claim, Laid, View};

/// The most that `liar` plays where the rules set no limit.
const LIAR_LIMIT: usize = 6;

/// A random legal move. It challenges one play in five.
pub fn random(view: &View, chance: &mut Chance) -> Action {
    if view.doubtful().is_some() {
        return answer(chance.percent(20));
    }
    if let Some(declined) = decline(view).filter(|_| chance.percent(50)) {
        return declined;
    }
    let any_claim =
        Claim::FIRST.after(chance.below(view.terms.claims.into()) as u8, view.terms.claims);
    let mut cards = view.hand.clone();
    chance.shuffle(&mut cards);
    let most = cards.len().min(view.terms.most.into()) as u32;
    cards.truncate(1 + chance.below(most) as usize);
    play(view, cards, view.terms.claim.unwrap_or(any_claim))
}

/// The truth whenever it can. It challenges what its hand disproves, and any last play.
pub fn honest(view: &View, chance: &mut Chance) -> Action {
    if let Some(doubtful) = view.doubtful() {
        return answer(must_challenge(view, doubtful));
    }
    let claim = natural_claim(view);
    let truth: Vec<Card> = view.fitting(claim).collect();
    if !truth.is_empty() {
        return play(view, truth, claim);
    }
    let lie = chance.pick(&view.hand).into_iter().copied().collect();
    decline(view).unwrap_or_else(|| play(view, lie, claim))
}

/// Like `honest`, but it pads a true play now and then, lies sooner than pass, and has hunches.
pub fn casual(view: &View, chance: &mut Chance) -> Action {
    if let Some(doubtful) = view.doubtful() {
        let hunch = chance.percent(casual_doubt(doubtful.count, view.counts[doubtful.by]));
        return answer(hunch || must_challenge(view, doubtful));
    }
    let claim = natural_claim(view);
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

/// As many cards as it may, true ones first. It challenges only last plays.
pub fn liar(view: &View, chance: &mut Chance) -> Action {
    if let Some(doubtful) = view.doubtful() {
        return answer(view.is_last(doubtful));
    }
    let claim = natural_claim(view);
    let mut spare = false_cards(view, claim);
    chance.shuffle(&mut spare);
    play(view, view.fitting(claim).chain(spare).take(LIAR_LIMIT).collect(), claim)
}

/// Plays like `honest`, and challenges everything.
pub fn doubter(view: &View, chance: &mut Chance) -> Action {
    if view.doubtful().is_some() { answer(true) } else { honest(view, chance) }
}

fn must_challenge(view: &View, play: &Laid) -> bool {
    view.hand_disproves(play) || view.is_last(play)
}
