//! A team's way through the 40 clocks.

use serde::{Deserialize, Serialize};

use super::{Bonus, ClockId};
use crate::engine::{ValidationError, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Passed,
    /// The furthest clock that the team has reached.
    Current,
    InSleeve,
    Untried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// All 40 have been attempted, which opens Rebirth.
    AllAttempted,
    /// All 40 have been passed.
    Complete,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    /// The clocks that the team has moved on from, in order.
    behind: Vec<ClockProgress>,
    /// Failed attempts at the current clock.
    attempts: u16,
    /// House rule: Bonus tokens belong to the clock being retried.
    retrying: Option<Retry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ClockProgress {
    /// None at all for a clock that the team had left behind before the campaign was set up.
    attempts: u16,
    /// If not, it is in the Sleeve of Regrets.
    passed: bool,
    /// Someone asked for a hint in the attempt that passed it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Retry {
    clock: ClockId,
    bonus: Bonus,
    /// The last failure's token has been neither taken nor declined.
    token_due: bool,
}

impl Campaign {
    /// For a team that has come so far with real cards. The earlier clocks count as passed, and
    /// each token as a failure.
    pub fn starting_at(clock: ClockId, bonus: Bonus) -> Self {
        let passed = ClockProgress { attempts: 0, passed: true, hinted: false };
        Self {
            behind: vec![passed; clock.index().min(ClockId::LAST.index())],
            attempts: bonus.tokens().into(),
            retrying: (bonus != Bonus::NONE).then_some(Retry { clock, bonus, token_due: false }),
        }
    }

    /// Whether all that is known of `clock` is that the team had left it behind.
    pub fn is_inherited(&self, clock: ClockId) -> bool {
        self.behind.get(clock.index()).is_some_and(|record| record.attempts == 0)
    }

    /// Says whether an inherited clock was passed, or is in the Sleeve.
    pub fn recall(&mut self, clock: ClockId, passed: bool) {
        if self.is_inherited(clock) {
            self.behind[clock.index()].passed = passed;
        }
    }

    /// Counts an attempt that was played with real cards, and with these tokens.
    pub fn report(&mut self, clock: ClockId, bonus: Bonus, passed: bool) {
        if self.can_attempt(clock) {
            self.retrying = Some(Retry { clock, bonus, token_due: false });
            self.record(clock, passed);
        }
    }

    /// Takes back an attempt that should not have been counted, whatever has been played since. A
    /// clock that is no longer passed is the current one again, or else goes to the Sleeve.
    pub fn take_back(&mut self, clock: ClockId, passed: bool) {
        let is_last_behind = clock.index() + 1 == self.behind.len() && self.attempts == 0;
        if let Some(record) = self.behind.get_mut(clock.index()) {
            record.attempts = record.attempts.saturating_sub(1);
            if passed {
                (record.passed, record.hinted) = (false, false);
            }
            if is_last_behind && (passed || record.attempts == 0) {
                self.attempts = record.attempts;
                self.behind.pop();
            }
        } else if self.current() == Some(clock) {
            self.attempts = self.attempts.saturating_sub(1);
        }
        if self.attempts(clock) == 0 {
            self.retrying.take_if(|retry| retry.clock == clock);
        }
    }

    /// `None` once the team has moved on from 10-4.
    pub fn current(&self) -> Option<ClockId> {
        ClockId::all().nth(self.behind.len())
    }

    pub fn standing(&self, clock: ClockId) -> Standing {
        match self.behind.get(clock.index()) {
            Some(record) if record.passed => Standing::Passed,
            Some(_) => Standing::InSleeve,
            None if self.current() == Some(clock) => Standing::Current,
            None => Standing::Untried,
        }
    }

    pub fn attempts(&self, clock: ClockId) -> u16 {
        match self.behind.get(clock.index()) {
            Some(record) => record.attempts,
            None if self.standing(clock) == Standing::Current => self.attempts,
            None => 0,
        }
    }

    pub fn was_hinted(&self, clock: ClockId) -> bool {
        self.behind.get(clock.index()).is_some_and(|record| record.hinted)
    }

    /// Notes that the pass just recorded at `clock` came with hints.
    pub fn mark_hinted(&mut self, clock: ClockId) {
        if let Some(record) = self.behind.get_mut(clock.index()) {
            record.hinted = record.passed;
        }
    }

    pub fn passed(&self) -> usize {
        self.behind.iter().filter(|record| record.passed).count()
    }

    /// Whether this has every attempt and every pass that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        let has_passed = |it: &Self, clock: ClockId| it.standing(clock) == Standing::Passed;
        self.behind.len() >= other.behind.len()
            && ClockId::all().all(|clock| {
                self.attempts(clock) >= other.attempts(clock)
                    && has_passed(self, clock) >= has_passed(other, clock)
            })
    }

    pub fn sleeve(&self) -> impl Iterator<Item = ClockId> {
        ClockId::all().filter(|&clock| self.standing(clock) == Standing::InSleeve)
    }

    pub fn can_attempt(&self, clock: ClockId) -> bool {
        matches!(self.standing(clock), Standing::Current | Standing::InSleeve)
    }

    /// The clock to offer: the one being retried, else the current one, else the Sleeve's first.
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
        clocks.all(|clock| self.standing(clock) == Standing::Passed)
    }

    /// The chapter that the team has just moved on from, until it has an attempt at the next.
    pub fn chapter_just_ended(&self) -> Option<u8> {
        let last = ClockId::all().take(self.behind.len()).last()?;
        let is_end = self.current().is_none_or(|current| current.chapter() != last.chapter());
        (is_end && self.attempts == 0).then(|| last.chapter())
    }

    pub fn has_reached(&self, milestone: Milestone) -> bool {
        match milestone {
            Milestone::AllAttempted => self.attempts(ClockId::LAST) > 0,
            Milestone::Complete => self.passed() == ClockId::COUNT,
        }
    }

    /// The milestones that the attempt just recorded at `clock` has brought.
    pub fn milestones_from(&self, clock: ClockId) -> Vec<Milestone> {
        let first_at_last = clock == ClockId::LAST && self.attempts(clock) == 1;
        let complete = self.has_reached(Milestone::Complete);
        [first_at_last.then_some(Milestone::AllAttempted), complete.then_some(Milestone::Complete)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Turns to `clock`, and gives the tokens for the attempt. Tokens held for another clock are
    /// lost. `None`, with nothing changed, if the clock is not open.
    pub fn begin(&mut self, clock: ClockId, take_token: bool) -> Option<Bonus> {
        if !self.can_attempt(clock) {
            return None;
        }
        let bonus = self.bonus_on_offer(clock).filter(|_| take_token).unwrap_or(self.bonus(clock));
        self.retrying = self.retry_of(clock).map(|_| Retry { clock, bonus, token_due: false });
        Some(bonus)
    }

    /// Counts an attempt at an open clock.
    pub fn record(&mut self, clock: ClockId, passed: bool) {
        match self.standing(clock) {
            Standing::Current => {
                self.attempts = self.attempts.saturating_add(1);
                if passed {
                    self.move_on(true);
                }
            }
            Standing::InSleeve => {
                let record = &mut self.behind[clock.index()];
                *record = ClockProgress {
                    attempts: record.attempts.saturating_add(1),
                    passed,
                    hinted: false,
                };
            }
            Standing::Passed | Standing::Untried => return,
        }
        let retry = Retry { clock, bonus: self.bonus(clock), token_due: true };
        self.retrying = (!passed).then_some(retry);
    }

    /// Whether `clock` has been failed, and can be put in the Sleeve or back in it.
    pub fn can_set_aside(&self, clock: ClockId) -> bool {
        let failed = self.standing(clock) == Standing::Current && self.attempts > 0;
        failed || self.retrying() == Some(clock)
    }

    /// Puts a failed clock in the Sleeve, or back in it, and clears its tokens.
    pub fn set_aside(&mut self, clock: ClockId) {
        if self.standing(clock) == Standing::Current && self.can_set_aside(clock) {
            self.move_on(false);
        }
        self.retrying.take_if(|retry| retry.clock == clock);
    }

    pub fn check(&self) -> Result<(), ValidationError> {
        let is_last_tried = self.current().is_some() || self.attempts(ClockId::LAST) > 0;
        require(self.behind.len() <= ClockId::COUNT && is_last_tried, "progress")?;
        let is_failed = |clock: ClockId| self.can_attempt(clock) && self.attempts(clock) > 0;
        require(self.retrying().is_none_or(is_failed), "bonus")
    }

    fn retry_of(&self, clock: ClockId) -> Option<Retry> {
        self.retrying.filter(|retry| retry.clock == clock)
    }

    fn move_on(&mut self, passed: bool) {
        self.behind.push(ClockProgress {
            attempts: std::mem::take(&mut self.attempts),
            passed,
            hinted: false,
        });
    }
}
