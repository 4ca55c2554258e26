//! Answers the page's questions about the team's plan, so that the page can draw and describe the
//! plan.

use std::sync::Arc;

use super::board::PublicBoard;
use super::context::AttemptContext;
use super::decision::Decision;
use super::history::AttemptHistory;
use super::planner::context_of;
use super::rules::{has_segment, segments_in};
use crate::engine::Seat;
use crate::games::take_time::{
    BySegment, Dial, Outlines, ProposedPlan, Segment, Suit, Symbol, TurnDirection, View,
};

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

    /// Each segment's outlines as the dial shows them: a filled one as it was when its card was
    /// played, and a last one shifted to make up for the face-up cards before it.
    pub fn outlines(&self, view: &View) -> BySegment<Outlines> {
        let history = AttemptHistory::new(&self.context, view);
        let mut outlines = BySegment::new(|segment| self.proposed_plan().parts[segment].outlines);
        let played = history.turns.iter().map(|turn| (&turn.board, turn.segment));
        for (board, segment) in played.chain((0..6).map(|segment| (&history.board, segment))) {
            if let Some(outline) = board.next_outline(&self.context, segment) {
                outlines[Segment::ALL[segment]][usize::from(board.counts[segment])] = outline;
            }
        }
        outlines
    }

    /// How many outlines the plan needs in all: one for each card that will be played. `None` if
    /// that depends on the order of play.
    pub fn outlines_needed(&self) -> Option<usize> {
        let AttemptContext { rules, outlines, .. } = &*self.context;
        let drawn: u8 = segments_in(rules.draws).map(|segment| outlines[segment]).sum();
        (!rules.can_turn || rules.draws == 0).then_some(12 + usize::from(drawn))
    }

    /// The direction and the number of steps that `dial` still has to turn to end where the plan
    /// wants it. `None` if the verdict does not depend on where it ends.
    pub fn turns_to_go(&self, dial: Dial) -> Option<(TurnDirection, u8)> {
        let steps = (i32::from(self.proposed_plan().dial_end) - dial.turns).rem_euclid(6) as u8;
        let can_turn = |direction: TurnDirection| dial.clock.has(Symbol::Turn(direction));
        let is_back = !can_turn(TurnDirection::Clockwise)
            || steps > 3 && can_turn(TurnDirection::Anticlockwise);
        self.dial_end_matters().then_some(match is_back {
            true => (TurnDirection::Anticlockwise, (6 - steps) % 6),
            false => (TurnDirection::Clockwise, steps),
        })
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
