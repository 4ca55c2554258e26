//! A page's access to a saved run of matches: a series, or a Take Time campaign. A server (on this
//! device or on an online host's) runs the save, and the page talks to it through a client.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;

use super::loss::confirm_loss;
use super::mode::{StandaloneMatchPage, TableMode};
use super::play_from_replay;
use crate::engine::Lineup;
use crate::platform::driver::Driver;
use crate::platform::page;
use crate::play::{Client, HostCommand, Loopback, ServerState, TableGame, TableServer};
use crate::save::online::Room;
use crate::save::{Change, GameSave, Overview};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Page, missing_page, paragraph, set_if_changed};

/// Lets a page read the overview of a series or campaign (its state without any hidden card), and
/// ask its server for changes.
pub struct SaveHandle<G: TableGame> {
    pub mode: TableMode,
    pub overview: RwSignal<Overview<G>>,
    pub(super) driver: Driver,
    /// The client's generation (which changes with each new match) when this page was built. It is
    /// `None` while the page makes a change of its own, so that the change does not rebuild the
    /// page.
    generation: StoredValue<Option<u32>>,
    /// What to do once the change that this page has asked for is made. Online, that takes a moment.
    after_change: StoredValue<Option<AfterChange>>,
}

type AfterChange = Arc<dyn Fn() + Send + Sync>;

impl<G: TableGame> Clone for SaveHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for SaveHandle<G> {}

impl<G: TableGame> SaveHandle<G> {
    /// Opens the save at `key` or, on an online table's page, the save that the table plays from.
    /// `load` returns the save for a key, and may create a new one. The error is the page to show
    /// instead.
    pub fn open(
        app: App,
        key: &str,
        load: impl FnOnce(&str) -> Option<G::Save>,
    ) -> Result<Self, AnyView> {
        let mode = TableMode::of_page(app);
        let Some(connection) = mode.connection else {
            let room = app.store.read_untracked().raw(Room::KEY);
            if room.is_some_and(|room| Room::is_playing(&room, key)) {
                page::replace_hash(route::ONLINE);
                return Err(().into_any());
            }
            let start = |save| {
                TableServer::new(ServerState { save: Some(save), lobby: None }, key, &app.store)
            };
            let handle = load(key).and_then(|save| Self::local(mode, start(save)));
            return handle.ok_or_else(|| missing_page(t!("missing.save")));
        };
        let driver = connection.driver;
        let has_no_save = driver.read(|client: &Client<G>| client.overview.is_none()) == Some(true);
        let key = connection.save_key.get_value().filter(|_| has_no_save);
        if let Some(save) = key.and_then(|key| load(&key)) {
            driver.input(|client: &mut Client<G>| {
                client.command(HostCommand::StartFrom(Box::new(save)))
            });
        }
        Self::subscribe(mode, driver).ok_or_else(|| unreadable_save_page(mode))
    }

    /// Starts the game's tutorial. `lineup_for` makes a lineup with the given number of players.
    pub(super) fn tutorial(app: App, lineup_for: impl FnOnce(u8) -> Lineup) -> Option<Self> {
        Self::local(TableMode::local(app), TableServer::tutorial(lineup_for))
    }

    /// Starts a match from the replay position that the player chose with "Try again from here".
    pub fn from_replay(app: App) -> Result<Self, AnyView> {
        let mode = TableMode {
            standalone: Some(play_from_replay::standalone_game(app)),
            ..TableMode::local(app)
        };
        let handle = play_from_replay::server().and_then(|server| Self::local(mode, server));
        handle.ok_or_else(|| ().into_any())
    }

    /// Makes the page present this save as a standalone game: one match, with no next one to deal.
    pub fn with_standalone_game(self, standalone: StandaloneMatchPage) -> Self {
        Self { mode: TableMode { standalone: Some(standalone), ..self.mode }, ..self }
    }

    /// Runs `server` on this device, for as long as the page lasts.
    fn local(mode: TableMode, server: TableServer<G>) -> Option<Self> {
        Self::subscribe(mode, mode.app.start_driver(Box::new(Loopback::new(server))))
    }

    /// Keeps the overview up to date, and rebuilds the page whenever the client's match is
    /// replaced. `None` if the client has no overview.
    fn subscribe(mode: TableMode, driver: Driver) -> Option<Self> {
        let current = move || driver.read(|client: &Client<G>| client.generation);
        let generation = StoredValue::new(current());
        let after_change = StoredValue::new(None::<AfterChange>);
        driver.listen(Callback::new(move |()| {
            let is_made = || driver.read(|client: &Client<G>| client.is_changing) == Some(false);
            let then = after_change.write_value().take_if(|_| is_made());
            if let Some(then) = then {
                generation.set_value(current());
                then();
            }
            if generation
                .get_value()
                .zip(current())
                .is_some_and(|(built_for, now)| built_for != now)
            {
                generation.set_value(None);
                mode.app.rebuild();
            }
        }));
        let overview = RwSignal::new(driver.read(|client: &Client<G>| client.overview.clone())??);
        driver.listen(Callback::new(move |()| {
            driver.read(|client: &Client<G>| {
                client.overview.as_ref().map(|now| set_if_changed(overview, now))
            });
        }));
        Some(Self { mode, overview, driver, generation, after_change })
    }

    /// Makes `change` and, if that succeeds, calls `then`, which should show the result. If the
    /// change would destroy progress, the player is asked first.
    pub fn change(self, change: Change<G>, then: impl Fn() + Send + Sync + 'static) {
        let loss = G::Save::loss(&self.overview.read_untracked(), &change);
        let (change, then): (_, AfterChange) = (Mutex::new(Some(change)), Arc::new(then));
        confirm_loss(self.mode.app, loss, move || {
            let change = change.lock().ok().and_then(|mut change| change.take());
            // A second tap while the table is shuffling must not deal again.
            let Some(change) = change.filter(|_| !self.is_changing()) else { return };
            if self.change_without_asking(change) {
                then();
            } else if self.is_changing() {
                self.after_change.set_value(Some(then.clone()));
            }
        });
    }

    fn is_changing(self) -> bool {
        self.driver.read(|client: &Client<G>| client.is_changing) == Some(true)
    }

    /// Makes `change` without asking. Returns false if an online table has yet to make it, or if another
    /// tab had saved first. In that case the page is rebuilt from that tab's save.
    pub fn change_without_asking(self, change: Change<G>) -> bool {
        let overtaken = || self.driver.read(|client: &Client<G>| client.times_overtaken);
        let before = overtaken();
        self.generation.set_value(None);
        self.driver.input(|client: &mut Client<G>| client.command(HostCommand::Change(change)));
        self.generation.set_value(self.driver.read(|client: &Client<G>| client.generation));
        if overtaken() != before {
            self.mode.app.rebuild();
        }
        overtaken() == before && !self.is_changing()
    }
}

/// The page for an online table whose save is missing, or cannot be read on this device.
pub(super) fn unreadable_save_page(mode: TableMode) -> AnyView {
    if !mode.can_deal() {
        return missing_page(t!("online.garbled"));
    }
    view! {
        <Page title=t!("missing.title") back=route::HOME>
            {paragraph(t!("missing.save"))} {mode.seats_panel(|| ().into_any())}
        </Page>
    }
    .into_any()
}
