use serde::{Deserialize, Serialize};

use super::{Action, BySegment, CAP, Card, Centre, Clock, ProposedPlan, Segment};
use crate::engine::{ValidationError, require};

/// What the team said in the discussion. It binds nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Where a free hand points. A fixed hand ignores it.
    pub start: Segment,
    /// The totals that people have marked, or the differences where the clock compares those.
    pub targets: BySegment<Option<u8>>,
    /// The latest proposal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sketch: Option<ProposedPlan>,
    #[serde(default, skip_serializing_if = "Stage::is_open")]
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// There is no sketch yet, or none that was made for the latest marks.
    #[default]
    Open,
    Agreed,
    /// The team plays with no plan.
    Declined,
}

impl Stage {
    fn is_open(&self) -> bool {
        *self == Self::Open
    }
}

impl Plan {
    pub fn starting_at(start: Segment) -> Self {
        Self { start, targets: BySegment::default(), sketch: None, stage: Stage::Open }
    }

    /// The plan once `sketch` has been put forward. A mark that it does not meet is dropped.
    pub fn with(self, sketch: ProposedPlan) -> Self {
        // Bots need a sketch to play by, even if the team said "no plan" before it came.
        let stays_declined = self.stage == Stage::Declined && self.sketch.is_none();
        let stage = if stays_declined { Stage::Declined } else { Stage::Agreed };
        let targets =
            BySegment::new(|at| self.targets[at].filter(|&it| it == sketch.parts[at].target));
        Self { start: sketch.start, targets, sketch: Some(sketch), stage }
    }

    /// Whether there is a sketch, and the team has not turned it down.
    pub fn is_in_force(&self) -> bool {
        self.sketch.is_some() && self.stage != Stage::Declined
    }

    /// The plan once `action` has been said. `None` if that says nothing of it.
    pub(super) fn after(mut self, action: Action) -> Option<Self> {
        match action {
            Action::Mark { segment, target } => self.targets[segment] = target,
            Action::Point(segment) => self.start = segment,
            Action::Propose(sketch) => return Some(self.with(sketch)),
            Action::Decline => (self.targets, self.stage) = (BySegment::default(), Stage::Declined),
            Action::Restart => self = Self::default(),
            _ => return None,
        }
        // A mark has changed, and the sketch may no longer suit.
        if self.stage == Stage::Agreed {
            self.stage = Stage::Open;
        }
        Some(self)
    }

    /// The largest target that can be marked on `clock`.
    pub fn top_target(clock: Clock) -> u8 {
        match clock {
            rules if rules.says(Centre::Differences) => Card::TOP_VALUE - 1,
            rules if rules.says(Centre::NoCap) => 3 * Card::TOP_VALUE,
            _ => CAP,
        }
    }

    pub fn check(&self, clock: Clock) -> Result<(), ValidationError> {
        let mut targets = self.targets.values().iter().flatten();
        require(targets.all(|&target| target <= Self::top_target(clock)), "plan")
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self::starting_at(Segment::FIRST)
    }
}
