//! The state that every screen shares: the saves, the settings, the URL, the open sheet (modal
//! dialog) and any online tables.

use std::any::Any;

use leptos::prelude::*;

use super::connection::OnlineTableHandle;
use crate::platform::device::DeviceStatus;
use crate::platform::driver::Driver;
use crate::platform::sound::{self, Sound};
use crate::platform::storage::{SharedStore, browser_disk};
use crate::platform::{board, page, timer};
use crate::play::{Attention, Event, StateMachine};
use crate::save::import::ImportReport;
use crate::save::{SaveEntry, SaveError, Saves, Settings, Store, Stored};

/// A copyable handle to the app's global state. Components get it from [`use_app`].
#[derive(Clone, Copy)]
pub struct App {
    pub store: SharedStore,
    pub settings: RwSignal<Settings>,
    /// The URL's fragment. Setting it, even to the same value, rebuilds the page from what is
    /// saved.
    pub hash: RwSignal<String>,
    /// The key of the save that this page is playing from, or empty. If another tab writes to that
    /// save, the page is rebuilt.
    pub active_save_key: StoredValue<String>,
    /// Notifies when another tab may have changed the saves, for pages that list them.
    pub other_tab_saved: Trigger,
    /// The conflicts with other tabs that the player has yet to dismiss.
    pub tab_conflicts: RwSignal<Vec<TabConflict>>,
    /// The result of the last import. It is kept here because an import can change the language,
    /// which rebuilds the page.
    pub last_import: RwSignal<Option<ImportReport>>,
    /// While this device hosts a table, draws the notices that the host sees on every page.
    pub host_notices: RwSignal<Option<Callback<(), AnyView>>>,
    pub device: RwSignal<DeviceStatus>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// The browser tab is in the background, or the screen is off.
    pub is_hidden: RwSignal<bool>,
    /// The boss key (a shortcut that hides the game) has replaced the page with fake meeting notes.
    /// The game is muted and paused.
    pub is_boss_screen_on: RwSignal<bool>,
    /// The reactive owner that lives as long as the app.
    root: StoredValue<Owner>,
    /// The table that this device hosts, and the one that it has joined as a guest.
    online_tables: StoredValue<Vec<OnlineTable>>,
}

/// An online table that this device hosts or has joined. It outlives the pages that show it.
struct OnlineTable {
    address: String,
    connection: OnlineTableHandle,
    /// The state of the host's or the guest's screens, whose type only `ui::online` knows.
    state: Box<dyn Any + Send + Sync>,
    /// The current page belongs to this table.
    is_shown: bool,
    /// Owns the table's signals and its game loop. Cleaning it up disconnects.
    owner: Owner,
}

/// A modal panel over the page. A local game pauses while one is open.
#[derive(Clone)]
pub struct Sheet {
    pub title: String,
    pub content: ViewFn,
    /// The content never changes, so it is safe for the browser to translate it.
    pub is_translatable: bool,
    /// The sheet belongs to an online table, and stays open when that table's page is rebuilt.
    pub is_persistent: bool,
}

/// A conflict that comes of playing the same save in two tabs.
#[derive(Clone, PartialEq)]
pub enum TabConflict {
    /// The other tab had saved first, so this tab's move was not made.
    Overtaken,
    /// This tab's moves could not be saved, and the other tab has since saved different ones.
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
            active_save_key: StoredValue::new(String::new()),
            other_tab_saved: Trigger::new(),
            tab_conflicts: RwSignal::new(Vec::new()),
            last_import: RwSignal::new(None),
            host_notices: RwSignal::new(None),
            device: RwSignal::new(DeviceStatus::now()),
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

    /// Saves `value`, unless another tab has written to `key` first. In that case it rebuilds the
    /// page from that tab's save, and returns false.
    pub fn save<T: Stored>(self, key: &str, value: &T) -> bool {
        let is_stale = self.store.write().save(key, value) == Err(SaveError::Stale);
        if is_stale {
            // A value that is still held in memory has not been lost, and gets a different notice.
            if !self.store.read_untracked().is_unsaved(key) {
                self.tab_conflicts.write().push(TabConflict::Overtaken);
            }
            self.rebuild();
        }
        !is_stale
    }

    /// Loads the value at `key` (or its default), applies `change`, saves it and returns it.
    pub fn update_saved<T: Stored + Default>(self, key: &str, change: impl FnOnce(&mut T)) -> T {
        let mut value = self.load(key).unwrap_or_default();
        change(&mut value);
        self.save(key, &value);
        value
    }

    /// Navigates to `hash`, or rebuilds the page if it is already there.
    pub fn navigate(self, hash: &str) {
        if page::hash() == hash { self.rebuild() } else { page::set_hash(hash) }
    }

    /// Rebuilds the page at the current URL from what is saved.
    pub fn rebuild(self) {
        if !self.has_persistent_sheet() {
            self.close_sheet();
        }
        self.active_save_key.set_value(String::new());
        self.hash.set(page::hash());
    }

