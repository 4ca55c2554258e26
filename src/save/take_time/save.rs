//! A Take Time table as it is saved: a campaign, a practice table or the daily challenge.
//!
//! An *attempt* is one match at a *clock*, which is one of the game's puzzles. A *campaign* is a
//! team's progress through the clocks. *Rebirth* is a mode in which a team plays clocks again with
//! handicaps (extra rules). A team is *committed* to an attempt once a player has looked at their
//! cards.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::campaign::{CampaignState, NamedCampaign, RealCardsResult, UndoPoint};
use super::change::TakeTimeChange;
use super::daily::{DailyStart, replay_code};
use super::daily_results::DailyResults;
use super::kind::SaveKind;
use super::migration;
use super::notebook::Notebook;
use super::overview::{AttemptStatus, CampaignOverview, TakeTimeOverview};
use super::workshop::NamedClock;
use crate::bots::take_time::planner::opening_plan;
use crate::engine::{Lineup, Playable, SeatSet, Teamwork, ValidationError, Viewer, require};
use crate::games::take_time::{
    Bonus, Campaign, Clock, ClockId, Dial, Milestone, PLAYERS, Plan, Setup, TakeTime, View,
};
use crate::save::replay::ReplaySummary;
use crate::save::statistics::{CountedMatch, StatisticsUpdate};
use crate::save::{
    CampaignId, Contents, GameSave, Loss, Match, Origin, Roster, SaveableGame, Seeds, Stored,
};

/// One saved Take Time table. The match and the progress that it counts for are in one stored
/// value, so that a single write commits both the last move and its result.
#[derive(Clone, Deserialize)]
#[serde(try_from = "StoredSave")]
pub struct TakeTimeSave {
    pub kind: SaveKind<CampaignState>,
    /// Who plays the next attempt.
    pub lineup: Lineup,
    /// When the save last changed, in milliseconds since 1970.
    pub played_at: u64,
    /// Whether the last card is down, but the team has not watched the reveal (the animation that
    /// turns the cards over) to its end.
    pub awaits_reveal: bool,
    notes: Notebook,
    /// The attempt in play, or the last one until the team moves on.
    current_match: Option<Match<TakeTime>>,
}

impl SaveableGame for TakeTime {
    type Save = TakeTimeSave;
}

impl TakeTimeSave {
    /// The first part of the key of every campaign and of the practice table.
    pub const FAMILY: &str = TakeTime::SLUG;

    pub fn key(number: u32) -> String {
        format!("{}:{number}", Self::FAMILY)
    }

    /// A new campaign, at its first clock.
    pub fn campaign(id: CampaignId, name: String, lineup: Lineup) -> Self {
        let named = NamedCampaign { id, name, progress: Campaign::default() };
        Self::new(SaveKind::Campaign(CampaignState::new(named)), lineup)
    }

    /// An empty practice table.
    pub fn practice(lineup: Lineup) -> Self {
        Self::new(SaveKind::Practice, lineup)
    }

    /// An empty table for a clock from the workshop (the editor for custom clocks).
    pub fn workshop(clock: NamedClock, lineup: Lineup) -> Self {
        Self::new(SaveKind::Workshop(clock), lineup)
    }

    fn new(kind: SaveKind<CampaignState>, lineup: Lineup) -> Self {
        let (played_at, awaits_reveal, notes, current_match) = Default::default();
        Self { kind, lineup, played_at, awaits_reveal, notes, current_match }
    }

    /// The campaign's id, name and progress, if this save is a campaign.
    pub fn campaign_mut(&mut self) -> Option<&mut NamedCampaign> {
        self.campaign_state_mut().map(|campaign| &mut campaign.named)
    }

    /// The campaign's progress, if this save is a campaign.
    pub fn progress(&self) -> Option<&Campaign> {
        self.kind.campaign().map(|campaign| &campaign.named.progress)
    }

    /// What everyone can see of the current attempt, unless it is over.
    pub fn in_play(&self) -> Option<View> {
        let table = &self.current_match.as_ref()?.table;
        (!table.is_over()).then(|| table.view(Viewer::Public))
    }

