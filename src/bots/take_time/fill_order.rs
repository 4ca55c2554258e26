//! Works out whether the plan's remaining outlines (its places for cards) can all still be filled.
//! The order of play matters on clocks with blocked segments, card draws, symbols (rules printed on
//! a segment) that ask for the team's first, second, third or last card, or a dial that has to end
//! in a given position.

use std::sync::atomic::{AtomicU8, Ordering};

use super::rules::{CompiledRules, has_segment, segments_in};

/// The part of a position that decides whether the remaining outlines can be filled.
#[derive(Clone, Copy)]
pub struct FillState {
    /// The number of empty outlines in each segment.
    pub vacant: [u8; 6],
    /// How far the dial has turned, in steps clockwise: 0 to 5.
    pub turns: u8,
    /// The number of cards that the whole team still holds.
    pub cards_left: u8,
    pub cards_placed: u8,
}

impl FillState {
    /// The state after one more card is placed in `segment`.
    #[inline]
    pub fn after(mut self, rules: &CompiledRules, segment: usize) -> Self {
        self.vacant[segment] = self.vacant[segment].saturating_sub(1);
        self.cards_left =
            self.cards_left.saturating_sub(u8::from(!rules.draws_at(self.turns, segment)));
        Self {
            turns: rules.turned(self.turns, segment),
            cards_placed: self.cards_placed + 1,
            ..self
        }
    }
}

/// Finds out whether the team can still put as many cards in each segment as its plan asks for, on a
/// clock that closes segments as play goes on. Each card that the plan asks for is an *outline*.
/// This is a memoised depth-first search over the order of play.
pub struct FillOrderSolver {
    /// Where the plan has the dial end, in steps clockwise.
    dial_end: u8,
    /// The radix of each digit in the index into `cache`: the six segments' empty outlines, the
    /// dial's turns, the cards placed and the cards left.
    sizes: [usize; 9],
    /// The result for each state: 0 if not yet searched, 1 for a dead end, 2 if it can be
    /// completed. Empty if any order will do.
    cache: Vec<AtomicU8>,
}

impl FillOrderSolver {
    pub fn new(rules: &CompiledRules, outlines: [u8; 6], dial_end: u8) -> Self {
        let mut sizes = [13; 9];
        for (size, count) in sizes.iter_mut().zip(outlines) {
            *size = usize::from(count) + 1;
        }
        sizes[6] = if rules.can_turn { 6 } else { 1 };
        sizes[7] = if rules.second_hand == 0 { 1 } else { 3 };
        let requirements = rules.requirements(dial_end);
        let order_matters =
            rules.can_turn || rules.second_hand | rules.draws | requirements.last != 0;
        let states = if order_matters { sizes.iter().product() } else { 0 };
        Self { dial_end, sizes, cache: (0..states).map(|_| AtomicU8::new(0)).collect() }
    }

    #[inline]
    pub fn matters(&self) -> bool {
        !self.cache.is_empty()
    }

    /// The segments, as a bit set, where the next card leaves a way to fill the remaining outlines.
    #[inline]
    pub fn viable_segments(&self, rules: &CompiledRules, now: FillState) -> u8 {
        let allowed = self.allowed(rules, now);
        if !self.matters() {
            return allowed;
        }
        segments_in(allowed)
            .filter(|&segment| self.can_complete_after(rules, now, segment))
            .map(|segment| 1 << segment)
            .sum()
    }

    #[inline]
    fn allowed(&self, rules: &CompiledRules, now: FillState) -> u8 {
        rules.open(now.turns, now.cards_placed)
            & rules.requirements(self.dial_end).due_after(now.cards_placed)
    }

    fn can_complete_after(&self, rules: &CompiledRules, before: FillState, segment: usize) -> bool {
        let now = before.after(rules, segment);
        if now.cards_left == 0 {
            let last = rules.requirements(self.dial_end).last;
            return (last == 0 || has_segment(last, segment))
                && (now.turns == self.dial_end || !rules.dial_end_matters);
        }
        let search = || {
            let mut next =
                segments_in(self.allowed(rules, now)).filter(|&segment| now.vacant[segment] > 0);
            next.any(|segment| self.can_complete_after(rules, now, segment))
        };
        // The cache's index does not cover the symbols on the first three cards, so bypass the
        // cache while any of those symbols is still to be met.
        if rules
            .requirements(self.dial_end)
            .due
            .iter()
            .skip(now.cards_placed.into())
            .any(|&due| due != 0)
        {
            return search();
        }
        let figures = now.vacant.into_iter().chain([now.turns, now.cards_placed, now.cards_left]);
        let index = figures
            .zip(self.sizes)
            .fold(0, |index, (figure, size)| index * size + usize::from(figure) % size);
        if self.cache[index].load(Ordering::Relaxed) == 0 {
            self.cache[index].store(1 + u8::from(search()), Ordering::Relaxed);
        }
        self.cache[index].load(Ordering::Relaxed) == 2
    }
}
