//! A campaign or a practice table, as screens know it.

use serde::{Deserialize, Serialize};

use super::daily_results::DailyResults;
use super::real_cards::RealResult;
use super::workshop::NamedClock;
use crate::engine::{Lineup, ValidationError, name, require};
use crate::games::take_time::{
    Campaign, Card, ClockId, Dial, Layout, PLAYERS, Placement, Plan, Segment,
};
use crate::save::{CampaignId, Loss};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedCampaign {
    pub id: CampaignId,
    pub name: String,
    pub progress: Campaign,
}

impl NamedCampaign {
    /// The longest name, in letters.
    pub const NAME_LIMIT: usize = 32;

    pub(super) fn check(&self) -> Result<(), ValidationError> {
        require(name::is_storable(&self.name, Self::NAME_LIMIT), "name")?;
        self.progress.check()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TakeTimeOverview {
    /// `None` at a practice table.
    pub campaign: Option<NamedCampaign>,
    /// Who plays the next attempt.
    pub lineup: Lineup,
    pub is_rebirth: bool,
    /// The attempt in play, or the last one until the team moves on.
    pub attempt: Option<AttemptStatus>,
    pub(super) awaits_reveal: bool,
    /// The last layout that failed at that attempt's clock, or nothing.
    pub(super) failed: Vec<Placement>,
    /// Where the hand was pointed then, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) failed_start: Option<Segment>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_clock: Option<NamedClock>,
    /// No online table has one.
    #[serde(skip)]
    pub diary: DailyResults,
    /// The clock of a result with real cards, if that is the last thing played. None is undone online.
    #[serde(skip)]
    pub reported: Option<ClockId>,
    /// Every result with real cards, in order.
    #[serde(skip)]
    pub real_results: Vec<RealResult>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct AttemptStatus {
    /// As it was before any card.
    pub dial: Dial,
    pub anyone_has_looked: bool,
    pub has_cards_down: bool,
    pub is_over: bool,
}

impl TakeTimeOverview {
    pub fn progress(&self) -> Option<&Campaign> {
        self.campaign.as_ref().map(|campaign| &campaign.progress)
    }

    /// The campaign that the attempt at the table counts for, if any.
    pub fn at_stake(&self) -> Option<&Campaign> {
        self.progress().filter(|_| !self.is_rebirth)
    }

    /// The clock of an attempt that has been dealt and not yet revealed.
    pub fn in_play(&self) -> Option<ClockId> {
        self.attempt.filter(|it| !it.is_over).map(|it| it.dial.clock.id_or_plain())
    }

    /// Whether an attempt has gone too far to be left for free.
    pub fn is_committed(&self) -> bool {
        self.attempt.is_some_and(|it| it.anyone_has_looked && !it.is_over)
    }

    /// The Bonus tokens, held or on offer, that go if the team turns to `clock`.
    pub(super) fn tokens_lost_for(&self, clock: ClockId) -> Option<Loss> {
        let progress = self.progress()?;
        let other = progress.retrying().filter(|&other| other != clock)?;
        let count = progress.bonus_on_offer(other).unwrap_or(progress.bonus(other)).tokens();
        (count > 0).then(|| Loss::Tokens { clock: other.to_string(), count })
    }

    pub fn is_unfinished(&self) -> bool {
        self.in_play().is_some() || self.progress().is_some_and(|it| it.next().is_some())
    }

    pub fn last_failure(&self, dial: Dial) -> Option<Layout> {
        (!self.failed.is_empty()).then(|| Layout::new(dial, self.failed.clone()))
    }

    /// Where the hand was pointed in that failure. A save of an older format has only the `plan`'s.
    pub fn last_failure_start(&self, plan: &Plan) -> Segment {
        self.failed_start.unwrap_or(plan.start)
    }

    pub(super) fn check(&self) -> Result<(), ValidationError> {
        self.lineup.check(PLAYERS)?;
        check_failure(&self.failed)?;
        self.own_clock.iter().try_for_each(NamedClock::check)?;
        self.campaign.as_ref().map_or(Ok(()), NamedCampaign::check)
    }
}

pub(super) fn check_failure(layout: &[Placement]) -> Result<(), ValidationError> {
    let cards: Vec<Card> = layout.iter().map(|placement| placement.card).collect();
    require(Card::are_distinct(&cards), "notes")
}
