//! The plan and the last failed attempt that are saved for each clock that a team has not passed
//! yet.
//!
//! An *attempt* is one match at a *clock*, which is one of the game's puzzles. The *plan* is what
//! the team has agreed before playing. *Rebirth* is a mode in which a team plays clocks again with
//! handicaps (extra rules).

use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};
use crate::games::take_time::{
    Card, Clock, ClockId, Dial, Handicaps, Placement, Plan, Segment, View,
};

/// The notes on all such clocks, with the most recently played last.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Notebook(Vec<Notes>);

/// The notes on one clock.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Notes {
    clock: Clock,
    /// The handicaps, if these are the notes of a Rebirth attempt. Those are separate from the
    /// campaign's notes, and only the latest are kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rebirth: Option<Handicaps>,
    pub plan: Plan,
    /// The cards of the last failed attempt. Empty if there was none.
    pub failed: Vec<Placement>,
    /// The segment at which the clock's hand (its pointer) started the rising order of totals in
    /// that attempt. The attempt's result depends on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failed_start: Option<Segment>,
}

impl Notebook {
    const MAX_NOTES: usize = ClockId::COUNT + 1;

    pub fn on(&self, dial: Dial, is_rebirth: bool) -> Option<&Notes> {
        let rebirth = is_rebirth.then_some(dial.handicaps);
        self.0.iter().find(|notes| (notes.clock, notes.rebirth) == (dial.clock, rebirth))
    }

    /// Updates the notes from the attempt in `view`, or drops them if the attempt has passed.
    /// `passed` is `None` while the attempt is in play.
    pub fn update(&mut self, view: &View, is_rebirth: bool, passed: Option<bool>) {
        let (clock, rebirth) = (view.clock(), is_rebirth.then_some(view.dial.handicaps));
        let earlier =
            self.on(view.dial, is_rebirth).map(|notes| (notes.failed.clone(), notes.failed_start));
        let latest = view.layout().map(|layout| (layout.placements, Some(view.plan.start)));
        let (failed, failed_start) = latest.or(earlier).unwrap_or_default();
        self.0.retain(|notes| match rebirth {
            Some(_) => notes.rebirth.is_none(),
            None => notes.rebirth.is_some() || notes.clock != clock,
        });
        if passed != Some(true) {
            self.0.push(Notes { clock, rebirth, plan: view.plan, failed, failed_start });
            self.0.drain(..self.0.len().saturating_sub(Self::MAX_NOTES));
        }
    }

    pub fn validate(&self) -> Result<(), ValidationError> {
        require(self.0.len() <= Self::MAX_NOTES, "notes")?;
        self.0.iter().try_for_each(|Notes { clock, plan, failed, .. }| {
            plan.validate(*clock)?;
            validate_failed_layout(failed)
        })
    }
}

/// Checks that the layout of a failed attempt has no card twice.
pub(super) fn validate_failed_layout(layout: &[Placement]) -> Result<(), ValidationError> {
    let cards: Vec<Card> = layout.iter().map(|placement| placement.card).collect();
    require(Card::are_distinct(&cards), "notes")
}
