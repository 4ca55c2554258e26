//! A series or a campaign, as a page has it: its overview, and a way to ask for changes.

use std::sync::Mutex;

use leptos::prelude::*;

use super::again;
use super::loss::ask_before;
use super::place::{Place, StandaloneGame};
use crate::engine::Lineup;
use crate::platform::driver::Driver;
use crate::platform::page;
use crate::play::{AnySession, Event, Registered, Session};
use crate::save::online::Room;
use crate::save::{Change, GameSave, Overview};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Page, missing_page, paragraph, refresh};

pub struct SaveHandle<G: Registered> {
    pub place: Place,
    pub overview: RwSignal<Overview<G>>,
    pub(super) driver: Driver,
    /// The session's generation that this page was built for. `None` while it changes that itself.
    generation: StoredValue<Option<u32>>,
}

impl<G: Registered> Clone for SaveHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Registered> Copy for SaveHandle<G> {}

impl<G: Registered> SaveHandle<G> {
    /// The entry at `key`, or on an online table's page the one that is played there. `load` gives
    /// what a key holds, or is to. The error is the page to show in its place.
    pub fn open(
        app: App,
        key: &str,
        load: impl FnOnce(&str) -> Option<G::Save>,
    ) -> Result<Self, AnyView> {
        let place = Place::of(app);
        let Some(connection) = place.connection else {
            if app.load::<Room>(Room::KEY).is_some_and(|room| room.entry == key) {
                page::replace_hash(route::ONLINE);
                return Err(().into_any());
            }
            let session = load(key).map(|save| Session::<G>::local(key, save, &app.store));
            let handle = session.and_then(|it| Self::follow(place, app.drive(Box::new(it))));
            return handle.ok_or_else(|| missing_page(t!("missing.save")));
        };
        let (driver, entry) = (connection.driver, connection.entry.get_value());
        let is_usable = |it: &Session<G>| entry.is_none() || it.overview().is_some();
        if driver.read(is_usable) != Some(true) {
            let session = match &entry {
                Some(key) => load(key).map(|save| Session::<G>::hosted(key, save, &app.store)),
                None => Some(Session::visited()),
            };
            session.into_iter().for_each(|session| driver.attach(Box::new(session)));
            app.attend(driver);
        }
        Self::follow(place, driver).ok_or_else(|| lost(place))
    }

    /// `seat` names so many players.
    pub(super) fn tutorial(app: App, seat: impl FnOnce(u8) -> Lineup) -> Option<Self> {
        Self::follow(Place::here(app), app.drive(Box::new(Session::<G>::tutorial(seat))))
    }

    /// The game that goes on from the replay's position that was chosen last.
    pub fn again(app: App) -> Result<Self, AnyView> {
        let place = Place { occasion: Some(again::occasion(app)), ..Place::here(app) };
        let handle =
            again::session::<G>().and_then(|it| Self::follow(place, app.drive(Box::new(it))));
        handle.ok_or_else(|| ().into_any())
    }

    pub fn for_occasion(self, occasion: StandaloneGame) -> Self {
        Self { place: Place { occasion: Some(occasion), ..self.place }, ..self }
    }

    /// From here on, the page is built again whenever the table is set afresh.
    fn follow(place: Place, driver: Driver) -> Option<Self> {
        let current = move || driver.read(Session::<G>::generation);
        let generation = StoredValue::new(current());
        driver.listen(Callback::new(move |()| {
            if generation.get_value().zip(current()).is_some_and(|(then, now)| then != now) {
                generation.set_value(None);
                place.app.rebuild();
            }
        }));
        let overview = RwSignal::new(driver.read(|it: &Session<G>| it.overview().cloned())??);
        driver.listen(Callback::new(move |()| {
            driver.read(|it: &Session<G>| it.overview().map(|now| refresh(overview, now)));
        }));
        Some(Self { place, overview, driver, generation })
    }

    /// Makes `change` and calls `then`, which goes wherever it leads. If the change would destroy
    /// something, the player is asked first.
    pub fn change(self, change: Change<G>, then: impl Fn() + Send + Sync + 'static) {
        let loss = G::Save::loss(&self.overview.read_untracked(), &change);
        let change = Mutex::new(Some(change));
        ask_before(self.place.app, loss, move || {
            let change = change.lock().ok().and_then(|mut change| change.take());
            if change.is_some_and(|change| self.make_agreed_change(change)) {
                then();
            }
        });
    }

    /// Returns false if another tab's save stood in the way. The page is then built again from that.
    pub fn make_agreed_change(self, change: Change<G>) -> bool {
        let overtaken = || self.driver.read(Session::<G>::times_overtaken);
        let before = overtaken();
        self.generation.set_value(None);
        self.driver.send(Event::Change(Box::new(change)));
        self.generation.set_value(self.driver.read(Session::<G>::generation));
        if overtaken() != before {
            self.place.app.rebuild();
        }
        overtaken() == before
    }
}

/// Any game's [`Hosted`](crate::ui::entry::Hosted).
pub fn hosted<G: Registered>(app: App, key: &str) -> Option<Box<dyn AnySession>> {
    Some(Box::new(Session::<G>::hosted(key, app.load(key)?, &app.store)))
}

/// An online table whose save cannot be read here.
pub(super) fn lost(place: Place) -> AnyView {
    if !place.deals() {
        return missing_page(t!("online.garbled"));
    }
    view! {
        <Page title=t!("missing.title") back=route::HOME>
            {paragraph(t!("missing.save"))} {place.seats_panel(|| ().into_any())}
        </Page>
    }
    .into_any()
}
