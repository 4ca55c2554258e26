//! A team's progress through the 40 clocks of Take Time's campaign.
//!
//! Each clock is one puzzle, and they are played in order, in chapters of four. After a failure the
//! team either retries with one more Bonus token (which allows one more face-up card), or skips the
//! clock by putting it in the Sleeve of Regrets, from which it can be retried at any time.

use serde::{Deserialize, Serialize};

use super::{Bonus, ClockId};
use crate::engine::{ValidationError, require};

/// The status of one clock in a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockStatus {
    Passed,
    /// The furthest clock that the team has reached.
    Current,
    /// The clock was skipped, and waits in the Sleeve of Regrets.
    InSleeve,
    /// The team has not reached the clock yet.
    Untried,
}

/// An achievement that concerns the whole campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// All 40 clocks have been attempted, which unlocks Rebirth, the mode for replaying them with
    /// extra rules.
    AllAttempted,
    /// All 40 clocks have been passed.
    Complete,
}

/// A team's progress through the 40 clocks: which it has passed or skipped, and its Bonus tokens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    /// The results of the clocks before the current one, in campaign order.
    #[serde(rename = "behind")]
    finished: Vec<ClockProgress>,
    /// The number of failed attempts at the current clock.
    attempts: u16,
    /// The clock that was last failed, with its Bonus tokens. House rule: tokens belong to that
    /// clock alone.
    retrying: Option<Retry>,
}

/// The result of a clock that the team has moved on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ClockProgress {
    /// The number of attempts. 0 for a clock that was played before the campaign was set up in the
    /// app.
    attempts: u16,
    /// If false, the clock is in the Sleeve of Regrets.
    passed: bool,
    /// Whether someone asked for a hint in the attempt that passed the clock.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
}

/// A failed clock that the team is retrying, and the Bonus tokens that it holds for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Retry {
    clock: ClockId,
    bonus: Bonus,
    /// Whether the token for the last failure is still on offer: neither taken nor declined.
    token_due: bool,
}

impl Campaign {
    /// A campaign for a team that has already reached `clock` with real cards. The earlier clocks
    /// count as passed, and each Bonus token counts as one failed attempt.
    pub fn starting_at(clock: ClockId, bonus: Bonus) -> Self {
        let passed = ClockProgress { attempts: 0, passed: true, hinted: false };
        Self {
            finished: vec![passed; clock.index().min(ClockId::LAST.index())],
            attempts: bonus.tokens().into(),
            retrying: (bonus != Bonus::NONE).then_some(Retry { clock, bonus, token_due: false }),
        }
    }

    /// Whether `clock` was played before the campaign was set up in the app, so that it has no
    /// attempts.
    pub fn predates_campaign(&self, clock: ClockId) -> bool {
        self.finished.get(clock.index()).is_some_and(|progress| progress.attempts == 0)
    }

    /// Sets whether a clock from before the campaign was set up is passed or in the Sleeve. Does
    /// nothing for any other clock.
    pub fn set_earlier_result(&mut self, clock: ClockId, passed: bool) {
        if self.predates_campaign(clock) {
            self.finished[clock.index()].passed = passed;
        }
    }

    /// Counts an attempt that was played with real cards and with `bonus` tokens, if `clock` can be
    /// attempted.
    pub fn record_real_attempt(&mut self, clock: ClockId, bonus: Bonus, passed: bool) {
        if self.can_attempt(clock) {
            self.retrying = Some(Retry { clock, bonus, token_due: false });
            self.record(clock, passed);
        }
    }

