//! Sorts plans by their shape, so that the plans on offer really differ and each has a name.

use super::super::ideal_values::SegmentValues;
use crate::games::take_time::{ProposedPlan, Segment};

/// The idea behind a plan: how it shares the cards out, going clockwise from the clock's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanIdea {
    /// The first two segments, or more, take one card each.
    Singles,
    /// The first segment takes one card, and the second takes several.
    OneCard,
    /// The first segment takes several low cards.
    LowPile,
    /// The first segment takes several cards, which are not all low.
    FullStart,
    /// Two cards everywhere, mostly close in value.
    LikePairs,
    /// Two cards everywhere, mostly a high one with a low one.
    MixedPairs,
}

impl PlanIdea {
    pub fn of(plan: &ProposedPlan) -> Self {
        let middles = plan
            .parts
            .values()
            .map(|part| part.outlines.iter().map(|outline| outline.middle()).collect());
        Self::of_values(&middles, plan.start)
    }

    pub(super) fn of_values(by_segment: &[SegmentValues; 6], start: Segment) -> Self {
        /// The six pairs' differences add up to 6 if like goes with like, and to 36 at the most.
        const MIXED_FROM: u8 = 24;
        if by_segment.iter().all(|values| values.len() == 2) {
            let spread: u8 = by_segment.iter().map(|pair| pair[0].abs_diff(pair[1])).sum();
            return if spread < MIXED_FROM { Self::LikePairs } else { Self::MixedPairs };
        }
        let (first, second) = (&by_segment[start.index()], &by_segment[start.turned(1).index()]);
        match (first.len(), second.len()) {
            (1, 1) => Self::Singles,
            (1, _) => Self::OneCard,
            _ if first.iter().all(|&value| value <= 4) => Self::LowPile,
            _ => Self::FullStart,
        }
    }
}
