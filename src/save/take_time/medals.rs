//! The medals that have been earned on this device, and the dials and card backs that they unlock.

use serde::{Deserialize, Serialize};

use super::overview::TakeTimeOverview;
use crate::engine::{ValidationError, require};
use crate::games::take_time::{ClockId, ClockStatus, Medal, MedalSet, View};
use crate::save::Stored;

/// What passing all four clocks of a chapter unlocks: a dial in an odd chapter, and a card back in an
/// even one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnlockKind {
    Dial,
    CardBack,
}

impl UnlockKind {
    pub fn of_chapter(chapter: u8) -> Self {
        if chapter.is_multiple_of(2) { Self::CardBack } else { Self::Dial }
    }
}

/// Each clock's medals, and the looks in use. Medals belong to the device and not to a campaign, so
/// they outlast one that is deleted, and a guest keeps those won at a friend's table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals {
    /// In the campaign's order. The list ends at the last clock that has any.
    clocks: Vec<MedalSet>,
    /// The chapters whose dial and card back are in use. `None` for the plain ones.
    dial: Option<u8>,
    card_back: Option<u8>,
}

impl Medals {
    pub const KEY: &str = "take-time:medals";
    pub const ALL: u32 = (ClockId::COUNT * Medal::ALL.len()) as u32;

    pub fn of(&self, clock: ClockId) -> MedalSet {
        self.clocks.get(clock.index()).copied().unwrap_or_default()
    }

    pub fn count(&self) -> u32 {
        self.clocks.iter().map(|medals| medals.count()).sum()
    }

    fn add(&mut self, clock: ClockId, medals: MedalSet) {
        if medals.count() > 0 {
            self.clocks.resize(self.clocks.len().max(clock.index() + 1), MedalSet::default());
            self.clocks[clock.index()] = self.of(clock).union(medals);
        }
    }

    /// Adds the medals for the attempt that ended in `end`, at the table that `overview` describes,
    /// and returns them. `None` if the attempt was not for medals: only a campaign's is, or practice at
    /// a clock that has been passed before.
    pub fn award(&mut self, overview: &TakeTimeOverview, end: &View) -> Option<MedalSet> {
        let clock = end.clock().id().filter(|&clock| clock != ClockId::PLAIN)?;
        let is_for_medals = overview.at_stake().is_some() || self.of(clock).has(Medal::Passed);
        let won = MedalSet::won_in(end, overview.attempt?.is_hinted);
        is_for_medals.then(|| {
            self.add(clock, won);
            won
        })
    }

    /// Adds what a campaign's record proves. It shows that a clock was passed unaided only if that took
    /// one attempt, which was played in the app, and it never says who made the plan.
    pub fn add_proved_by(&mut self, overview: &TakeTimeOverview) {
        let Some(campaign) = overview.kind.campaign() else { return };
        let progress = &campaign.named.progress;
        for clock in ClockId::all() {
            let passed =
                progress.status(clock) == ClockStatus::Passed && !progress.predates_campaign(clock);
            let with_real_cards = campaign.just_reported == Some(clock)
                || campaign.real_results.iter().any(|result| result.clock == clock);
            let is_unaided =
                progress.attempts(clock) == 1 && !progress.was_hinted(clock) && !with_real_cards;
            let is_proved = |medal: Medal| match medal {
                Medal::Passed => passed,
                Medal::Unaided => passed && is_unaided,
                Medal::OwnPlan => false,
            };
            self.add(clock, MedalSet::of(is_proved));
        }
    }

    pub fn has_unlocked(&self, chapter: u8) -> bool {
        let mut clocks = ClockId::all().filter(|clock| clock.chapter() == chapter);
        clocks.all(|clock| self.of(clock).has(Medal::Passed))
    }

    /// The chapter whose unlock of this kind is in use.
    pub fn in_use(&self, kind: UnlockKind) -> Option<u8> {
        match kind {
            UnlockKind::Dial => self.dial,
            UnlockKind::CardBack => self.card_back,
        }
    }

    /// Starts or stops using what `chapter` has unlocked.
    pub fn toggle(&mut self, chapter: u8) {
        let in_use = match UnlockKind::of_chapter(chapter) {
            UnlockKind::Dial => &mut self.dial,
            UnlockKind::CardBack => &mut self.card_back,
        };
        *in_use = (*in_use != Some(chapter)).then_some(chapter);
    }

    /// Merges in another device's medals, and its looks where this one has the plain ones. Returns how
    /// many medals are new.
    pub(super) fn merge(&mut self, other: Self) -> Option<u32> {
        let before = self.count();
        for clock in ClockId::all() {
            self.add(clock, other.of(clock));
        }
        (self.dial, self.card_back) =
            (self.dial.or(other.dial), self.card_back.or(other.card_back));
        Some(self.count() - before)
    }
}

impl Stored for Medals {
    fn validate(&self) -> Result<(), ValidationError> {
        let exists = |kind: UnlockKind| {
            self.in_use(kind).is_none_or(|chapter| {
                (1..=ClockId::LAST.chapter()).contains(&chapter)
                    && UnlockKind::of_chapter(chapter) == kind
            })
        };
        require(self.clocks.len() <= ClockId::COUNT, "medals")?;
        require(exists(UnlockKind::Dial) && exists(UnlockKind::CardBack), "unlocks")
    }
}
