//! Computes a layout's shortfall: how far it is from passing, in pips (units of card value). The
//! shortfall is 0 exactly when the real verdict is a pass, and gives the search a measure of near
//! misses.
//!
//! A layout is the cards placed round the clock, and a symbol is a rule printed on a segment.

use super::rules::{
    CompiledRules, EVERY_SEGMENT, ExtremeRule, Requirements, TotalRule, card_bit, segments_in,
};
use crate::engine::Seat;
use crate::games::take_time::{Card, Dial, Face, Layout, Placement, Segment, Suit};

/// The shortfall, in pips, that a card in the wrong place counts as.
pub const MISPLACED_CARD: u32 = 4;

/// The cards on the table with their true values, including those that lie face down.
#[derive(Clone, Copy, Default)]
pub struct TrueLayout {
    /// The cards in each segment, as a bit set.
    cards: [u32; 6],
    /// The sum of the printed values in each segment.
    printed: [u8; 6],
    /// The value of each segment's first card.
    firsts: [u8; 6],
    /// Each card in the order of play, as the index of its bit in a set of cards.
    played: [u8; Card::COUNT],
    /// The segment of each of those cards.
    segments: [u8; Card::COUNT],
    cards_placed: u8,
}

/// The figures of each segment that the ascending order and the symbols about totals are judged on.
#[derive(Clone, Copy)]
pub struct SegmentFigures {
    /// What has to ascend round the clock: the totals, or on some clocks the differences.
    pub measures: [u8; 6],
    pub totals: [u8; 6],
    /// The value of each segment's first card.
    pub firsts: [u8; 6],
}

impl TrueLayout {
    pub fn add(&mut self, card: Card, segment: usize) {
        if self.cards[segment] == 0 {
            self.firsts[segment] = card.value();
        }
        self.cards[segment] |= card_bit(card);
        self.printed[segment] += card.value();
        let nth = usize::from(self.cards_placed);
        (self.played[nth], self.segments[nth]) =
            (card_bit(card).trailing_zeros() as u8, segment as u8);
        self.cards_placed += 1;
    }

    /// The same cards in the form that the real rules judge. It does not say who played each.
    pub fn layout(&self, dial: Dial) -> Layout {
        let placement = |(&bit, &segment): (&u8, &u8)| Placement {
            seat: Seat::FIRST,
            card: Card::new(if bit < 16 { Suit::Solar } else { Suit::Lunar }, bit % 16 + 1),
            segment: Segment::ALL[usize::from(segment)],
            face: Face::Up,
        };
        let played = self.played.iter().zip(&self.segments).take(self.cards_placed.into());
        Layout::new(dial, played.map(placement).collect())
    }

    pub fn figures(&self, rules: &CompiledRules) -> SegmentFigures {
        const HIGH_CARDS: u32 = 0x0e00_0e00;
        let Self { cards, printed, firsts, .. } = *self;
        let totals =
            std::array::from_fn(|segment| match rules.shrinks && cards[segment].count_ones() > 1 {
                true => printed[segment] - 10 * (cards[segment] & HIGH_CARDS).count_ones() as u8,
                false => printed[segment],
            });
        let differences = || {
            std::array::from_fn(|segment| {
                (printed[segment] - firsts[segment]).abs_diff(firsts[segment])
            })
        };
        SegmentFigures {
            measures: if rules.compares_differences { differences() } else { totals },
            totals,
            firsts,
        }
    }

    /// The shortfall of the finished layout, with the dial turned `turns` steps clockwise.
    pub fn shortfall(&self, rules: &CompiledRules, turns: u8) -> u32 {
        let requirements = rules.requirements(turns);
        let elsewhere = |wanted: u8, segment: u8| (wanted & !(1 << segment)).count_ones();
        let early = requirements
            .due
            .iter()
            .zip(self.segments)
            .map(|(&due, segment)| elsewhere(due, segment));
        let latest = self.segments[usize::from(self.cards_placed.saturating_sub(1))];
        let misplaced = early.sum::<u32>() + elsewhere(requirements.last, latest);
        MISPLACED_CARD * misplaced + self.shortfall_in_any_order(rules, requirements)
    }

