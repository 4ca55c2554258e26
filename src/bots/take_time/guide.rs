//! What the plan says, for the page to show. All of it is public.

use std::sync::Arc;

use super::board::Board;
use super::decision::Decision;
use super::planner::setting;
use super::rules::has;
use super::setting::Setting;
use super::story::Story;
use crate::engine::Seat;
use crate::games::take_time::{BySegment, ProposedPlan, Segment, Suit, View};

/// It is slow to make, and holds for as long as the plan does.
#[derive(Clone)]
pub struct Guide(Arc<Setting>);

impl PartialEq for Guide {
    fn eq(&self, other: &Self) -> bool {
        self.sketch() == other.sketch() && self.0.rules.dial == other.0.rules.dial
    }
}

impl Guide {
    pub fn new(view: &View) -> Self {
        Self(Arc::new(setting(view)))
    }

    /// With the team's marks.
    pub fn sketch(&self) -> &ProposedPlan {
        &self.0.sketch
    }

    /// About what value a segment's first card should have.
    pub fn first(&self, at: Segment) -> u8 {
        self.0.wishes.0[at.index()][0]
    }

    /// Whether the verdict depends on where the dial ends.
    pub fn minds_end(&self) -> bool {
        self.0.rules.minds_end
    }

    /// Whether the outlines have to be filled in a certain order.
    pub fn minds_order(&self) -> bool {
        self.0.route.matters()
    }

    /// The segments where the next card would leave no way to fill the other outlines.
    pub fn must_wait(&self, view: &View) -> BySegment<bool> {
        let onward = self.0.route.onward(&self.0.rules, self.board(view).progress(&self.0));
        BySegment::new(|at| onward != 0 && !has(onward, at.index()))
    }

    /// Where a card goes if it is passed face down, and about what is wanted there.
    pub fn destination(&self, view: &View, suit: Suit) -> (Segment, Option<u8>) {
        let board = self.board(view);
        let at = board.destination(&self.0, suit);
        (Segment::ALL[at], self.0.want(at, board.counts[at], board.pips[at], board.firsts[at]))
    }

    pub fn decision<'a>(&self, view: &'a View, seat: Seat) -> Decision<'a> {
        Decision::within(self.0.clone(), view, seat)
    }

    fn board(&self, view: &View) -> Board {
        Story::new(&self.0, view).board
    }
}
