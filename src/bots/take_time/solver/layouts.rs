//! Shares out the cards that are still to be played: a segment at a time, in the rising order.

use std::collections::HashMap;

use super::bounds::Rest;
use super::needs::{Needs, Pile};
use super::orders::{Orders, reach};
use super::position::{Cards, DEALT, Deal, Position, each};
use super::{OutOfTime, Timer};
use crate::games::take_time::{Placement, Symbol};

/// A way to pass from `position`, which `made` led to, with at most so many cards placed elsewhere
/// than the team had them.
pub fn find(
    deal: &Deal,
    position: &Position,
    made: &[Placement],
    most_moved: usize,
    timer: &Timer,
) -> Result<Option<Vec<Placement>>, OutOfTime> {
    let setting = &deal.setting;
    if made.iter().zip(setting.due).any(|(it, due)| due.is_some_and(|at| at != it.segment.index()))
    {
        return Ok(None);
    }
    let laid = deal.those(|card| made.iter().any(|it| it.card == card));
    let (reach, mut orders) = (reach(deal, position), Orders::new(deal, made, timer));
    // A layout is tried for each number of draws, each way the dial may end, and each start.
    let is_judged = |it: &(_, Symbol)| !matches!(it.1, Symbol::Turn(_) | Symbol::Blocked);
    let turns_matter = setting.start.is_some() || setting.rules.symbols().iter().any(is_judged);
    for drawn in position.drawn..=if setting.draws == 0 { 0 } else { DEALT } {
        let played: Cards = (1 << (DEALT + drawn)) - 1;
        for turns in 0..if setting.can_turn && turns_matter { 6 } else { 1 } {
            let needs = Needs::new(deal, played, laid, turns, &reach);
            let fixed = setting.start.map(|start| (start + usize::from(turns)) % 6);
            for start in (0..6).filter(|&start| fixed.is_none_or(|it| it == start)) {
                let piles = deal.homes.map(|home| {
                    each(home & laid).fold(Pile::default(), |it, card| it.with(deal, card))
                });
                let mut sharing = Sharing {
                    deal,
                    needs: &needs,
                    position,
                    orders: &mut orders,
                    timer,
                    start,
                    piles,
                    near_misses: 0,
                    impossible: HashMap::new(),
                };
                if sharing.is_hopeful(played & !laid)?
                    && sharing.fill(0, played & !laid, most_moved)?
                {
                    return Ok(Some(orders.moves));
                }
            }
        }
    }
    Ok(None)
}

struct Sharing<'a, 'b> {
    deal: &'a Deal,
    needs: &'a Needs<'a>,
    position: &'a Position,
    orders: &'a mut Orders<'b>,
    timer: &'a Timer<'a>,
    start: usize,
    /// By segment. Those that are still to be filled hold only the cards that have been played.
    piles: [Pile; 6],
    /// How many layouts have failed for want of an order of play, which depends on every segment.
    near_misses: u64,
    /// The tasks that have failed for other reasons, each with the lowest floor that it had.
    impossible: HashMap<(usize, Cards, u8, usize), u8>,
}

/// What is known while one segment is being filled.
#[derive(Clone, Copy)]
struct Step {
    /// How many segments come before it in the order.
    rank: usize,
    /// The cards to share between it and those after it.
    free: Cards,
    /// The most that its cards may add up to, each at its least.
    room: u8,
    most_moved: usize,
}

impl Sharing<'_, '_> {
    fn at(&self, rank: usize) -> usize {
        (self.start + rank) % 6
    }