    /// The shortfall without the symbols that depend on the order in which the cards were played.
    pub fn shortfall_in_any_order(
        &self,
        rules: &CompiledRules,
        requirements: &Requirements,
    ) -> u32 {
        let mut misplaced = 0;
        for (segment, &cards) in self.cards.iter().enumerate() {
            let [solars, lunars] =
                [cards & 0xfff, cards >> 16].map(|suit_cards| suit_cards.count_ones() as u8);
            let wrong = 2 * outside(
                solars + lunars,
                requirements.fewest[segment],
                requirements.most[segment],
            ) + solars
                .saturating_sub(requirements.most_of_suit[segment][Suit::Solar as usize])
                + lunars.saturating_sub(requirements.most_of_suit[segment][Suit::Lunar as usize]);
            misplaced += u32::from(wrong);
        }
        for (value, &allowed_segments) in requirements.allowed_segments.iter().enumerate().skip(1) {
            let holds = |&segment: &usize| self.cards[segment] & 0x1_0001 << (value - 1) != 0;
            misplaced +=
                segments_in(!allowed_segments & EVERY_SEGMENT).filter(holds).count() as u32;
        }
        let played = self.cards.iter().fold(0, |all, cards| all | cards);
        let extremes =
            requirements.extremes.iter().map(|&extreme| self.extreme_miss(extreme, played));
        MISPLACED_CARD * misplaced
            + extremes.sum::<u32>()
            + self.figures(rules).shortfall(rules, requirements, requirements.start)
    }

    /// The shortfall of one symbol that needs the highest or lowest of the `played` cards.
    fn extreme_miss(&self, extreme: ExtremeRule, played: u32) -> u32 {
        let miss = |held: u8, wanted: u8| match held.abs_diff(wanted) {
            0 => 0,
            gap => MISPLACED_CARD / 2 + u32::from(gap) / 2,
        };
        let (held, least) = (extreme.best(self.cards[extreme.segment]), extreme.best(played));
        match extreme.partner {
            None => miss(held, least),
            // Both segments carry the symbol, but it is one rule.
            Some(partner) if partner < extreme.segment => 0,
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

impl SegmentFigures {
    /// The shortfall of the rules about totals and order. The order begins at `start`, or if that
    /// is `None`, wherever gives the least shortfall.
    pub fn shortfall(
        &self,
        rules: &CompiledRules,
        requirements: &Requirements,
        start: Option<usize>,
    ) -> u32 {
        let Self { measures, totals, firsts } = self;
        let least = totals.iter().copied().fold(u8::MAX, u8::min);
        let most = rules.cap.min(least.saturating_add(rules.spread));
        let mut pips = falls(measures, start);
        pips += totals.iter().map(|total| u32::from(total.saturating_sub(most))).sum::<u32>();
        if requirements.hour.is_some() {
            pips += falls(firsts, requirements.hour);
        }
        for &(segment, total_rule) in &requirements.total_rules {
            let total = totals[segment];
            pips += u32::from(match total_rule {
                TotalRule::Sum(from, to) => outside(total, from, to),
                TotalRule::Near(goal) => {
                    let nearest = totals
                        .iter()
                        .fold(u8::MAX, |nearest, other| nearest.min(other.abs_diff(goal)));
                    total.abs_diff(goal) - nearest
                }
                TotalRule::Gap(least, other) => least.saturating_sub(total.abs_diff(totals[other])),
                TotalRule::Equal(other) => total.abs_diff(totals[other]),
            });
        }
        pips
    }
}

/// The sum of the drops from each segment to the next, going round the clock. The drop into `start`
/// is allowed, or the largest drop if `start` is `None`.
fn falls(figures: &[u8; 6], start: Option<usize>) -> u32 {
    let falls: [u32; 6] = std::array::from_fn(|segment| {
        figures[(segment + 5) % 6].saturating_sub(figures[segment]).into()
    });
    let excused = start.map_or_else(|| falls.into_iter().fold(0, u32::max), |start| falls[start]);
    falls.iter().sum::<u32>() - excused
}

/// How far `figure` lies outside `from..=to`.
pub fn outside(figure: u8, from: u8, to: u8) -> u8 {
    from.saturating_sub(figure) + figure.saturating_sub(to)
}
