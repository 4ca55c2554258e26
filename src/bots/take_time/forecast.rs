//! One seat's estimate of each segment: what it holds, what it will add up to, and what range it
//! has to end in.

use super::board::{PrivateState, PublicBoard};
use super::context::AttemptContext;
use super::rules::TotalRule;

/// An inclusive range of pips (points of card value). An open end is represented by
/// [`Interval::FAR`] or its negative.
#[derive(Clone, Copy)]
pub struct Interval {
    pub min: i32,
    pub max: i32,
}

impl Interval {
    pub const FAR: i32 = 99;
    const ANY: Self = Self { min: -Self::FAR, max: Self::FAR };

    /// The distance between this interval and `from..=to`, or 0 if they overlap.
    #[inline]
    pub fn gap(self, from: i32, to: i32) -> i32 {
        (self.min - to).max(0) + (from - self.max).max(0)
    }

    fn narrow(&mut self, from: i32, to: i32) {
        *self = Self { min: self.min.max(from), max: self.max.min(to) };
    }
}

/// One seat's estimate of one segment. Each card that the seat cannot see is assumed to have the
/// value that the plan wanted in its place.
#[derive(Clone, Copy)]
pub struct SegmentForecast {
    /// The number of cards in the segment.
    pub count: u8,
    /// The sum of their pips (their values, as they count towards a total).
    pub pips: u8,
    /// The value of the first card, or 0 if the segment is empty.
    pub first: u8,
    /// How many of the cards the seat cannot see.
    pub unseen_count: u8,
    /// How many more cards the plan asks for here.
    pub vacant: u8,
    /// The value that the plan wants next, if it wants another card.
    pub want: Option<u8>,
    /// The figure that has to ascend round the clock (the total, or on some clocks the difference),
    /// if the rest of the plan is met.
    pub measure: i32,
    /// The final total, if the rest of the plan is met.
    pub total: i32,
    /// The range that the neighbouring segments leave for `measure`.
    pub order: Interval,
    /// The range that the cap on totals and the symbols (rules printed on segments) leave for
    /// `total`.
    pub symbols: Interval,
}

impl SegmentForecast {
    #[inline]
    pub fn all(context: &AttemptContext, board: &PublicBoard, player: &PrivateState) -> [Self; 6] {
        let mut all: [Self; 6] =
            std::array::from_fn(|segment| Self::unconstrained(context, board, player, segment));
        let start = context.proposed_plan.start.index();
        for rank in 1..6 {
            let (before, segment) = ((start + rank - 1) % 6, (start + rank) % 6);
            (all[before].order.max, all[segment].order.min) =
                (all[segment].measure, all[before].measure);
        }
        if context.rules.spread < u8::MAX {
            let spread = i32::from(context.rules.spread);
            for (segment, other) in
                (0..6).flat_map(|segment| (1..6).map(move |step| (segment, (segment + step) % 6)))
            {
                let total = all[other].total;
                all[segment].symbols.narrow(total - spread, total + spread);
            }
        }
        for &(segment, total_rule) in &context.requirements().total_rules {
            apply_total_rule(&mut all, segment, total_rule);
        }
        all
    }

    /// The forecast of one segment, before the other segments narrow its ranges.
    #[inline]
    fn unconstrained(
        context: &AttemptContext,
        board: &PublicBoard,
        player: &PrivateState,
        segment: usize,
    ) -> Self {
        let (count, pips) = (
            board.counts[segment],
            board.pips[segment] - player.guessed[segment] + player.pips[segment],
        );
        let first = if player.firsts[segment] == 0 {
            board.firsts[segment]
        } else {
            player.firsts[segment]
        };
        let (vacant, want) = (
            context.outlines[segment].saturating_sub(count),
            context.want(segment, count, pips, first),
        );
        let (so_far, target) = (i32::from(pips), i32::from(context.segment_plan(segment).target));
        let (measure, total) = match (context.rules.compares_differences, want) {
            (true, None) => ((so_far - 2 * i32::from(first)).abs(), so_far),
            (true, Some(_)) if count == 0 => {
                (target, context.rules.total(&context.ideal_values.by_segment[segment]).into())
            }
            (true, Some(want)) => (target, so_far + i32::from(want)),
            (false, None) if count == 1 => (first.into(), first.into()),
            (false, _) => {
                let more = i32::from(vacant);
                let total = target.clamp(so_far + more, so_far + 12 * more);
                (total, total)
            }
        };
        Self {
            count,
            pips,
            first,
            unseen_count: board.hidden[segment] - player.hidden[segment].count_ones() as u8,
            vacant,
            want,
            measure,
            total,
            order: Interval::ANY,
            symbols: Interval {
                min: -Interval::FAR,
                max: i32::from(context.rules.cap).min(Interval::FAR),
            },
        }
    }
}

/// Narrows the allowed totals of every segment that a symbol in `segment` concerns.
fn apply_total_rule(all: &mut [SegmentForecast; 6], segment: usize, total_rule: TotalRule) {
    let totals = all.map(|forecast| forecast.total);
    // Keeps a total at least `least` away from `point`, on the side where that total is heading.
    let keep_off =
        |forecast: &mut SegmentForecast, point: i32, least: i32, is_above: bool| match is_above {
            true => forecast.symbols.narrow(point + least, Interval::FAR),
            false => forecast.symbols.narrow(-Interval::FAR, point - least),
        };
    match total_rule {
        TotalRule::Sum(from, to) => all[segment].symbols.narrow(from.into(), to.into()),
        TotalRule::Equal(other) => {
            all[segment].symbols.narrow(totals[other], totals[other]);
            all[other].symbols.narrow(totals[segment], totals[segment]);
        }
        TotalRule::Gap(least, other) => {
            let is_above = totals[segment] > totals[other];
            keep_off(&mut all[segment], totals[other], least.into(), is_above);
            keep_off(&mut all[other], totals[segment], least.into(), !is_above);
        }
        TotalRule::Near(goal) => {
            let goal = i32::from(goal);
            for other in (0..6).filter(|&other| other != segment) {
                let distance = (totals[other] - goal).abs();
                all[segment].symbols.narrow(goal - distance, goal + distance);
                keep_off(
                    &mut all[other],
                    goal,
                    (totals[segment] - goal).abs(),
                    totals[other] > goal,
                );
            }
        }
    }
}
