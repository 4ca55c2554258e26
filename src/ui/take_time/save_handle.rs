//! A saved campaign or practice table, as a page holds it.

use leptos::prelude::*;

use super::reading::reading;
use super::routes::{self, LOBBY, PRACTICE, WORKSHOP};
use crate::engine::{Level, Lineup};
use crate::games::take_time::{Bonus, Campaign, Clock, ClockId, Dial, PLAYERS, TakeTime};
use crate::platform::{device, page};
use crate::save::take_time::{
    SaveKind, TakeTimeChange, TakeTimeOverview, TakeTimePreferences, TakeTimeSave,
};
use crate::save::{GameSave, Saves};
use crate::ui::app::App;
use crate::ui::table::{Place, SaveHandle, default_lineup};

#[derive(Clone, Copy)]
pub struct TakeTimeSaveHandle {
    pub app: App,
    pub place: Place,
    /// `None` for a table that is neither a campaign's nor the one for practice.
    pub number: Option<u32>,
    overview: RwSignal<TakeTimeOverview>,
    save: Option<SaveHandle<TakeTime>>,
}

impl TakeTimeSaveHandle {
    pub fn of(save: SaveHandle<TakeTime>, number: Option<u32>) -> Self {
        Self {
            app: save.place.app,
            place: save.place,
            number,
            overview: save.overview,
            save: Some(save),
        }
    }

    /// For a replay, which belongs to no journey.
    pub fn none(place: Place, lineup: Lineup) -> Self {
        let overview = RwSignal::new(TakeTimeSave::practice(lineup).overview());
        Self { app: place.app, place, number: None, overview, save: None }
    }

    pub fn open(app: App, number: u32) -> Option<Self> {
        let save = SaveHandle::open(app, &TakeTimeSave::key(number), |key| app.load(key));
        Some(Self::of(save.ok()?, Some(number)))
    }

    /// Gives `journey` a key of its own. It is written with its first change.
    pub fn create(app: App, journey: TakeTimeSave) -> Option<Self> {
        let number = app.store.write().allocate_number(TakeTimeSave::FAMILY);
        let save = SaveHandle::open(app, &TakeTimeSave::key(number), |_| Some(journey));
        Some(Self::of(save.ok()?, Some(number)))
    }

    /// As it stands now. Whatever is drawn from it is drawn afresh with each phase.
    pub fn journey(self) -> impl std::ops::Deref<Target = TakeTimeOverview> {
        self.overview.read_untracked()
    }

    pub fn progress(self) -> Option<Campaign> {
        self.journey().progress().cloned()
    }

    pub fn name(self) -> String {
        self.journey()
            .kind
            .campaign()
            .map(|campaign| campaign.named.name.clone())
            .unwrap_or_default()
    }

    pub fn table_href(self) -> String {
        self.place.table_href(routes::table(self.number.unwrap_or_default()))
    }

    /// Where a clock is chosen: the campaign's map, or the practice page.
    pub fn map_href(self) -> String {
        let href = match (self.number, &self.journey().kind) {
            (None, _) => LOBBY.to_owned(),
            (Some(number), SaveKind::Campaign(_)) => routes::map(number),
            (Some(_), SaveKind::Workshop(_)) => WORKSHOP.to_owned(),
            (Some(_), SaveKind::Practice | SaveKind::Daily(_)) => PRACTICE.to_owned(),
        };
        self.place.back_href(href)
    }

    /// Asks first if `change` would destroy something.
    pub fn change(self, change: TakeTimeChange, then: impl Fn() + Send + Sync + 'static) {
        if let Some(save) = self.save {
            save.change(change, then);
        }
    }

    pub fn change_and_go(self, change: TakeTimeChange, href: &str) {
        let href = href.to_owned();
        self.change(change, move || self.app.go(&href));
    }

    pub fn make_agreed_change(self, change: TakeTimeChange) -> bool {
        self.save.is_some_and(|save| save.make_agreed_change(change))
    }

    /// Clears the table, which is about to be opened to friends, and gives the entry's key. `None`
    /// if that would cost an attempt.
    pub fn make_way(self) -> Option<String> {
        let is_free = TakeTimeSave::loss(&self.journey(), &TakeTimeChange::Abandon).is_none();
        self.number
            .filter(|_| is_free && self.make_agreed_change(TakeTimeChange::Abandon))
            .map(TakeTimeSave::key)
    }

    pub fn attempt(self, clock: ClockId, take_token: bool) {
        self.deal(TakeTimeChange::Attempt(reading(self.app, clock), take_token));
    }

    pub fn be_reborn(self, dial: Dial, bonus: Bonus) {
        self.deal(TakeTimeChange::Rebirth(dial, bonus));
    }

    fn deal(self, deal: TakeTimeChange) {
        if self.place.confirm_players(PLAYERS) {
            device::persist();
            self.change_and_go(deal, &self.table_href());
        }
    }

    /// Deals `clock` at this table, for the same players and under the same name.
    pub fn practise(self, clock: Clock, bonus: Bonus) {
        let TakeTimeOverview { lineup, kind, .. } = self.journey().clone();
        self.deal(match kind {
            SaveKind::Workshop(named) if named.clock == clock => {
                TakeTimeChange::PlayWorkshopClock(named, bonus, lineup)
            }
            _ => TakeTimeChange::Practise(clock, bonus, lineup),
        });
    }

    /// Opens the sheet that changes who plays from the next deal on.
    pub fn change_seats(self) {
        let keep = move |lineup: Lineup| {
            remember_lineup(self.app, &lineup);
            self.change_and_go(TakeTimeChange::Reseat(lineup), &page::hash());
        };
        let lineup = self.journey().lineup.clone();
        self.place.change_seats(lineup, PLAYERS, keep);
    }

    pub fn delete(self) {
        self.number
            .into_iter()
            .for_each(|it| self.app.store.write().remove(&TakeTimeSave::key(it)));
    }
}

/// The last table that was set up on this device.
pub fn last_lineup(app: App) -> Lineup {
    app.load::<TakeTimePreferences>(TakeTimePreferences::KEY)
        .and_then(|it| it.lineup)
        .unwrap_or_else(|| default_lineup(3, Level::Expert))
}

pub fn remember_lineup(app: App, lineup: &Lineup) {
    app.amend(TakeTimePreferences::KEY, |habits: &mut TakeTimePreferences| {
        habits.lineup = Some(lineup.clone())
    });
}
