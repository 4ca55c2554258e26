//! What one viewer knows of a match of Tom's Time Bluff, and which moves that allows.
//!
//! On a turn, a player puts a card (`hidden`) face down on a pile, claims that it is the pile's
//! next hour, and puts another card (`cover`) face up on top.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Claim, Cover, Options, Partner, Phase, PileId, PileView, Refusal};
use crate::engine::{BySeat, Seat, SeatSet, Viewer, refuse_unless, take_one};

/// The state of a match as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub viewer: Viewer,
    pub options: Options,
    pub phase: Phase,
    /// The number of the current round, counted from 1.
    pub round: u16,
    /// Each seat's penalty points. The current round is included once it is over.
    pub totals: BySeat<u16>,
    /// The number of cards in each seat's hand.
    #[serde(rename = "counts")]
    pub hand_sizes: BySeat<u8>,
    /// The viewer's cards, sorted.
    pub hand: Vec<Card>,
    pub piles: Vec<PileView>,
    /// The number of cards left to draw.
    pub draw_pile: u8,
    /// The number of Vortex cards that have taken effect (passing every hand to a neighbour), and
    /// so left the round.
    pub vortexes_out: u8,
    /// The seats that will miss their next turn.
    pub asleep: SeatSet,
    /// Every hand, once the round is over.
    pub leftovers: Option<BySeat<Vec<Card>>>,
}

impl View {
    pub fn players(&self) -> u8 {
        self.hand_sizes.players()
    }

    pub fn pile(&self, pile: PileId) -> &PileView {
        &self.piles[pile.index()]
    }

    /// The seats with the lowest total, once the match is over. House rule: ties share the win.
    pub fn winners(&self) -> SeatSet {
        let lowest = self.totals.values().iter().min().filter(|_| self.phase == Phase::Over);
        self.totals
            .iter()
            .filter(|&(_, total)| Some(total) == lowest)
            .map(|(seat, _)| seat)
            .collect()
    }

    /// The claim that may be challenged now.
    pub fn challengeable_claim(&self) -> Option<Claim> {
        self.phase.claim().filter(|_| matches!(self.phase, Phase::Window(..)))
    }

    /// Whether the claiming player has no cards left, and so wins the round unless `claim` is
    /// exposed as a lie.
    pub fn is_last(&self, claim: Claim) -> bool {
        self.hand_sizes[claim.player] == 0
    }

    /// How many cards in the round would make `claim` true, apart from those in `known`.
    pub fn true_cards_beyond(&self, claim: Claim, known: &[Card]) -> usize {
        let all =
            Card::kinds().into_iter().filter(|&card| claim.is_true_of(card)).map(Card::copies);
        let gone = if claim.is_true_of(Card::Vortex) { self.vortexes_out.into() } else { 0 };
        all.sum::<usize>()
            .saturating_sub(gone + known.iter().filter(|&&card| claim.is_true_of(card)).count())
    }

    /// Whether the viewer holds every card that would make `claim` true, so that it has to be a
    /// lie.
    pub fn hand_disproves(&self, claim: Claim) -> bool {
        self.true_cards_beyond(claim, &self.hand) == 0
    }

    /// What the viewer would claim by playing on `pile` under `cover`.
    pub fn claim_on(&self, pile: PileId, cover: Option<Card>) -> Option<Claim> {
        let onto = self.pile(pile);
        Some(Claim {
            player: self.viewer.seat()?,
            pile,
            hour: onto.wants()?,
            bans_jokers: onto.top == Some(Card::Wild) || cover.is_some_and(Card::is_joker),
            is_safe: cover == Some(Card::Partner(Partner::Jungle)),
        })
    }

    /// Whether the viewer cannot play: they hold two or more cards, and none can be played face up.
    pub fn is_stuck(&self) -> bool {
        self.hand.len() > 1 && !self.hand.iter().any(|card| card.stands_alone())
    }

    /// The viewer's hand after playing `hidden` and `cover`. If `cover` is a Partner (a special
    /// card), the clock card that has to go with it is removed too. Fails if the hand lacks any of
    /// these cards.
    pub fn hand_after(
        &self,
        hidden: Option<Card>,
        cover: Option<Card>,
    ) -> Result<Vec<Card>, Refusal> {
        let mut rest = self.hand.clone();
        for card in [hidden, cover].into_iter().flatten() {
            take_one(&mut rest, card).ok_or(Refusal::NotInHand)?;
        }
        if let Some(Card::Partner(partner)) = cover {
            take_one(&mut rest, Card::Clock(partner.hour())).ok_or(Refusal::NeedsItsClock)?;
        }
        Ok(rest)
    }

    /// Checks whether the viewer may take `action`.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let seat = self.viewer.seat().filter(|&seat| self.phase.awaited().contains(seat));
        let seat = seat.ok_or(Refusal::NotYourTurn)?;
        match (self.phase, action) {
            (Phase::Turn(_), Action::Play { hidden, cover, .. }) => {
                let rest = self.hand_after(Some(hidden), cover.map(Cover::card))?;
                refuse_unless(cover.is_some() || rest.is_empty(), Refusal::NeedsCover)?;
                self.allows_gift(seat, cover, &rest)
            }
            (Phase::Turn(_), Action::Draw) => refuse_unless(self.is_stuck(), Refusal::MustPlay),
            (Phase::Drawing(_), Action::Draw) => {
                refuse_unless(is_draw_due(self.hand.len()), Refusal::NoDrawDue)
            }
            (Phase::Filling(..), Action::Fill(Some(Cover::Partner(..)))) => {
                Err(Refusal::NoPartnerInGap)
            }
            (Phase::Filling(..), Action::Fill(cover)) => {
                self.hand_after(None, cover.map(Cover::card)).map(drop)
            }
            (Phase::Drawing(_), Action::EndTurn)
            | (Phase::Window(..), Action::Answer(_))
            | (Phase::Steering(..), Action::Steer(_))
            | (Phase::Naming(..), Action::Name(_))
            | (Phase::Scored(_), Action::Ready) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    fn allows_gift(&self, seat: Seat, cover: Option<Cover>, rest: &[Card]) -> Result<(), Refusal> {
        match cover {
            Some(Cover::Partner(Partner::Beam, None)) => {
                refuse_unless(rest.is_empty(), Refusal::NeedsGift)
            }
            Some(Cover::Partner(partner, Some(gift))) => {
                let is_for_another = gift.to != seat && gift.to.exists_for(self.players());
                refuse_unless(partner == Partner::Beam && is_for_another, Refusal::WrongGift)?;
                refuse_unless(rest.contains(&gift.card), Refusal::NotInHand)
            }
            _ => Ok(()),
        }
    }
}

/// Whether a player who holds `held` cards after a play has to draw.
pub(super) fn is_draw_due(held: usize) -> bool {
    (1..=5).contains(&held)
}
