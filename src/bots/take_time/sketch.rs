//! Which cards should go where on a clock, before anyone has seen a value.

use super::sketches::SKETCHES;
use crate::games::take_time::{BySegment, Centre, ClockId, Hand, Plan, Segment};

/// A card's value in tenths, so that shares of a total keep their order.
pub(super) type Worth = i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Where to point a free hand.
    pub start: Segment,
    /// How much to prefer playing high cards early, or low ones if negative.
    pub lead: i8,
    /// The values that each segment wants, in the order in which they should arrive. 0 is padding.
    pub wishes: [[u8; 4]; 6],
}

impl Sketch {
    pub fn of(clock: ClockId) -> &'static Self {
        &SKETCHES[clock.index()]
    }

    /// The plan to offer a team that has made none.
    pub fn plan(&self) -> Plan {
        Plan::starting_at(self.start)
    }

    /// The wishes, turned to where the team has pointed the hand and moved to meet its targets.
    pub(super) fn under(&self, plan: &Plan, clock: ClockId) -> BySegment<Vec<Worth>> {
        let is_free = clock.rules().hand == Hand::Free;
        let shift = if is_free { plan.start.steps_from(self.start) } else { 0 };
        BySegment::new(|segment| {
            let values = self.wishes[segment.turned(-i32::from(shift)).index()];
            let mut wanted: Vec<Worth> =
                values.iter().filter(|&&value| value > 0).map(|&it| 10 * Worth::from(it)).collect();
            if let Some(target) = plan.targets[segment].map(|target| 10 * Worth::from(target)) {
                if clock.rules().says(Centre::Differences) {
                    return vec![65 + target / 2, 65 - target / 2];
                }
                let step = (target - wanted.iter().sum::<Worth>()) / (wanted.len() as Worth).max(1);
                wanted.iter_mut().for_each(|wish| *wish += step);
            }
            wanted
        })
    }
}
