//! What the end of an attempt amounts to.

use super::{Campaign, Card, ClockId, Layout, Milestone, Placement, Segment, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Failure,
    /// It would have passed if this card had had this value, which is one more or less.
    NearMiss(Placement, u8),
    Pass,
    /// It is the fourth pass of this chapter.
    Chapter(u8),
    /// A pass in Rebirth.
    Reborn,
    /// The first attempt at the last clock has failed, and has opened Rebirth all the same.
    RebirthOpens,
    /// The last clock is passed, with others still in the Sleeve.
    Fortieth,
    Complete,
}

impl Moment {
    /// `campaign` is the one that has just recorded this attempt, if any has.
    pub fn of(
        layout: &Layout,
        pointed: Segment,
        campaign: Option<&Campaign>,
        is_rebirth: bool,
    ) -> Self {
        let clock = layout.dial.clock.id_or_plain();
        let milestones = campaign.map(|it| it.milestones_from(clock)).unwrap_or_default();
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

fn near_miss(layout: &Layout, pointed: Segment) -> Option<Moment> {
    layout.placements.iter().enumerate().find_map(|(index, &placement)| {
        let would_pass = |value: &u8| {
            (1..=Card::TOP_VALUE).contains(value)
                && Verdict::new(&layout.with_value(index, *value), pointed).passed()
        };
        let value = placement.card.value();
        [value - 1, value + 1]
            .into_iter()
            .find(would_pass)
            .map(|it| Moment::NearMiss(placement, it))
    })
}
