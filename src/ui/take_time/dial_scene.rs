//! Plain data that says what the dial shows. `dial.rs` draws it.

use crate::engine::Seat;
use crate::games::take_time::{
    BySegment, Card, CentreRule, Dial, Layout, OutlinePlace, Outlines, Placement, Segment, Suit,
    Trouble, TurnDirection, Verdict,
};

/// Everything that is needed to draw the dial at one moment: the clock, the cards on it, the team's
/// plan and the verdict so far.
#[derive(Clone, PartialEq)]
pub struct DialScene {
    pub dial: Dial,
    /// The segment that the clock's hand points at.
    pub start: Segment,
    /// The cards on the dial, in the order of play.
    pub cards: Vec<DialCard>,
    /// Whether `cards` are those of the last failed attempt, which the team is looking back at.
    pub is_previous_attempt: bool,
    /// What the team's plan wants in each segment. A card that covers an outline is labelled with it.
    pub outlines: BySegment<Outlines>,
    /// The outline that the player is changing.
    pub edited: Option<OutlinePlace>,
    /// Where the plan goes wrong most.
    pub weak_spot: Option<Trouble>,
    /// The segments where the plan wants no card yet. Their outlines are dimmed.
    pub must_wait: BySegment<bool>,
    /// The direction and the number of steps that the dial still has to turn to end where the plan
    /// wants it. `None` if that does not matter.
    pub turns_to_go: Option<(TurnDirection, u8)>,
    /// The number to show in each segment, if any.
    pub measures: BySegment<Option<SegmentMeasure>>,
    /// The total that the team aims for in each segment, if any.
    pub targets: BySegment<Option<u8>>,
    /// Whether each segment meets the clock's rules. `None` until it has been judged.
    pub meets_rules: BySegment<Option<bool>>,
    /// How many steps the hand has moved from `start` in the reveal, the animation that turns the
    /// cards over. The segment that the hand has reached is lit. `None` outside the reveal.
    pub swept: Option<u8>,
}

impl DialScene {
    /// A dial with no cards, plan or verdict, whose hand points at `start`.
    pub fn empty(dial: Dial, start: Segment) -> Self {
        let (cards, outlines, must_wait, turns_to_go, measures, targets, meets_rules) =
            Default::default();
        Self {
            dial,
            start,
            cards,
            is_previous_attempt: false,
            outlines,
            edited: None,
            weak_spot: None,
            must_wait,
            turns_to_go,
            measures,
            targets,
            meets_rules,
            swept: None,
        }
    }

    /// A finished `layout` with every card face up and every segment judged. `pointed` is where the
    /// team pointed the clock's hand, which matters only on a clock whose hand is not fixed.
    pub fn judged(layout: &Layout, pointed: Segment) -> Self {
        let verdict = Verdict::new(layout, pointed);
        Self {
            cards: layout.placements.iter().map(DialCard::face_up).collect(),
            measures: SegmentMeasure::all(layout),
            meets_rules: BySegment::new(|at| {
                Some(verdict.violations.iter().all(|violation| !violation.concerns(at)))
            }),
            ..Self::empty(layout.dial, verdict.start)
        }
    }

    /// An example `layout` whose cards belong to nobody. It is judged if every segment has a card.
    pub fn picture(layout: &Layout) -> Self {
        let is_whole = Segment::ALL.into_iter().all(|segment| layout.count(segment) > 0);
        // Where the hand is free, it points at the lowest total.
        let lowest = Segment::ALL.into_iter().min_by_key(|&segment| layout.measure(segment));
        let scene = match lowest.filter(|_| is_whole) {
            Some(lowest) => Self::judged(layout, lowest),
            None => Self::empty(layout.dial, Segment::FIRST),
        };
        let card = |placement: &Placement| DialCard { by: None, ..DialCard::face_up(placement) };
        Self { cards: layout.placements.iter().map(card).collect(), ..scene }
    }

    /// How many of the first `among` cards lie in `segment`.
    pub fn card_count(&self, segment: Segment, among: usize) -> usize {
        self.cards.iter().take(among).filter(|card| card.segment == segment).count()
    }

    /// How many positions `segment` needs for its cards and its remaining outlines.
    pub fn slot_count(&self, segment: Segment) -> usize {
        self.card_count(segment, Card::COUNT).max(self.outlines[segment].len())
    }
}

/// A card as it is drawn on the dial.
#[derive(Clone, Copy, PartialEq)]
pub struct DialCard {
    pub segment: Segment,
    pub suit: Suit,
    /// The card itself, if the viewer may know its value.
    pub known: Option<Card>,
    pub is_face_up: bool,
    /// The seat that placed the card. `None` leaves out the player's badge.
    pub by: Option<Seat>,
    pub highlight: Option<CardHighlight>,
}

impl DialCard {
    pub fn face_up(&Placement { segment, card, seat, .. }: &Placement) -> Self {
        Self {
            segment,
            suit: card.suit(),
            known: Some(card),
            is_face_up: true,
            by: Some(seat),
            highlight: None,
        }
    }
}

/// Why a card on the dial is highlighted.
#[derive(Clone, Copy, PartialEq)]
pub enum CardHighlight {
    /// The player has dragged the card here, but has not confirmed the move.
    Unconfirmed,
    /// The card's value decides, or decided, whether the attempt passes.
    Decisive,
    /// The card was not played here, but that would have been the better move.
    Better,
}

/// The number that is shown in a segment. For the attempt to pass, these numbers must not
/// fall, going clockwise from the clock's hand.
#[derive(Clone, Copy, PartialEq)]
pub enum SegmentMeasure {
    /// The sum of the segment's cards.
    Total(u8),
    /// The difference between the segment's cards, on a clock that compares differences.
    Difference(u8),
}

impl SegmentMeasure {
    /// The measure of each segment of `layout`, where it has one.
    pub fn all(layout: &Layout) -> BySegment<Option<Self>> {
        let kind = if layout.dial.has_centre_rule(CentreRule::Differences) {
            Self::Difference
        } else {
            Self::Total
        };
        BySegment::new(|segment| layout.measure(segment).map(kind))
    }
}
