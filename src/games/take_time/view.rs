//! What one viewer knows of a Take Time attempt, and which moves that allows.
//!
//! An attempt is one play of a clock: a puzzle in which the team places cards in the six segments
//! of a dial. The team plans first, and a player who looks at their cards leaves that discussion.

use serde::{Deserialize, Serialize};

use super::row_sizes::row_sizes;
use super::{
    Action, Bonus, Card, CentreRule, Clock, ClockHand, Dial, Face, Layout, MustPlay, Phase,
    Placement, Plan, Refusal, Segment, Suit, Symbol, Verdict,
};
use crate::engine::{BySeat, Seat, SeatSet, Viewer, refuse_unless};

/// The state of an attempt as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub viewer: Viewer,
    pub dial: Dial,
    pub bonus: Bonus,
    pub plan: Plan,
    pub phase: Phase,
    /// The suits of the cards that each seat holds.
    pub backs: BySeat<CardBacks>,
    /// The viewer's cards, left to right. Empty until they have looked.
    pub hand: Vec<Card>,
    /// The cards on the table, in the order of play.
    pub placed: Vec<PlacedCard>,
    /// Under the optional "Pass a card" rule, the card that is waiting to be placed, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passing: Option<PassedCard>,
    /// `None` unless the clock has a segment that makes players draw, and a card is left to draw.
    pub draw_pile: Option<DrawPile>,
}

/// The suits of a seat's cards, left to right. Everyone can see them on the cards' backs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardBacks {
    pub hand: Vec<Suit>,
    /// In a game of two, the cards that the seat may not see or play until the team has placed
    /// four.
    pub reserve: Vec<Suit>,
}

/// A card on the table, as one viewer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedCard {
    pub seat: Seat,
    pub segment: Segment,
    pub face: Face,
    pub suit: Suit,
    /// The card itself, if it lies face up, is the viewer's own, or has been revealed at the end.
    pub card: Option<Card>,
}

/// A card that `seat` has handed to the next player clockwise. That player has yet to choose where
/// the card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedCard {
    pub seat: Seat,
    pub face: Face,
    pub suit: Suit,
    /// The card itself, if it is face up or is the viewer's own.
    pub card: Option<Card>,
}

/// What everyone can see of the undealt cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawPile {
    /// The suit of the next card. House rule: its back can be seen before it is drawn.
    pub top: Suit,
    /// The number of cards left.
    pub left: u8,
}

impl View {
    pub fn clock(&self) -> Clock {
        self.dial.clock
    }

    pub fn players(&self) -> u8 {
        self.backs.players()
    }

    /// The segment that the clock's pointer is on before the cards are revealed. The totals have to
    /// rise from there.
    pub fn start(&self) -> Segment {
        self.dial.fixed_start().unwrap_or(self.plan.start)
    }

    pub fn anyone_has_looked(&self) -> bool {
        self.phase != Phase::Discussion(SeatSet::all(self.players()))
    }

    /// Whether a bot that is still in the discussion should propose a plan. Bots change no
    /// plan that the team already has.
    pub fn awaits_proposal(&self) -> bool {
        matches!(self.phase, Phase::Discussion(_)) && self.plan.proposal.is_none()
    }

    /// How many cards the team may play face up in the whole attempt.
    pub fn face_up_limit(&self) -> u8 {
        self.dial.face_up_limit(self.players(), self.bonus)
    }

    /// How many more cards the team may play face up.
    pub fn face_ups_left(&self) -> u8 {
        let shown = self.placed.iter().filter(|placed| placed.face == Face::Up).count();
        self.face_up_limit().saturating_sub(shown as u8)
    }

    /// The number of cards that the team still holds, including those in [`CardBacks::reserve`].
    pub fn cards_left(&self) -> usize {
        self.backs.values().iter().map(|backs| backs.hand.len() + backs.reserve.len()).sum()
    }

    pub fn placed_at(&self, segment: Segment) -> impl Iterator<Item = &PlacedCard> {
        self.placed.iter().filter(move |placed| placed.segment == segment)
    }

    /// The finished layout, once it has been revealed.
    pub fn layout(&self) -> Option<Layout> {
        let known = |&PlacedCard { seat, segment, face, card, .. }: &PlacedCard| {
            Some(Placement { seat, card: card?, segment, face })
        };
        let placements = self.placed.iter().filter_map(known);
        (self.phase == Phase::Revealed)
            .then(|| Layout { dial: self.dial, placements: placements.collect() })
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.layout().map(|layout| Verdict::new(&layout, self.plan.start))
    }

