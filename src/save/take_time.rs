//! Take Time's entries.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{CampaignId, Seeds, Sitting, Stored, identity};
use crate::engine::{Damage, Lineup, SeatSet, Viewer, name, require};
use crate::games::take_time::{
    Bonus, Campaign, Card, ClockId, Dial, Handicaps, Layout, Milestone, PLAYERS, Placement, Plan,
    Setup, TakeTime, View,
};

/// A campaign or a practice table. It is one entry, so that one write commits an attempt's result
/// and the campaign's progress together.
#[derive(Clone, Serialize, Deserialize)]
pub struct Journey {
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
    notes: Vec<Notes>,
    /// The ids of a campaign's latest attempts, in order. They tell a later copy from one that has
    /// gone another way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deals: Vec<u32>,
    /// The attempt in play, or the last one until the team moves on.
    sitting: Option<Sitting<TakeTime>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedCampaign {
    pub id: CampaignId,
    pub name: String,
    pub progress: Campaign,
}

impl NamedCampaign {
    /// The longest name, in letters.
    pub const NAME_LIMIT: usize = 32;
}

/// What the team remembers of a clock that it has yet to pass.
#[derive(Clone, Serialize, Deserialize)]
struct Notes {
    clock: ClockId,
    /// Rebirth has notes on its latest attempt alone, apart from the campaign's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rebirth: Option<Handicaps>,
    plan: Plan,
    /// The last failed layout, or nothing.
    failed: Vec<Placement>,
}

impl Journey {
    pub const FAMILY: &str = "take-time";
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
            notes: Vec::new(),
            deals: Vec::new(),
            sitting: None,
        }
    }

    pub fn progress(&self) -> Option<&Campaign> {
        self.campaign.as_ref().map(|campaign| &campaign.progress)
    }

    pub fn is_rebirth(&self) -> bool {
        self.is_rebirth
    }

    /// The campaign that the attempt at the table counts for, if any.
    pub fn at_stake(&self) -> Option<&Campaign> {
        self.progress().filter(|_| !self.is_rebirth)
    }

    pub fn sitting(&self) -> Option<&Sitting<TakeTime>> {
        self.sitting.as_ref()
    }

    /// The public view of an attempt that has been dealt and not yet revealed.
    pub fn in_play(&self) -> Option<View> {
        let table = &self.sitting.as_ref()?.table;
        (!table.is_over()).then(|| table.view(Viewer::Public))
    }

    /// What guests may know: all but the deal, and the notes on other clocks.
    pub fn for_guests(&self) -> Self {
        let dial = self.sitting.as_ref().map(|it| it.table.view(Viewer::Public).dial);
        Self {
            campaign: self.campaign.clone(),
            awaits_reveal: self.awaits_reveal,
            is_rebirth: self.is_rebirth,
            notes: dial.and_then(|dial| self.notes_on(dial)).cloned().into_iter().collect(),
            ..Self::practice(self.lineup.clone())
        }
    }

    /// Whether this has all the play that `earlier` has, which is a copy of the same campaign.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let has_its_moves = match (&self.sitting, &earlier.sitting) {
            _ if self.deals.last() != earlier.deals.last() => true,
            (Some(later), Some(earlier)) => later.goes_on_from(earlier),
            (later, _) => later.is_none(),
        };
        has_its_moves
            && earlier.deals.last().is_none_or(|deal| self.deals.contains(deal))
            && self.progress().zip(earlier.progress()).is_some_and(|(now, then)| now.includes(then))
    }

    /// Whether an attempt has gone too far to be left for free.
    pub fn is_committed(&self) -> bool {
        self.in_play().is_some_and(|view| view.anyone_has_looked())
    }

    pub fn last_failure(&self, dial: Dial) -> Option<Layout> {
        let notes = self.notes_on(dial).filter(|notes| !notes.failed.is_empty())?;
        Some(Layout::new(dial, notes.failed.clone()))
    }

    /// Deals the campaign's attempt at `clock`, with `plan` unless the team has made its own.
    /// Does nothing if that clock is not open, or the team is committed to another attempt.
    pub fn attempt(&mut self, clock: ClockId, take_token: bool, plan: Plan, seeds: Seeds) {
        let committed = self.is_committed();
        let campaign = self.campaign.as_mut().filter(|_| !committed);
        if let Some(bonus) = campaign.and_then(|named| named.progress.begin(clock, take_token)) {
            self.is_rebirth = false;
            self.deal(Dial::new(clock), bonus, plan, seeds);
        }
    }

    /// Deals any clock with any Bonus. Does nothing in a campaign.
    pub fn practise(&mut self, clock: ClockId, bonus: Bonus, plan: Plan, seeds: Seeds) {
        if self.campaign.is_none() {
            self.deal(Dial::new(clock), bonus, plan, seeds);
        }
    }

    /// Deals `dial` in Rebirth. Does nothing until that is open, or while the team is committed.
    pub fn be_reborn(&mut self, dial: Dial, bonus: Bonus, plan: Plan, seeds: Seeds) {
        let is_open = self.progress().is_some_and(|it| it.has_reached(Milestone::AllAttempted));
        if is_open && !self.is_committed() {
            self.is_rebirth = true;
            self.deal(Dial::under(dial.clock, dial.handicaps.on(dial.clock)), bonus, plan, seeds);
        }
    }

    /// Changes who plays from the next deal on, or at once if nobody has looked. Only a change in
    /// the number of seats deals again.
    pub fn reseat(&mut self, lineup: Lineup, seeds: Seeds) {
        self.lineup = lineup;
        let Some(view) = self.in_play().filter(|view| !view.anyone_has_looked()) else { return };
        match self.sitting.as_mut().filter(|_| view.players() == self.lineup.players()) {
            Some(sitting) => {
                (sitting.lineup, sitting.stand_ins) = (self.lineup.clone(), SeatSet::EMPTY)
            }
            None => self.deal(view.dial, view.bonus, view.plan, seeds),
        }
    }

    /// Takes in the attempt as it stands after a move, and records its result if that ended it.
    pub fn update(&mut self, sitting: Sitting<TakeTime>) {
        let was_in_play = self.in_play().is_some();
        let (view, is_hinted) = (sitting.table.view(Viewer::Public), sitting.is_hinted);
        self.sitting = Some(sitting);
        if !was_in_play {
            return;
        }
        let (clock, rebirth) = (view.clock(), self.is_rebirth.then_some(view.dial.handicaps));
        let earlier = self.notes_on(view.dial).map(|notes| notes.failed.clone());
        let failed = view.layout().map(|layout| layout.placements).or(earlier).unwrap_or_default();
        let passed = view.verdict().map(|verdict| verdict.passed());
        self.notes.retain(|it| match rebirth {
            Some(_) => it.rebirth.is_none(),
            None => it.rebirth.is_some() || it.clock != clock,
        });
        if passed != Some(true) {
            self.notes.push(Notes { clock, rebirth, plan: view.plan, failed });
        }
        self.awaits_reveal = passed.is_some();
        if let Some(passed) = passed {
            self.record(clock, passed, is_hinted);
        }
    }

    /// Clears the table. House rule: that is a failure once anyone has looked.
    pub fn abandon(&mut self) {
        if let Some(view) = self.in_play().filter(View::anyone_has_looked) {
            self.record(view.clock(), false, false);
        }
        self.sitting = None;
    }

    /// Puts a failed clock in the Sleeve of Regrets, or back in it.
    pub fn set_aside(&mut self, clock: ClockId) {
        let committed = self.is_committed();
        let progress = self.campaign.as_mut().map(|named| &mut named.progress);
        if let Some(progress) = progress.filter(|it| !committed && it.can_set_aside(clock)) {
            progress.set_aside(clock);
            self.sitting = None;
        }
    }

    fn deal(&mut self, dial: Dial, bonus: Bonus, plan: Plan, seeds: Seeds) {
        let plan = self.notes_on(dial).map_or(plan, |notes| notes.plan);
        let Dial { clock, handicaps, .. } = dial;
        let setup = Setup { clock, handicaps, players: self.lineup.players(), bonus, plan };
        let sitting = self.sitting.insert(Sitting::deal(setup, self.lineup.clone(), seeds));
        if self.campaign.is_some() {
            self.deals.push(sitting.id());
            self.deals.drain(..self.deals.len().saturating_sub(Self::DEALS_KEPT));
        }
    }

    fn record(&mut self, clock: ClockId, passed: bool, is_hinted: bool) {
        if let Some(campaign) = self.campaign.as_mut().filter(|_| !self.is_rebirth) {
            campaign.progress.record(clock, passed);
            if is_hinted {
                campaign.progress.mark_hinted(clock);
            }
        }
    }

    fn notes_on(&self, dial: Dial) -> Option<&Notes> {
        let rebirth = self.is_rebirth.then_some(dial.handicaps);
        self.notes.iter().find(|notes| (notes.clock, notes.rebirth) == (dial.clock, rebirth))
    }
}

