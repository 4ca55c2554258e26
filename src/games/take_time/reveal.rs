//! The reveal as a show: the order in which the cards turn, and where the outcome hangs.

use std::ops::RangeInclusive;

use super::{Card, Face, Layout, Segment, Verdict};

/// The most cards that get a beat of suspense, besides the last.
const MOST_SCARES: usize = 2;

/// One beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Where the sweeping hand is.
    pub at: Segment,
    /// How many cards of [`Reveal::order`] have been counted.
    pub turned: usize,
    /// How many segments, from the start, have been judged.
    pub judged: usize,
    pub hangs: Option<Suspense>,
}

/// A face-down card that decides whether its segment holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspense {
    /// Its place in the order of play.
    pub placement: usize,
    /// The values that would do, if they are one run.
    pub needs: Option<RangeInclusive<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal {
    pub verdict: Verdict,
    /// The places of the cards in the order of play, as they are counted: clockwise from the start.
    pub order: Vec<usize>,
    /// The first comes before any card.
    pub steps: Vec<Step>,
}

impl Reveal {
    pub fn new(layout: &Layout, pointed: Segment) -> Self {
        let verdict = Verdict::new(layout, pointed);
        let (lap, all) = (verdict.start.lap(), &layout.placements);
        let at = |segment: Segment| (0..all.len()).filter(move |&it| all[it].segment == segment);
        let is_hidden = |&index: &usize| all[index].face == Face::Down;
        let last_hidden = lap.into_iter().flat_map(at).rfind(is_hidden);
        let mut steps = vec![Step { at: verdict.start, turned: 0, judged: 0, hangs: None }];
        let (mut order, mut scares) = (Vec::new(), 0);
        for (judged, segment) in lap.into_iter().enumerate() {
            let is_alive = holds(&verdict, &lap[..judged]);
            let decider = at(segment).rfind(is_hidden).filter(|_| is_alive);
            for index in at(segment) {
                let step = |turned, hangs| Step { at: segment, turned, judged, hangs };
                if decider == Some(index) {
                    let good = good_values(layout, verdict.start, index);
                    let (is_last, top) = (last_hidden == decider, usize::from(Card::TOP_VALUE));
                    let is_scary = good.len() <= top / 2 && scares < MOST_SCARES;
                    if (1..top).contains(&good.len()) && (is_last || is_scary) {
                        scares += 1;
                        let hangs = Suspense { placement: index, needs: as_run(&good) };
                        steps.push(step(order.len(), Some(hangs)));
                    }
                }
                order.push(index);
                steps.push(step(order.len(), None));
            }
            // A segment is judged with its last card, and an empty one in a beat of its own.
            steps.pop_if(|_| layout.count(segment) > 0);
            steps.push(Step { at: segment, turned: order.len(), judged: judged + 1, hangs: None });
        }
        Self { verdict, order, steps }
    }

    /// How long each step lasts, in milliseconds.
    pub fn beats(&self) -> Vec<u32> {
        let length = |(index, step): (usize, &Step)| match index.checked_sub(1) {
            None => 1200,
            _ if step.hangs.is_some() => 1700,
            _ if step.judged == Segment::ALL.len() => 1300,
            Some(before) if step.judged > self.steps[before].judged => 850,
            _ => 480,
        };
        self.steps.iter().enumerate().map(length).collect()
    }

    /// Whether `segment` holds, once `step` has judged it.
    pub fn judgement(&self, step: &Step, segment: Segment) -> Option<bool> {
        let is_judged = usize::from(segment.steps_from(self.verdict.start)) < step.judged;
        is_judged.then(|| holds(&self.verdict, &[segment]))
    }

    /// The cards that `step` has counted.
    pub fn counted(&self, step: &Step, layout: &Layout) -> Layout {
        let counted = self.order.iter().take(step.turned);
        let placements = counted.filter_map(|&it| layout.placements.get(it).copied()).collect();
        Layout { dial: layout.dial, placements }
    }
}

fn holds(verdict: &Verdict, segments: &[Segment]) -> bool {
    verdict.breaches.iter().all(|breach| !segments.contains(&breach.segment))
}

/// The values of the card at `index` with which all is well up to the end of its segment.
fn good_values(layout: &Layout, start: Segment, index: usize) -> Vec<u8> {
    let (lap, segment) = (start.lap(), layout.placements[index].segment);
    let so_far = &lap[..=segment.steps_from(start).into()];
    let is_good =
        |&value: &u8| holds(&Verdict::from_start(&layout.with_value(index, value), start), so_far);
    (1..=Card::TOP_VALUE).filter(is_good).collect()
}

fn as_run(values: &[u8]) -> Option<RangeInclusive<u8>> {
    let run = *values.first()?..=*values.last()?;
    (run.len() == values.len()).then_some(run)
}
