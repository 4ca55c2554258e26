//! Helpers for building moves, shared by all the bots of Bluff and Office.

use crate::engine::Answer;
use crate::games::shedding::{Action, Card, Rank, View};

/// The claim (the rank to announce) that the rules require, or else the one that most cards in the
/// hand fit.
pub fn default_claim(view: &View) -> Rank {
    let largest =
        || Rank::all(view.turn_rules.rank_count).max_by_key(|&claim| view.fitting(claim).count());
    view.turn_rules.claim.or_else(largest).unwrap_or(Rank::FIRST)
}

/// The hand's cards that do not fit `claim`.
pub fn false_cards(view: &View, claim: Rank) -> Vec<Card> {
    view.hand.iter().copied().filter(|card| !card.matches(claim)).collect()
}

/// How many cards in the hand are interchangeable with `card`, including itself.
pub fn group_size(view: &View, card: Card) -> usize {
    view.hand.iter().filter(|other| other.matches_same_ranks(card)).count()
}

/// Plays the longest prefix of `cards` that the rules allow. Passes or discards if none is allowed.
pub fn play(view: &View, mut cards: Vec<Card>, claim: Rank) -> Action {
    while !cards.is_empty() {
        let action = Action::Play { cards: cards.clone(), claim };
        if view.allows(&action).is_ok() {
            return action;
        }
        cards.pop();
    }
    decline(view).unwrap_or(Action::Pass)
}

/// A pass or a discard, if the rules allow either.
pub fn decline(view: &View) -> Option<Action> {
    [Action::Pass, Action::Discard].into_iter().find(|action| view.allows(action).is_ok())
}

pub fn answer(challenges: bool) -> Action {
    Action::Answer(Answer::challenge_if(challenges))
}
