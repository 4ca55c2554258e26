//! What every screen shares: the saves, the settings, the address and the open sheet.

use std::any::Any;

use leptos::prelude::*;

use super::connection::Connection;
use crate::platform::device::Status;
use crate::platform::driver::Driver;
use crate::platform::sound::{self, Sound};
use crate::platform::storage::{SharedStore, browser_disk};
use crate::platform::{board, page, timer};
use crate::play::{Attention, Event, StateMachine};
use crate::save::import::ImportReport;
use crate::save::{SaveEntry, SaveError, Saves, Settings, Store, Stored};

#[derive(Clone, Copy)]
pub struct App {
    pub store: SharedStore,
    pub settings: RwSignal<Settings>,
    /// Setting it, even to the same address, builds the page again from what is saved.
    pub hash: RwSignal<String>,
    /// The entry that this page is playing from. Another tab's write to it rebuilds the page.
    pub followed: StoredValue<String>,
    /// Notifies when another tab may have saved, for pages that list saves.
    pub elsewhere: Trigger,
    /// What this tab has to say of having played the same game as another.
    pub clashes: RwSignal<Vec<Clash>>,
    /// How the last import went. It outlasts the page, which a change of language builds again.
    pub imported: RwSignal<Option<ImportReport>>,
    /// Draws what the table that this device hosts needs of its host, on any page.
    pub host_notices: RwSignal<Option<Callback<(), AnyView>>>,
    pub device: RwSignal<Status>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub is_hidden: RwSignal<bool>,
    /// The boss key is down: the page is muted and paused.
    pub is_boss_screen_on: RwSignal<bool>,
    root: StoredValue<Owner>,
    /// The table that this device hosts, and the one that it is a guest at.
    online_tables: StoredValue<Vec<OnlineTable>>,
}

/// This device's end of an online table. It outlasts the pages that show it.
struct OnlineTable {
    address: String,
    connection: Connection,
    /// The host's or the guest's own state.
    state: Box<dyn Any + Send + Sync>,
    is_shown: bool,
    owner: Owner,
}

/// A panel over the page. Play waits while one is open.
#[derive(Clone)]
pub struct Sheet {
    pub title: String,
    pub content: ViewFn,
    /// Nothing in it changes, so the browser may translate it.
    pub is_still: bool,
    /// It belongs to an online table, and stays open while that goes from one page to the next.
    pub is_persistent: bool,
}

#[derive(Clone, PartialEq)]
pub enum Clash {
    /// The other tab had moved on, and this one's move was not made.
    Overtaken,
    /// This tab's moves could not be saved, and the other has since played its own.
    Diverged(SaveEntry),
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn new() -> Self {
        let mut store = Store::new(browser_disk());
        Self {
            settings: RwSignal::new(store.load(Settings::KEY).unwrap_or_default()),
            store: RwSignal::new(store),
            hash: RwSignal::new(page::hash()),
            followed: StoredValue::new(String::new()),
            elsewhere: Trigger::new(),
            clashes: RwSignal::new(Vec::new()),
            imported: RwSignal::new(None),
            host_notices: RwSignal::new(None),
            device: RwSignal::new(Status::now()),
            sheet: RwSignal::new(None),
            is_hidden: RwSignal::new(page::is_hidden()),
            is_boss_screen_on: RwSignal::new(false),
            root: StoredValue::new(Owner::current().unwrap_or_default()),
            online_tables: StoredValue::new(Vec::new()),
        }
    }

    pub fn load<T: Stored>(self, key: &str) -> Option<T> {
        self.store.write().load(key)
    }

    pub fn load_settings(self) {
        self.settings.set(self.load(Settings::KEY).unwrap_or_default());
    }

    /// Saves `value`, unless another tab got there first. Then the page starts over from that
    /// tab's save, and this returns false.
    pub fn save<T: Stored>(self, key: &str, value: &T) -> bool {
        let is_stale = self.store.write().save(key, value) == Err(SaveError::Stale);
        if is_stale {
            // What was held is not dropped, and has a notice of its own.
            if !self.store.read_untracked().is_unsaved(key) {
                self.clashes.write().push(Clash::Overtaken);
            }
            self.rebuild();
        }
        !is_stale
    }

    /// Changes an entry as it now stands.
    pub fn amend<T: Stored + Default>(self, key: &str, change: impl FnOnce(&mut T)) -> T {
        let mut value = self.load(key).unwrap_or_default();
        change(&mut value);
        self.save(key, &value);
        value
    }

    pub fn go(self, hash: &str) {
        if page::hash() == hash { self.rebuild() } else { page::set_hash(hash) }
    }

    /// Builds the page at the current address from what is saved.
    pub fn rebuild(self) {
        if !self.has_persistent_sheet() {
            self.close_sheet();
        }
        self.followed.set_value(String::new());
        self.hash.set(page::hash());
    }

