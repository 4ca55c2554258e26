//! How a page reads and changes a saved campaign, or the practice table (the one save for play
//! outside a campaign).

use leptos::prelude::*;

use super::disputed_clocks::chosen_reading;
use super::routes::{self, LOBBY, PRACTICE, WORKSHOP};
use super::words;
use crate::engine::{Level, Lineup};
use crate::games::take_time::{Bonus, Campaign, Clock, ClockId, Dial, PLAYERS, TakeTime};
use crate::platform::{device, page};
use crate::save::take_time::{
    ResumePoint, SaveKind, TakeTimeChange, TakeTimeOverview, TakeTimePreferences, TakeTimeSave,
};
use crate::save::{GameSave, Saves};
use crate::ui::app::App;
use crate::ui::table::{SaveHandle, TableMode, default_lineup};

/// A page's handle on one Take Time save. It wraps the [`SaveHandle`] that all games use, and adds
/// Take Time's own changes and addresses.
#[derive(Clone, Copy)]
pub struct TakeTimeSaveHandle {
    pub app: App,
    /// Whether the table is local or online.
    pub mode: TableMode,
    /// The number in the save's key and address. `None` unless the save is a campaign or the
    /// practice table.
    pub number: Option<u32>,
    overview: RwSignal<TakeTimeOverview>,
    /// `None` in a replay, where changes do nothing.
    handle: Option<SaveHandle<TakeTime>>,
}

impl TakeTimeSaveHandle {
    pub fn new(handle: SaveHandle<TakeTime>, number: Option<u32>) -> Self {
        Self {
            app: handle.mode.app,
            mode: handle.mode,
            number,
            overview: handle.overview,
            handle: Some(handle),
        }
    }

    /// A handle with no save behind it, for showing a replay.
    pub fn for_replay(place: TableMode, lineup: Lineup) -> Self {
        let overview = RwSignal::new(TakeTimeSave::practice(lineup).overview());
        Self { app: place.app, mode: place, number: None, overview, handle: None }
    }

    /// Opens the campaign or practice table that is saved under `number`.
    pub fn open(app: App, number: u32) -> Option<Self> {
        let handle = SaveHandle::open(app, &TakeTimeSave::key(number), |key| app.load(key));
        Some(Self::new(handle.ok()?, Some(number)))
    }

    /// Allocates a number for `new_save`. The save is not written until its first change.
    pub fn create(app: App, new_save: TakeTimeSave) -> Option<Self> {
        let number = app.store.write().allocate_number(TakeTimeSave::FAMILY);
        let handle = SaveHandle::open(app, &TakeTimeSave::key(number), |_| Some(new_save));
        Some(Self::new(handle.ok()?, Some(number)))
    }

    /// The save's current overview: what screens may know of it, with no hidden cards. Reading it
    /// is not reactive, since the screens that use it are rebuilt at each phase of an attempt.
    pub fn overview(self) -> impl std::ops::Deref<Target = TakeTimeOverview> {
        self.overview.read_untracked()
    }

    /// The campaign's progress, if the save is a campaign.
    pub fn progress(self) -> Option<Campaign> {
        self.overview().progress().cloned()
    }

    /// Whether the team at this device plays with the real box, and only records its results here.
    pub fn uses_real_cards(self) -> bool {
        self.mode.if_local(|| self.overview().uses_real_cards()) == Some(true)
    }

    /// The campaign's name. Empty if the save is not a campaign.
    pub fn name(self) -> String {
        self.overview()
            .kind
            .campaign()
            .map(|campaign| words::campaign_name(&campaign.named.name))
            .unwrap_or_default()
    }

    pub fn table_href(self) -> String {
        self.mode.table_href(routes::table(self.number.unwrap_or_default()))
    }

    /// The address of the page where the next clock is chosen: the campaign's map, the workshop
    /// (the clock editor), the practice page or the lobby.
    pub fn map_href(self) -> String {
        let href = match (self.number, &self.overview().kind) {
            (None, _) => LOBBY.to_owned(),
            (Some(number), SaveKind::Campaign(_)) => routes::map(number),
            (Some(_), SaveKind::Workshop(_)) => WORKSHOP.to_owned(),
            (Some(_), SaveKind::Practice | SaveKind::Daily(_)) => PRACTICE.to_owned(),
        };
        self.mode.back_href(href)
    }

