//! The part of a Take Time save that only a campaign has. That includes results that the players
//! report from play with real cards, each of which can be undone.
//!
//! A *campaign* is a team's progress through the game's puzzles, the *clocks*. An *attempt* is one
//! match at a clock. *Rebirth* is a mode in which a team plays clocks again with handicaps (extra
//! rules).

use serde::{Deserialize, Serialize};

use crate::engine::{Playable, ValidationError, name, require};
use crate::games::take_time::{Bonus, Campaign, Clock, ClockId, TakeTime};
use crate::save::CampaignId;
use crate::save::statistics::{CountedMatch, StatisticsUpdate};

/// A campaign's progress through the clocks, with its id and the name that the players gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedCampaign {
    pub id: CampaignId,
    pub name: String,
    pub progress: Campaign,
}

impl NamedCampaign {
    /// The longest name, in letters.
    pub const NAME_LIMIT: usize = 32;

    pub(super) fn validate(&self) -> Result<(), ValidationError> {
        require(name::is_storable(&self.name, Self::NAME_LIMIT), "name")?;
        self.progress.validate()
    }
}

/// The result of an attempt that was played with real cards and then entered in the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealCardsResult {
    /// The id under which the statistics count this result.
    pub(super) id: u32,
    pub clock: ClockId,
    pub passed: bool,
}

impl RealCardsResult {
    fn outcome(self) -> CountedMatch {
        CountedMatch::with_real_cards(TakeTime::SLUG, self.id, self.clock.to_string(), self.passed)
    }
}

/// The campaign's progress from before the latest result with real cards, which was at `clock`.
/// This is kept until anything else is played, so that an undo restores the Bonus tokens (gained by
/// failing) too.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct UndoPoint {
    pub clock: ClockId,
    pub before: Campaign,
}

/// Everything that is saved about a campaign, apart from its players, its current match and the
/// team's notes.
#[derive(Clone)]
pub struct CampaignState {
    pub named: NamedCampaign,
    /// Whether the match at the table is a Rebirth attempt, which does not affect the progress.
    pub(super) is_rebirth: bool,
    /// The ids of the latest deals and of changes that the players entered by hand, oldest first.
    /// An import uses them to tell a later copy of the campaign from one that has diverged.
    pub(super) deal_ids: Vec<u32>,
    pub(super) undo_point: Option<UndoPoint>,
    /// The latest results with real cards, oldest first.
    pub(super) real_results: Vec<RealCardsResult>,
}

impl CampaignState {
    const MAX_DEAL_IDS: usize = 200;
    const MAX_REAL_RESULTS: usize = 400;

    pub(super) fn new(named: NamedCampaign) -> Self {
        let (is_rebirth, deal_ids, undo_point, real_results) = Default::default();
        Self { named, is_rebirth, deal_ids, undo_point, real_results }
    }

    /// Adds the id of a deal or of a change entered by hand to `deal_ids`, which also drops the
    /// undo point.
    pub(super) fn record_deal(&mut self, id: u32) {
        self.undo_point = None;
        self.deal_ids.push(id);
        self.deal_ids.drain(..self.deal_ids.len().saturating_sub(Self::MAX_DEAL_IDS));
    }

    /// Counts an attempt that was played in the app, unless it was a Rebirth attempt.
    pub(super) fn record_attempt(&mut self, clock: Clock, passed: bool, is_hinted: bool) {
        if let Some(clock) = clock.id().filter(|_| !self.is_rebirth) {
            self.named.progress.record(clock, passed);
            if is_hinted {
                self.named.progress.mark_hinted(clock);
            }
        }
    }

    /// Counts an attempt with real cards. Returns `None`, and changes nothing, if the campaign
    /// cannot attempt that clock.
    pub(super) fn report(
        &mut self,
        result: RealCardsResult,
        bonus: Bonus,
    ) -> Option<StatisticsUpdate> {
        let RealCardsResult { id, clock, passed } = result;
        if !self.named.progress.can_attempt(clock) {
            return None;
        }
        let before = self.named.progress.clone();
        self.named.progress.record_real_attempt(clock, bonus, passed);
        self.record_deal(id);
        self.undo_point = Some(UndoPoint { clock, before });
        self.real_results.push(result);
        self.real_results.drain(..self.real_results.len().saturating_sub(Self::MAX_REAL_RESULTS));
        Some(StatisticsUpdate::Add(result.outcome()))
    }

    /// Whether there is a result with real cards at `clock` to undo.
    pub(super) fn can_retract(&self, clock: ClockId) -> bool {
        self.undo_point.as_ref().is_some_and(|undo_point| undo_point.clock == clock)
            || self.real_results.iter().any(|result| result.clock == clock)
    }

    /// Undoes the latest result with real cards at `clock`, and records that under `id`. Version 2
    /// of the save format kept no list of results, so a save from then may have nothing to undo in
    /// the statistics.
    pub(super) fn retract(&mut self, id: u32, clock: ClockId) -> Option<StatisticsUpdate> {
        let index = self.real_results.iter().rposition(|result| result.clock == clock);
        let result = index.map(|index| self.real_results.remove(index));
        match self.undo_point.take_if(|undo_point| undo_point.clock == clock) {
            Some(undo_point) => self.named.progress = undo_point.before,
            None => self.named.progress.undo_attempt(clock, result?.passed),
        }
        self.record_deal(id);
        result.map(|result| StatisticsUpdate::Undo(result.outcome()))
    }

    /// Sets whether the team had passed a clock before the campaign was entered in the app. That
    /// is not an attempt, so the undo point stays, with the same correction.
    pub(super) fn recall(&mut self, id: u32, clock: ClockId, passed: bool) {
        let mut undo_point = self.undo_point.take();
        if let Some(UndoPoint { before, .. }) = &mut undo_point {
            before.set_earlier_result(clock, passed);
        }
        self.named.progress.set_earlier_result(clock, passed);
        self.record_deal(id);
        self.undo_point = undo_point;
    }

    pub(super) fn validate(&self) -> Result<(), ValidationError> {
        require(self.real_results.len() <= Self::MAX_REAL_RESULTS, "results")?;
        if let Some(undo_point) = &self.undo_point {
            undo_point.before.validate()?;
        }
        self.named.validate()
    }
}
