//! What a clock asks of each segment and of each two, once it is settled which cards are played.

use super::position::{Cards, DEALT, Deal, each};
use crate::bots::take_time::shortfall::located;
use crate::games::take_time::{End, Suit, Symbol};

/// A segment's cards.
#[derive(Clone, Copy, Default)]
pub struct Pile {
    pub cards: Cards,
    pub count: u8,
    pub printed: u8,
    /// The total if each card shares the segment. No card that joins can bring it lower.
    pub least: u8,
}

impl Pile {
    pub fn with(self, deal: &Deal, card: usize) -> Self {
        let value = deal.value(card);
        Self {
            cards: self.cards | 1 << card,
            count: self.count + 1,
            printed: self.printed + value,
            least: self.least + deal.setting.dial.pips(value, 2),
        }
    }

    pub fn total(self) -> u8 {
        if self.count == 1 { self.printed } else { self.least }
    }

    /// What the order compares.
    pub fn measure(self, deal: &Deal) -> u8 {
        let one = each(self.cards).next().filter(|_| deal.setting.compares_differences);
        one.map_or(self.total(), |one| self.printed.abs_diff(2 * deal.value(one)))
    }
}

pub struct Needs<'a> {
    deal: &'a Deal,
    /// By segment: the cards that may end there.
    pub welcome: [Cards; 6],
    /// Both ends are included.
    pub counts: [(u8, u8); 6],
    sums: [(u8, u8); 6],
    solars: [Option<u8>; 6],
    /// Sets of which a segment has to hold a card.
    wanted: Vec<(usize, Cards)>,
    /// The symbols that compare two totals, where they end up.
    comparisons: Vec<(usize, Symbol)>,
    turns: u8,
    pub drawn: u8,
}

impl<'a> Needs<'a> {
    /// `laid` are those of the `played` cards that are down, and `turns` is how the dial ends.
    pub fn new(deal: &'a Deal, played: Cards, laid: Cards, turns: u8, reach: &[u8; 24]) -> Self {
        let reaching = |at: usize| each(played).filter(move |&card| reach[card] >> at & 1 == 1);
        let mut needs = Self {
            deal,
            welcome: std::array::from_fn(|at| reaching(at).fold(laid, |set, card| set | 1 << card)),
            counts: [if deal.setting.rules.needs_pairs() { (2, 2) } else { (1, 24) }; 6],
            sums: [(0, deal.setting.cap); 6],
            solars: [None; 6],
            wanted: Vec::new(),
            comparisons: Vec::new(),
            turns,
            drawn: played.count_ones() as u8 - DEALT,
        };
        for &(printed, symbol) in deal.setting.rules.symbols() {
            needs.note(located(printed, turns), symbol, played);
        }
        // A card that one segment cannot do without is welcome in no other.
        for &(here, card) in needs.wanted.iter().filter(|it| it.1.is_power_of_two()) {
            (0..6).filter(|&at| at != here).for_each(|at| needs.welcome[at] &= !card);
        }
        needs
    }

    fn note(&mut self, at: usize, symbol: Symbol, played: Cards) {
        let deal = self.deal;
        let values = |suit: Option<Suit>| {
            let among = played & deal.those(|card| suit.is_none_or(|suit| card.suit() == suit));
            let mut values: Vec<u8> = each(among).map(|card| deal.value(card)).collect();
            values.sort_unstable();
            (among, values)
        };
        match symbol {
            Symbol::Count(count) => self.counts[at] = (count, count),
            Symbol::Suits { solar, lunar } => {
                (self.counts[at], self.solars[at]) = ((solar + lunar, solar + lunar), Some(solar));
            }
            Symbol::Sum(from, to) => self.sums[at] = (from, to.min(deal.setting.cap)),
            Symbol::Without(from, to) => {
                self.welcome[at] &= deal.those(|card| !(from..=to).contains(&card.value()));
            }
            Symbol::Extreme(end, suit) => {
                let (among, values) = values(suit);
                let extreme = if end == End::Low { values.first() } else { values.last() };
                let wanted = extreme.map(|&value| among & deal.those(|it| it.value() == value));
                self.wanted.extend(wanted.map(|cards| (at, cards)));
            }
            Symbol::LowWith(_) => {
                let second = values(None).1[1];
                self.wanted.push((at, deal.those(|card| card.value() <= second)));
            }
            Symbol::Near(_) | Symbol::Gap(..) | Symbol::Equal(_) => {
                self.comparisons.push((at, symbol))
            }
            Symbol::Draw if self.drawn < DEALT => self.counts[at].1 = self.drawn,
            // The order of play decides these.
            Symbol::Nth(_) | Symbol::Last | Symbol::Draw | Symbol::Turn(_) | Symbol::Blocked => {}
        }
    }

