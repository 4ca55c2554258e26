//! Scripts the animation that ends an attempt: the order in which the cards are turned over and
//! added up, and where it pauses for suspense.
//!
//! The clock's hand (its pointer) sweeps round the six segments, beginning at the start: the
//! segment from which the totals have to rise.

use std::ops::RangeInclusive;

use super::{Card, Face, Layout, Segment, Verdict};

/// The limit on pauses for suspense. A pause before the last face-down card may exceed it.
const MAX_PAUSES: usize = 2;

/// One step of the reveal animation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RevealStep {
    /// The segment that the animated hand is pointing at.
    pub at: Segment,
    /// How many cards of [`Reveal::order`] have been turned over and counted.
    pub turned: usize,
    /// How many segments, clockwise from the start, have been shown to pass or fail.
    pub judged: usize,
    /// Set if this step is a pause before a decisive card is turned over.
    pub suspense: Option<Suspense>,
}

/// A face-down card whose value decides whether its segment meets the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspense {
    /// The card's index in the order of play.
    pub placement: usize,
    /// The values with which the segment would pass. `None` unless they are consecutive.
    pub needs: Option<RangeInclusive<u8>>,
}

/// The script of the animation that turns the cards over at the end of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal {
    pub verdict: Verdict,
    /// The cards in the order in which they are turned over, clockwise from the start. Each is an
    /// index into the order of play.
    pub order: Vec<usize>,
    /// The steps of the animation. The first comes before any card is turned over.
    pub steps: Vec<RevealStep>,
}

impl Reveal {
    /// Scripts the reveal of `layout`. `pointed` is where the team pointed the clock's hand.
    pub fn new(layout: &Layout, pointed: Segment) -> Self {
        let verdict = Verdict::new(layout, pointed);
        let (lap, all) = (verdict.start.lap(), &layout.placements);
        let at =
            |segment: Segment| (0..all.len()).filter(move |&index| all[index].segment == segment);
        let is_hidden = |&index: &usize| all[index].face == Face::Down;
        let last_hidden = lap.into_iter().flat_map(at).rfind(is_hidden);
        let mut steps =
            vec![RevealStep { at: verdict.start, turned: 0, judged: 0, suspense: None }];
        let (mut order, mut pauses) = (Vec::new(), 0);
        for (judged, segment) in lap.into_iter().enumerate() {
            let can_still_pass = meets_rules(&verdict, &lap[..judged]);
            let decider = at(segment).rfind(is_hidden).filter(|_| can_still_pass);
            for index in at(segment) {
                let step = |turned, suspense| RevealStep { at: segment, turned, judged, suspense };
                if decider == Some(index) {
                    let passing = passing_values(layout, verdict.start, index);
                    let (is_last, top) = (last_hidden == decider, usize::from(Card::TOP_VALUE));
                    let is_unlikely = passing.len() <= top / 2 && pauses < MAX_PAUSES;
                    if (1..top).contains(&passing.len()) && (is_last || is_unlikely) {
                        pauses += 1;
                        let suspense = Suspense { placement: index, needs: as_range(&passing) };
                        steps.push(step(order.len(), Some(suspense)));
                    }
                }
                order.push(index);
                steps.push(step(order.len(), None));
            }
            // A segment is judged in the same step as its last card. An empty one gets a step of
            // its own.
            steps.pop_if(|_| layout.count(segment) > 0);
            steps.push(RevealStep {
                at: segment,
                turned: order.len(),
                judged: judged + 1,
                suspense: None,
            });
        }
        Self { verdict, order, steps }
    }

    /// How long each step lasts, in milliseconds.
    pub fn step_durations(&self) -> Vec<u32> {
        let length = |(index, step): (usize, &RevealStep)| match index.checked_sub(1) {
            None => 1200,
            _ if step.suspense.is_some() => 1700,
            _ if step.judged == Segment::ALL.len() => 1300,
            Some(before) if step.judged > self.steps[before].judged => 850,
            _ => 480,
        };
        self.steps.iter().enumerate().map(length).collect()
    }

    /// Whether `segment` meets its rules. `None` if the animation has not judged it by `step`.
    pub fn judgement(&self, step: &RevealStep, segment: Segment) -> Option<bool> {
        let is_judged = usize::from(segment.steps_from(self.verdict.start)) < step.judged;
        is_judged.then(|| meets_rules(&self.verdict, &[segment]))
    }

    /// A layout of only the cards that have been turned over by `step`.
    pub fn counted(&self, step: &RevealStep, layout: &Layout) -> Layout {
        let counted = self.order.iter().take(step.turned);
        let placements =
            counted.filter_map(|&index| layout.placements.get(index).copied()).collect();
        Layout { dial: layout.dial, placements }
    }
}

/// Whether no rule is broken at any of `segments`.
fn meets_rules(verdict: &Verdict, segments: &[Segment]) -> bool {
    verdict.violations.iter().all(|violation| !segments.contains(&violation.segment))
}

/// The values that the card at `index` could have without breaking a rule in any segment from
/// `start` up to its own.
fn passing_values(layout: &Layout, start: Segment, index: usize) -> Vec<u8> {
    let (lap, segment) = (start.lap(), layout.placements[index].segment);
    let so_far = &lap[..=segment.steps_from(start).into()];
    let passes = |&value: &u8| {
        meets_rules(&Verdict::from_start(&layout.with_value(index, value), start), so_far)
    };
    (1..=Card::TOP_VALUE).filter(passes).collect()
}

/// Sorted `values` as a range, if they are consecutive.
fn as_range(values: &[u8]) -> Option<RangeInclusive<u8>> {
    let run = *values.first()?..=*values.last()?;
    (run.len() == values.len()).then_some(run)
}
