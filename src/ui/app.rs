//! What every screen shares: the saves, the settings, the address and the open sheet.

use std::any::Any;

use leptos::prelude::*;

use super::table::Wire;
use crate::platform::device::Status;
use crate::platform::sound::{self, Sound};
use crate::platform::{page, storage::LocalDisk, timer};
use crate::save::import::Report;
use crate::save::{Item, NotSaved, Settings, Store, Stored};

#[derive(Clone, Copy)]
pub struct App {
    /// Notifies on each load and save, since either may find trouble to report.
    pub store: RwSignal<Store<LocalDisk>>,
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
    pub imported: RwSignal<Option<Report>>,
    pub device: RwSignal<Status>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub is_hidden: RwSignal<bool>,
    /// There is room beside a table for the guide and the log.
    pub is_wide: RwSignal<bool>,
    /// The boss key is down: the page is muted and paused.
    pub is_disguised: RwSignal<bool>,
    root: StoredValue<Owner>,
    connection: StoredValue<Option<Connection>>,
}

/// An online table's connection. It outlasts the pages that show it.
struct Connection {
    address: String,
    wire: Wire,
    /// The host's or the guest's own state.
    end: Box<dyn Any + Send + Sync>,
    owner: Owner,
}

/// A panel over the page. Play waits while one is open.
#[derive(Clone)]
pub struct Sheet {
    pub title: String,
    pub content: ViewFn,
    /// Nothing in it changes, so the browser may translate it.
    pub is_still: bool,
}

#[derive(Clone, PartialEq)]
pub enum Clash {
    /// The other tab had moved on, and this one's move was not made.
    Overtaken,
    /// This tab's moves could not be saved, and the other has since played its own.
    Diverged(Item),
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn new() -> Self {
        let mut store = Store::new(LocalDisk);
        Self {
            settings: RwSignal::new(store.load(Settings::KEY).unwrap_or_default()),
            store: RwSignal::new(store),
            hash: RwSignal::new(page::hash()),
            followed: StoredValue::new(String::new()),
            elsewhere: Trigger::new(),
            clashes: RwSignal::new(Vec::new()),
            imported: RwSignal::new(None),
            device: RwSignal::new(Status::now()),
            sheet: RwSignal::new(None),
            is_hidden: RwSignal::new(page::is_hidden()),
            is_wide: RwSignal::new(page::is_wide()),
            is_disguised: RwSignal::new(false),
            root: StoredValue::new(Owner::current().unwrap_or_default()),
            connection: StoredValue::new(None),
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
        let is_stale = self.store.write().save(key, value) == Err(NotSaved::Stale);
        if is_stale {
            // What was held is not dropped, and has a notice of its own.
            if !self.store.read_untracked().holds(key) {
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
        self.close_sheet();
        self.followed.set_value(String::new());
        self.hash.set(page::hash());
    }

    pub fn open_sheet(self, title: String, content: impl Into<ViewFn>) {
        self.sheet.set(Some(Sheet { title, content: content.into(), is_still: false }));
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    /// Whether bots and timers wait. Online, nothing that one device does stops them. Reactive.
    pub fn is_paused(self) -> bool {
        match self.wire() {
            Some(wire) => wire.is_host() && wire.is_stalled.get(),
            None => self.is_hidden.get() || self.is_disguised.get() || self.sheet.read().is_some(),
        }
    }

    pub fn wire(self) -> Option<Wire> {
        self.connection.read_value().as_ref().map(|connection| connection.wire)
    }

    /// This device's end of the table at `address`, which `start` makes unless it is there.
    pub fn stay_online<End: Copy + Send + Sync + 'static>(
        self,
        address: &str,
        start: impl FnOnce() -> Option<(Wire, End)>,
    ) -> Option<End> {
        let end =
            |it: &Connection| it.end.downcast_ref().copied().filter(|_| it.address == address);
        if let Some(end) = self.connection.with_value(|it| it.as_ref().and_then(end)) {
            return Some(end);
        }
        self.go_offline();
        let owner = self.root.read_value().child();
        let (wire, end) = owner.with(start)?;
        let connection =
            Connection { address: address.to_owned(), wire, end: Box::new(end), owner };
        self.connection.set_value(Some(connection));
        Some(end)
    }

    pub fn go_offline(self) {
        if let Some(connection) = self.connection.try_update_value(Option::take).flatten() {
            connection.owner.cleanup();
        }
    }

    pub fn play(self, sound: Sound) {
        if self.settings.get_untracked().sound && !self.is_disguised.get_untracked() {
            sound::play(sound);
        }
    }

    /// [`timer::after`], for what takes `millis` at normal speed.
    pub fn after(self, millis: u32, then: Box<dyn FnOnce()>) {
        timer::after(self.settings.get_untracked().speed.scale(millis), then);
    }
}