    /// Undoes an attempt at `clock` that had the result `passed`, even if others have been played
    /// since. A clock that is no longer passed becomes the current one again if nothing was
    /// attempted after it, and otherwise goes to the Sleeve.
    pub fn undo_attempt(&mut self, clock: ClockId, passed: bool) {
        let is_last_finished = clock.index() + 1 == self.finished.len() && self.attempts == 0;
        if let Some(progress) = self.finished.get_mut(clock.index()) {
            progress.attempts = progress.attempts.saturating_sub(1);
            if passed {
                (progress.passed, progress.hinted) = (false, false);
            }
            if is_last_finished && (passed || progress.attempts == 0) {
                self.attempts = progress.attempts;
                self.finished.pop();
            }
        } else if self.current() == Some(clock) {
            self.attempts = self.attempts.saturating_sub(1);
        }
        if self.attempts(clock) == 0 {
            self.retrying.take_if(|retry| retry.clock == clock);
        }
    }

    /// The furthest clock that the team has reached. `None` once it has moved on from the last
    /// clock.
    pub fn current(&self) -> Option<ClockId> {
        ClockId::all().nth(self.finished.len())
    }

    pub fn status(&self, clock: ClockId) -> ClockStatus {
        match self.finished.get(clock.index()) {
            Some(progress) if progress.passed => ClockStatus::Passed,
            Some(_) => ClockStatus::InSleeve,
            None if self.current() == Some(clock) => ClockStatus::Current,
            None => ClockStatus::Untried,
        }
    }

    pub fn attempts(&self, clock: ClockId) -> u16 {
        match self.finished.get(clock.index()) {
            Some(progress) => progress.attempts,
            None if self.status(clock) == ClockStatus::Current => self.attempts,
            None => 0,
        }
    }

    pub fn was_hinted(&self, clock: ClockId) -> bool {
        self.finished.get(clock.index()).is_some_and(|progress| progress.hinted)
    }

    /// Notes that a hint was used in the successful attempt that has just been recorded at `clock`.
    pub fn mark_hinted(&mut self, clock: ClockId) {
        if let Some(progress) = self.finished.get_mut(clock.index()) {
            progress.hinted = progress.passed;
        }
    }

    /// The number of clocks that have been passed.
    pub fn passed(&self) -> usize {
        self.finished.iter().filter(|progress| progress.passed).count()
    }

