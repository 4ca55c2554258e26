//! Pieces of a move that all these bots use.

use crate::engine::Answer;
use crate::games::shedding::{Action, Card, Claim, View};

/// What has to be claimed, or else the hand's largest group.
pub fn natural_claim(view: &View) -> Claim {
    let largest = || Claim::all(view.terms.claims).max_by_key(|&it| view.fitting(it).count());
    view.terms.claim.or_else(largest).unwrap_or(Claim::FIRST)
}

/// The hand's cards that do not fit `claim`.
pub fn false_cards(view: &View, claim: Claim) -> Vec<Card> {
    view.hand.iter().copied().filter(|card| !card.fits(claim)).collect()
}

/// How many cards of the hand play like `card`.
pub fn group_size(view: &View, card: Card) -> usize {
    view.hand.iter().filter(|other| other.is_like(card)).count()
}

/// Plays as many of `cards`, from the front, as the rules allow, or else declines.
pub fn play(view: &View, mut cards: Vec<Card>, claim: Claim) -> Action {
    while !cards.is_empty() {
        let action = Action::Play { cards: cards.clone(), claim };
        if view.allows(&action).is_ok() {
            return action;
        }
        cards.pop();
    }
    decline(view).unwrap_or(Action::Pass)
}

/// A way not to play, if there is one.
pub fn decline(view: &View) -> Option<Action> {
    [Action::Pass, Action::Discard].into_iter().find(|action| view.allows(action).is_ok())
}

pub fn answer(challenges: bool) -> Action {
    Action::Answer(Answer::challenge_if(challenges))
}
