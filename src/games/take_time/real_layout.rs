//! The cards of an attempt that was played with the physical game, entered so that the app can
//! judge it.

use super::{Card, Clock, Dial, Face, Layout, Placement, Segment, Symbol, Verdict};
use crate::engine::Seat;

/// The cards of a physical game, as its players enter them. Segments are numbered as they are
/// printed on the dial, however far it has turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnteredLayout {
    pub clock: Clock,
    /// Each card and its segment. The cards of one segment are in the order in which they were
    /// placed.
    pub cards: Vec<(Card, Segment)>,
    /// The clock's rules about where the 1st, 2nd, 3rd or last card has to go. Each comes with the
    /// segment where that card really went, once the players have said.
    pub order: Vec<(Symbol, Option<Segment>)>,
}

/// Why the cards that have been entered cannot be judged yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncompleteLayout {
    /// This many more cards are needed.
    Lacks(usize),
    /// There are this many cards too many.
    Surplus(usize),
    /// The players have not said where the 1st, 2nd, 3rd or last card went.
    Unanswered,
    /// The answers about the order of play put more cards in this segment than it holds.
    Order(Segment),
}

impl EnteredLayout {
    pub fn new(clock: Clock) -> Self {
        let asked = |symbol: Symbol| clock.has(symbol).then_some((symbol, None));
        let symbols = [Symbol::Nth(1), Symbol::Nth(2), Symbol::Nth(3), Symbol::Last];
        Self { clock, cards: Vec::new(), order: symbols.into_iter().filter_map(asked).collect() }
    }

    /// Removes `card` if it has been entered, and otherwise adds it at `segment`, if one is given.
    pub fn toggle(&mut self, card: Card, segment: Option<Segment>) {
        if self.cards.extract_if(.., |(entered, _)| *entered == card).count() == 0 {
            self.cards.extend(segment.map(|segment| (card, segment)));
        }
    }

    /// The cards entered so far, as a layout whose order of play is not meaningful.
    pub fn so_far(&self) -> Layout {
        self.layout_of(self.cards.clone())
    }

    /// The complete layout, in an order of play that agrees with the players' answers.
    pub fn layout(&self) -> Result<Layout, IncompleteLayout> {
        let (dial, count) = (Dial::new(self.clock), self.cards.len());
        let drawn = self.cards.iter().filter(|&&(_, at)| dial.shows(at, Symbol::Draw)).count();
        let (fewest, most) = match self.clock.can_turn() && self.clock.has(Symbol::Draw) {
            true => (Card::COUNT / 2, Card::COUNT),
            false => [(Card::COUNT / 2 + drawn).min(Card::COUNT); 2].into(),
        };
        if count < fewest {
            return Err(IncompleteLayout::Lacks(fewest - count));
        } else if count > most {
            return Err(IncompleteLayout::Surplus(count - most));
        }
        let (mut turns, mut left) = (vec![None; count], self.cards.clone());
        for &(symbol, segment) in &self.order {
            let segment = segment.ok_or(IncompleteLayout::Unanswered)?;
            let spare = left
                .iter()
                .position(|&(_, at)| at == segment)
                .ok_or(IncompleteLayout::Order(segment))?;
            let turn = if let Symbol::Nth(nth) = symbol { usize::from(nth) } else { count };
            left.remove(spare);
            turns[turn - 1] = Some(segment);
        }
        // Fill the remaining turns from the remaining cards' segments. Within a segment, the cards
        // keep their order.
        let (mut others, mut cards) = (left.into_iter().map(|(_, at)| at), self.cards.clone());
        let played = turns.into_iter().filter_map(|segment| {
            let segment = segment.or_else(|| others.next())?;
            Some(cards.remove(cards.iter().position(|&(_, at)| at == segment)?))
        });
        Ok(self.layout_of(played.collect()))
    }

    /// The segment that breaks the fewest rules when the totals have to rise from it. Some clocks
    /// let the players choose that segment, and the app does not know their choice, so it uses this
    /// one.
    pub fn likeliest_start(layout: &Layout) -> Segment {
        let violations = |start: &Segment| Verdict::from_start(layout, *start).violations.len();
        Segment::ALL.into_iter().min_by_key(violations).unwrap_or_default()
    }

    fn layout_of(&self, cards: Vec<(Card, Segment)>) -> Layout {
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