impl Stored for Journey {
    fn check(&self) -> Result<(), Damage> {
        self.lineup.check(PLAYERS)?;
        require(self.notes.len() <= ClockId::COUNT + 1, "notes")?;
        for Notes { clock, plan, failed, .. } in &self.notes {
            plan.check(*clock)?;
            let cards: Vec<Card> = failed.iter().map(|placement| placement.card).collect();
            require(Card::are_distinct(&cards), "notes")?;
        }
        if let Some(sitting) = &self.sitting {
            sitting.check()?;
        }
        let Some(NamedCampaign { name, progress, .. }) = &self.campaign else { return Ok(()) };
        require(name::is_storable(name, NamedCampaign::NAME_LIMIT), "name")?;
        progress.check()?;
        let is_open = |view: View| match self.is_rebirth {
            true => progress.has_reached(Milestone::AllAttempted),
            false => progress.can_attempt(view.clock()) && view.dial.handicaps.is_empty(),
        };
        require(self.in_play().is_none_or(is_open), "clock")
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            identity::identify(data);
        }
    }
}

/// What this device remembers of Take Time, whatever the campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    /// The last table that was set up.
    pub lineup: Option<Lineup>,
    /// The kinds of symbol that have been explained.
    pub explained: Vec<String>,
}

impl Habits {
    pub const KEY: &str = "take-time:habits";
}

impl Stored for Habits {
    fn check(&self) -> Result<(), Damage> {
        self.lineup.as_ref().map_or(Ok(()), |lineup| lineup.check(PLAYERS))
    }
}
