//! The part of a simulation that stays the same for a whole attempt.
//!
//! A plan gives each segment a target (the total or difference to aim for) and some outlines
//! (places for one card each). Pips are card values as they count towards a total.

use super::fill_order::{FillOrderSolver, FillState};
use super::ideal_values::IdealValues;
use super::rules::{CompiledRules, Requirements, segments_in};
use crate::games::take_time::{Card, CardPriority, ProposedPlan, SegmentPlan};

/// The clock's rules and the plan that the team plays to, with what can be precomputed from them.
pub struct AttemptContext {
    pub rules: CompiledRules,
    pub proposed_plan: ProposedPlan,
    pub ideal_values: IdealValues,
    /// The number of outlines in each segment.
    pub outlines: [u8; 6],
    pub fill_order: FillOrderSolver,
}

impl AttemptContext {
    pub fn new(rules: &CompiledRules, proposed_plan: &ProposedPlan) -> Self {
        let outlines = proposed_plan.parts.values().map(|part| part.outlines.len() as u8);
        Self {
            rules: rules.clone(),
            proposed_plan: *proposed_plan,
            ideal_values: IdealValues::of(rules, proposed_plan),
            outlines,
            fill_order: FillOrderSolver::new(rules, outlines, proposed_plan.dial_end),
        }
    }

    /// The clock's requirements, with the dial in the position where the plan has it end.
    #[inline]
    pub fn requirements(&self) -> &Requirements {
        self.rules.requirements(self.proposed_plan.dial_end)
    }

    /// The plan for one segment.
    #[inline]
    pub fn segment_plan(&self, segment: usize) -> &SegmentPlan {
        &self.proposed_plan.parts.values()[segment]
    }

    /// How many segments come before this one in the order in which the totals have to ascend.
    #[inline]
    pub fn rank(&self, segment: usize) -> usize {
        (segment + 6 - self.proposed_plan.start.index()) % 6
    }

    /// The state before the first card is placed.
    pub fn initial_fill_state(&self) -> FillState {
        FillState { vacant: self.outlines, turns: 0, cards_left: 12, cards_placed: 0 }
    }

    /// Whether the plan has exactly one outline for each card that will be played, and fewer
    /// outlines than the deck has cards.
    pub fn outlines_add_up(&self) -> bool {
        let all: u8 = self.outlines.iter().sum();
        let drawing: u8 = segments_in(self.rules.draws).map(|segment| self.outlines[segment]).sum();
        // On a dial that turns, the number of draws depends on the order of play.
        let is_even = all == 12 + drawing || self.rules.can_turn && self.rules.draws != 0;
        is_even && (12..Card::COUNT as u8).contains(&all)
    }

    /// The value that the plan wants next in a segment which holds `count` cards that add up to
    /// `pips`, the first of them of value `first`. `None` if no outline is left. The last card
    /// wanted is the one that brings the segment to its target.
    #[inline]
    pub fn want(&self, segment: usize, count: u8, pips: u8, first: u8) -> Option<u8> {
        let (ideal_values, target) =
            (&self.ideal_values.by_segment[segment], self.segment_plan(segment).target);
        let ideal = *ideal_values.get(usize::from(count))?;
        if count == 0 || count + 1 < self.outlines[segment] {
            return Some(ideal);
        }
        if self.rules.compares_differences {
            let (above, below) = (first + target, first.saturating_sub(target));
            let goes_up = below == 0 || ideal >= ideal_values[0] && above <= Card::TOP_VALUE;
            return Some(if goes_up { above.min(Card::TOP_VALUE) } else { below });
        }
        Some(match target.saturating_sub(pips) {
            need @ 0..=2 if self.rules.shrinks && (ideal >= 10 || need == 0) => 10 + need,
            need => need.clamp(1, if self.rules.shrinks { 9 } else { Card::TOP_VALUE }),
        })
    }

    /// How early the plan wants a card of `value` played, from 0 (last) to 11 (first).
    #[inline]
    pub fn urgency(&self, value: u8) -> u8 {
        match self.proposed_plan.lead {
            CardPriority::Closest => 0,
            CardPriority::High => value - 1,
            CardPriority::Low => Card::TOP_VALUE - value,
            CardPriority::Ends => (2 * value).abs_diff(13),
            CardPriority::Middle => 12 - (2 * value).abs_diff(13),
        }
    }
}
