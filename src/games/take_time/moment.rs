//! Classifies the end of an attempt, so that the result screen can mark a near miss or a milestone.
//!
//! An attempt is one play of a clock (a puzzle). The campaign has 40 clocks, in chapters of four.

use super::{Campaign, Card, ClockId, Layout, Milestone, Placement, Segment, Verdict};

/// The outcome of a finished attempt, including what it means for the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptOutcome {
    Failure,
    /// The attempt failed, but would have passed if this card's value were the given one, which is
    /// one more or one less than its real value.
    NearMiss(Placement, u8),
    Pass,
    /// The attempt passed, and completed all four clocks of this chapter.
    Chapter(u8),
    /// The attempt passed in Rebirth, the mode that follows the campaign.
    Reborn,
    /// The first attempt at the last clock failed, which still unlocks Rebirth.
    RebirthOpens,
    /// The last clock was passed, but some clocks that the team skipped have yet to be passed.
    Fortieth,
    /// All 40 clocks have been passed.
    Complete,
}

impl AttemptOutcome {
    /// Classifies the attempt that ended in `layout`. `pointed` is the segment that the team chose
    /// as the start of the rising order of totals, and `campaign` is the campaign that has just
    /// recorded the attempt, if any.
    pub fn of(
        layout: &Layout,
        pointed: Segment,
        campaign: Option<&Campaign>,
        is_rebirth: bool,
    ) -> Self {
        let clock = layout.dial.clock.id_or_plain();
        let milestones =
            campaign.map(|campaign| campaign.milestones_from(clock)).unwrap_or_default();
        let ends_chapter =
            campaign.is_some_and(|campaign| campaign.has_passed_chapter(clock.chapter()));
        match Verdict::new(layout, pointed).passed() {
            false if milestones.contains(&Milestone::AllAttempted) => Self::RebirthOpens,
            false => near_miss(layout, pointed).unwrap_or(Self::Failure),
            true if is_rebirth => Self::Reborn,
            true if milestones.contains(&Milestone::Complete) => Self::Complete,
            true if campaign.is_some() && clock == ClockId::LAST => Self::Fortieth,
            true if ends_chapter => Self::Chapter(clock.chapter()),
            true => Self::Pass,
        }
    }
}

/// Finds the first card that would have made the attempt pass, had its value been one more or less.
fn near_miss(layout: &Layout, pointed: Segment) -> Option<AttemptOutcome> {
    layout.placements.iter().enumerate().find_map(|(index, &placement)| {
        let would_pass = |value: &u8| {
            (1..=Card::TOP_VALUE).contains(value)
                && Verdict::new(&layout.with_value(index, *value), pointed).passed()
        };
        let value = placement.card.value();
        [value - 1, value + 1]
            .into_iter()
            .find(would_pass)
            .map(|value| AttemptOutcome::NearMiss(placement, value))
    })
}
