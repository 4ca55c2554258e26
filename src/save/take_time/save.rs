//! A campaign, or a table that is part of none, as it is saved.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::daily::DailyStart;
use super::daily_results::DailyResults;
use super::notebook::Notebook;
use super::overview::{AttemptStatus, NamedCampaign, TakeTimeOverview};
use super::real_cards::{BeforeResult, RealResult};
use super::workshop::NamedClock;
use crate::bots::take_time::planner::opening;
use crate::engine::{Lineup, Playable, SeatSet, Teamwork, ValidationError, Viewer, require};
use crate::games::take_time::{
    Bonus, Campaign, Clock, ClockId, DailyDeal, Dial, Milestone, PLAYERS, Plan, Setup, TakeTime,
    View,
};
use crate::save::replay::ReplaySummary;
use crate::save::statistics::{Outcome, Recount};
use crate::save::{
    CampaignId, Contents, GameSave, Loss, Match, Origin, Roster, Seeds, Stored, migration,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct TakeTimeSave {
    /// `None` at a practice table.
    pub campaign: Option<NamedCampaign>,
    /// Who plays the next attempt.
    pub lineup: Lineup,
    /// Milliseconds since 1970, to list the latest first.
    pub played_at: u64,
    /// The last card is down, and the team has not watched the reveal to its end.
    pub awaits_reveal: bool,
    /// The sitting is one of Rebirth, which changes nothing in the campaign.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_rebirth: bool,
    notes: Notebook,
    /// The ids of a campaign's latest attempts, in order. They tell a later copy from one that has
    /// gone another way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deals: Vec<u32>,
    /// The attempt in play, or the last one until the team moves on.
    #[serde(rename = "sitting")]
    pub(super) current_match: Option<Match<TakeTime>>,
    /// The workshop's clock, at a table that plays one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_clock: Option<NamedClock>,
    /// Empty but for the daily challenge's table.
    #[serde(default, skip_serializing_if = "DailyResults::is_empty")]
    pub diary: DailyResults,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reported: Option<BeforeResult>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) real_results: Vec<RealResult>,
}

pub enum TakeTimeChange {
    /// Deals the campaign's attempt at a clock, with or without the token that is on offer.
    Attempt(Clock, bool),
    Practise(Clock, Bonus, Lineup),
    TryOut(NamedClock, Bonus, Lineup),
    Daily(Box<DailyStart>),
    /// The review has given a daily deal this accuracy.
    Reviewed(DailyDeal, Option<u8>),
    /// An attempt with real cards and these tokens has been passed, or has not.
    Report(ClockId, Bonus, bool),
    /// Undoes the latest such result at a clock.
    Retract(ClockId),
    /// A clock from before the campaign was set up had been passed, or had not.
    Recall(ClockId, bool),
    BeReborn(Dial, Bonus),
    Reseat(Lineup),
    Rename(String),
    SetAside(ClockId),
    Abandon,
}

impl TakeTimeSave {
    pub const FAMILY: &str = TakeTime::SLUG;
    const DEALS_KEPT: usize = 200;

    pub fn key(number: u32) -> String {
        format!("{}:{number}", Self::FAMILY)
    }

    pub fn campaign(id: CampaignId, name: String, lineup: Lineup) -> Self {
        let campaign = Some(NamedCampaign { id, name, progress: Campaign::default() });
        Self { campaign, ..Self::practice(lineup) }
    }

    pub fn practice(lineup: Lineup) -> Self {
        Self {
            campaign: None,
            lineup,
            played_at: 0,
            awaits_reveal: false,
            is_rebirth: false,
            notes: Notebook::default(),
            deals: Vec::new(),
            current_match: None,
            own_clock: None,
            diary: DailyResults::default(),
            reported: None,
            real_results: Vec::new(),
        }
    }

    pub fn progress(&self) -> Option<&Campaign> {
        self.campaign.as_ref().map(|campaign| &campaign.progress)
    }

    /// The public view of an attempt that has been dealt and not yet revealed.
    pub fn in_play(&self) -> Option<View> {
        let table = &self.current_match.as_ref()?.table;
        (!table.is_over()).then(|| table.view(Viewer::Public))
    }

