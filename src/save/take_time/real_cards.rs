//! The results that a campaign has been told of from play with the real box. Each can be undone.

use serde::{Deserialize, Serialize};

use super::save::TakeTimeSave;
use crate::engine::Playable;
use crate::games::take_time::{Bonus, Campaign, ClockId, TakeTime};
use crate::save::statistics::{Outcome, Recount};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealResult {
    /// What the statistics know it by.
    pub(super) id: u32,
    pub clock: ClockId,
    pub passed: bool,
}

impl RealResult {
    /// For each campaign.
    pub(super) const KEPT: usize = 400;

    pub(super) fn outcome(self) -> Outcome {
        Outcome::with_real_cards(TakeTime::SLUG, self.id, self.clock.to_string(), self.passed)
    }
}

/// The campaign before its latest result, until anything else is played. Undoing that result then
/// brings the Bonus tokens back too.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct BeforeResult {
    pub clock: ClockId,
    pub before: Campaign,
}

impl TakeTimeSave {
    /// Changes the campaign's progress by what happened away from this table, which it clears. Does
    /// nothing while the team is committed. `id` is a deal's, for copies to be ordered by.
    fn amend_progress(&mut self, id: u32, change: impl FnOnce(&mut Campaign)) {
        let committed = self.is_committed();
        if let Some(campaign) = self.campaign.as_mut().filter(|_| !committed) {
            change(&mut campaign.progress);
            (self.current_match, self.awaits_reveal) = (None, false);
            self.note_deal(id);
        }
    }

    pub(super) fn report(&mut self, result: RealResult, bonus: Bonus) -> Option<Recount> {
        let RealResult { id, clock, passed } = result;
        let before =
            self.progress().filter(|it| it.can_attempt(clock) && !self.is_committed())?.clone();
        self.amend_progress(id, |progress| progress.report(clock, bonus, passed));
        self.reported = Some(BeforeResult { clock, before });
        self.real_results.push(result);
        self.real_results.drain(..self.real_results.len().saturating_sub(RealResult::KEPT));
        Some(Recount::Add(result.outcome()))
    }

    pub(super) fn retract(&mut self, id: u32, clock: ClockId) -> Option<Recount> {
        if self.is_committed() {
            return None;
        }
        let place = self.real_results.iter().rposition(|result| result.clock == clock);
        let result = place.map(|place| self.real_results.remove(place));
        match (self.reported.take_if(|latest| latest.clock == clock), result) {
            (Some(latest), _) => self.amend_progress(id, |progress| *progress = latest.before),
            (None, Some(result)) => {
                self.amend_progress(id, |progress| progress.take_back(clock, result.passed))
            }
            (None, None) => {}
        }
        result.map(|result| Recount::Undo(result.outcome()))
    }

    /// It is no attempt, so the latest result can still be undone with its tokens.
    pub(super) fn recall(&mut self, id: u32, clock: ClockId, passed: bool) {
        if !self.is_committed() {
            let mut latest = self.reported.take();
            if let Some(BeforeResult { before, .. }) = &mut latest {
                before.recall(clock, passed);
            }
            self.amend_progress(id, |progress| progress.recall(clock, passed));
            self.reported = latest;
        }
    }
}
