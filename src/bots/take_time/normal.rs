//! A teammate that sorts: it guesses where its card ranks among those still to be played, and puts
//! it in the free place of that rank in the clock's sketch. It looks no further than its own move.

use super::baselines::has_waited;
use super::sketch::{Sketch, Worth};
use crate::bots::Knowledge;
use crate::engine::Chance;
use crate::games::take_time::{
    Action, BySegment, CAP, Card, Centre, End, Face, Phase, Segment, Suit, Symbol, TakeTime, View,
};

/// How bad a move is. Missing a card's rank by one place costs [`PLACE`].
type Cost = i32;

const PLACE: Cost = 100;
/// A move that loses the attempt for certain.
const FATAL: Cost = 100 * PLACE;
const MIDDLE: Worth = 65;
/// A card this far from what teammates will assume is worth showing.
const SURPRISE: Worth = 30;

pub fn choose(knows: &Knowledge<TakeTime>, _: &mut Chance) -> Action {
    follow(Sketch::of(knows.view.clock()), knows)
}

pub fn follow(sketch: &Sketch, knows: &Knowledge<TakeTime>) -> Action {
    let view = &knows.view;
    if let Phase::Discussion(_) = view.phase {
        return Action::Look;
    }
    let reading = Reading::new(view, sketch);
    let moves =
        view.playable_cards().flat_map(|card| view.open_segments().map(move |at| (card, at)));
    let (card, segment) =
        moves.min_by_key(|&(card, at)| reading.cost(card, at)).expect("an awaited seat has a move");

    let fits_badly = reading.misfit(card, segment) > PLACE;
    if matches!(view.phase, Phase::Offer(_)) && fits_badly && !has_waited(knows) {
        return Action::Wait;
    }
    Action::Place { card, segment, face: reading.face(card, segment) }
}

struct Reading<'a> {
    view: &'a View,
    lead: Cost,
    /// The cards that each segment still wants, the next one first.
    free: BySegment<Vec<Worth>>,
    /// Each segment's total so far, if its face-down cards are what the plan wanted.
    totals: BySegment<Worth>,
    /// The cards that teammates may still hold.
    unseen: Vec<Card>,
}

impl<'a> Reading<'a> {
    fn new(view: &'a View, sketch: &Sketch) -> Self {
        let mut free = sketch.under(&view.plan, view.clock());
        let mut totals = BySegment::default();
        let mut unseen = Card::deck();
        unseen.retain(|card| {
            !view.hand.contains(card) && view.placed.iter().all(|it| it.card != Some(*card))
        });
        for placed in &view.placed {
            let wanted = &mut free[placed.segment];
            let value = placed.card.map(worth).or(wanted.first().copied()).unwrap_or(MIDDLE);
            take_nearest(wanted, |&wish| wish - value);
            totals[placed.segment] += value;
            if placed.card.is_none() {
                let other_suit = |card: &Card| if card.suit() == placed.suit { 0 } else { 1000 };
                take_nearest(&mut unseen, |card| worth(*card) - value + other_suit(card));
            }
        }
        Self { view, lead: sketch.lead.into(), free, totals, unseen }
    }

    fn cost(&self, card: Card, segment: Segment) -> Cost {
        let symbols = self.view.dial.symbols();
        let (high, extreme) = (worth(card), (worth(card) - MIDDLE).abs());
        // Cards far from the middle go early: their rank is the surest.
        self.misfit(card, segment) - self.lead * high - 2 * extreme
            + self.crowding(card, segment)
            + symbols.map(|(at, symbol)| self.symbol_cost(card, segment, at, symbol)).sum::<Cost>()
    }

    fn count(&self, segment: Segment) -> Cost {
        self.view.placed_at(segment).count() as Cost
    }

    /// How many places `card` is from the rank of the card that `segment` wants next.
    fn misfit(&self, card: Card, segment: Segment) -> Cost {
        let Some(&wish) = self.free[segment].first() else {
            return 3 * (PLACE + worth(card));
        };
        let places = || self.free.values().iter().flatten();
        let lowest_rank = PLACE * places().filter(|&&other| other < wish).count() as Cost;
        let highest_rank = PLACE * (places().filter(|&&other| other <= wish).count() as Cost - 1);
        let rank = self.rank(card, places().count() as Cost);
        (rank - rank.clamp(lowest_rank, highest_rank)).abs() + 3 * (worth(card) - wish).abs()
    }

    /// Where `card` is likely to stand among the cards yet to be played, on a scale of `places`.
    fn rank(&self, card: Card, places: Cost) -> Cost {
        let beaten = |cards: &[Card]| -> Cost {
            let halves = cards.iter().map(|other| 1 + card.value().cmp(&other.value()) as Cost);
            halves.sum::<Cost>() * PLACE / 2
        };
        let others = (self.view.cards_left() - self.view.hand.len()) as Cost;
        let below_theirs = beaten(&self.unseen) * others / (self.unseen.len() as Cost).max(1);
        let below_mine = beaten(&self.view.hand) - PLACE / 2;
        let rivals = self.view.cards_left() as Cost - 1;
        (below_mine + below_theirs) * (places - 1) / rivals.max(1)
    }

