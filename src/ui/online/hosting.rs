//! A host's pages.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::{HostState, OnlineState};
use super::{door, lobby, notices, widgets};
use crate::platform::storage::TabFlag;
use crate::platform::{network, page, random};
use crate::play::{Contact, Departure, Hosting, Machine, RelayStatus};
use crate::save::online::{Room, Who};
use crate::ui::app::App;
use crate::ui::connection::Connection;
use crate::ui::entry::GameEntry;
use crate::ui::route;
use crate::ui::widgets::{on_change, refresh};

/// So that a reload takes the table up again, and another tab does not take it away.
pub const IS_HOSTING: TabFlag = TabFlag("tell-time:hosting");
/// What the app knows this device's own table by.
const ADDRESS: &str = "";

/// The lobby or the table. `None` if this device hosts none.
pub fn page(app: App, rest: &[&str]) -> Option<AnyView> {
    let host = app.show_online(ADDRESS, || start(app))?;
    if app.connection()?.has_let_go.get_untracked() {
        return Some(door::elsewhere(app));
    }
    let game = host.room.read_untracked().game.clone();
    host.online.game_page(&game, rest)
}

/// Runs the table and its game with no page to show them.
pub fn in_background(app: App) {
    let Some(HostState { online, room, .. }) = app.stay_online(ADDRESS, || start(app)) else {
        return;
    };
    let Room { game, entry, .. } = room.get_untracked();
    let Some(game) = GameEntry::named(&game) else { return };
    spawn_local(async move {
        let Some(hosted) = (game.hosted)().await else { return };
        if online.driver.read(|it: &Hosting| it.session().is_none()) == Some(true) {
            hosted(app, &entry).into_iter().for_each(|session| online.driver.attach(session));
            app.attend(online.driver);
        }
    });
}

fn start(mut app: App) -> Option<(Connection, HostState)> {
    let hosting = Hosting::take_up(&mut app.store, random::seed(), network::now());
    IS_HOSTING.set(hosting.is_some());
    let hosting = hosting?;
    let (room, entry) = (RwSignal::new(hosting.room().clone()), hosting.room().entry.clone());
    let online = OnlineState::start(app, Box::new(hosting), Who::Host);
    let (address, applicant, declined, departure) = Default::default();
    let host = HostState { online, room, address, applicant, declined };
    app.host_notices.set(Some(Callback::new(move |()| notices::notices(host))));
    on_cleanup(move || app.host_notices.set(None));
    let connection = widgets::connection(online, Some(entry), move || lobby::for_host(host));
    let copy = move |hosting: &Hosting| {
        online.copy(hosting, hosting.lobby(), &hosting.room().chat, hosting.host().lines_heard);
        let relay = hosting.relay();
        let is_up = relay == RelayStatus::Reached;
        refresh(online.contact, &if is_up { Contact::InTouch } else { Contact::Connecting });
        refresh(online.relay, &relay);
        refresh(online.hearsay, &hosting.host().hearsay());
        refresh(room, hosting.room());
        refresh(applicant, &hosting.host().applicants().first().cloned());
        refresh(declined, &hosting.host().declined);
        refresh(departure, hosting.departure());
        refresh(connection.has_let_go, &hosting.departure().is_some());
        if address.read_untracked().is_none() && hosting.room().relay.is_some() {
            address.set(hosting.address());
        }
    };
    online.driver.listen(Callback::new(move |()| _ = online.driver.read(copy)));
    app.attend(online.driver);
    on_change(move || departure.get(), move || depart(online, departure.get_untracked()));
    Some((connection, host))
}

fn depart(online: OnlineState, departure: Option<Departure>) {
    IS_HOSTING.set(false);
    online.app.host_notices.set(None);
    online.wake_lock.set_value(None);
    match departure {
        // A host that has closed its table is already on its way to another page.
        _ if !page::hash().starts_with(route::ONLINE) => online.app.elsewhere.notify(),
        Some(Departure::Succeeded(address)) => page::replace_hash(&route::join(&address)),
        _ => {
            online.app.close_sheet();
            online.app.rebuild();
        }
    }
}