    /// Whether this save has all the moves and results that `earlier` has. The two must be copies
    /// of one campaign. The answer is false for any other kind of save.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (SaveKind::Campaign(now), SaveKind::Campaign(then)) = (&self.kind, &earlier.kind)
        else {
            return false;
        };
        let has_its_moves = match (&self.current_match, &earlier.current_match) {
            _ if now.deal_ids.last() != then.deal_ids.last() => true,
            (Some(later), Some(earlier)) => later.continues(earlier),
            (later, _) => later.is_none(),
        };
        has_its_moves
            && then.deal_ids.last().is_none_or(|id| now.deal_ids.contains(id))
            && now.named.progress.includes(&then.named.progress)
    }

    /// Merges in the daily results of another device. That device's unfinished attempt comes too,
    /// unless a player here has already looked at their cards. Returns the number of deals that
    /// are new here, or `None` if this save is of a kind that cannot hold daily results.
    pub(super) fn merge_daily(&mut self, other: Self) -> Option<u32> {
        let is_only_other_committed = other.is_committed() && !self.is_committed();
        let SaveKind::Daily(theirs) = other.kind else { return Some(0) };
        let ours = self.daily_results_mut()?;
        let played_before = ours.played();
        ours.add(&theirs);
        let takes_attempt = is_only_other_committed
            && theirs.latest().is_some_and(|deal| ours.result(deal).is_none());
        let added = ours.played().saturating_sub(played_before) + u32::from(takes_attempt);
        if takes_attempt {
            ours.take_latest_from(&theirs);
            (self.current_match, self.awaits_reveal) = (other.current_match, false);
        }
        Some(added)
    }

    /// The daily results, which the daily challenge's save lacks until its first use. `None` if this
    /// save is of a kind that cannot hold any.
    fn daily_results_mut(&mut self) -> Option<&mut DailyResults> {
        if let SaveKind::Practice = self.kind {
            self.kind = SaveKind::Daily(DailyResults::default());
        }
        if let SaveKind::Daily(results) = &mut self.kind { Some(results) } else { None }
    }

    /// Whether a player has looked at their cards in the attempt in play. From then on, leaving
    /// the attempt counts as a failure.
    fn is_committed(&self) -> bool {
        self.in_play().is_some_and(|view| view.anyone_has_looked())
    }

    fn is_rebirth(&self) -> bool {
        self.kind.campaign().is_some_and(|campaign| campaign.is_rebirth)
    }

    fn campaign_state_mut(&mut self) -> Option<&mut CampaignState> {
        if let SaveKind::Campaign(campaign) = &mut self.kind { Some(campaign) } else { None }
    }

    /// The campaign, unless its team is committed to the attempt in play.
    fn uncommitted_campaign(&mut self) -> Option<&mut CampaignState> {
        if self.is_committed() { None } else { self.campaign_state_mut() }
    }

    /// Deals a campaign's attempt, unless that clock is not open or the team is committed.
    fn attempt(&mut self, clock: Clock, take_token: bool, seeds: Seeds) {
        if let Some(campaign) = self.uncommitted_campaign()
            && let Some(id) = clock.id()
            && let Some(bonus) = campaign.named.progress.begin(id, take_token)
        {
            campaign.is_rebirth = false;
            self.deal(Dial::new(clock), bonus, None, seeds);
        }
    }

    /// Deals a practice attempt, and turns a practice or workshop table into the given `kind`.
    fn practise(
        &mut self,
        kind: SaveKind<CampaignState>,
        clock: Clock,
        bonus: Bonus,
        lineup: Lineup,
        seeds: Seeds,
    ) {
        match self.kind {
            SaveKind::Campaign(_) => return,
            SaveKind::Practice | SaveKind::Workshop(_) => self.kind = kind,
            // The daily results must outlast whatever else is dealt at their table.
            SaveKind::Daily(_) => {}
        }
        self.lineup = lineup;
        self.deal(Dial::new(clock), bonus, None, seeds);
    }

    /// Starts a daily deal, unless it has been played or the player is committed to another.
    fn deal_daily(&mut self, start: DailyStart, seeds: Seeds) {
        if self.is_committed() {
            return;
        }
        let mut results = match &mut self.kind {
            SaveKind::Campaign(_) => return,
            SaveKind::Daily(results) if results.result(start.deal).is_some() => return,
            SaveKind::Daily(results) => std::mem::take(results),
            SaveKind::Practice | SaveKind::Workshop(_) => DailyResults::default(),
        };
        results.begin(start.deal, start.today);
        *self =
            Self { kind: SaveKind::Daily(results), ..Self::from_match(start.into_match(seeds)) };
    }

    /// Deals a Rebirth attempt, unless Rebirth is still locked or the team is committed.
    fn deal_rebirth(&mut self, dial: Dial, bonus: Bonus, seeds: Seeds) {
        if let Some(campaign) = self.uncommitted_campaign()
            && campaign.named.progress.has_reached(Milestone::AllAttempted)
        {
            campaign.is_rebirth = true;
            self.deal(
                Dial::with_handicaps(dial.clock, dial.handicaps.allowed_on(dial.clock)),
                bonus,
                None,
                seeds,
            );
        }
    }

    /// Changes who plays from the next deal on, or at once if nobody has looked at their cards.
    /// The cards are dealt again only if the number of seats changes.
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

    /// Clears the table. By a house rule, that is a failure once anyone has looked at their cards.
    fn abandon(&mut self) -> Option<StatisticsUpdate> {
        let given_up = self.in_play().filter(View::anyone_has_looked);
        if let Some(view) = &given_up {
            self.record_result(view.clock(), false, false);
        }
        let (Match { id, origin, lineup, move_log, .. }, view) =
            self.current_match.take().zip(given_up)?;
        let summary = ReplaySummary::of::<TakeTime>(id, origin, lineup, &view, 0);
        let stood_in = move_log.map_or(SeatSet::EMPTY, |move_log| move_log.stood_in);
        let puzzle = TakeTime::puzzle(&view).map(|puzzle| puzzle.name);
        origin
            .is_counted()
            .then(|| StatisticsUpdate::Add(CountedMatch::of(&summary, puzzle, &[], stood_in)))
    }

    /// Skips a failed clock, by putting it in (or back in) the Sleeve of Regrets, which holds the
    /// clocks left for later.
    fn set_aside(&mut self, clock: ClockId) {
        if let Some(campaign) = self.uncommitted_campaign()
            && campaign.named.progress.can_set_aside(clock)
        {
            campaign.named.progress.set_aside(clock);
            self.current_match = None;
        }
    }

    /// Removes the current match, which is out of date once the players have entered or undone a
    /// result from play with real cards.
    fn clear_table(&mut self) {
        (self.current_match, self.awaits_reveal) = (None, false);
    }

    /// Deals an attempt. Its plan (the team's agreed strategy) is the one in the team's notes, or
    /// else `previous_plan`, or else the bots' opening plan.
    fn deal(&mut self, dial: Dial, bonus: Bonus, previous_plan: Option<Plan>, seeds: Seeds) {
        let plan = self.notes.on(dial, self.is_rebirth()).map(|notes| notes.plan).or(previous_plan);
        let plan = plan.unwrap_or_else(|| opening_plan(dial));
        let origin = match &mut self.kind {
            SaveKind::Campaign(campaign) => {
                campaign.record_deal(seeds.id);
                if campaign.is_rebirth { Origin::Rebirth } else { Origin::Campaign }
            }
            SaveKind::Practice | SaveKind::Workshop(_) | SaveKind::Daily(_) => Origin::Practice,
        };
        let Dial { clock, handicaps, .. } = dial;
        let setup = Setup { clock, handicaps, players: self.lineup.players(), bonus, plan };
        self.current_match = Some(Match::deal(setup, self.lineup.clone(), origin, seeds));
    }

    /// Enters the result of the match at the table in the campaign or the daily results.
    fn record_result(&mut self, clock: Clock, passed: bool, is_hinted: bool) {
        match (&mut self.kind, &self.current_match) {
            (SaveKind::Campaign(campaign), _) => campaign.record_attempt(clock, passed, is_hinted),
            (SaveKind::Daily(results), Some(attempt)) if attempt.origin == Origin::Daily => {
                results.finish(passed, replay_code(attempt));
            }
            _ => {}
        }
    }
}

