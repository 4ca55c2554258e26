//! How far a layout is from passing, in pips. It is 0 exactly where the verdict is a pass.

use super::rules::{Bond, Demands, EVERY_SEGMENT, Extreme, Rules, bit, members};
use crate::games::take_time::{Card, Suit};

/// What a card in the wrong place counts for.
pub const MISPLACED: u32 = 4;

/// The cards on the table, as they really are.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    cards: [u32; 6],
    printed: [u8; 6],
    firsts: [u8; 6],
    /// Where the first three cards went, and the latest.
    openings: [u8; 3],
    latest: u8,
    down: u8,
}

/// What the order and the symbols about totals read, by segment.
#[derive(Clone, Copy)]
pub struct Readings {
    pub measures: [u8; 6],
    pub totals: [u8; 6],
    pub firsts: [u8; 6],
}

impl Tally {
    pub fn add(&mut self, card: Card, at: usize) {
        if self.cards[at] == 0 {
            self.firsts[at] = card.value();
        }
        self.cards[at] |= bit(card);
        self.printed[at] += card.value();
        if let Some(opening) = self.openings.get_mut(usize::from(self.down)) {
            *opening = at as u8;
        }
        (self.latest, self.down) = (at as u8, self.down + 1);
    }

    pub fn readings(&self, rules: &Rules) -> Readings {
        const HIGH_CARDS: u32 = 0x0e00_0e00;
        let Self { cards, printed, firsts, .. } = *self;
        let totals = std::array::from_fn(|at| match rules.shrinks && cards[at].count_ones() > 1 {
            true => printed[at] - 10 * (cards[at] & HIGH_CARDS).count_ones() as u8,
            false => printed[at],
        });
        let differences =
            || std::array::from_fn(|at| (printed[at] - firsts[at]).abs_diff(firsts[at]));
        Readings {
            measures: if rules.compares_differences { differences() } else { totals },
            totals,
            firsts,
        }
    }

    /// With the dial so far turned.
    pub fn shortfall(&self, rules: &Rules, turns: u8) -> u32 {
        let demands = rules.demands(turns);
        let elsewhere = |wanted: u8, at: u8| (wanted & !(1 << at)).count_ones();
        let early = demands.due.iter().zip(self.openings).map(|(&due, at)| elsewhere(due, at));
        let misplaced = early.sum::<u32>() + elsewhere(demands.last, self.latest);
        MISPLACED * misplaced + self.shortfall_in_any_order(rules, demands)
    }

    /// All of it but what depends on which card came when.
    pub fn shortfall_in_any_order(&self, rules: &Rules, demands: &Demands) -> u32 {
        let mut misplaced = 0;
        for (at, &cards) in self.cards.iter().enumerate() {
            let [solars, lunars] = [cards & 0xfff, cards >> 16].map(|it| it.count_ones() as u8);
            let wrong = 2 * outside(solars + lunars, demands.fewest[at], demands.most[at])
                + solars.saturating_sub(demands.most_of_suit[at][Suit::Solar as usize])
                + lunars.saturating_sub(demands.most_of_suit[at][Suit::Lunar as usize]);
            misplaced += u32::from(wrong);
        }
        for (value, &welcome) in demands.welcome.iter().enumerate().skip(1) {
            let holds = |&at: &usize| self.cards[at] & 0x1_0001 << (value - 1) != 0;
            misplaced += members(!welcome & EVERY_SEGMENT).filter(holds).count() as u32;
        }
        let played = self.cards.iter().fold(0, |all, cards| all | cards);
        let extremes = demands.extremes.iter().map(|&it| self.extreme_miss(it, played));
        MISPLACED * misplaced
            + extremes.sum::<u32>()
            + self.readings(rules).shortfall(rules, demands, demands.start)
    }

    fn extreme_miss(&self, extreme: Extreme, played: u32) -> u32 {
        let miss = |held: u8, wanted: u8| match held.abs_diff(wanted) {
            0 => 0,
            gap => MISPLACED / 2 + u32::from(gap) / 2,
        };
        let (held, least) = (extreme.best(self.cards[extreme.at]), extreme.best(played));
        match extreme.partner {
            None => miss(held, least),
            // Both segments carry the symbol, but it is one rule.
            Some(partner) if partner < extreme.at => 0,
            Some(partner) => {
                let twins = 0x1_0001 << least;
                let second =
                    if played & twins == twins { least } else { extreme.best(played & !twins) };
                let other = extreme.best(self.cards[partner]);
                miss(held.min(other), least) + miss(held.max(other), second)
            }
        }
    }
}

impl Readings {
    /// With the order read from `start`, or else from wherever suits it best.
    pub fn shortfall(&self, rules: &Rules, demands: &Demands, start: Option<usize>) -> u32 {
        let Self { measures, totals, firsts } = self;
        let least = totals.iter().copied().fold(u8::MAX, u8::min);
        let most = rules.cap.min(least.saturating_add(rules.spread));
        let mut pips = falls(measures, start);
        pips += totals.iter().map(|total| u32::from(total.saturating_sub(most))).sum::<u32>();
        if demands.hour.is_some() {
            pips += falls(firsts, demands.hour);
        }
        for &(at, bond) in &demands.bonds {
            let total = totals[at];
            pips += u32::from(match bond {
                Bond::Sum(from, to) => outside(total, from, to),
                Bond::Near(goal) => {
                    let nearest = totals.iter().fold(u8::MAX, |it, t| it.min(t.abs_diff(goal)));
                    total.abs_diff(goal) - nearest
                }
                Bond::Gap(least, other) => least.saturating_sub(total.abs_diff(totals[other])),
                Bond::Equal(other) => total.abs_diff(totals[other]),
            });
        }
        pips
    }
}

/// The sum of the falls round the clock, but for the one at `start`, or else the largest.
fn falls(readings: &[u8; 6], start: Option<usize>) -> u32 {
    let falls: [u32; 6] =
        std::array::from_fn(|at| readings[(at + 5) % 6].saturating_sub(readings[at]).into());
    let excused = start.map_or_else(|| falls.into_iter().fold(0, u32::max), |start| falls[start]);
    falls.iter().sum::<u32>() - excused
}

pub fn outside(figure: u8, from: u8, to: u8) -> u8 {
    from.saturating_sub(figure) + figure.saturating_sub(to)
}
