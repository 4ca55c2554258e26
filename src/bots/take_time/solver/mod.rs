//! Whether a failed attempt could have been passed, with every card known.
//!
//! `layouts` shares out the cards that are still to be played, and `orders` looks for turns that
//! lead to each such layout. Both rule out only what cannot pass, and the real verdict has the
//! last word, so the answer is exact. Faces and passed cards make no difference here.

mod bounds;
mod layouts;
mod needs;
mod orders;
mod position;

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::{Setting, Sketch};
use crate::games::take_time::{Card, Dial, PLAYERS, Placement, Plan, Segment, TakeTime, View};
use position::{Deal, Position};

/// An attempt that has failed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    pub dial: Dial,
    pub players: u8,
    /// A row for each seat in turn, and then the undealt cards from the top.
    pub deck: Vec<Card>,
    pub moves: Vec<Placement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// A way to pass that has the team's first `kept` moves. None has one more of them.
    Winnable {
        kept: usize,
        moves: Vec<Placement>,
    },
    Unwinnable,
    OutOfTime,
}

struct OutOfTime;

/// Asks whether the time is up, though not at every step.
struct Timer<'a> {
    is_up: &'a dyn Fn() -> bool,
    steps: Cell<u64>,
    /// The step at which to stop in any case.
    last_step: Cell<u64>,
}

impl Timer<'_> {
    fn tick(&self) -> Result<(), OutOfTime> {
        let steps = self.steps.get() + 1;
        self.steps.set(steps);
        let is_due = steps % 1024 == 1 && (steps > self.last_step.get() || (self.is_up)());
        if is_due { Err(OutOfTime) } else { Ok(()) }
    }
}

/// How many steps go into finding a closer layout, once there is one.
const POLISH: u64 = 4_000_000;

impl Review {
    /// `None` unless `opening` has no card down, and `end` is a failure.
    pub fn of(opening: &TakeTime, end: &View) -> Option<Self> {
        let layout = end.layout().filter(|_| end.verdict().is_some_and(|it| !it.passed()))?;
        let (dial, players) = (end.dial.fresh(), end.players());
        Some(Self { dial, players, deck: opening.deck()?, moves: layout.placements })
    }

    /// `None` if the moves are not a whole, legal attempt with this deck.
    pub fn solve(&self, is_late: &dyn Fn() -> bool) -> Option<Finding> {
        let is_whole = self.deck.len() == Card::COUNT && Card::are_distinct(&self.deck);
        if !is_whole || !PLAYERS.contains(&self.players) {
            return None;
        }
        let sketch = Sketch::of(self.dial.clock.id_or_plain());
        let deal = Deal::new(Setting::new(self.dial, self.players, sketch, &Plan::default()), self);
        let mut positions = vec![Position::opening(&deal)];
        for made in &self.moves {
            positions.push(positions.last()?.after(&deal, made)?);
        }
        positions.pop().filter(Position::is_over)?;
        let timer = Timer { is_up: is_late, steps: Cell::new(0), last_step: Cell::new(u64::MAX) };
        Some(self.last_chance(&deal, &positions, &timer).unwrap_or(Finding::OutOfTime))
    }

    /// Goes back from the end, since a position is winnable if any later one is.
    fn last_chance(
        &self,
        deal: &Deal,
        positions: &[Position],
        timer: &Timer,
    ) -> Result<Finding, OutOfTime> {
        for (kept, position) in positions.iter().enumerate().rev() {
            let find =
                |most_moved| layouts::find(deal, position, &self.moves[..kept], most_moved, timer);
            let Some(mut moves) = find(usize::MAX)? else { continue };
            timer.last_step.set(timer.steps.get() + POLISH);
            let moved = moves.iter().filter(|it| self.segment_of(it.card) != Some(it.segment));
            if let Some(Ok(closer)) = (0..moved.count()).find_map(|most| find(most).transpose()) {
                moves = closer;
            }
            return Ok(Finding::Winnable { kept, moves });
        }
        Ok(Finding::Unwinnable)
    }

    /// Where the team put `card`.
    pub fn segment_of(&self, card: Card) -> Option<Segment> {
        self.moves.iter().find(|made| made.card == card).map(|made| made.segment)
    }
}
