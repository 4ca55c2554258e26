//! A host's pages.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::{HostState, OnlineState};
use super::{door, lobby, notices, widgets};
use crate::platform::storage::TabFlag;
use crate::platform::{network, page, random};
use crate::play::{Contact, HostExit, RelayHost, RelayStatus, StartTable};
use crate::save::online::{Room, Who};
use crate::ui::app::App;
use crate::ui::connection::Connection;
use crate::ui::entry::GameEntry;
use crate::ui::part::page_with;
use crate::ui::route;
use crate::ui::widgets::{on_change, refresh};

/// So that a reload takes the table up again, and another tab does not take it away.
pub const IS_HOSTING: TabFlag = TabFlag("tell-time:hosting");
/// What the app knows this device's own table by.
const ADDRESS: &str = "";

/// The lobby or the table. `None` if this device hosts none.
pub fn page(app: App, rest: &[&str]) -> Option<AnyView> {
    let Some(game) = hosted_game(app) else {
        app.look_away();
        return None;
    };
    page_with(app, game.hosted, |start_table| {
        let host = app.show_online(ADDRESS, || start(app, start_table))?;
        if app.connection()?.has_let_go.get_untracked() {
            return Some(door::elsewhere(app));
        }
        host.online.game_page(game.slug, rest)
    })
}

/// Runs the table and its game with no page to show them.
pub fn in_background(app: App) {
    let Some(game) = hosted_game(app) else { return };
    spawn_local(async move {
        if let Some(start_table) = (game.hosted)().await {
            app.stay_online(ADDRESS, || start(app, start_table));
        }
    });
}

/// The game of the room that this device has in storage.
fn hosted_game(app: App) -> Option<&'static GameEntry> {
    let game = app.load::<Room>(Room::KEY).and_then(|room| GameEntry::named(&room.game));
    if game.is_none() {
        IS_HOSTING.set(false);
    }
    game
}

fn start(mut app: App, start_table: StartTable) -> Option<(Connection, HostState)> {
    let hosting = RelayHost::start(start_table, &mut app.store, random::seed());
    IS_HOSTING.set(hosting.is_some());
    let hosting = hosting?;
    let (room, entry) = (RwSignal::new(hosting.room().clone()), hosting.room().entry.clone());
    let online = OnlineState::start(app, Box::new(hosting), Who::Host);
    let (address, applicant, declined, departure) = Default::default();
    let host = HostState { online, room, address, applicant, declined };
    app.host_notices.set(Some(Callback::new(move |()| notices::notices(host))));
    on_cleanup(move || app.host_notices.set(None));
    let connection = widgets::connection(online, Some(entry), move || lobby::for_host(host));
    let copy = move |hosting: &RelayHost| {
        online.copy(hosting, hosting.table.lobby_client());
        let (relay, lobby) = (hosting.relay_status(), hosting.table.lobby());
        let is_up = relay == RelayStatus::Reached;
        refresh(online.contact, &if is_up { Contact::InTouch } else { Contact::Connecting });
        refresh(online.relay, &relay);
        refresh(online.unverified_host, &hosting.election.unverified(network::now()));
        refresh(room, hosting.room());
        refresh(applicant, &lobby.applicants.first().cloned());
        refresh(declined, &lobby.declined);
        refresh(departure, &hosting.exit);
        refresh(connection.has_let_go, &hosting.exit.is_some());
        if address.read_untracked().is_none() && hosting.room().relay.is_some() {
            address.set(hosting.address());
        }
    };
    online.driver.listen(Callback::new(move |()| _ = online.driver.read(copy)));
    on_change(move || departure.get(), move || depart(online, departure.get_untracked()));
    Some((connection, host))
}

fn depart(online: OnlineState, departure: Option<HostExit>) {
    IS_HOSTING.set(false);
    online.app.host_notices.set(None);
    online.wake_lock.set_value(None);
    match departure {
        // A host that has closed its table is already on its way to another page.
        _ if !page::hash().starts_with(route::ONLINE) => online.app.elsewhere.notify(),
        Some(HostExit::Replaced(address)) => page::replace_hash(&route::join(&address)),
        _ => {
            online.app.close_sheet();
            online.app.rebuild();
        }
    }
}