impl GameSave<TakeTime> for TakeTimeSave {
    type Overview = TakeTimeOverview;
    type Change = TakeTimeChange;

    fn from_match(current_match: Match<TakeTime>) -> Self {
        let lineup = current_match.lineup.clone();
        Self { current_match: Some(current_match), ..Self::practice(lineup) }
    }

    fn current_match(&self) -> Option<&Match<TakeTime>> {
        self.current_match.as_ref()
    }

    fn current_match_mut(&mut self) -> Option<&mut Match<TakeTime>> {
        self.current_match.as_mut()
    }

    fn after_move(&mut self) {
        let Some(current_match) = &self.current_match else { return };
        let (view, is_hinted) = (current_match.table.view(Viewer::Public), current_match.is_hinted);
        let passed = view.verdict().map(|verdict| verdict.passed());
        self.notes.update(&view, self.is_rebirth(), passed);
        self.awaits_reveal = passed.is_some();
        if let Some(passed) = passed {
            self.record_result(view.clock(), passed, is_hinted);
        }
    }

    fn change(
        &mut self,
        change: TakeTimeChange,
        roster: Option<&Roster>,
        seeds: Seeds,
    ) -> Option<StatisticsUpdate> {
        let roster = roster.map(|roster| &roster.lineup);
        if let Some(roster) = roster {
            self.lineup = roster.clone();
        }
        match change {
            TakeTimeChange::Attempt(clock, take_token) => self.attempt(clock, take_token, seeds),
            TakeTimeChange::Practise(clock, bonus, lineup) => {
                let lineup = roster.cloned().unwrap_or(lineup);
                self.practise(SaveKind::Practice, clock, bonus, lineup, seeds);
            }
            TakeTimeChange::PlayWorkshopClock(named, bonus, lineup) => {
                let (clock, lineup) = (named.clock, roster.cloned().unwrap_or(lineup));
                self.practise(SaveKind::Workshop(named), clock, bonus, lineup, seeds);
            }
            TakeTimeChange::Daily(start) => self.deal_daily(*start, seeds),
            TakeTimeChange::Reviewed(deal, review) => {
                if let SaveKind::Daily(results) = &mut self.kind {
                    results.record_review(deal, review);
                }
            }
            TakeTimeChange::AddFriend(theirs) => self.daily_results_mut()?.add_friend(theirs),
            TakeTimeChange::ReportRealAttempt(clock, bonus, passed) => {
                let result = RealCardsResult { id: seeds.id, clock, passed };
                let update = self.uncommitted_campaign()?.report(result, bonus)?;
                self.clear_table();
                return Some(update);
            }
            TakeTimeChange::UndoRealAttempt(clock) => {
                let campaign =
                    self.uncommitted_campaign().filter(|campaign| campaign.can_retract(clock))?;
                let update = campaign.retract(seeds.id, clock);
                self.clear_table();
                return update;
            }
            TakeTimeChange::SetEarlierResult(clock, passed) => {
                self.uncommitted_campaign()?.recall(seeds.id, clock, passed);
                self.clear_table();
            }
            TakeTimeChange::Rebirth(dial, bonus) => self.deal_rebirth(dial, bonus, seeds),
            TakeTimeChange::Reseat(lineup) => self.reseat(lineup, seeds),
            TakeTimeChange::Rename(name) => self.campaign_mut()?.name = name,
            TakeTimeChange::SetAside(clock) => self.set_aside(clock),
            TakeTimeChange::Abandon => return self.abandon(),
        }
        None
    }