    /// Whether each segment by itself can be filled, so that a late one is not found out late.
    fn is_hopeful(&self, free: Cards) -> Result<bool, OutOfTime> {
        for at in 0..6 {
            if !self.can_fill(at, self.piles[at], free & self.needs.welcome[at])? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn can_fill(&self, at: usize, pile: Pile, spare: Cards) -> Result<bool, OutOfTime> {
        self.timer.tick()?;
        if self.needs.is_overfull(at, pile) {
            return Ok(false);
        }
        if self.needs.is_met(at, pile) {
            return Ok(true);
        }
        for card in each(spare) {
            if self.can_fill(at, pile.with(self.deal, card), spare & Cards::MAX << card << 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn fill(&mut self, rank: usize, free: Cards, most_moved: usize) -> Result<bool, OutOfTime> {
        let start = self.start;
        if !self.needs.can_draw(&self.piles, (rank..6).map(|rank| (start + rank) % 6), free) {
            self.near_misses += 1;
            return Ok(false);
        }
        if rank == 6 {
            self.near_misses += 1;
            return self.orders.pass(self.position, self.piles.map(|pile| pile.cards));
        }
        if !(2..=4).contains(&rank) || self.needs.compares_totals() {
            return self.share(rank, free, most_moved);
        }
        // Many ways to fill the earlier segments leave the later ones the same task.
        let floor = self.piles[self.at(rank - 1)].measure(self.deal);
        let task = (rank, free, self.needs.draws(&self.piles), most_moved.min(24));
        if self.impossible.get(&task).is_some_and(|&known| known <= floor) {
            return Ok(false);
        }
        let near_misses = self.near_misses;
        let passes = self.share(rank, free, most_moved)?;
        if self.near_misses == near_misses {
            self.impossible.insert(task, floor);
        }
        Ok(passes)
    }

    fn share(&mut self, rank: usize, free: Cards, most_moved: usize) -> Result<bool, OutOfTime> {
        let at = self.at(rank);
        let (order, piles) = (std::array::from_fn(|rank| self.at(rank)), &self.piles);
        let rest = Rest { deal: self.deal, needs: self.needs, piles, order, rank, free };
        let Some(room) = rest.room() else { return Ok(false) };
        let step = Step { rank, free, room, most_moved };
        if rank == 5 {
            return self
                .close(step, each(free).fold(self.piles[at], |it, card| it.with(self.deal, card)));
        }
        self.grow(step, self.piles[at], free & self.needs.welcome[at])
    }

    /// Tries `pile` as it is, and then with each of the `spare` cards.
    fn grow(&mut self, step: Step, pile: Pile, spare: Cards) -> Result<bool, OutOfTime> {
        self.timer.tick()?;
        let at = self.at(step.rank);
        let is_too_far = self.moved(at, pile) > step.most_moved;
        if pile.least > step.room || is_too_far || self.needs.is_overfull(at, pile) {
            return Ok(false);
        }
        if self.close(step, pile)? {
            return Ok(true);
        }
        for card in each(spare) {
            if self.grow(step, pile.with(self.deal, card), spare & Cards::MAX << card << 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Leaves the segment at `pile`, and goes on to the next.
    fn close(&mut self, step: Step, pile: Pile) -> Result<bool, OutOfTime> {
        let (deal, at, free) = (self.deal, self.at(step.rank), step.free & !pile.cards);
        let rises = step.rank == 0
            || pile.measure(deal) >= self.piles[self.at(step.rank - 1)].measure(deal);
        if !rises || self.needs.is_overfull(at, pile) || !self.needs.is_met(at, pile) {
            return Ok(false);
        }
        let Some(most_moved) = step.most_moved.checked_sub(self.moved(at, pile)) else {
            return Ok(false);
        };
        let homeless = (0..=step.rank).fold(0, |all, rank| all | deal.homes[self.at(rank)]) & free;
        let agrees =
            |rank: usize| self.needs.agree((at, pile.total()), (self.at(rank), self.total(rank)));
        if homeless.count_ones() as usize > most_moved || !(0..step.rank).all(agrees) {
            return Ok(false);
        }
        let before = std::mem::replace(&mut self.piles[at], pile);
        let passes = self.fill(step.rank + 1, free, most_moved);
        self.piles[at] = before;
        passes
    }

    fn total(&self, rank: usize) -> u8 {
        self.piles[self.at(rank)].total()
    }

    fn moved(&self, at: usize, pile: Pile) -> usize {
        (pile.cards & !self.deal.homes[at]).count_ones() as usize
    }
}