    pub fn open_sheet(self, title: String, content: impl Into<ViewFn>) {
        self.sheet.set(Some(Sheet {
            title,
            content: content.into(),
            is_still: false,
            is_persistent: false,
        }));
    }

    pub fn open_persistent_sheet(self, title: String, content: impl Into<ViewFn>) {
        self.sheet.set(Some(Sheet {
            title,
            content: content.into(),
            is_still: false,
            is_persistent: true,
        }));
    }

    fn has_persistent_sheet(self) -> bool {
        self.sheet.read_untracked().as_ref().is_some_and(|sheet| sheet.is_persistent)
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    /// Runs `machine` for as long as the current owner lives.
    pub fn start_driver(self, machine: Box<dyn StateMachine>) -> Driver {
        let overtaken = Callback::new(move |()| self.clashes.write().push(Clash::Overtaken));
        let driver = Driver::start(machine, self.store, overtaken);
        // The first event also brings the client its snapshot, which the page is about to read.
        untrack(|| self.report_attention(driver));
        Effect::new(move || self.report_attention(driver));
        on_cleanup(move || driver.send(Event::Attention(Attention::AWAY)));
        driver
    }

    /// Tells `driver` what the people here are looking at. Reactive.
    pub fn report_attention(self, driver: Driver) {
        driver.send(Event::Attention(Attention {
            is_at_table: driver.is_at_table.get(),
            is_hidden: self.is_hidden.get(),
            is_covered: self.is_boss_screen_on.get() || self.sheet.read().is_some(),
            speed: self.settings.get().speed,
        }));
    }

    /// The online table that this page belongs to.
    pub fn connection(self) -> Option<Connection> {
        self.online_tables
            .read_value()
            .iter()
            .find(|table| table.is_shown)
            .map(|table| table.connection)
    }

    /// Whatever `start` sets going lasts as long as the app.
    pub fn with_app_lifetime<T>(self, start: impl FnOnce() -> T) -> T {
        self.root.get_value().with(start)
    }

    /// This device's end of the table at `address`, which `start` makes unless it is there.
    pub fn ensure_online_table<State: Copy + Send + Sync + 'static>(
        self,
        address: &str,
        start: impl FnOnce() -> Option<(Connection, State)>,
    ) -> Option<State> {
        if let Some(table) =
            self.online_tables.read_value().iter().find(|table| table.address == address)
        {
            return table.state.downcast_ref().copied();
        }
        let owner = self.root.read_value().child();
        let (connection, state) = owner.with(start)?;
        let (address, is_shown) = (address.to_owned(), false);
        self.online_tables.write_value().push(OnlineTable {
            address,
            connection,
            state: Box::new(state),
            is_shown,
            owner,
        });
        Some(state)
    }

    /// [`Self::ensure_online_table`], for a page that belongs to that table.
    pub fn show_online_table<State: Copy + Send + Sync + 'static>(
        self,
        address: &str,
        start: impl FnOnce() -> Option<(Connection, State)>,
    ) -> Option<State> {
        if !self
            .online_tables
            .read_value()
            .iter()
            .any(|table| table.is_shown && table.address == address)
        {
            self.look_away();
        }
        let state = self.ensure_online_table(address, start)?;
        self.online_tables
            .write_value()
            .iter_mut()
            .for_each(|table| table.is_shown = table.address == address);
        Some(state)
    }

    /// For a page that belongs to no online table. One that this device hosts goes on meanwhile.
    pub fn look_away(self) {
        self.online_tables.write_value().iter_mut().for_each(|table| table.is_shown = false);
        self.disconnect_where(|table| {
            !table.connection.is_host() || table.connection.has_stopped_hosting.get_untracked()
        });
    }

    /// Drops the table that is on show, so that the next page starts it afresh.
    pub fn disconnect_shown_table(self) {
        self.disconnect_where(|table| table.is_shown);
    }

    fn disconnect_where(self, should_end: fn(&OnlineTable) -> bool) {
        if self.has_persistent_sheet() {
            self.close_sheet();
        }
        let ended: Vec<OnlineTable> =
            self.online_tables.write_value().extract_if(.., |table| should_end(table)).collect();
        ended.into_iter().for_each(|table| table.owner.cleanup());
    }

    /// Setting a sound up takes long enough to hold up a frame, so that goes first.
    pub fn play(self, sound: Sound) {
        timer::after_paint(Box::new(move || {
            let (settings, is_unmuted) =
                (self.settings.get_untracked(), !self.is_boss_screen_on.get_untracked());
            if settings.sound && is_unmuted {
                sound::play(sound);
            }
            sound
                .vibration_ms()
                .filter(|_| settings.haptics && is_unmuted)
                .into_iter()
                .for_each(board::vibrate);
        }));
    }
}
