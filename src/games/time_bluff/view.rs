//! What one viewer knows of a match, and the moves that this allows.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Claim, Cover, Options, Partner, Phase, PileId, PileView, Refusal};
use crate::engine::{BySeat, Seat, SeatSet, Viewer, refuse_unless, take_one};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub viewer: Viewer,
    pub options: Options,
    pub phase: Phase,
    /// From 1.
    pub round: u16,
    /// With this round's points, once it is over.
    pub totals: BySeat<u16>,
    pub counts: BySeat<u8>,
    /// The viewer's cards, sorted.
    pub hand: Vec<Card>,
    pub piles: Vec<PileView>,
    pub draw_pile: u8,
    /// Vortexes that have left the game.
    pub vortexes_out: u8,
    /// Who will miss their next turn.
    pub asleep: SeatSet,
    /// Every hand, once the round is over.
    pub leftovers: Option<BySeat<Vec<Card>>>,
}

impl View {
    pub fn players(&self) -> u8 {
        self.counts.players()
    }

    pub fn pile(&self, pile: PileId) -> &PileView {
        &self.piles[pile.index()]
    }

    /// Those with the lowest total, once the match is over. House rule: ties share the win.
    pub fn winners(&self) -> SeatSet {
        let lowest = self.totals.values().iter().min().filter(|_| self.phase == Phase::Over);
        self.totals.iter().filter(|&(_, total)| Some(total) == lowest).map(|it| it.0).collect()
    }

    /// The claim that may be challenged now.
    pub fn doubtful(&self) -> Option<Claim> {
        self.phase.claim().filter(|_| matches!(self.phase, Phase::Window(..)))
    }

    /// Whether the player wins the round if `claim` stands.
    pub fn is_last(&self, claim: Claim) -> bool {
        self.counts[claim.player] == 0
    }

    /// How many cards that would make `claim` true are not among `known`.
    pub fn true_cards_beyond(&self, claim: Claim, known: &[Card]) -> usize {
        let all = Card::kinds().into_iter().filter(|&it| claim.is_true_of(it)).map(Card::copies);
        let gone = if claim.is_true_of(Card::Vortex) { self.vortexes_out.into() } else { 0 };
        all.sum::<usize>()
            .saturating_sub(gone + known.iter().filter(|&&it| claim.is_true_of(it)).count())
    }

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

    /// Whether the viewer has two or more cards, and none that can lie face up.
    pub fn is_stuck(&self) -> bool {
        self.hand.len() > 1 && !self.hand.iter().any(|card| card.stands_alone())
    }

    /// The hand once `hidden` and `cover`, with a Partner's clock, have left it.
    pub fn rest(&self, hidden: Option<Card>, cover: Option<Card>) -> Result<Vec<Card>, Refusal> {
        let mut rest = self.hand.clone();
        for card in [hidden, cover].into_iter().flatten() {
            take_one(&mut rest, card).ok_or(Refusal::NotInHand)?;
        }
        if let Some(Card::Partner(partner)) = cover {
            take_one(&mut rest, Card::Clock(partner.hour())).ok_or(Refusal::NeedsItsClock)?;
        }
        Ok(rest)
    }

    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let seat = self.viewer.seat().filter(|&seat| self.phase.awaited().contains(seat));
        let seat = seat.ok_or(Refusal::NotYourTurn)?;
        match (self.phase, action) {
            (Phase::Turn(_), Action::Play { hidden, cover, .. }) => {
                let rest = self.rest(Some(hidden), cover.map(Cover::card))?;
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
                self.rest(None, cover.map(Cover::card)).map(drop)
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
                let is_for_another = gift.to != seat && gift.to.is_among(self.players());
                refuse_unless(partner == Partner::Beam && is_for_another, Refusal::WrongGift)?;
                refuse_unless(rest.contains(&gift.card), Refusal::NotInHand)
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn is_draw_due(held: usize) -> bool {
    (1..=5).contains(&held)
}