    /// Whether this has all the play that `earlier` has, which is a copy of the same campaign.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let has_its_moves = match (&self.current_match, &earlier.current_match) {
            _ if self.deals.last() != earlier.deals.last() => true,
            (Some(later), Some(earlier)) => later.goes_on_from(earlier),
            (later, _) => later.is_none(),
        };
        has_its_moves
            && earlier.deals.last().is_none_or(|deal| self.deals.contains(deal))
            && self.progress().zip(earlier.progress()).is_some_and(|(now, then)| now.includes(then))
    }

    /// Whether an attempt has gone too far to be left for free.
    pub(super) fn is_committed(&self) -> bool {
        self.in_play().is_some_and(|view| view.anyone_has_looked())
    }

    /// Does nothing if that clock is not open, or the team is committed to another attempt.
    fn attempt(&mut self, clock: Clock, take_token: bool, seeds: Seeds) {
        let committed = self.is_committed();
        let campaign = self.campaign.as_mut().filter(|_| !committed);
        if let Some(bonus) =
            campaign.and_then(|named| named.progress.begin(clock.id()?, take_token))
        {
            self.is_rebirth = false;
            self.deal(Dial::new(clock), bonus, None, seeds);
        }
    }

    fn practise(
        &mut self,
        clock: Clock,
        own_clock: Option<NamedClock>,
        bonus: Bonus,
        lineup: Lineup,
        seeds: Seeds,
    ) {
        if self.campaign.is_none() {
            (self.lineup, self.own_clock) = (lineup, own_clock);
            self.deal(Dial::new(clock), bonus, None, seeds);
        }
    }

    pub(super) fn note_deal(&mut self, id: u32) {
        self.reported = None;
        self.deals.push(id);
        self.deals.drain(..self.deals.len().saturating_sub(Self::DEALS_KEPT));
    }

    /// Does nothing until Rebirth is open, or while the team is committed.
    fn be_reborn(&mut self, dial: Dial, bonus: Bonus, seeds: Seeds) {
        let is_open = self.progress().is_some_and(|it| it.has_reached(Milestone::AllAttempted));
        if is_open && !self.is_committed() {
            self.is_rebirth = true;
            self.deal(Dial::under(dial.clock, dial.handicaps.on(dial.clock)), bonus, None, seeds);
        }
    }

    /// Changes who plays from the next deal on, or at once if nobody has looked. Only a change in
    /// the number of seats deals again.
    fn reseat(&mut self, lineup: Lineup, seeds: Seeds) {
        self.lineup = lineup;
        let Some(view) = self.in_play().filter(|view| !view.anyone_has_looked()) else { return };
        match self.current_match.as_mut().filter(|_| view.players() == self.lineup.players()) {
            Some(current_match) => {
                (current_match.lineup, current_match.stand_ins) =
                    (self.lineup.clone(), SeatSet::EMPTY)
            }
            None => self.deal(view.dial, view.bonus, Some(view.plan), seeds),
        }
    }

    /// Clears the table. House rule: that is a failure once anyone has looked.
    fn abandon(&mut self) -> Option<Recount> {
        let given_up = self.in_play().filter(View::anyone_has_looked);
        if let Some(view) = &given_up {
            self.record(view.clock(), false, false);
            self.note_daily(false);
        }
        let (current_match, view) = self.current_match.take().zip(given_up)?;
        let summary = ReplaySummary::of::<TakeTime>(
            current_match.id,
            current_match.origin,
            current_match.lineup,
            &view,
            0,
        );
        let stood_in = current_match.move_log.map(|move_log| move_log.stood_in).unwrap_or_default();
        let puzzle = TakeTime::puzzle(&view).map(|puzzle| puzzle.name);
        current_match
            .origin
            .counts()
            .then(|| Recount::Add(Outcome::of(&summary, puzzle, &[], stood_in)))
    }

    /// Puts a failed clock in the Sleeve of Regrets, or back in it.
    fn set_aside(&mut self, clock: ClockId) {
        let committed = self.is_committed();
        let progress = self.campaign.as_mut().map(|named| &mut named.progress);
        if let Some(progress) = progress.filter(|it| !committed && it.can_set_aside(clock)) {
            progress.set_aside(clock);
            self.current_match = None;
        }
    }

    /// The plan is the one in the team's notes, or else the one that is `kept`, or else the bots'.
    fn deal(&mut self, dial: Dial, bonus: Bonus, kept: Option<Plan>, seeds: Seeds) {
        let plan = self.notes.on(dial, self.is_rebirth).map(|notes| notes.plan).or(kept);
        let plan = plan.unwrap_or_else(|| opening(dial));
        let origin = match self.campaign {
            None => Origin::Practice,
            Some(_) if self.is_rebirth => Origin::Rebirth,
            Some(_) => Origin::Campaign,
        };
        let Dial { clock, handicaps, .. } = dial;
        let setup = Setup { clock, handicaps, players: self.lineup.players(), bonus, plan };
        self.current_match = Some(Match::deal(setup, self.lineup.clone(), origin, seeds));
        if self.campaign.is_some() {
            self.note_deal(seeds.id);
        }
    }

    fn record(&mut self, clock: Clock, passed: bool, is_hinted: bool) {
        let campaign = self.campaign.as_mut().filter(|_| !self.is_rebirth);
        if let Some((campaign, clock)) = campaign.zip(clock.id()) {
            campaign.progress.record(clock, passed);
            if is_hinted {
                campaign.progress.mark_hinted(clock);
            }
        }
    }
}

