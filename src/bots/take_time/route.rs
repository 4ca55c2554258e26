//! Whether the outlines that are left can still be filled, where the order of play matters: with
//! blocked segments, draws, cards that are due somewhere, and a dial that has to end somewhere.

use std::sync::atomic::{AtomicU8, Ordering};

use super::rules::{Rules, has, members};

/// All that the answer depends on.
#[derive(Clone, Copy)]
pub struct Progress {
    /// By segment: the outlines that are still empty.
    pub vacant: [u8; 6],
    pub turns: u8,
    /// The cards that the team holds, and that it has placed.
    pub left: u8,
    pub down: u8,
}

impl Progress {
    #[inline]
    pub fn after(mut self, rules: &Rules, at: usize) -> Self {
        self.vacant[at] = self.vacant[at].saturating_sub(1);
        self.left = self.left.saturating_sub(u8::from(!rules.draws_at(self.turns, at)));
        Self { turns: rules.turned(self.turns, at), down: self.down + 1, ..self }
    }
}

pub struct Route {
    end: u8,
    /// How many values each part of a [`Progress`] has that the answer depends on.
    sizes: [usize; 9],
    /// Answers so far: 0 for none, 1 for no and 2 for yes. Empty where any order will do.
    known: Vec<AtomicU8>,
}

impl Route {
    pub fn new(rules: &Rules, outlines: [u8; 6], end: u8) -> Self {
        let mut sizes = [13; 9];
        sizes.iter_mut().zip(outlines).for_each(|(size, count)| *size = usize::from(count) + 1);
        sizes[6] = if rules.can_turn { 6 } else { 1 };
        sizes[7] = if rules.second_hand == 0 { 1 } else { 3 };
        let demands = rules.demands(end);
        let order_matters = rules.can_turn || rules.second_hand | rules.draws | demands.last != 0;
        let states = if order_matters { sizes.iter().product() } else { 0 };
        Self { end, sizes, known: (0..states).map(|_| AtomicU8::new(0)).collect() }
    }

    #[inline]
    pub fn matters(&self) -> bool {
        !self.known.is_empty()
    }

    /// The segments where the next card leaves a way to the end.
    #[inline]
    pub fn onward(&self, rules: &Rules, now: Progress) -> u8 {
        let allowed = self.allowed(rules, now);
        if !self.matters() {
            return allowed;
        }
        members(allowed).filter(|&at| self.goes_on(rules, now, at)).map(|at| 1 << at).sum()
    }

    #[inline]
    fn allowed(&self, rules: &Rules, now: Progress) -> u8 {
        rules.open(now.turns, now.down) & rules.demands(self.end).due_after(now.down)
    }

    fn goes_on(&self, rules: &Rules, before: Progress, at: usize) -> bool {
        let now = before.after(rules, at);
        if now.left == 0 {
            let last = rules.demands(self.end).last;
            return (last == 0 || has(last, at)) && (now.turns == self.end || !rules.minds_end);
        }
        let search = || {
            let mut next = members(self.allowed(rules, now)).filter(|&at| now.vacant[at] > 0);
            next.any(|at| self.goes_on(rules, now, at))
        };
        // What is due for the first three cards is no part of the index.
        if rules.demands(self.end).due.iter().skip(now.down.into()).any(|&due| due != 0) {
            return search();
        }
        let figures = now.vacant.into_iter().chain([now.turns, now.down, now.left]);
        let index = figures
            .zip(self.sizes)
            .fold(0, |index, (it, size)| index * size + usize::from(it) % size);
        if self.known[index].load(Ordering::Relaxed) == 0 {
            self.known[index].store(1 + u8::from(search()), Ordering::Relaxed);
        }
        self.known[index].load(Ordering::Relaxed) == 2
    }
}