    fn deals(change: &TakeTimeChange) -> bool {
        use TakeTimeChange::*;
        matches!(
            change,
            Attempt(..) | Practise(..) | PlayWorkshopClock(..) | Daily(_) | Rebirth(..) | Reseat(_)
        )
    }

    fn loss(overview: &TakeTimeOverview, change: &TakeTimeChange) -> Option<Loss> {
        match change {
            TakeTimeChange::Attempt(clock, _) => overview.tokens_lost_for(clock.id()?),
            TakeTimeChange::ReportRealAttempt(clock, ..) => overview.tokens_lost_for(*clock),
            TakeTimeChange::SetAside(clock) => {
                let count = overview.progress()?.bonus(*clock).tokens();
                (count > 0).then(|| Loss::Tokens { clock: clock.to_string(), count })
            }
            TakeTimeChange::Practise(..) | TakeTimeChange::PlayWorkshopClock(..) => overview
                .attempt
                .filter(|attempt| attempt.has_cards_down && !attempt.is_over)
                .map(|_| Loss::OtherPractice),
            TakeTimeChange::Abandon => overview
                .is_committed()
                .then(|| overview.at_stake().map_or(Loss::Attempt, |_| Loss::CountedAttempt)),
            // Each of these either does nothing once anyone has looked at their cards, or does only
            // what its button says.
            TakeTimeChange::Daily(_)
            | TakeTimeChange::Reviewed(..)
            | TakeTimeChange::AddFriend(_)
            | TakeTimeChange::UndoRealAttempt(_)
            | TakeTimeChange::SetEarlierResult(..)
            | TakeTimeChange::Rebirth(..)
            | TakeTimeChange::Reseat(_)
            | TakeTimeChange::Rename(_) => None,
        }
    }