    /// Keeps each segment to its number of cards and under the cap, and keeps enough cards back
    /// for the segments that are still owed some.
    fn crowding(&self, card: Card, segment: Segment) -> Cost {
        let demanded = |segment: Segment| self.demanded_cards(segment);
        let owed = |at: Segment| (Cost::from(demanded(at).unwrap_or(1)) - self.count(at)).max(0);
        let spare = self.view.cards_left() as Cost - Segment::ALL.map(owed).iter().sum::<Cost>();
        let capped = !self.view.clock().rules().says(Centre::NoCap);
        let over = capped && self.totals[segment] + worth(card) > 10 * Worth::from(CAP);
        match owed(segment) {
            0 if demanded(segment).is_some() || spare <= 0 => FATAL,
            _ if over => 5 * PLACE,
            _ => 0,
        }
    }

    /// Whether the room that is left in `segment` is all needed for later places in the order.
    fn is_spoken_for(&self, segment: Segment) -> bool {
        let is_later = |symbol: &Symbol| matches!(symbol, Symbol::Nth(nth) if *nth > self.view.dial.cards_down + 1);
        let later = self.view.dial.symbols_at(segment).filter(is_later).count() as Cost;
        self.demanded_cards(segment)
            .is_some_and(|cards| self.count(segment) + later >= cards.into())
    }

    fn demanded_cards(&self, segment: Segment) -> Option<u8> {
        let printed = self.view.dial.symbols_at(segment).find_map(|symbol| match symbol {
            Symbol::Count(count) => Some(count),
            Symbol::Suits { solar, lunar } => Some(solar + lunar),
            _ => None,
        });
        printed.or(self.view.clock().rules().needs_pairs().then_some(2))
    }

    /// What the symbol `at` one segment makes of placing `card` on `segment`.
    fn symbol_cost(&self, card: Card, segment: Segment, at: Segment, symbol: Symbol) -> Cost {
        let here = segment == at;
        let fatal_if = |broken: bool| if broken { FATAL } else { 0 };
        match symbol {
            Symbol::Nth(nth) if self.view.dial.cards_down + 1 == nth => fatal_if(!here),
            Symbol::Nth(_) if here => fatal_if(self.is_spoken_for(at)),
            Symbol::Last if self.view.cards_left() == 1 => fatal_if(!here),
            Symbol::Last if here && self.free[at].len() <= 1 => 3 * PLACE,
            Symbol::Without(from, to) => fatal_if(here && (from..=to).contains(&card.value())),
            Symbol::Suits { solar, lunar } if here => {
                let wanted = if card.suit() == Suit::Solar { solar } else { lunar };
                let held = self.view.placed_at(at).filter(|placed| placed.suit == card.suit());
                fatal_if(held.count() >= wanted.into())
            }
            Symbol::Extreme(end, suit) if here => self.extreme_cost(card, at, end, suit),
            _ => 0,
        }
    }

    /// Draws a card that may well be the highest or lowest played to the segment that wants it.
    fn extreme_cost(&self, card: Card, at: Segment, end: End, suit: Option<Suit>) -> Cost {
        let counts = |card: &Card| suit.is_none_or(|suit| card.suit() == suit);
        let from_end = |card: Card| match end {
            End::Low => Cost::from(card.value() - 1),
            End::High => Cost::from(Card::TOP_VALUE - card.value()),
        };
        let served = self.view.placed_at(at).filter_map(|placed| placed.card).filter(counts);
        let is_best = counts(&card) && served.map(from_end).all(|other| other > from_end(card));
        if is_best { -(3 - from_end(card)).max(0) * PLACE } else { 0 }
    }

    fn face(&self, card: Card, segment: Segment) -> Face {
        let left = usize::from(self.view.allowance_left());
        let expected = self.free[segment].first();
        let surprising = expected.is_none_or(|wish| (worth(card) - wish).abs() >= SURPRISE);
        // Near the end, an allowance that is saved is wasted.
        let to_spare = left + 6 >= self.view.cards_left();
        if left > 0 && (surprising || to_spare) { Face::Up } else { Face::Down }
    }
}

fn worth(card: Card) -> Worth {
    10 * Worth::from(card.value())
}

/// Removes the item whose `offset` is nearest to zero.
fn take_nearest<T>(items: &mut Vec<T>, offset: impl Fn(&T) -> Worth) {
    if let Some(index) = (0..items.len()).min_by_key(|&index| offset(&items[index]).abs()) {
        items.remove(index);
    }
}
