//! The plan that the bots propose for a clock, before anyone has seen a value.

use super::sketches::SKETCHES;
use crate::games::take_time::{Card, Centre, ClockId, Hand, Plan, Segment};

/// The most cards that a sketch asks for in one segment.
pub const DEPTH: usize = 4;

/// Which cards to play first, among those that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Closest,
    High,
    Low,
    /// The highest and the lowest, which leaves middling cards for the end.
    Ends,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Where the order starts.
    pub start: Segment,
    pub lead: Lead,
    /// A card that is this far from its wish goes face up.
    pub show_from: u8,
    /// The values that each segment wants, in the order in which they should come. 0 is padding.
    pub wishes: [[u8; DEPTH]; 6],
}

impl Sketch {
    pub fn of(clock: ClockId) -> &'static Self {
        &SKETCHES[clock.index()]
    }

    pub fn wishes_at(&self, segment: Segment) -> &[u8] {
        let wishes = &self.wishes[segment.index()];
        &wishes[..wishes.iter().take_while(|&&wish| wish > 0).count()]
    }

    /// What a segment's wishes come to: their total, or their difference where the clock says so.
    pub fn target(&self, clock: ClockId, segment: Segment) -> u8 {
        let wishes = self.wishes[segment.index()];
        if clock.rules().says(Centre::Differences) {
            wishes[0].abs_diff(wishes[1])
        } else {
            wishes.iter().sum()
        }
    }

    /// The plan of a team that has changed nothing.
    pub fn plan(&self) -> Plan {
        Plan::starting_at(self.start)
    }

    /// The sketch turned to where `plan` points a free hand.
    pub fn pointed(mut self, clock: ClockId, plan: &Plan) -> Self {
        if clock.rules().hand == Hand::Free {
            self.wishes.rotate_right(plan.start.steps_from(self.start).into());
            self.start = plan.start;
        }
        self
    }

    /// The sketch as the team has agreed it: pointed, with its wishes moved to meet the targets.
    pub fn agreed(self, clock: ClockId, plan: &Plan) -> Self {
        let mut sketch = self.pointed(clock, plan);
        for segment in Segment::ALL {
            let Some(target) = plan.targets[segment] else { continue };
            while let Some(nearer) = sketch.step_towards(clock, segment, target) {
                sketch = nearer;
            }
        }
        sketch
    }

    /// Moves one wish by one, or else adds or drops a wish, if that comes nearer to `target`.
    fn step_towards(self, clock: ClockId, segment: Segment, target: u8) -> Option<Self> {
        let miss = |sketch: &Self| sketch.target(clock, segment).abs_diff(target);
        let with = |nth: usize, wish: u8| {
            let mut sketch = self;
            sketch.wishes[segment.index()][nth] = wish;
            sketch
        };
        let wishes = self.wishes_at(segment);
        let mut steps: Vec<(usize, u8)> = Vec::new();
        for (nth, &wish) in wishes.iter().enumerate().rev() {
            steps.extend([(nth, wish - 1), (nth, wish + 1)]);
        }
        steps.retain(|(_, wish)| (1..=Card::TOP_VALUE).contains(wish));
        // Middling values are the easiest to find.
        steps.sort_by_key(|&(_, wish)| (2 * wish).abs_diff(Card::TOP_VALUE + 1));
        if !clock.rules().needs_pairs() {
            steps.extend((wishes.len() < DEPTH).then_some((wishes.len(), 1)));
            steps.extend((wishes.len() > 1).then(|| (wishes.len() - 1, 0)));
        }
        steps.into_iter().map(|(nth, wish)| with(nth, wish)).find(|it| miss(it) < miss(&self))
    }
}
