//! One change that a player makes to the team's plan. Each is small, so that two people can work on
//! the same plan at once without undoing each other's changes.

use serde::{Deserialize, Serialize};

use super::{CardPriority, ClockHand, Dial, Outline, ProposedPlan, Segment};

/// Identifies one outline of a plan: its segment, and its place in that segment's order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutlinePlace {
    pub segment: Segment,
    pub index: u8,
}

/// A change to a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanEdit {
    /// Sets the values that an outline wants.
    Set(OutlinePlace, Outline),
    /// Adds a blank outline after the segment's others.
    Add(Segment),
    Remove(OutlinePlace),
    /// Puts an outline after all the others in a segment, which may be its own.
    Move(OutlinePlace, Segment),
    /// Sets where the totals start to rise, on a clock that leaves this to the team.
    Start(Segment),
    /// Sets how many steps clockwise the dial should have turned by the end.
    DialEnd(u8),
    /// Sets the cards with which a player should volunteer to go first.
    Starter(Outline),
    Lead(CardPriority),
}

impl PlanEdit {
    /// `plan` with this change. `None` if the change is impossible, as when it would leave a segment
    /// with no outline.
    pub fn applied_to(self, mut plan: ProposedPlan, dial: Dial) -> Option<ProposedPlan> {
        let (before, is_fixed) = (plan.parts, dial.clock.hand() == ClockHand::Fixed);
        match self {
            Self::Set(place, outline) => {
                *plan.parts[place.segment].outlines.get_mut(usize::from(place.index))? = outline
            }
            Self::Add(segment) => plan.parts[segment].add(Outline::ANY)?,
            Self::Remove(place) => _ = plan.parts[place.segment].take(place.index.into())?,
            Self::Move(place, to) => {
                let outline = plan.parts[place.segment].take(place.index.into())?;
                plan.parts[to].add(outline)?;
            }
            Self::Start(_) if is_fixed => return None,
            Self::Start(segment) => plan.start = segment,
            Self::DialEnd(_) if !dial.clock.can_turn() => return None,
            Self::DialEnd(steps) => {
                plan.dial_end = steps;
                if is_fixed {
                    plan.start = Segment::FIRST.turned(steps.into());
                }
            }
            Self::Starter(cards) => plan.starter = cards,
            Self::Lead(priority) => plan.lead = priority,
        }
        for segment in Segment::ALL {
            if plan.parts[segment] != before[segment] {
                plan.parts[segment].aim_at_middle(dial);
            }
        }
        plan.is_valid().then_some(plan)
    }
}