    /// Whether this campaign has every attempt and every passed clock that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        let has_passed =
            |campaign: &Self, clock: ClockId| campaign.status(clock) == ClockStatus::Passed;
        self.finished.len() >= other.finished.len()
            && ClockId::all().all(|clock| {
                self.attempts(clock) >= other.attempts(clock)
                    && has_passed(self, clock) >= has_passed(other, clock)
            })
    }

    /// The clocks in the Sleeve of Regrets, in campaign order.
    pub fn sleeve(&self) -> impl Iterator<Item = ClockId> {
        ClockId::all().filter(|&clock| self.status(clock) == ClockStatus::InSleeve)
    }

    pub fn can_attempt(&self, clock: ClockId) -> bool {
        matches!(self.status(clock), ClockStatus::Current | ClockStatus::InSleeve)
    }

    /// The clock to offer next: the one being retried, or else the current one, or else the first
    /// in the Sleeve.
    pub fn next(&self) -> Option<ClockId> {
        self.retrying().or(self.current()).or_else(|| self.sleeve().next())
    }

    pub fn retrying(&self) -> Option<ClockId> {
        self.retrying.map(|retry| retry.clock)
    }

    /// The tokens that the team holds for `clock`.
    pub fn bonus(&self, clock: ClockId) -> Bonus {
        self.retry_of(clock).map_or(Bonus::NONE, |retry| retry.bonus)
    }

    /// The tokens that the team would hold for `clock` if it took the one on offer.
    pub fn bonus_on_offer(&self, clock: ClockId) -> Option<Bonus> {
        self.retry_of(clock).filter(|retry| retry.token_due)?.bonus.raised()
    }

    pub fn has_passed_chapter(&self, chapter: u8) -> bool {
        let mut clocks = ClockId::all().filter(|clock| clock.chapter() == chapter);
        clocks.all(|clock| self.status(clock) == ClockStatus::Passed)
    }

    /// The number of the chapter that the team has just finished. `None` again once it has
    /// attempted the next chapter.
    pub fn chapter_just_ended(&self) -> Option<u8> {
        let last = ClockId::all().take(self.finished.len()).last()?;
        let is_end = self.current().is_none_or(|current| current.chapter() != last.chapter());
        (is_end && self.attempts == 0).then(|| last.chapter())
    }

    pub fn has_reached(&self, milestone: Milestone) -> bool {
        match milestone {
            Milestone::AllAttempted => self.attempts(ClockId::LAST) > 0,
            Milestone::Complete => self.passed() == ClockId::COUNT,
        }
    }

    /// The milestones that were reached by the attempt that has just been recorded at `clock`.
    pub fn milestones_from(&self, clock: ClockId) -> Vec<Milestone> {
        let first_at_last = clock == ClockId::LAST && self.attempts(clock) == 1;
        let complete = self.has_reached(Milestone::Complete);
        [first_at_last.then_some(Milestone::AllAttempted), complete.then_some(Milestone::Complete)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Starts an attempt at `clock`, and returns its Bonus tokens. `take_token` accepts the token
    /// on offer, if any. Tokens held for another clock are lost. Returns `None`, and changes
    /// nothing, if `clock` cannot be attempted.
    pub fn begin(&mut self, clock: ClockId, take_token: bool) -> Option<Bonus> {
        if !self.can_attempt(clock) {
            return None;
        }
        let bonus = self.bonus_on_offer(clock).filter(|_| take_token).unwrap_or(self.bonus(clock));
        self.retrying = self.retry_of(clock).map(|_| Retry { clock, bonus, token_due: false });
        Some(bonus)
    }

    /// Counts a finished attempt at `clock`. Does nothing if that clock cannot be attempted.
    pub fn record(&mut self, clock: ClockId, passed: bool) {
        match self.status(clock) {
            ClockStatus::Current => {
                self.attempts = self.attempts.saturating_add(1);
                if passed {
                    self.move_on(true);
                }
            }
            ClockStatus::InSleeve => {
                let progress = &mut self.finished[clock.index()];
                *progress = ClockProgress {
                    attempts: progress.attempts.saturating_add(1),
                    passed,
                    hinted: false,
                };
            }
            ClockStatus::Passed | ClockStatus::Untried => return,
        }
        let retry = Retry { clock, bonus: self.bonus(clock), token_due: true };
        self.retrying = (!passed).then_some(retry);
    }

    /// Whether `clock` has been failed, and can be put in the Sleeve or back in it.
    pub fn can_set_aside(&self, clock: ClockId) -> bool {
        let failed = self.status(clock) == ClockStatus::Current && self.attempts > 0;
        failed || self.retrying() == Some(clock)
    }

    /// Puts a failed clock in the Sleeve, or back in it, and clears its tokens.
    pub fn set_aside(&mut self, clock: ClockId) {
        if self.status(clock) == ClockStatus::Current && self.can_set_aside(clock) {
            self.move_on(false);
        }
        self.retrying.take_if(|retry| retry.clock == clock);
    }

    /// Validates a campaign that was loaded or received.
    pub fn validate(&self) -> Result<(), ValidationError> {
        let is_last_tried = self.current().is_some() || self.attempts(ClockId::LAST) > 0;
        require(self.finished.len() <= ClockId::COUNT && is_last_tried, "progress")?;
        let is_failed = |clock: ClockId| self.can_attempt(clock) && self.attempts(clock) > 0;
        require(self.retrying().is_none_or(is_failed), "bonus")
    }

    fn retry_of(&self, clock: ClockId) -> Option<Retry> {
        self.retrying.filter(|retry| retry.clock == clock)
    }

    fn move_on(&mut self, passed: bool) {
        self.finished.push(ClockProgress {
            attempts: std::mem::take(&mut self.attempts),
            passed,
            hinted: false,
        });
    }
}
