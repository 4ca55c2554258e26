//! The kinds of Take Time save. A *campaign* is a team's progress through the game's puzzles, the
//! *clocks*.

use super::daily_results::DailyResults;
use super::workshop::NamedClock;
use crate::engine::ValidationError;

/// What a Take Time save is for, with the data that only that kind has. `C` is a campaign's data:
/// all of it in the save itself, or the part of it that screens may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveKind<C> {
    Campaign(C),
    /// A save whose results count for no campaign: practice, a tutorial, a deal from a link, or the
    /// daily challenge before its first deal.
    Practice,
    /// A practice save for a clock from the workshop (the editor for custom clocks).
    Workshop(NamedClock),
    /// The daily challenge's save, with the results of all days.
    Daily(DailyResults),
}

impl<C> SaveKind<C> {
    /// Decides whether a save is a campaign, a custom clock or the daily challenge, by which of
    /// these stored fields it has. With none it is a practice table, and with several it is invalid.
    pub(super) fn from_fields(
        campaign: Option<C>,
        workshop_clock: Option<NamedClock>,
        daily_results: Option<DailyResults>,
    ) -> Result<Self, ValidationError> {
        match (campaign, workshop_clock, daily_results) {
            (None, None, None) => Ok(Self::Practice),
            (Some(campaign), None, None) => Ok(Self::Campaign(campaign)),
            (None, Some(clock), None) => Ok(Self::Workshop(clock)),
            (None, None, Some(results)) => Ok(Self::Daily(results)),
            _ => Err(ValidationError("kind")),
        }
    }

    pub fn campaign(&self) -> Option<&C> {
        if let Self::Campaign(campaign) = self { Some(campaign) } else { None }
    }

    pub fn workshop_clock(&self) -> Option<&NamedClock> {
        if let Self::Workshop(clock) = self { Some(clock) } else { None }
    }

    pub fn daily_results(&self) -> Option<&DailyResults> {
        if let Self::Daily(results) = self { Some(results) } else { None }
    }
}