    /// Checks whether the viewer may take `action`.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let awaited = self.viewer.seat().is_some_and(|seat| self.phase.awaited().contains(seat));
        refuse_unless(awaited, Refusal::NotYourTurn)?;
        let passes = self.dial.has_centre_rule(CentreRule::PassACard);
        match (self.phase, action) {
            (Phase::Discussion(_), Action::Mark { target, .. }) => refuse_unless(
                target.is_none_or(|target| target <= Plan::top_target(self.clock())),
                Refusal::TargetTooHigh,
            ),
            (Phase::Discussion(_), Action::Point(_)) => {
                refuse_unless(self.clock().hand == ClockHand::Free, Refusal::HandIsFixed)
            }
            (Phase::Discussion(_), Action::Propose(proposal) | Action::Choose(proposal)) => {
                refuse_unless(proposal.is_valid(), Refusal::UnsoundPlan)
            }
            (Phase::Discussion(_), Action::Edit(_)) => {
                refuse_unless(self.plan.after(action, self.dial).is_some(), Refusal::UnsoundPlan)
            }
            (
                Phase::Discussion(_),
                Action::MakeOwn | Action::Decline | Action::Restart | Action::Look,
            )
            | (Phase::Offer(_), Action::Wait) => Ok(()),
            (Phase::Offer(_) | Phase::Placing(_), Action::Place { card, segment, face })
                if !passes =>
            {
                self.allows_card(card)?;
                self.allows_segment(segment)?;
                self.allows_face(face)
            }
            (Phase::Offer(_) | Phase::Placing(_), Action::Pass { card, face }) if passes => {
                self.allows_card(card)?;
                self.allows_face(face)
            }
            (Phase::Directing(_), Action::Direct(segment)) => self.allows_segment(segment),
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn allows_card(&self, card: Card) -> Result<(), Refusal> {
        refuse_unless(self.hand.contains(&card), Refusal::NotInHand)?;
        let Some(rule) = self.dial.must_play() else { return Ok(()) };
        let obeys = match rule {
            MustPlay::Highest => self.hand.iter().all(|held| held.value() <= card.value()),
            MustPlay::Lowest => self.hand.iter().all(|held| held.value() >= card.value()),
            MustPlay::Leftmost => self.hand.first() == Some(&card),
            MustPlay::Solar => self.hand.iter().all(|held| held.suit() >= card.suit()),
        };
        refuse_unless(obeys, Refusal::MustPlay(rule))
    }

    pub fn allows_segment(&self, segment: Segment) -> Result<(), Refusal> {
        refuse_unless(!self.dial.shows(segment, Symbol::Blocked), Refusal::Blocked)?;
        refuse_unless(!self.dial.is_under_second_hand(segment), Refusal::UnderSecondHand)
    }

    pub fn allows_face(&self, face: Face) -> Result<(), Refusal> {
        if face == Face::Down {
            return Ok(());
        }
        refuse_unless(self.face_up_limit() > 0, Refusal::NoFaceUp)?;
        refuse_unless(self.face_ups_left() > 0, Refusal::AllowanceSpent)
    }

    /// Whether the number of cards that each seat holds agrees with the cards that it has placed.
    fn hand_sizes_are_valid(&self) -> bool {
        let held = |(seat, backs): (Seat, &CardBacks)| {
            backs.hand.len()
                + backs.reserve.len()
                + usize::from(self.passing.is_some_and(|passing| passing.seat == seat))
        };
        let moves = self.placed.iter().map(|placed| (placed.seat, placed.segment));
        let looking = self.viewer.seat().filter(|&seat| self.phase.has_looked(seat));
        row_sizes(self.clock(), self.players(), moves)
            == Some(self.backs.iter().map(held).collect())
            && self.hand.len()
                == looking
                    .and_then(|seat| self.backs.values().get(seat.index()))
                    .map_or(0, |backs| backs.hand.len())
    }

    /// Whether this view is possible in a real attempt.
    pub(super) fn is_valid(&self) -> bool {
        let mut known = self.hand.clone();
        known.extend(self.placed.iter().filter_map(|placed| placed.card));
        let is_valid_card = |placed: &PlacedCard| {
            placed.seat.exists_for(self.players())
                && (placed.card.is_some() || self.phase != Phase::Revealed)
        };
        self.hand_sizes_are_valid()
            && Card::are_distinct(&known)
            && self.placed.iter().all(is_valid_card)
            && self.dial == self.dial.fresh().after(self.placed.iter().map(|placed| placed.segment))
            && self.dial.handicaps.allowed_on(self.clock()) == self.dial.handicaps
            && self.passing.is_some() == matches!(self.phase, Phase::Directing(_))
            && self.passing.is_none_or(|passing| passing.seat.exists_for(self.players()))
            && self.phase.awaited().is_subset_of(SeatSet::all(self.players()))
            && self.plan.validate(self.clock()).is_ok()
    }

    /// The action that plays `card`. Under the "Pass a card" rule another player chooses the
    /// segment, so `segment` is ignored.
    pub fn playing(&self, card: Card, segment: Segment, face: Face) -> Action {
        match self.dial.has_centre_rule(CentreRule::PassACard) {
            true => Action::Pass { card, face },
            false => Action::Place { card, segment, face },
        }
    }

    pub fn playable_cards(&self) -> impl Iterator<Item = Card> {
        self.hand.iter().copied().filter(|&card| self.allows_card(card).is_ok())
    }

    pub fn open_segments(&self) -> impl Iterator<Item = Segment> {
        Segment::ALL.into_iter().filter(|&segment| self.dial.is_open(segment))
    }
}
