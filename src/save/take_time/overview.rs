//! What the screens know of a Take Time save, on this device and on guests' devices in an online
//! game. An *attempt* is one match at a *clock*, which is one of the game's puzzles. A *campaign*
//! is a team's progress through the clocks. *Rebirth* is a mode in which a team plays clocks again
//! with handicaps (extra rules).

use serde::{Deserialize, Serialize};

use super::campaign::{CampaignState, NamedCampaign, RealCardsResult};
use super::kind::SaveKind;
use super::notebook::validate_failed_layout;
use super::workshop::NamedClock;
use crate::engine::{Lineup, ValidationError, require};
use crate::games::take_time::{Campaign, ClockId, Dial, Layout, PLAYERS, Placement, Plan, Segment};
use crate::save::Loss;

/// A Take Time save without its hidden cards. Deserialising one also validates it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "OverviewJson", into = "OverviewJson")]
pub struct TakeTimeOverview {
    pub kind: SaveKind<CampaignOverview>,
    /// Who plays the next attempt.
    pub lineup: Lineup,
    /// The attempt in play, or the last one until the team moves on.
    pub attempt: Option<AttemptStatus>,
    pub(super) awaits_reveal: bool,
    /// The cards of the last failed attempt at the clock of `attempt`. Empty if there was none.
    pub(super) failed: Vec<Placement>,
    /// Where the clock's hand (the pointer at which scoring starts) pointed in that failed attempt,
    /// if that is known.
    pub(super) failed_start: Option<Segment>,
}

/// What the screens know of a campaign. Results with real cards cannot be undone at an online
/// table, so guests are not sent them.
#[derive(Clone, PartialEq)]
pub struct CampaignOverview {
    pub named: NamedCampaign,
    /// Whether the attempt at the table is a Rebirth attempt, which does not affect the progress.
    pub is_rebirth: bool,
    /// The clock of the latest result with real cards, if nothing has been played since.
    pub just_reported: Option<ClockId>,
    /// The results with real cards that can be undone, oldest first.
    pub real_results: Vec<RealCardsResult>,
}

impl CampaignOverview {
    pub(super) fn of(campaign: &CampaignState) -> Self {
        Self {
            named: campaign.named.clone(),
            is_rebirth: campaign.is_rebirth,
            just_reported: campaign.undo_point.as_ref().map(|undo_point| undo_point.clock),
            real_results: campaign.real_results.clone(),
        }
    }
}

/// How far the attempt at the table has got.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct AttemptStatus {
    /// The clock's face, with any handicaps, as it was before any card was placed.
    pub dial: Dial,
    /// Whether any player has looked at their cards, which ends the discussion.
    pub anyone_has_looked: bool,
    pub has_cards_down: bool,
    pub is_over: bool,
    /// Whether anyone has asked for a hint.
    pub is_hinted: bool,
}

/// Where a team carries on when it comes back to a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResumePoint {
    /// At the table, which has an attempt in play or a result that has to be seen or acted on.
    AtTable,
    /// With a new deal of this clock.
    Deal(ClockId),
    /// At the campaign's map, where the team chooses.
    Map,
}

impl TakeTimeOverview {
    /// Where to carry on. Nothing is dealt for a team that plays with real cards, or that has to
    /// choose between a retry and the next clock.
    pub fn resume_point(&self) -> ResumePoint {
        let Some(progress) = self.progress() else { return ResumePoint::AtTable };
        match progress.next() {
            _ if self.in_play().is_some() || self.awaits_reveal => ResumePoint::AtTable,
            _ if self.uses_real_cards() => ResumePoint::Map,
            Some(clock) if !progress.can_set_aside(clock) => ResumePoint::Deal(clock),
            Some(_) if self.attempt.is_some() => ResumePoint::AtTable,
            _ => ResumePoint::Map,
        }
    }

    /// Whether this is a campaign that only keeps the score for a team with the real box. Such a
    /// campaign has no attempt at the table. It has results with real cards, or else it seats
    /// several people and none of its clocks was played in the app.
    pub fn uses_real_cards(&self) -> bool {
        self.attempt.is_none()
            && self.kind.campaign().is_some_and(|campaign| {
                let progress = &campaign.named.progress;
                // A campaign that starts midway counts its Bonus tokens as attempts at that clock.
                let midway = progress.current().filter(|&clock| clock != ClockId::FIRST);
                let was_played_here =
                    |clock: ClockId| Some(clock) != midway && progress.attempts(clock) > 0;
                campaign.just_reported.is_some()
                    || !campaign.real_results.is_empty()
                    || !(self.lineup.is_solo() || ClockId::all().any(was_played_here))
            })
    }

    pub fn progress(&self) -> Option<&Campaign> {
        self.kind.campaign().map(|campaign| &campaign.named.progress)
    }

