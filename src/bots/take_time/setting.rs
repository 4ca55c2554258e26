//! What stays the same for a whole attempt: the rules, and the sketch that the team plays to.

use super::route::{Progress, Route};
use super::rules::{Demands, Rules, members};
use super::wishes::Wishes;
use crate::games::take_time::{Card, Lead, Part, ProposedPlan};

pub struct Setting {
    pub rules: Rules,
    pub sketch: ProposedPlan,
    pub wishes: Wishes,
    /// How many cards the sketch asks for in each segment.
    pub outlines: [u8; 6],
    pub route: Route,
}

impl Setting {
    pub fn new(rules: &Rules, sketch: &ProposedPlan) -> Self {
        let outlines = sketch.parts.values().map(|part| part.bands.len() as u8);
        Self {
            rules: rules.clone(),
            sketch: *sketch,
            wishes: Wishes::of(rules, sketch),
            outlines,
            route: Route::new(rules, outlines, sketch.dial_end),
        }
    }

    /// With the dial where the sketch has it end.
    #[inline]
    pub fn demands(&self) -> &Demands {
        self.rules.demands(self.sketch.dial_end)
    }

    #[inline]
    pub fn part(&self, at: usize) -> &Part {
        &self.sketch.parts.values()[at]
    }

    /// How many segments come before this one in the order.
    #[inline]
    pub fn rank(&self, at: usize) -> usize {
        (at + 6 - self.sketch.start.index()) % 6
    }

    pub fn outset(&self) -> Progress {
        Progress { vacant: self.outlines, turns: 0, left: 12, down: 0 }
    }

    /// Whether there is an outline for each card, with no more than the deck has.
    pub fn outlines_add_up(&self) -> bool {
        let all: u8 = self.outlines.iter().sum();
        let drawing: u8 = members(self.rules.draws).map(|at| self.outlines[at]).sum();
        // On a turning dial, the order of play says which cards draw.
        let is_even = all == 12 + drawing || self.rules.can_turn && self.rules.draws != 0;
        is_even && (12..Card::COUNT as u8).contains(&all)
    }

    /// The value that a segment wants next, if it has `count` cards that add `pips`, and has an
    /// outline left. Its last card makes up its total.
    #[inline]
    pub fn want(&self, at: usize, count: u8, pips: u8, first: u8) -> Option<u8> {
        let (wishes, target) = (&self.wishes.0[at], self.part(at).target);
        let wish = *wishes.get(usize::from(count))?;
        if count == 0 || count + 1 < self.outlines[at] {
            return Some(wish);
        }
        if self.rules.compares_differences {
            let (up, down) = (first + target, first.saturating_sub(target));
            let goes_up = down == 0 || wish >= wishes[0] && up <= Card::TOP_VALUE;
            return Some(if goes_up { up.min(Card::TOP_VALUE) } else { down });
        }
        Some(match target.saturating_sub(pips) {
            need @ 0..=2 if self.rules.shrinks && (wish >= 10 || need == 0) => 10 + need,
            need => need.clamp(1, if self.rules.shrinks { 9 } else { Card::TOP_VALUE }),
        })
    }

    /// How early the sketch would have a card of `value` played: 0 to 11.
    #[inline]
    pub fn urgency(&self, value: u8) -> u8 {
        match self.sketch.lead {
            Lead::Closest => 0,
            Lead::High => value - 1,
            Lead::Low => Card::TOP_VALUE - value,
            Lead::Ends => (2 * value).abs_diff(13),
            Lead::Middle => 12 - (2 * value).abs_diff(13),
        }
    }
}
