//! What the plan says of the table as it stands, for the page to show. All of it is public.

use super::board::Board;
use super::planner::setting;
use super::rules::has;
use super::setting::Setting;
use super::story::Story;
use crate::games::take_time::{BySegment, Segment, Sketch, Suit, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guide {
    /// With the team's marks.
    pub sketch: Sketch,
    /// About what value each segment's first card should have.
    pub firsts: BySegment<u8>,
    /// Whether the verdict depends on where the dial ends.
    pub minds_end: bool,
    /// Whether the outlines have to be filled in a certain order.
    pub minds_order: bool,
    /// The segments where the next card would leave no way to fill the other outlines.
    pub must_wait: BySegment<bool>,
    /// Where a Solar and a Lunar card go if they are passed face down, and about what is wanted there.
    pub destinations: [(Segment, Option<u8>); 2],
}

impl Guide {
    pub fn new(view: &View) -> Self {
        let setting = setting(view);
        let board = Story::new(&setting, view).board;
        let onward = setting.route.onward(&setting.rules, board.progress(&setting));
        Self {
            sketch: setting.sketch,
            firsts: BySegment::new(|at| setting.wishes.0[at.index()][0]),
            minds_end: setting.rules.minds_end,
            minds_order: setting.route.matters(),
            must_wait: BySegment::new(|at| onward != 0 && !has(onward, at.index())),
            destinations: [Suit::Solar, Suit::Lunar]
                .map(|suit| destination(&setting, &board, suit)),
        }
    }
}

fn destination(setting: &Setting, board: &Board, suit: Suit) -> (Segment, Option<u8>) {
    let at = board.destination(setting, suit);
    (Segment::ALL[at], setting.want(at, board.counts[at], board.pips[at], board.firsts[at]))
}