    pub fn is_rebirth(&self) -> bool {
        self.kind.campaign().is_some_and(|campaign| campaign.is_rebirth)
    }

    /// The progress of the campaign that the attempt at the table counts for, if it counts for one.
    pub fn at_stake(&self) -> Option<&Campaign> {
        self.progress().filter(|_| !self.is_rebirth())
    }

    /// The clock of an attempt that has been dealt and is not over.
    pub fn in_play(&self) -> Option<ClockId> {
        self.attempt
            .filter(|attempt| !attempt.is_over)
            .map(|attempt| attempt.dial.clock.id_or_plain())
    }

    /// Whether a player has looked at their cards in the attempt in play. From then on, leaving the
    /// attempt counts as a failure.
    pub fn is_committed(&self) -> bool {
        self.attempt.is_some_and(|attempt| attempt.anyone_has_looked && !attempt.is_over)
    }

    /// The Bonus tokens, held or on offer, that the team loses if it switches to `clock`. A *Bonus
    /// token* is gained by failing, and lets the team play one more card face up.
    pub(super) fn tokens_lost_for(&self, clock: ClockId) -> Option<Loss> {
        let progress = self.progress()?;
        let other = progress.retrying().filter(|&other| other != clock)?;
        let count = progress.bonus_on_offer(other).unwrap_or(progress.bonus(other)).tokens();
        (count > 0).then(|| Loss::Tokens { clock: other.to_string(), count })
    }

    /// Whether there is an attempt in play, or a campaign with clocks still to play.
    pub fn is_unfinished(&self) -> bool {
        self.in_play().is_some()
            || self.progress().is_some_and(|progress| progress.next().is_some())
    }

    /// The layout of the last failed attempt at the table's clock, whose face is `dial`.
    pub fn last_failure(&self, dial: Dial) -> Option<Layout> {
        (!self.failed.is_empty()).then(|| Layout::new(dial, self.failed.clone()))
    }

    /// Where the clock's hand pointed in the last failed attempt. Older saves did not store that,
    /// so the start in `plan` is used for them.
    pub fn last_failure_start(&self, plan: &Plan) -> Segment {
        self.failed_start.unwrap_or(plan.start)
    }

    pub(super) fn validate(&self) -> Result<(), ValidationError> {
        self.lineup.validate(PLAYERS)?;
        validate_failed_layout(&self.failed)?;
        match &self.kind {
            SaveKind::Campaign(campaign) => campaign.named.validate(),
            SaveKind::Workshop(clock) => clock.validate(),
            SaveKind::Practice | SaveKind::Daily(_) => Ok(()),
        }
    }
}

/// The JSON form of a [`TakeTimeOverview`], as a host sends it. The daily challenge is never
/// played online, so it has no fields here.
#[derive(Serialize, Deserialize)]
struct OverviewJson {
    campaign: Option<NamedCampaign>,
    lineup: Lineup,
    is_rebirth: bool,
    attempt: Option<AttemptStatus>,
    awaits_reveal: bool,
    failed: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    failed_start: Option<Segment>,
    #[serde(rename = "own_clock", default, skip_serializing_if = "Option::is_none")]
    workshop_clock: Option<NamedClock>,
}

impl From<TakeTimeOverview> for OverviewJson {
    fn from(overview: TakeTimeOverview) -> Self {
        let is_rebirth = overview.is_rebirth();
        let TakeTimeOverview { kind, lineup, attempt, awaits_reveal, failed, failed_start } =
            overview;
        let (campaign, workshop_clock) = match kind {
            SaveKind::Campaign(campaign) => (Some(campaign.named), None),
            SaveKind::Workshop(clock) => (None, Some(clock)),
            SaveKind::Practice | SaveKind::Daily(_) => (None, None),
        };
        Self {
            campaign,
            lineup,
            is_rebirth,
            attempt,
            awaits_reveal,
            failed,
            failed_start,
            workshop_clock,
        }
    }
}

impl TryFrom<OverviewJson> for TakeTimeOverview {
    type Error = ValidationError;

    fn try_from(sent: OverviewJson) -> Result<Self, ValidationError> {
        let OverviewJson {
            lineup, is_rebirth, attempt, awaits_reveal, failed, failed_start, ..
        } = sent;
        require(sent.campaign.is_some() || !is_rebirth, "kind")?;
        let campaign = sent.campaign.map(|named| CampaignOverview {
            named,
            is_rebirth,
            just_reported: None,
            real_results: Vec::new(),
        });
        let kind = SaveKind::from_fields(campaign, sent.workshop_clock, None)?;
        let overview = Self { kind, lineup, attempt, awaits_reveal, failed, failed_start };
        overview.validate()?;
        Ok(overview)
    }
}
