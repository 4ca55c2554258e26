//! The plays that a hand allows, before the choices that a cover brings.

use crate::engine::Seat;
use crate::games::time_bluff::{
    Action, Card, Claim, Cover, Direction, Gift, Hour, Partner, Phase, PileId, View,
};

#[derive(Clone)]
pub struct Play {
    pub claim: Claim,
    pub hidden: Card,
    pub cover: Option<Card>,
    /// The hand afterwards, before any gift.
    pub rest: Vec<Card>,
}

/// An answer to each question that a cover may ask.
pub struct Choices {
    pub hour: Hour,
    pub direction: Direction,
    pub gift: Option<Card>,
    pub receiver: Seat,
}

impl Play {
    pub fn is_true(&self) -> bool {
        self.claim.is_true_of(self.hidden)
    }

    pub fn action(&self, choices: &Choices) -> Action {
        let cover = self.cover.and_then(|card| choices.cover(card));
        Action::Play { pile: self.claim.pile, hidden: self.hidden, cover }
    }
}

impl Choices {
    pub fn cover(&self, card: Card) -> Option<Cover> {
        Some(match card {
            Card::Clock(hour) => Cover::Clock(hour),
            Card::Wild => Cover::Wild(self.hour),
            Card::Vortex => Cover::Vortex(self.direction),
            Card::Partner(partner) => {
                let gift = self.gift.filter(|_| partner == Partner::Beam);
                Cover::Partner(partner, gift.map(|card| Gift { card, to: self.receiver }))
            }
            Card::Cuckoo => return None,
        })
    }
}

/// Every different play. Empty only if the hand is stuck.
pub fn plays(view: &View) -> Vec<Play> {
    let mut kinds = view.hand.clone();
    kinds.dedup();
    let mut covers: Vec<Option<Card>> =
        kinds.iter().filter(|&&it| it != Card::Cuckoo).map(|&it| Some(it)).collect();
    if view.hand.len() == 1 {
        covers = vec![None];
    }
    let mut plays = Vec::new();
    for &hidden in &kinds {
        for &cover in &covers {
            let Ok(rest) = view.rest(Some(hidden), cover) else { continue };
            let claims = PileId::ALL.into_iter().filter_map(|pile| view.claim_on(pile, cover));
            plays.extend(claims.map(|claim| Play { claim, hidden, cover, rest: rest.clone() }));
        }
    }
    plays
}

/// The answer where there is nothing to weigh but `choices`.
pub fn routine(view: &View, choices: &Choices) -> Action {
    match view.phase {
        Phase::Steering(..) => Action::Steer(choices.direction),
        Phase::Naming(..) => Action::Name(choices.hour),
        Phase::Drawing(_) if view.allows(Action::Draw).is_ok() => Action::Draw,
        Phase::Drawing(_) => Action::EndTurn,
        _ => Action::Ready,
    }
}
