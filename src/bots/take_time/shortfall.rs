//! How far a layout is from passing, in pips. It is 0 exactly where the verdict is a pass.

use super::setting::{Setting, bit, values};
use super::sight::{Board, measure};
use crate::games::take_time::{Card, End, Segment, Suit, Symbol};

/// What a card in the wrong place counts for.
const MISPLACED: u32 = 4;

/// The cards on the table, as they really are.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    cards: [u32; 6],
    totals: [u8; 6],
    firsts: [u8; 6],
    out_of_turn: u8,
    latest: u8,
}

impl Tally {
    /// `down` is how many cards came before.
    pub fn add(&mut self, setting: &Setting, card: Card, at: usize, down: u8) {
        if self.cards[at] == 0 {
            self.firsts[at] = card.value();
        }
        self.cards[at] |= bit(card);
        self.totals[at] += card.value();
        let due = setting.due.get(usize::from(down)).copied().flatten();
        self.out_of_turn += u8::from(due.is_some_and(|due| due != at));
        self.latest = at as u8;
    }

    pub fn measure(&self, setting: &Setting, at: usize) -> u8 {
        if setting.compares_differences {
            return measure(setting, self.totals[at], self.firsts[at]);
        }
        self.total(setting, at)
    }

    fn total(&self, setting: &Setting, at: usize) -> u8 {
        const HIGH_CARDS: u32 = 0x0e00_0e00;
        let shrinks = setting.shrinks && self.cards[at].count_ones() > 1;
        self.totals[at]
            - if shrinks { 10 * (self.cards[at] & HIGH_CARDS).count_ones() as u8 } else { 0 }
    }

    pub fn shortfall(&self, setting: &Setting, board: &Board) -> u32 {
        let mut misplaced = u32::from(self.out_of_turn);
        for (at, &count) in board.counts.iter().enumerate() {
            misplaced += 2 * u32::from(outside(count, setting.fewest[at], setting.most[at]));
        }
        let measures = std::array::from_fn(|at| self.measure(setting, at));
        let totals = std::array::from_fn(|at| self.total(setting, at));
        let mut pips = of_readings(setting, &measures, &totals, &self.firsts, board.turns);
        let played = self.cards.iter().fold(0, |all, cards| all | cards);
        for &(printed, symbol) in setting.rules.symbols() {
            let at = located(printed, board.turns);
            match symbol {
                Symbol::Count(count) => misplaced += u32::from(board.counts[at].abs_diff(count)),
                Symbol::Suits { solar, .. } => {
                    misplaced += u32::from(board.solars[at].abs_diff(solar));
                }
                Symbol::Last => misplaced += u32::from(usize::from(self.latest) != at),
                Symbol::Without(from, to) => {
                    let forbidden = (1 << to) - (1 << (from - 1));
                    misplaced += (values(self.cards[at], None) & forbidden).count_ones();
                }
                Symbol::Extreme(end, suit) => {
                    pips += miss(extreme(self.cards[at], end, suit), extreme(played, end, suit));
                }
                Symbol::LowWith(other) if printed.index() < other.index() => {
                    pips += self.low_pair(played, at, located(other, board.turns));
                }
                _ => {}
            }
        }
        pips + MISPLACED * misplaced
    }

    fn low_pair(&self, played: u32, one: usize, other: usize) -> u32 {
        let lowest = |cards: u32| extreme(cards, End::Low, None);
        let least = lowest(played);
        let is_twinned = (played >> least & played >> (least + 16)) & 1 == 1;
        let second = if is_twinned { least } else { lowest(played & !(0x1_0001 << least)) };
        let (one, other) = (lowest(self.cards[one]), lowest(self.cards[other]));
        miss(one.min(other), least) + miss(one.max(other), second)
    }
}

/// The part of the shortfall that can be read from totals and first cards.
pub fn of_totals(setting: &Setting, totals: &[u8; 6], firsts: &[u8; 6], turns: u8) -> u32 {
    let measures = std::array::from_fn(|at| measure(setting, totals[at], firsts[at]));
    of_readings(setting, &measures, totals, firsts, turns)
}

/// The same, where a difference cannot be worked out from a total because high cards shrink.
pub fn of_readings(
    setting: &Setting,
    measures: &[u8; 6],
    totals: &[u8; 6],
    firsts: &[u8; 6],
    turns: u8,
) -> u32 {
    let mut pips = falls(measures, setting.start.map(|start| (start + usize::from(turns)) % 6));
    pips += totals.iter().map(|total| u32::from(total.saturating_sub(setting.cap))).sum::<u32>();
    if setting.hour.is_some() {
        pips += falls(firsts, setting.hour);
    }
    if setting.spread < u8::MAX {
        let least = totals.iter().copied().fold(u8::MAX, u8::min);
        let excess = |total: &u8| u32::from((total - least).saturating_sub(setting.spread));
        pips += totals.iter().map(excess).sum::<u32>();
    }
    for &(printed, symbol) in setting.rules.symbols() {
        let total = totals[located(printed, turns)];
        let gap = |other: Segment| total.abs_diff(totals[located(other, turns)]);
        pips += u32::from(match symbol {
            Symbol::Sum(from, to) => outside(total, from, to),
            Symbol::Near(goal) => {
                total.abs_diff(goal) - totals.iter().fold(u8::MAX, |it, t| it.min(t.abs_diff(goal)))
            }
            Symbol::Gap(least, other) => least.saturating_sub(gap(other)),
            Symbol::Equal(other) => gap(other),
            _ => 0,
        });
    }
    pips
}

/// The sum of the falls round the clock, but for the one at `start`, or else the largest.
fn falls(readings: &[u8; 6], start: Option<usize>) -> u32 {
    let falls: [u32; 6] =
        std::array::from_fn(|at| readings[(at + 5) % 6].saturating_sub(readings[at]).into());
    let excused = start.map_or_else(|| falls.into_iter().fold(0, u32::max), |start| falls[start]);
    falls.iter().sum::<u32>() - excused
}

pub fn located(printed: Segment, turns: u8) -> usize {
    (printed.index() + usize::from(turns)) % 6
}

fn outside(figure: u8, from: u8, to: u8) -> u8 {
    from.saturating_sub(figure) + figure.saturating_sub(to)
}

/// How many values lie beyond the set's highest or lowest. 12 if it has none.
fn extreme(cards: u32, end: End, suit: Option<Suit>) -> u32 {
    match end {
        End::Low => values(cards, suit).trailing_zeros().min(12),
        End::High => values(cards, suit).leading_zeros() - 20,
    }
}

fn miss(held: u32, wanted: u32) -> u32 {
    if held == wanted { 0 } else { MISPLACED / 2 + held.abs_diff(wanted) / 2 }
}