impl GameSave<TakeTime> for TakeTimeSave {
    type Overview = TakeTimeOverview;
    type Change = TakeTimeChange;

    fn around(current_match: Match<TakeTime>) -> Self {
        let lineup = current_match.lineup.clone();
        Self { current_match: Some(current_match), ..Self::practice(lineup) }
    }

    fn current_match(&self) -> Option<&Match<TakeTime>> {
        self.current_match.as_ref()
    }

    fn current_match_mut(&mut self) -> Option<&mut Match<TakeTime>> {
        self.current_match.as_mut()
    }

    fn note_move(&mut self) {
        let Some(current_match) = &self.current_match else { return };
        let (view, is_hinted) = (current_match.table.view(Viewer::Public), current_match.is_hinted);
        let passed = view.verdict().map(|verdict| verdict.passed());
        self.notes.update(&view, self.is_rebirth, passed);
        self.awaits_reveal = passed.is_some();
        if let Some(passed) = passed {
            self.record(view.clock(), passed, is_hinted);
            self.note_daily(passed);
        }
    }

    fn change(
        &mut self,
        change: TakeTimeChange,
        roster: Option<&Roster>,
        seeds: Seeds,
    ) -> Option<Recount> {
        let roster = roster.map(|roster| &roster.lineup);
        if let Some(roster) = roster {
            self.lineup = roster.clone();
        }
        match change {
            TakeTimeChange::Attempt(clock, take_token) => self.attempt(clock, take_token, seeds),
            TakeTimeChange::Practise(clock, bonus, lineup) => {
                self.practise(clock, None, bonus, roster.cloned().unwrap_or(lineup), seeds);
            }
            TakeTimeChange::TryOut(named, bonus, lineup) => {
                self.practise(
                    named.clock,
                    Some(named),
                    bonus,
                    roster.cloned().unwrap_or(lineup),
                    seeds,
                );
            }
            TakeTimeChange::Daily(start) => self.deal_daily(*start, seeds),
            TakeTimeChange::Reviewed(deal, accuracy) => self.diary.note_review(deal, accuracy),
            TakeTimeChange::Report(clock, bonus, passed) => {
                return self.report(RealResult { id: seeds.id, clock, passed }, bonus);
            }
            TakeTimeChange::Retract(clock) => return self.retract(seeds.id, clock),
            TakeTimeChange::Recall(clock, passed) => self.recall(seeds.id, clock, passed),
            TakeTimeChange::BeReborn(dial, bonus) => self.be_reborn(dial, bonus, seeds),
            TakeTimeChange::Reseat(lineup) => self.reseat(lineup, seeds),
            TakeTimeChange::Rename(name) => {
                if let Some(campaign) = &mut self.campaign {
                    campaign.name = name;
                }
            }
            TakeTimeChange::SetAside(clock) => self.set_aside(clock),
            TakeTimeChange::Abandon => return self.abandon(),
        }
        None
    }