    /// Until someone has looked at their cards, players who join or leave are dealt in or out.
    fn change_for_roster(&self, roster: &Lineup) -> Option<TakeTimeChange> {
        if *roster == self.lineup || self.in_play()?.anyone_has_looked() {
            return None;
        }
        Some(match roster.validate(PLAYERS) {
            Ok(()) => TakeTimeChange::Reseat(roster.clone()),
            Err(_) => TakeTimeChange::Abandon,
        })
    }

    fn set_played_at(&mut self, date: u64) {
        self.played_at = date;
    }

    fn describe(&self) -> (Contents, &Lineup, u64) {
        let contents = match self.kind.campaign().map(|campaign| &campaign.named) {
            Some(NamedCampaign { id, name, progress }) => Contents::Campaign {
                id: *id,
                name: name.clone(),
                passed: progress.passed(),
                attempts: ClockId::all().map(|clock| u32::from(progress.attempts(clock))).sum(),
            },
            None => Contents::Practice,
        };
        (contents, &self.lineup, self.played_at)
    }

    fn overview(&self) -> TakeTimeOverview {
        let attempt = self.current_match.as_ref().map(|current_match| {
            let view = current_match.table.view(Viewer::Public);
            AttemptStatus {
                dial: view.dial.fresh(),
                anyone_has_looked: view.anyone_has_looked(),
                has_cards_down: !view.placed.is_empty(),
                is_over: current_match.table.is_over(),
                is_hinted: current_match.is_hinted,
            }
        });
        let notes = attempt.and_then(|attempt| self.notes.on(attempt.dial, self.is_rebirth()));
        let kind = match &self.kind {
            SaveKind::Campaign(campaign) => SaveKind::Campaign(CampaignOverview::of(campaign)),
            SaveKind::Practice => SaveKind::Practice,
            SaveKind::Workshop(clock) => SaveKind::Workshop(clock.clone()),
            SaveKind::Daily(results) => SaveKind::Daily(results.clone()),
        };
        TakeTimeOverview {
            kind,
            lineup: self.lineup.clone(),
            attempt,
            awaits_reveal: self.awaits_reveal,
            failed_start: notes.and_then(|notes| notes.failed_start),
            failed: notes.map(|notes| notes.failed.clone()).unwrap_or_default(),
        }
    }

    fn for_handover(&self) -> Self {
        Self { current_match: None, awaits_reveal: false, ..self.clone() }
    }

    fn is_blank(&self) -> bool {
        self.kind.campaign().is_some_and(|campaign| {
            campaign.deal_ids.is_empty() && campaign.named.progress == Campaign::default()
        })
    }

    fn awaits_finale(overview: &TakeTimeOverview) -> bool {
        overview.awaits_reveal
    }

    fn mark_finale_seen(&mut self) {
        self.awaits_reveal = false;
    }
}

impl Stored for TakeTimeSave {
    fn validate(&self) -> Result<(), ValidationError> {
        self.lineup.validate(PLAYERS)?;
        self.notes.validate()?;
        if let Some(current_match) = &self.current_match {
            current_match.validate()?;
        }
        match &self.kind {
            SaveKind::Campaign(campaign) => {
                campaign.validate()?;
                let progress = &campaign.named.progress;
                let is_open = |view: View| match campaign.is_rebirth {
                    true => progress.has_reached(Milestone::AllAttempted),
                    false => {
                        view.clock().id().is_some_and(|id| progress.can_attempt(id))
                            && view.dial.handicaps.is_empty()
                    }
                };
                require(self.in_play().is_none_or(is_open), "clock")
            }
            SaveKind::Practice => Ok(()),
            SaveKind::Workshop(clock) => clock.validate(),
            SaveKind::Daily(results) => results.validate(),
        }
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            migration::add_ids(data);
        }
    }
}

