//! The plan that a team agrees on before anyone looks at their cards.
//!
//! The team has to place cards in the six segments of a clock so that the totals never fall, going
//! clockwise from the clock's hand (its pointer). A target is a total to aim for in one segment.

use serde::{Deserialize, Serialize};

use super::{Action, BySegment, Card, CentreRule, Clock, MAX_TOTAL, ProposedPlan, Segment};
use crate::engine::{ValidationError, require};

/// What the team has agreed in the discussion. The rules do not force anyone to follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The segment that the team has pointed the clock's hand at. Ignored if the hand is fixed.
    pub start: Segment,
    /// The total that the players have asked for in each segment, if any. On a clock that compares
    /// the difference between each segment's two cards, these are such differences.
    pub targets: BySegment<Option<u8>>,
    /// The latest complete plan that was proposed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "sketch")]
    pub proposal: Option<ProposedPlan>,
    #[serde(default, skip_serializing_if = "PlanStatus::is_open")]
    pub stage: PlanStatus,
}

/// Whether the team has an up-to-date proposed plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanStatus {
    /// No plan has been proposed yet, or the players have changed a target or the hand since.
    #[default]
    Open,
    /// The proposed plan is up to date.
    Agreed,
    /// The team has chosen to play without a plan.
    Declined,
}

impl PlanStatus {
    fn is_open(&self) -> bool {
        *self == Self::Open
    }
}

impl Plan {
    /// An empty plan with the hand pointed at `start`.
    pub fn starting_at(start: Segment) -> Self {
        Self { start, targets: BySegment::default(), proposal: None, stage: PlanStatus::Open }
    }

    /// This plan after `proposal` has been made. A target that the proposal does not match is
    /// dropped.
    pub fn with(self, proposal: ProposedPlan) -> Self {
        // Bots need a proposed plan to play by, even if the team declined one before it arrived.
        let stays_declined = self.stage == PlanStatus::Declined && self.proposal.is_none();
        let stage = if stays_declined { PlanStatus::Declined } else { PlanStatus::Agreed };
        let targets = BySegment::new(|at| {
            self.targets[at].filter(|&target| target == proposal.parts[at].target)
        });
        Self { start: proposal.start, targets, proposal: Some(proposal), stage }
    }

    /// Whether a plan has been proposed and the team has not declined it.
    pub fn is_in_force(&self) -> bool {
        self.proposal.is_some() && self.stage != PlanStatus::Declined
    }

    /// This plan after `action`. `None` if the action is not an edit to the plan.
    pub(super) fn after(mut self, action: Action) -> Option<Self> {
        match action {
            Action::Mark { segment, target } => self.targets[segment] = target,
            Action::Point(segment) => self.start = segment,
            Action::Propose(proposal) => return Some(self.with(proposal)),
            Action::Decline => {
                (self.targets, self.stage) = (BySegment::default(), PlanStatus::Declined)
            }
            Action::Restart => self = Self::default(),
            _ => return None,
        }
        // A target or the hand has changed, so the proposed plan may no longer suit.
        if self.stage == PlanStatus::Agreed {
            self.stage = PlanStatus::Open;
        }
        Some(self)
    }

    /// The largest target that can be set on `clock`.
    pub fn top_target(clock: Clock) -> u8 {
        match clock {
            rules if rules.has_centre_rule(CentreRule::Differences) => Card::TOP_VALUE - 1,
            rules if rules.has_centre_rule(CentreRule::NoCap) => 3 * Card::TOP_VALUE,
            _ => MAX_TOTAL,
        }
    }

    /// Validates a plan that was loaded or received.
    pub fn validate(&self, clock: Clock) -> Result<(), ValidationError> {
        let mut targets = self.targets.values().iter().flatten();
        require(targets.all(|&target| target <= Self::top_target(clock)), "plan")
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self::starting_at(Segment::FIRST)
    }
}