    /// Applies `change` and calls `then`. Asks the player first if the change would destroy
    /// something.
    pub fn change(self, change: TakeTimeChange, then: impl Fn() + Send + Sync + 'static) {
        if let Some(handle) = self.handle {
            handle.change(change, then);
        }
    }

    pub fn change_and_go(self, change: TakeTimeChange, href: &str) {
        let href = href.to_owned();
        self.change(change, move || self.app.navigate(&href));
    }

    /// Applies `change` without asking the player. Returns false if there is no save, or if another
    /// tab has written to the save first.
    pub fn make_agreed_change(self, change: TakeTimeChange) -> bool {
        self.handle.is_some_and(|handle| handle.change_without_asking(change))
    }

    /// Abandons any attempt in play so that the save can be hosted online, and returns the save's
    /// key. `None` if that would cost the team an attempt.
    pub fn clear_for_online(self) -> Option<String> {
        let is_free = TakeTimeSave::loss(&self.overview(), &TakeTimeChange::Abandon).is_none();
        self.number
            .filter(|_| is_free && self.make_agreed_change(TakeTimeChange::Abandon))
            .map(TakeTimeSave::key)
    }

    /// Deals the campaign's attempt at `clock`. `take_token` accepts the Bonus token (one more
    /// face-up play) that is on offer after a failure.
    pub fn attempt(self, clock: ClockId, take_token: bool) {
        self.deal(TakeTimeChange::Attempt(chosen_reading(self.app, clock), take_token));
    }

    /// Deals a new campaign's first attempt.
    pub fn begin(self) {
        self.attempt(ClockId::FIRST, false);
    }

    /// An empty page that passes on to where the team carries on, after dealing the next clock if
    /// that is due.
    pub fn resume(self) -> AnyView {
        let point = self.overview().resume_point();
        if let ResumePoint::Deal(clock) = point {
            device::persist();
            self.make_agreed_change(TakeTimeChange::Attempt(
                chosen_reading(self.app, clock),
                false,
            ));
        }
        let href = if point == ResumePoint::Map { self.map_href() } else { self.table_href() };
        page::replace_hash(&href);
        ().into_any()
    }

    /// Deals an attempt in Rebirth, the mode that follows the campaign.
    pub fn start_rebirth(self, dial: Dial, bonus: Bonus) {
        self.deal(TakeTimeChange::Rebirth(dial, bonus));
    }

    /// Applies a change that deals an attempt and goes to the table, if there are enough players.
    fn deal(self, deal: TakeTimeChange) {
        if self.mode.check_enough_players(PLAYERS) {
            device::persist();
            self.change_and_go(deal, &self.table_href());
        }
    }

    /// Deals a practice attempt at `clock` for the same players. A workshop clock keeps its name.
    pub fn practise(self, clock: Clock, bonus: Bonus) {
        let TakeTimeOverview { lineup, kind, .. } = self.overview().clone();
        self.deal(match kind {
            SaveKind::Workshop(named) if named.clock == clock => {
                TakeTimeChange::PlayWorkshopClock(named, bonus, lineup)
            }
            _ => TakeTimeChange::Practise(clock, bonus, lineup),
        });
    }

    /// Opens the dialog that changes who plays from the next deal on.
    pub fn change_seats(self) {
        let keep = move |lineup: Lineup| {
            remember_lineup(self.app, &lineup);
            self.change_and_go(TakeTimeChange::Reseat(lineup), &page::hash());
        };
        let lineup = self.overview().lineup.clone();
        self.mode.change_seats(lineup, PLAYERS, keep);
    }

    pub fn delete(self) {
        if let Some(number) = self.number {
            self.app.store.write().remove(&TakeTimeSave::key(number));
        }
    }
}

/// The players who were last chosen on this device, or a default table of three.
pub fn last_lineup(app: App) -> Lineup {
    app.load::<TakeTimePreferences>(TakeTimePreferences::KEY)
        .and_then(|preferences| preferences.lineup)
        .unwrap_or_else(|| default_lineup(3, Level::Expert))
}

pub fn remember_lineup(app: App, lineup: &Lineup) {
    app.update_saved(TakeTimePreferences::KEY, |preferences: &mut TakeTimePreferences| {
        preferences.lineup = Some(lineup.clone())
    });
}
