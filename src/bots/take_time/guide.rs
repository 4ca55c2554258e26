//! Answers the page's questions about the team's plan, so that the page can draw and describe the
//! plan.

use std::sync::Arc;

use super::board::PublicBoard;
use super::context::AttemptContext;
use super::decision::Decision;
use super::history::AttemptHistory;
use super::planner::context_of;
use super::rules::has_segment;
use crate::engine::Seat;
use crate::games::take_time::{BySegment, ProposedPlan, Segment, Suit, View};

/// The plan in force, with what follows from it on the clock in play. It holds only public
/// information. Building one is slow, so keep it until the plan changes.
#[derive(Clone)]
pub struct PlanGuide {
    context: Arc<AttemptContext>,
}

impl PartialEq for PlanGuide {
    fn eq(&self, other: &Self) -> bool {
        self.proposed_plan() == other.proposed_plan()
            && self.context.rules.dial == other.context.rules.dial
    }
}

impl PlanGuide {
    pub fn new(view: &View) -> Self {
        Self { context: Arc::new(context_of(view)) }
    }

    /// The plan, adjusted to the target totals and the starting segment that the team has chosen.
    pub fn proposed_plan(&self) -> &ProposedPlan {
        &self.context.proposed_plan
    }

    /// Roughly the value that a segment's first card should have.
    pub fn first_card_value(&self, segment: Segment) -> u8 {
        self.context.ideal_values.by_segment[segment.index()][0]
    }

    /// Whether passing depends on how far the dial has turned by the end.
    pub fn dial_end_matters(&self) -> bool {
        self.context.rules.dial_end_matters
    }

    /// Whether the plan's outlines (its places for cards) have to be filled in a particular order.
    pub fn fill_order_matters(&self) -> bool {
        self.context.fill_order.matters()
    }

    /// The segments where the next card would leave no way to fill the remaining outlines.
    pub fn must_wait(&self, view: &View) -> BySegment<bool> {
        let viable_segments = self
            .context
            .fill_order
            .viable_segments(&self.context.rules, self.board(view).fill_state(&self.context));
        BySegment::new(|segment| {
            viable_segments != 0 && !has_segment(viable_segments, segment.index())
        })
    }

    /// The segment that a card goes to if it is passed face down for a teammate to place, and
    /// roughly the value wanted there.
    pub fn destination(&self, view: &View, suit: Suit) -> (Segment, Option<u8>) {
        let board = self.board(view);
        let segment = board.destination(&self.context, suit);
        (
            Segment::ALL[segment],
            self.context.want(
                segment,
                board.counts[segment],
                board.pips[segment],
                board.firsts[segment],
            ),
        )
    }

    pub fn decision<'a>(&self, view: &'a View, seat: Seat) -> Decision<'a> {
        Decision::with_context(self.context.clone(), view, seat)
    }

    fn board(&self, view: &View) -> PublicBoard {
        AttemptHistory::new(&self.context, view).board
    }
}