    pub fn open_sheet(self, title: String, content: impl Into<ViewFn>) {
        self.sheet.set(Some(Sheet {
            title,
            content: content.into(),
            is_translatable: false,
            is_persistent: false,
        }));
    }

    /// Opens a sheet that stays open when the page is rebuilt.
    pub fn open_persistent_sheet(self, title: String, content: impl Into<ViewFn>) {
        self.sheet.set(Some(Sheet {
            title,
            content: content.into(),
            is_translatable: false,
            is_persistent: true,
        }));
    }

    fn has_persistent_sheet(self) -> bool {
        self.sheet.read_untracked().as_ref().is_some_and(|sheet| sheet.is_persistent)
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    /// Runs `machine` (a game loop) until the current reactive owner is cleaned up.
    pub fn start_driver(self, machine: Box<dyn StateMachine>) -> Driver {
        let overtaken =
            Callback::new(move |()| self.tab_conflicts.write().push(TabConflict::Overtaken));
        let driver = Driver::start(machine, self.store, overtaken);
        // The first event also gives the loop's client the table's current state, which the page is
        // about to read.
        untrack(|| self.report_attention(driver));
        Effect::new(move || self.report_attention(driver));
        on_cleanup(move || driver.send(Event::Attention(Attention::AWAY)));
        driver
    }

    /// Tells `driver` whether the people at this device can see its table. Reactive.
    pub fn report_attention(self, driver: Driver) {
        driver.send(Event::Attention(Attention {
            is_at_table: driver.is_at_table.get(),
            is_hidden: self.is_hidden.get(),
            is_covered: self.is_boss_screen_on.get() || self.sheet.read().is_some(),
            speed: self.settings.get().speed,
            always_waits: self.settings.get().always_waits,
        }));
    }

    /// The online table that the current page belongs to, if any.
    pub fn connection(self) -> Option<OnlineTableHandle> {
        self.online_tables
            .read_value()
            .iter()
            .find(|table| table.is_shown)
            .map(|table| table.connection)
    }

    /// Runs `start` under the app's reactive owner, so that what it creates outlives the page.
    pub fn with_app_lifetime<T>(self, start: impl FnOnce() -> T) -> T {
        self.root.get_value().with(start)
    }

    /// Returns the host's or guest's state for the table at `address`. If that table is not running
    /// yet, `start` starts it.
    pub fn ensure_online_table<State: Copy + Send + Sync + 'static>(
        self,
        address: &str,
        start: impl FnOnce() -> Option<(OnlineTableHandle, State)>,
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

    /// Calls [`Self::ensure_online_table`], and marks the current page as belonging to that table.
    pub fn show_online_table<State: Copy + Send + Sync + 'static>(
        self,
        address: &str,
        start: impl FnOnce() -> Option<(OnlineTableHandle, State)>,
    ) -> Option<State> {
        if !self
            .online_tables
            .read_value()
            .iter()
            .any(|table| table.is_shown && table.address == address)
        {
            self.leave_online_page();
        }
        let state = self.ensure_online_table(address, start)?;
        for table in self.online_tables.write_value().iter_mut() {
            table.is_shown = table.address == address;
        }
        Some(state)
    }

    /// Marks the current page as belonging to no online table. A guest disconnects, but a table
    /// that this device hosts keeps running.
    pub fn leave_online_page(self) {
        for table in self.online_tables.write_value().iter_mut() {
            table.is_shown = false;
        }
        self.disconnect_where(|table| {
            !table.connection.is_host() || table.connection.has_stopped_hosting.get_untracked()
        });
    }

    /// Disconnects from the current page's table, so that rebuilding the page connects again.
    pub fn disconnect_shown_table(self) {
        self.disconnect_where(|table| table.is_shown);
    }

    /// Stops the table that this device hosts. It stays in storage, and starts again from there.
    pub fn stop_hosting(self) {
        self.disconnect_where(|table| table.connection.is_host());
    }

    fn disconnect_where(self, should_end: fn(&OnlineTable) -> bool) {
        if self.has_persistent_sheet() {
            self.close_sheet();
        }
        let ended: Vec<OnlineTable> =
            self.online_tables.write_value().extract_if(.., |table| should_end(table)).collect();
        for table in ended {
            table.owner.cleanup();
        }
    }

    /// Plays `sound` and its vibration, as far as the settings allow. Both wait until the next
    /// frame has been painted, because setting up a sound is slow enough to delay that frame.
    pub fn play_sound(self, sound: Sound) {
        timer::after_paint(Box::new(move || {
            let (settings, is_unmuted) =
                (self.settings.get_untracked(), !self.is_boss_screen_on.get_untracked());
            if settings.sound && is_unmuted {
                sound::play(sound);
            }
            if settings.haptics
                && is_unmuted
                && let Some(millis) = sound.vibration_ms()
            {
                board::vibrate(millis);
            }
        }));
    }
}
