//! A player that counts cards, lies when it is cheap, and doubts when the odds are good.

use super::memory::Memory;
use super::moves::{answer, decline, false_cards, group_size, natural_claim, play};
use crate::engine::{Chance, Happening};
use crate::games::shedding::{Action, Card, Claim, Event, Laid, View};

pub fn choose(view: &View, history: &[Happening<Event>], chance: &mut Chance) -> Action {
    let memory = Memory::new(view, history);
    match view.doubtful() {
        Some(play) => answer(doubts(view, &memory, play, chance)),
        None => take_turn(view, &memory, chance),
    }
}

fn doubts(view: &View, memory: &Memory, play: &Laid, chance: &mut Chance) -> bool {
    let own = view.pile.iter().flat_map(|laid| &laid.own);
    let known: Vec<Card> = view.hand.iter().chain(own).chain(&memory.gone).copied().collect();
    let seen = known.iter().filter(|card| card.fits(play.claim)).count();
    let at_large = usize::from(view.copies).saturating_sub(seen);
    if view.is_last(play) || usize::from(play.count) > at_large {
        return true;
    }

    // The cards that the player could truly have had: a share of those at large, or what they took.
    let held = usize::from(view.counts[play.by] + play.count);
    let unseen = usize::from(view.deck_size).saturating_sub(known.len()).max(held);
    let expected = (100 * at_large * held / unseen).max(100 * memory.held_by(play.by, play.claim));
    let excess = 100 * i32::from(play.count) - expected as i32;
    let (lies, shown) = memory.record[play.by];
    let habit = (100 * (lies + 1) / (shown + 5)) as i32;
    let earlier = view.pile.iter().filter(|it| it.claim == play.claim && it.own.is_empty());
    let overclaimed = earlier.map(|it| usize::from(it.count)).sum::<usize>() > at_large;
    // Where the rank runs on, that was a lap ago, and the lie is as likely to be the earlier one.
    let overclaimed = overclaimed && !view.terms.claims_run_on;
    let suspicion = habit + excess / 6 + if overclaimed { 35 } else { 0 };

    // A wrong call costs this seat the pile, while a right one helps every other seat as well.
    let urgency = if view.counts[play.by] <= 2 { 25 } else { 0 };
    let caution =
        50 + 2 * i32::from(view.players()) + i32::from(view.pile_size().min(20)) - urgency;
    suspicion + chance.below(30) as i32 - 15 > caution
}

fn take_turn(view: &View, memory: &Memory, chance: &mut Chance) -> Action {
    let claim = natural_claim(view);
    let mut cards: Vec<Card> = view.fitting(claim).collect();
    if cards.len() == view.hand.len() {
        return play(view, cards, claim);
    }
    // A special is the best card to be left with.
    if cards.len() > 1 && view.hand.iter().filter(|card| card.is_special()).count() == 1 {
        cards.retain(|card| !card.is_special());
    }

    let (calls, plays) = memory.calls;
    let safety = 100_u32.saturating_sub(100 * (calls + 1) / (plays + 3));
    let nerve = safety * safety / 100 * 6 / (6 + u32::from(view.pile_size()));
    let declined = decline(view).filter(|_| cards.is_empty());
    if let Some(declined) = declined.filter(|_| !chance.percent(nerve + 10)) {
        return declined;
    }
    // Where nobody can pass, lies are forced often enough without adding to them.
    let believable = if view.terms.claims_run_on { 0 } else { usize::from(view.copies) / 2 };
    let mut spare = false_cards(view, claim);
    // A lie that empties the hand is always called.
    while cards.is_empty() || cards.len() < believable && spare.len() > 1 && chance.percent(nerve) {
        let least_useful = (0..spare.len()).min_by_key(|&at| usefulness(view, claim, spare[at]));
        let Some(index) = least_useful else { break };
        cards.push(spare.remove(index));
    }
    match decline(view) {
        Some(declined) if spare.is_empty() => declined,
        _ => play(view, cards, claim),
    }
}

/// How much `card` is worth keeping.
fn usefulness(view: &View, now: Claim, card: Card) -> usize {
    let claims = view.terms.claims;
    if !view.terms.claims_run_on {
        return if card.is_special() { usize::MAX } else { group_size(view, card) };
    }
    let comes_up = |laps: &u8| card.fits(now.after(laps * view.players(), claims));
    usize::from(claims - (1..claims).find(comes_up).unwrap_or(claims))
}
