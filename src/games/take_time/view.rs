//! What one viewer knows of an attempt, and the moves that this allows.

use serde::{Deserialize, Serialize};

use super::attempt::row_sizes;
use super::{
    Action, Bonus, Card, Centre, Clock, Dial, Face, Hand, Layout, MustPlay, Phase, Placement, Plan,
    Refusal, Segment, Stage, Suit, Symbol, Verdict,
};
use crate::engine::{BySeat, Seat, SeatSet, Viewer, refuse_unless};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub viewer: Viewer,
    pub dial: Dial,
    pub bonus: Bonus,
    pub plan: Plan,
    pub phase: Phase,
    pub backs: BySeat<Backs>,
    /// The viewer's cards, left to right. Empty until they have looked.
    pub hand: Vec<Card>,
    /// In the order of play.
    pub placed: Vec<Placed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passing: Option<Passing>,
    /// Only on a clock with a draw symbol, and while a card is left.
    pub draw_pile: Option<DrawPile>,
}

/// A seat's cards as others see them, left to right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backs {
    pub hand: Vec<Suit>,
    pub reserve: Vec<Suit>,
}

/// A card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub seat: Seat,
    pub segment: Segment,
    pub face: Face,
    pub suit: Suit,
    /// Known if it lies face up, is the viewer's own, or has been revealed.
    pub card: Option<Card>,
}

/// A card that `seat` has passed to the left. It is in no hand, and not yet on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passing {
    pub seat: Seat,
    pub face: Face,
    pub suit: Suit,
    /// Known if it is face up, or is the viewer's own.
    pub card: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawPile {
    /// House rule: the top card's back can be seen before it is drawn.
    pub top: Suit,
    pub left: u8,
}

impl View {
    pub fn clock(&self) -> Clock {
        self.dial.clock
    }

    pub fn players(&self) -> u8 {
        self.backs.players()
    }

    /// Where the hand points before the reveal.
    pub fn start(&self) -> Segment {
        self.dial.fixed_start().unwrap_or(self.plan.start)
    }

    pub fn anyone_has_looked(&self) -> bool {
        self.phase != Phase::Discussion(SeatSet::all(self.players()))
    }

    /// Whether a bot that is still in the discussion owes the team a sketch. Once anyone has looked,
    /// the one that they saw stays.
    pub fn awaits_sketch(&self) -> bool {
        let needs_refit = self.plan.stage == Stage::Open && !self.anyone_has_looked();
        matches!(self.phase, Phase::Discussion(_)) && (self.plan.sketch.is_none() || needs_refit)
    }

    pub fn allowance(&self) -> u8 {
        self.dial.allowance(self.players(), self.bonus)
    }

    pub fn allowance_left(&self) -> u8 {
        let shown = self.placed.iter().filter(|placed| placed.face == Face::Up).count();
        self.allowance().saturating_sub(shown as u8)
    }

    /// The cards that the team holds, reserves included.
    pub fn cards_left(&self) -> usize {
        self.backs.values().iter().map(|backs| backs.hand.len() + backs.reserve.len()).sum()
    }

    pub fn placed_at(&self, segment: Segment) -> impl Iterator<Item = &Placed> {
        self.placed.iter().filter(move |placed| placed.segment == segment)
    }

    /// The finished layout, once it has been revealed.
    pub fn layout(&self) -> Option<Layout> {
        let known = |&Placed { seat, segment, face, card, .. }: &Placed| {
            Some(Placement { seat, card: card?, segment, face })
        };
        let placements = self.placed.iter().filter_map(known);
        (self.phase == Phase::Revealed)
            .then(|| Layout { dial: self.dial, placements: placements.collect() })
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.layout().map(|layout| Verdict::new(&layout, self.plan.start))
    }

    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        let awaited = self.viewer.seat().is_some_and(|seat| self.phase.awaited().contains(seat));
        refuse_unless(awaited, Refusal::NotYourTurn)?;
        let passes = self.dial.says(Centre::PassACard);
        match (self.phase, action) {
            (Phase::Discussion(_), Action::Mark { target, .. }) => refuse_unless(
                target.is_none_or(|target| target <= Plan::top_target(self.clock())),
                Refusal::TargetTooHigh,
            ),
            (Phase::Discussion(_), Action::Point(_)) => {
                refuse_unless(self.clock().hand == Hand::Free, Refusal::HandIsFixed)
            }
            (Phase::Discussion(_), Action::Propose(sketch)) => {
                refuse_unless(sketch.is_sound(), Refusal::UnsoundPlan)
            }
            (Phase::Discussion(_), Action::Decline | Action::Restart | Action::Look)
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
        refuse_unless(self.allowance() > 0, Refusal::NoFaceUp)?;
        refuse_unless(self.allowance_left() > 0, Refusal::AllowanceSpent)
    }

    fn hands_add_up(&self) -> bool {
        let held = |(seat, backs): (Seat, &Backs)| {
            backs.hand.len()
                + backs.reserve.len()
                + usize::from(self.passing.is_some_and(|it| it.seat == seat))
        };
        let moves = self.placed.iter().map(|it| (it.seat, it.segment));
        let looking = self.viewer.seat().filter(|&seat| self.phase.has_looked(seat));
        row_sizes(self.clock(), self.players(), moves)
            == Some(self.backs.iter().map(held).collect())
            && self.hand.len()
                == looking
                    .and_then(|seat| self.backs.values().get(seat.index()))
                    .map_or(0, |it| it.hand.len())
    }

    /// Whether an attempt could look like this.
    pub(super) fn is_sound(&self) -> bool {
        let mut known = self.hand.clone();
        known.extend(self.placed.iter().filter_map(|placed| placed.card));
        let is_laid = |it: &Placed| {
            it.seat.is_among(self.players()) && (it.card.is_some() || self.phase != Phase::Revealed)
        };
        self.hands_add_up()
            && Card::are_distinct(&known)
            && self.placed.iter().all(is_laid)
            && self.dial == self.dial.fresh().after(self.placed.iter().map(|it| it.segment))
            && self.dial.handicaps.on(self.clock()) == self.dial.handicaps
            && self.passing.is_some() == matches!(self.phase, Phase::Directing(_))
            && self.passing.is_none_or(|it| it.seat.is_among(self.players()))
            && self.phase.awaited().is_within(SeatSet::all(self.players()))
            && self.plan.check(self.clock()).is_ok()
    }

    /// The action that plays `card`. Where cards are passed, the segment is not this seat's to say.
    pub fn playing(&self, card: Card, segment: Segment, face: Face) -> Action {
        match self.dial.says(Centre::PassACard) {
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