    fn loss(overview: &TakeTimeOverview, change: &TakeTimeChange) -> Option<Loss> {
        match change {
            TakeTimeChange::Attempt(clock, _) => overview.tokens_lost_for(clock.id()?),
            TakeTimeChange::Report(clock, ..) => overview.tokens_lost_for(*clock),
            TakeTimeChange::SetAside(clock) => {
                let count = overview.progress()?.bonus(*clock).tokens();
                (count > 0).then(|| Loss::Tokens { clock: clock.to_string(), count })
            }
            TakeTimeChange::Practise(..) | TakeTimeChange::TryOut(..) => overview
                .attempt
                .filter(|it| it.has_cards_down && !it.is_over)
                .map(|_| Loss::OtherPractice),
            TakeTimeChange::Abandon => overview
                .is_committed()
                .then(|| overview.at_stake().map_or(Loss::Attempt, |_| Loss::CountedAttempt)),
            // Each of these does nothing once anyone has looked, or does just what its button says.
            TakeTimeChange::Daily(_)
            | TakeTimeChange::Reviewed(..)
            | TakeTimeChange::Retract(_)
            | TakeTimeChange::Recall(..)
            | TakeTimeChange::BeReborn(..)
            | TakeTimeChange::Reseat(_)
            | TakeTimeChange::Rename(_) => None,
        }
    }

    /// Whoever comes or goes is dealt in or out, until someone has looked.
    fn follow(&self, roster: &Lineup) -> Option<TakeTimeChange> {
        if *roster == self.lineup || self.in_play()?.anyone_has_looked() {
            return None;
        }
        Some(match roster.check(PLAYERS) {
            Ok(()) => TakeTimeChange::Reseat(roster.clone()),
            Err(_) => TakeTimeChange::Abandon,
        })
    }

    fn touch(&mut self, date: u64) {
        self.played_at = date;
    }

    fn describe(&self) -> (Contents, &Lineup, u64) {
        let campaign = |it: &NamedCampaign| Contents::Campaign {
            id: it.id,
            name: it.name.clone(),
            passed: it.progress.passed(),
            attempts: ClockId::all().map(|clock| u32::from(it.progress.attempts(clock))).sum(),
        };
        (self.campaign.as_ref().map_or(Contents::Practice, campaign), &self.lineup, self.played_at)
    }

    fn overview(&self) -> TakeTimeOverview {
        let attempt = self.current_match.as_ref().map(|current_match| {
            let view = current_match.table.view(Viewer::Public);
            AttemptStatus {
                dial: view.dial.fresh(),
                anyone_has_looked: view.anyone_has_looked(),
                has_cards_down: !view.placed.is_empty(),
                is_over: current_match.table.is_over(),
            }
        });
        let notes = attempt.and_then(|attempt| self.notes.on(attempt.dial, self.is_rebirth));
        TakeTimeOverview {
            campaign: self.campaign.clone(),
            lineup: self.lineup.clone(),
            is_rebirth: self.is_rebirth,
            attempt,
            awaits_reveal: self.awaits_reveal,
            own_clock: self.own_clock.clone(),
            diary: self.diary.clone(),
            reported: self.reported.as_ref().map(|it| it.clock),
            real_results: self.real_results.clone(),
            failed_start: notes.and_then(|notes| notes.failed_start),
            failed: notes.map(|notes| notes.failed.clone()).unwrap_or_default(),
        }
    }

    fn bequest(&self) -> Self {
        Self { current_match: None, awaits_reveal: false, ..self.clone() }
    }

    fn is_blank(&self) -> bool {
        self.deals.is_empty() && self.progress() == Some(&Campaign::default())
    }

    fn is_sound(overview: &TakeTimeOverview) -> bool {
        overview.check().is_ok()
    }

    fn awaits_finale(overview: &TakeTimeOverview) -> bool {
        overview.awaits_reveal
    }

    fn note_finale(&mut self) {
        self.awaits_reveal = false;
    }
}

impl Stored for TakeTimeSave {
    fn check(&self) -> Result<(), ValidationError> {
        self.lineup.check(PLAYERS)?;
        self.diary.check()?;
        self.own_clock.iter().try_for_each(NamedClock::check)?;
        self.notes.check()?;
        require(self.real_results.len() <= RealResult::KEPT, "results")?;
        self.reported.iter().try_for_each(|it| it.before.check())?;
        if let Some(current_match) = &self.current_match {
            current_match.check()?;
        }
        let Some(campaign @ NamedCampaign { progress, .. }) = &self.campaign else { return Ok(()) };
        campaign.check()?;
        let is_open = |view: View| match self.is_rebirth {
            true => progress.has_reached(Milestone::AllAttempted),
            false => {
                view.clock().id().is_some_and(|it| progress.can_attempt(it))
                    && view.dial.handicaps.is_empty()
            }
        };
        require(self.in_play().is_none_or(is_open), "clock")
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            migration::identify(data);
        }
    }
}
