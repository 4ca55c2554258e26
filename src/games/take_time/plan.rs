//! The plan that a team agrees on before anyone looks at their cards.
//!
//! The team has to place cards in the six segments of a clock so that the totals never fall, going
//! clockwise from the clock's hand (its pointer). A target is a total to aim for in one segment.

use serde::{Deserialize, Serialize};

use super::{Action, BySegment, Card, CentreRule, Clock, Dial, MAX_TOTAL, ProposedPlan, Segment};
use crate::engine::{ValidationError, require};

/// What the team has agreed in the discussion. The rules do not force anyone to follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The segment that the team has pointed the clock's hand at. Ignored if the hand is fixed.
    pub start: Segment,
    /// The totals that the players asked for with [`Action::Mark`], which override the proposal's.
    pub targets: BySegment<Option<u8>>,
    /// The complete plan that the team plays by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "sketch")]
    pub proposal: Option<ProposedPlan>,
    #[serde(default, skip_serializing_if = "PlanStatus::is_open")]
    pub stage: PlanStatus,
    /// The plan that the team has been making itself, which is kept while it looks at another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<ProposedPlan>,
}

/// Where the team's plan came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanStatus {
    /// No plan has been proposed yet, or the players have changed a target or the hand since.
    #[default]
    Open,
    /// The plan is the bots' suggestion. A table with no bots is not shown it.
    Agreed,
    /// The team has chosen to play without a plan.
    Declined,
    /// The team picked a suggested plan, and may have changed it.
    Chosen,
    /// The team started the plan from blank outlines.
    Own,
}

impl PlanStatus {
    fn is_open(&self) -> bool {
        *self == Self::Open
    }
}

impl Plan {
    /// An empty plan with the hand pointed at `start`.
    pub fn starting_at(start: Segment) -> Self {
        Self {
            start,
            targets: BySegment::default(),
            proposal: None,
            stage: PlanStatus::Open,
            own: None,
        }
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
        Self { start: proposal.start, targets, proposal: Some(proposal), stage, ..self }
    }

    /// This plan after a player has picked or changed `proposal`.
    fn with_choice(self, proposal: ProposedPlan, stage: PlanStatus) -> Self {
        let own = if stage == PlanStatus::Own { Some(proposal) } else { self.own };
        Self { proposal: Some(proposal), stage, own, ..Self::starting_at(proposal.start) }
    }

    /// Whether the players follow this plan. With no bots, they do only if they asked for it.
    pub fn is_followed(&self, has_bots: bool) -> bool {
        self.is_in_force()
            && (has_bots || matches!(self.stage, PlanStatus::Chosen | PlanStatus::Own))
    }

    /// Whether the team made the plan from nothing, and has said what it wants in every segment.
    pub fn is_teams_own(&self) -> bool {
        self.stage == PlanStatus::Own
            && self.proposal.is_some_and(|plan| plan.blank_segments().next().is_none())
    }

    /// Whether a plan has been proposed and the team has not declined it.
    pub fn is_in_force(&self) -> bool {
        self.proposal.is_some() && self.stage != PlanStatus::Declined
    }

    /// This plan after `action`. `None` if the action is not a possible change to the plan.
    pub fn after(mut self, action: Action, dial: Dial) -> Option<Self> {
        match action {
            Action::Choose(proposal) => {
                return Some(self.with_choice(proposal, PlanStatus::Chosen));
            }
            Action::MakeOwn => {
                let own = self.own.unwrap_or_else(|| ProposedPlan::blank(dial));
                return Some(self.with_choice(own, PlanStatus::Own));
            }
            Action::Edit(edit) => {
                let is_own = self.stage == PlanStatus::Own;
                let stage = if is_own { PlanStatus::Own } else { PlanStatus::Chosen };
                return Some(self.with_choice(edit.applied_to(self.proposal?, dial)?, stage));
            }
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
        if self.stage != PlanStatus::Declined {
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
