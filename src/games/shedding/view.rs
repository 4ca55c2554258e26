//! What one viewer knows of a round, and the moves that this allows.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Claim, Refusal, Showdown, Terms};
use crate::engine::{BySeat, Seat, SeatSet, Viewer, Window, refuse_unless};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Turn(Seat),
    Window(Window),
    Won(Seat),
}

impl Phase {
    pub fn awaited(self) -> SeatSet {
        match self {
            Self::Turn(seat) => SeatSet::only(seat),
            Self::Window(window) => window.waiting,
            Self::Won(_) => SeatSet::EMPTY,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub viewer: Viewer,
    pub phase: Phase,
    pub terms: Terms,
    /// How many cards the deck has.
    pub deck_size: u8,
    /// How many of them fit any one claim.
    pub copies: u8,
    pub counts: BySeat<u8>,
    /// The viewer's cards, sorted.
    pub hand: Vec<Card>,
    /// Those of them that were picked up since the viewer's last turn.
    pub fresh: Vec<Card>,
    /// From the bottom up.
    pub pile: Vec<Laid>,
    /// How many seats have passed in a row.
    pub passes: u8,
    /// The last play that was turned over, until the next is made.
    pub showdown: Option<Showdown>,
}

/// A play on the pile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Laid {
    pub by: Seat,
    pub claim: Claim,
    pub count: u8,
    /// Its cards if it is the viewer's own, else nothing.
    pub own: Vec<Card>,
}

impl View {
    pub fn players(&self) -> u8 {
        self.counts.players()
    }

    pub fn pile_size(&self) -> u8 {
        self.pile.iter().map(|play| play.count).sum()
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.phase {
            Phase::Won(seat) => Some(seat),
            _ => None,
        }
    }

    /// The play that may be challenged now.
    pub fn doubtful(&self) -> Option<&Laid> {
        self.pile.last().filter(|_| matches!(self.phase, Phase::Window(_)))
    }

    pub fn holds(&self, cards: &[Card]) -> bool {
        is_part(cards, &self.hand)
    }

    pub fn fitting(&self, claim: Claim) -> impl Iterator<Item = Card> {
        self.hand.iter().copied().filter(move |card| card.fits(claim))
    }

    /// Whether the viewer holds so many of the claimed cards that `play` has to be a lie.
    pub fn hand_disproves(&self, play: &Laid) -> bool {
        self.fitting(play.claim).count() + usize::from(play.count) > self.copies.into()
    }

    /// Whether `play` wins if it stands.
    pub fn is_last(&self, play: &Laid) -> bool {
        self.counts[play.by] == 0
    }

    pub fn allows(&self, action: &Action) -> Result<(), Refusal> {
        let awaited = self.viewer.seat().is_some_and(|seat| self.phase.awaited().contains(seat));
        refuse_unless(awaited, Refusal::NotYourTurn)?;
        match (self.phase, action) {
            (Phase::Turn(_), Action::Play { cards, claim }) => self.allows_play(cards, *claim),
            (Phase::Turn(_), Action::Pass) => refuse_unless(self.terms.may_pass, Refusal::MustPlay),
            (Phase::Turn(_), Action::Discard) => {
                refuse_unless(self.terms.may_discard, Refusal::CannotDiscard)
            }
            (Phase::Window(_), Action::Answer(_)) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether a game with this `deck`, and so many `claims`, could look like this.
    pub(super) fn is_sound(&self, deck: &[Card], claims: u8) -> bool {
        let players = self.players();
        let is_seated = match self.phase {
            Phase::Turn(seat) | Phase::Won(seat) => seat.is_among(players),
            Phase::Window(window) => window.check(players).is_ok(),
        };
        let is_laid = |it: &Laid| it.by.is_among(players) && it.count > 0 && is_part(&it.own, deck);
        let counts = self.counts.values().iter().chain(self.pile.iter().map(|play| &play.count));
        is_seated
            && self.terms.claims == claims
            && counts.map(|&count| usize::from(count)).sum::<usize>() <= deck.len()
            && self.pile.iter().all(is_laid)
            && is_part(&self.hand, deck)
            && is_part(&self.fresh, &self.hand)
            && self.passes < players
            && self.showdown.as_ref().is_none_or(|showdown| showdown.is_sound(players))
    }

    fn allows_play(&self, cards: &[Card], claim: Claim) -> Result<(), Refusal> {
        let Terms { claim: wanted, claims, most, honest_finish, .. } = self.terms;
        refuse_unless(!cards.is_empty(), Refusal::NoCards)?;
        refuse_unless(cards.len() <= most.into(), Refusal::TooMany)?;
        refuse_unless(self.holds(cards), Refusal::NotInHand)?;
        let is_due = wanted.map_or(claim.number() <= claims, |wanted| wanted == claim);
        refuse_unless(is_due, Refusal::WrongClaim)?;
        let goes_face_up = honest_finish && cards.len() == self.hand.len();
        refuse_unless(!goes_face_up || cards.iter().all(|it| it.fits(claim)), Refusal::FalseFinish)
    }
}

/// Whether `whole` has each card of `part`, at least as many times.
pub(super) fn is_part(part: &[Card], whole: &[Card]) -> bool {
    let count = |cards: &[Card], card: &Card| cards.iter().filter(|other| *other == card).count();
    part.iter().all(|card| count(part, card) <= count(whole, card))
}
