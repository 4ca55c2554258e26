//! Move generation for Time Bluff.

use crate::engine::Seat;
use crate::games::time_bluff::{
    Action, Card, Claim, Cover, Gift, Hour, Partner, PassDirection, Phase, PileId, View,
};

/// A legal play: a card hidden face down on a pile and the face-up card that covers it, without the
/// further choices that some covers need (see [`CoverChoices`]).
#[derive(Clone)]
pub struct CandidatePlay {
    pub claim: Claim,
    pub hidden: Card,
    pub cover: Option<Card>,
    /// The hand after the play, before any card is given away.
    pub rest: Vec<Card>,
}

/// The further choices that a covering card may need. Only those that apply to the card are used.
pub struct CoverChoices {
    /// The hour that a Wild card stands for.
    pub hour: Hour,
    /// The direction in which a Vortex card makes everyone pass their hand.
    pub direction: PassDirection,
    /// The card to give to `receiver`, if the cover is Beam (the Partner card that allows a gift).
    pub gift: Option<Card>,
    pub receiver: Seat,
}

impl CandidatePlay {
    pub fn is_true(&self) -> bool {
        self.claim.is_true_of(self.hidden)
    }

    /// Whether the play is a lie that does not stake the round, as one with the last cards does.
    pub fn is_voluntary_lie(&self) -> bool {
        !self.is_true() && !self.rest.is_empty()
    }

    pub fn action(&self, choices: &CoverChoices) -> Action {
        let cover = self.cover.and_then(|card| choices.cover(card));
        Action::Play { pile: self.claim.pile, hidden: self.hidden, cover }
    }
}

impl CoverChoices {
    /// `card` as a cover, with these choices. `None` for the Cuckoo card, which may never be played
    /// face up.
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

/// Every distinct legal play. Empty only if the hand cannot play at all.
pub fn plays(view: &View) -> Vec<CandidatePlay> {
    let mut kinds = view.hand.clone();
    kinds.dedup();
    let mut covers: Vec<Option<Card>> =
        kinds.iter().filter(|&&card| card != Card::Cuckoo).map(|&card| Some(card)).collect();
    if view.hand.len() == 1 {
        covers = vec![None];
    }
    let mut plays = Vec::new();
    for &hidden in &kinds {
        for &cover in &covers {
            let Ok(rest) = view.hand_after(Some(hidden), cover) else { continue };
            let claims = PileId::ALL.into_iter().filter_map(|pile| view.claim_on(pile, cover));
            plays.extend(claims.map(|claim| CandidatePlay {
                claim,
                hidden,
                cover,
                rest: rest.clone(),
            }));
        }
    }
    plays
}

/// Keeps only the plays that are `wanted`, unless there are none.
pub fn prefer(plays: &mut Vec<CandidatePlay>, wanted: impl Fn(&CandidatePlay) -> bool) {
    if plays.iter().any(&wanted) {
        plays.retain(wanted);
    }
}

/// The action in a phase that needs no decision beyond `choices`.
pub fn routine_action(view: &View, choices: &CoverChoices) -> Action {
    match view.phase {
        Phase::Steering(..) => Action::Steer(choices.direction),
        Phase::Naming(..) => Action::Name(choices.hour),
        Phase::Drawing(_) if view.allows(Action::Draw).is_ok() => Action::Draw,
        Phase::Drawing(_) => Action::EndTurn,
        _ => Action::Ready,
    }
}