/// The JSON form of a [`TakeTimeSave`], in which the fields of all kinds lie side by side. The
/// large fields are borrowed, so that writing a save after each move does not copy it.
#[derive(Serialize, Deserialize)]
struct StoredSave<'a> {
    campaign: Option<Cow<'a, NamedCampaign>>,
    lineup: Cow<'a, Lineup>,
    played_at: u64,
    awaits_reveal: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_rebirth: bool,
    notes: Cow<'a, Notebook>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    deals: Cow<'a, [u32]>,
    #[serde(rename = "sitting")]
    current_match: Option<Cow<'a, Match<TakeTime>>>,
    #[serde(rename = "own_clock", default, skip_serializing_if = "Option::is_none")]
    workshop_clock: Option<NamedClock>,
    #[serde(rename = "diary", default, skip_serializing_if = "DailyResults::is_empty")]
    daily_results: Cow<'a, DailyResults>,
    #[serde(rename = "reported", default, skip_serializing_if = "Option::is_none")]
    undo_point: Option<Cow<'a, UndoPoint>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    real_results: Cow<'a, [RealCardsResult]>,
}

impl Serialize for TakeTimeSave {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredSave::from(self).serialize(serializer)
    }
}

impl<'a> From<&'a TakeTimeSave> for StoredSave<'a> {
    fn from(save: &'a TakeTimeSave) -> Self {
        let mut stored = Self {
            campaign: None,
            lineup: Cow::Borrowed(&save.lineup),
            played_at: save.played_at,
            awaits_reveal: save.awaits_reveal,
            is_rebirth: false,
            notes: Cow::Borrowed(&save.notes),
            deals: Cow::default(),
            current_match: save.current_match.as_ref().map(Cow::Borrowed),
            workshop_clock: None,
            daily_results: Cow::default(),
            undo_point: None,
            real_results: Cow::default(),
        };
        match &save.kind {
            SaveKind::Campaign(campaign) => {
                stored.campaign = Some(Cow::Borrowed(&campaign.named));
                stored.is_rebirth = campaign.is_rebirth;
                stored.deals = Cow::Borrowed(&campaign.deal_ids);
                stored.undo_point = campaign.undo_point.as_ref().map(Cow::Borrowed);
                stored.real_results = Cow::Borrowed(&campaign.real_results);
            }
            SaveKind::Practice => {}
            SaveKind::Workshop(clock) => stored.workshop_clock = Some(clock.clone()),
            SaveKind::Daily(results) => stored.daily_results = Cow::Borrowed(results),
        }
        stored
    }
}

impl TryFrom<StoredSave<'_>> for TakeTimeSave {
    type Error = ValidationError;

    /// Refuses JSON that mixes the fields of different kinds.
    fn try_from(stored: StoredSave) -> Result<Self, ValidationError> {
        let has_campaign_fields = stored.is_rebirth
            || !stored.deals.is_empty()
            || stored.undo_point.is_some()
            || !stored.real_results.is_empty();
        require(stored.campaign.is_some() || !has_campaign_fields, "kind")?;
        let campaign = stored.campaign.map(|named| CampaignState {
            named: named.into_owned(),
            is_rebirth: stored.is_rebirth,
            deal_ids: stored.deals.into_owned(),
            undo_point: stored.undo_point.map(Cow::into_owned),
            real_results: stored.real_results.into_owned(),
        });
        let daily_results =
            Some(stored.daily_results.into_owned()).filter(|results| !results.is_empty());
        Ok(Self {
            kind: SaveKind::from_fields(campaign, stored.workshop_clock, daily_results)?,
            lineup: stored.lineup.into_owned(),
            played_at: stored.played_at,
            awaits_reveal: stored.awaits_reveal,
            notes: stored.notes.into_owned(),
            current_match: stored.current_match.map(Cow::into_owned),
        })
    }
}
