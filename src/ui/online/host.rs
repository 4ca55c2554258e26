//! Starts this device's [`RelayHost`] (the server of an online table), copies its state into
//! signals, and picks the host's page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::{HostState, INHERITED_DEAL, OnlineState, WayOn};
use super::{host_name, host_notices, join_page, lobby, widgets};
use crate::platform::storage::TabFlag;
use crate::platform::{network, page, random};
use crate::play::{Contact, HostExit, OnlineGame, RelayHost, RelayStatus, StartTable};
use crate::save::online::{Room, Who};
use crate::ui::app::App;
use crate::ui::connection::OnlineTableHandle;
use crate::ui::entry::GameDescriptor;
use crate::ui::part::{fetch_ahead, lazy_page_with};
use crate::ui::route;
use crate::ui::widgets::{on_change, set_if_changed};

/// Set in the tab that hosts, so that only that tab resumes hosting after a reload.
pub const IS_HOSTING: TabFlag = TabFlag("tell-time:hosting");
/// The address under which [`App`] keeps the table that this device hosts.
const OWN_TABLE_ADDRESS: &str = "";

/// The host's page: the lobby, where players gather, or the match. `None` if this device hosts no
/// table.
pub fn page(app: App, rest: &[&str]) -> Option<AnyView> {
    let Some(game) = hosted_game(app) else {
        app.leave_online_page();
        return None;
    };
    fetch_ahead(game.pages);
    lazy_page_with(app, game.online, |OnlineGame { start_table, .. }| {
        let host = app.show_online_table(OWN_TABLE_ADDRESS, || start(app, start_table))?;
        if app.connection()?.has_stopped_hosting.get_untracked() {
            return Some(join_page::moved_to_other_tab_page(app));
        }
        if rest.is_empty() && host_name::is_unknown(app) {
            return Some(host_name::page(host));
        }
        host.online.game_page(game.slug, rest)
    })
}

/// Runs the hosted table while the app shows some other page.
pub fn in_background(app: App) {
    let Some(game) = hosted_game(app) else { return };
    spawn_local(async move {
        if let Some(OnlineGame { start_table, .. }) = (game.online)().await {
            app.ensure_online_table(OWN_TABLE_ADDRESS, || start(app, start_table));
        }
    });
}

/// The game of the table that this device has stored as its own. If there is no such table, this
/// also clears [`IS_HOSTING`].
fn hosted_game(app: App) -> Option<&'static GameDescriptor> {
    let game = app.load::<Room>(Room::KEY).and_then(|room| GameDescriptor::by_slug(&room.game));
    if game.is_none() {
        IS_HOSTING.set(false);
    }
    game
}

fn start(mut app: App, start_table: StartTable) -> Option<(OnlineTableHandle, HostState)> {
    let relay_host =
        RelayHost::start(start_table, INHERITED_DEAL.take(), &mut app.store, random::seed());
    IS_HOSTING.set(relay_host.is_some());
    let relay_host = relay_host?;
    let (room, save_key) =
        (RwSignal::new(relay_host.room().clone()), relay_host.room().entry.clone());
    let online = OnlineState::start(app, Box::new(relay_host), Who::Host);
    let (address, code, applicant, declined, exit) = Default::default();
    let host = HostState { online, room, address, code, applicant, declined };
    app.host_notices.set(Some(Callback::new(move |()| host_notices::host_notices(host))));
    on_cleanup(move || app.host_notices.set(None));
    let connection =
        widgets::connection(online, Some(save_key), move |options| lobby::for_host(host, options));
    let copy = move |relay_host: &RelayHost| {
        online.copy(relay_host, relay_host.table.lobby_client());
        let (relay, lobby) = (relay_host.relay_status(), relay_host.table.lobby());
        let is_up = relay == RelayStatus::Reached;
        set_if_changed(online.contact, &if is_up { Contact::InTouch } else { Contact::Connecting });
        set_if_changed(online.relay, &relay);
        set_if_changed(
            online.unverified_host,
            &relay_host.rivalry.unverified(network::uptime_ms()),
        );
        set_if_changed(room, relay_host.room());
        set_if_changed(code, &relay_host.code());
        set_if_changed(online.is_waiting, &relay_host.is_waiting());
        let way_on = if relay_host.is_locked() { WayOn::WithNewDeal } else { WayOn::WithBots };
        set_if_changed(online.way_on, &relay_host.may_carry_on().then_some(way_on));
        set_if_changed(applicant, &lobby.applicants.first().cloned());
        set_if_changed(declined, &lobby.declined);
        set_if_changed(exit, &relay_host.exit);
        set_if_changed(connection.has_stopped_hosting, &relay_host.exit.is_some());
        if address.read_untracked().is_none() && relay_host.room().relay.is_some() {
            address.set(relay_host.address());
        }
    };
    online.driver.listen(Callback::new(move |()| _ = online.driver.read(copy)));
    on_change(move || exit.get(), move || stop_hosting(online, exit.get_untracked()));
    Some((connection, host))
}

/// Cleans up after the host has stopped, and leaves the table's page if that is open.
fn stop_hosting(online: OnlineState, exit: Option<HostExit>) {
    IS_HOSTING.set(false);
    online.app.host_notices.set(None);
    online.wake_lock.set_value(None);
    match exit {
        // A host that has closed its table is already on its way to another page.
        _ if !page::hash().starts_with(route::ONLINE) => online.app.other_tab_saved.notify(),
        Some(HostExit::Replaced(address)) => page::replace_hash(&route::join(&address)),
        _ => {
            online.app.close_sheet();
            online.app.rebuild();
        }
    }
}
