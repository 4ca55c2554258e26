//! An attempt that was played with real cards, as its players enter it.

use super::{Card, Clock, Dial, Face, Layout, Placement, Segment, Symbol, Verdict};
use crate::engine::Seat;

/// A segment is known by its symbols, wherever the dial has turned to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RealLayout {
    pub clock: Clock,
    /// Those of each segment are in the order in which they were laid.
    pub cards: Vec<(Card, Segment)>,
    /// Each symbol about the order of play, and where that card went, once the players have said.
    pub order: Vec<(Symbol, Option<Segment>)>,
}

/// Why there is no verdict yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    Lacks(usize),
    Surplus(usize),
    /// Nobody has said where a card of the order of play went.
    Unanswered,
    /// This segment has fewer cards than are said to have gone there.
    Order(Segment),
}

impl RealLayout {
    pub fn new(clock: Clock) -> Self {
        let asked = |symbol: Symbol| clock.has(symbol).then_some((symbol, None));
        let symbols = [Symbol::Nth(1), Symbol::Nth(2), Symbol::Nth(3), Symbol::Last];
        Self { clock, cards: Vec::new(), order: symbols.into_iter().filter_map(asked).collect() }
    }

    /// Lays `card` at `segment`, or takes it back from wherever it lies.
    pub fn toggle(&mut self, card: Card, segment: Option<Segment>) {
        if self.cards.extract_if(.., |laid| laid.0 == card).count() == 0 {
            self.cards.extend(segment.map(|segment| (card, segment)));
        }
    }

    /// The cards so far, in no order of play.
    pub fn so_far(&self) -> Layout {
        self.laid(self.cards.clone())
    }

    pub fn layout(&self) -> Result<Layout, Unfinished> {
        let (dial, count) = (Dial::new(self.clock), self.cards.len());
        let drawn = self.cards.iter().filter(|it| dial.shows(it.1, Symbol::Draw)).count();
        let (fewest, most) = match self.clock.can_turn() && self.clock.has(Symbol::Draw) {
            true => (Card::COUNT / 2, Card::COUNT),
            false => [(Card::COUNT / 2 + drawn).min(Card::COUNT); 2].into(),
        };
        if count < fewest {
            return Err(Unfinished::Lacks(fewest - count));
        } else if count > most {
            return Err(Unfinished::Surplus(count - most));
        }
        let (mut turns, mut left) = (vec![None; count], self.cards.clone());
        for &(symbol, segment) in &self.order {
            let segment = segment.ok_or(Unfinished::Unanswered)?;
            let spare =
                left.iter().position(|it| it.1 == segment).ok_or(Unfinished::Order(segment))?;
            let turn = if let Symbol::Nth(nth) = symbol { usize::from(nth) } else { count };
            turns[turn - 1] = Some(left.remove(spare).1);
        }
        // The other turns go to the other cards' segments, and each segment's cards keep their order.
        let (mut others, mut cards) = (left.into_iter().map(|it| it.1), self.cards.clone());
        let played = turns.into_iter().filter_map(|segment| {
            let segment = segment.or_else(|| others.next())?;
            Some(cards.remove(cards.iter().position(|it| it.1 == segment)?))
        });
        Ok(self.laid(played.collect()))
    }

    /// Nobody has pointed a free hand here, so it goes where the fewest rules break.
    pub fn likeliest_start(layout: &Layout) -> Segment {
        let breaches = |start: &Segment| Verdict::from_start(layout, *start).breaches.len();
        Segment::ALL.into_iter().min_by_key(breaches).unwrap_or_default()
    }

    fn laid(&self, cards: Vec<(Card, Segment)>) -> Layout {
        let placement = |(card, segment): (Card, Segment)| Placement {
            seat: Seat::FIRST,
            card,
            segment,
            face: Face::Up,
        };
        Layout {
            dial: Dial::new(self.clock),
            placements: cards.into_iter().map(placement).collect(),
        }
    }
}