    /// Whether `pile` is wrong for the segment, whatever joins it.
    pub fn is_overfull(&self, at: usize, pile: Pile) -> bool {
        pile.count > self.counts[at].1
            || pile.least > self.sums[at].1
            || pile.cards & !self.welcome[at] != 0
    }

    /// Whether a pile that is not overfull is enough.
    pub fn is_met(&self, at: usize, pile: Pile) -> bool {
        let solars = (pile.cards & self.deal.solars).count_ones() as u8;
        pile.count >= self.counts[at].0
            && (self.sums[at].0..=self.sums[at].1).contains(&pile.total())
            && self.solars[at].is_none_or(|wanted| wanted == solars)
            && self.wanted.iter().all(|&(here, cards)| here != at || pile.cards & cards != 0)
    }

    /// Whether the segments that draw can bring every card that is played, if those of them that
    /// are still `open` get the `free` cards that suit that best.
    pub fn can_draw(
        &self,
        piles: &[Pile; 6],
        mut open: impl Iterator<Item = usize>,
        free: Cards,
    ) -> bool {
        let is_open = open.any(|at| self.draws_at(at));
        let laid = (0..6).filter(|&at| self.draws_at(at)).fold(0, |all, at| all | piles[at].cards);
        let drawing = laid | if is_open { free } else { 0 };
        // Each draw takes one more card that had come before it.
        let brings = |nth: u8| (drawing & ((1 << (DEALT + nth)) - 1)).count_ones() > u32::from(nth);
        (0..self.drawn).all(brings)
            && (self.drawn == DEALT || laid.count_ones() <= u32::from(self.drawn))
    }

    /// Whether a segment's total matters to any but the next.
    pub fn compares_totals(&self) -> bool {
        !self.comparisons.is_empty() || self.deal.setting.spread < u8::MAX
    }

    /// The cards of the `piles` that have drawn one.
    pub fn draws(&self, piles: &[Pile; 6]) -> u8 {
        (0..6).filter(|&at| self.draws_at(at)).map(|at| piles[at].count).sum()
    }

    pub fn draws_at(&self, at: usize) -> bool {
        self.deal.setting.draws >> at & 1 == 1
    }

    /// Whether two segments, each with its total, can stand together.
    pub fn agree(&self, one: (usize, u8), other: (usize, u8)) -> bool {
        let gap = one.1.abs_diff(other.1);
        let allows = |&(at, symbol): &(usize, Symbol)| {
            let (here, there) = match at {
                _ if at == one.0 => (one, other),
                _ if at == other.0 => (other, one),
                _ => return true,
            };
            match symbol {
                Symbol::Near(goal) => here.1.abs_diff(goal) <= there.1.abs_diff(goal),
                Symbol::Gap(least, to) => located(to, self.turns) != there.0 || gap >= least,
                Symbol::Equal(to) => located(to, self.turns) != there.0 || gap == 0,
                _ => true,
            }
        };
        gap <= self.deal.setting.spread && self.comparisons.iter().all(allows)
    }
}
