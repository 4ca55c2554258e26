//! A host's pages.

use leptos::prelude::*;

use super::state::{HostState, OnlineState};
use super::{door, lobby, widgets};
use crate::platform::{network, page, random};
use crate::play::Hosting;
use crate::ui::app::App;
use crate::ui::connection::Connection;
use crate::ui::route;
use crate::ui::widgets::{on_change, refresh, watch};

/// The lobby or the table. `None` if this device hosts none.
pub fn page(app: App, rest: &[&str]) -> Option<AnyView> {
    let host = app.stay_online("", || start(app))?;
    if app.connection()?.has_let_go.get_untracked() {
        return Some(door::elsewhere(app));
    }
    let game = host.room.read_untracked().game.clone();
    host.online.game_page(&game, rest)
}

fn start(mut app: App) -> Option<(Connection, HostState)> {
    let hosting = Hosting::take_up(&mut app.store, random::seed(), network::now())?;
    let (room, entry) = (RwSignal::new(hosting.room().clone()), hosting.room().entry.clone());
    let online = OnlineState::start(app, Box::new(hosting));
    let host = HostState { online, room, address: RwSignal::new(None) };
    let connection = widgets::connection(online, Some(entry), move || lobby::for_host(host));
    let copy = move |hosting: &Hosting| {
        online.copy(hosting, hosting.lobby(), hosting.relay(), &hosting.room().chat);
        refresh(room, hosting.room());
        refresh(connection.has_let_go, &hosting.has_let_go());
        if host.address.read_untracked().is_none() && hosting.room().relay.is_some() {
            host.address.set(hosting.address());
        }
    };
    online.driver.listen(Callback::new(move |()| _ = online.driver.read(copy)));
    app.attend(online.driver);
    online.unread.set(0);
    // A host that has closed its table is already on its way to another page.
    let give_way = move || {
        if page::hash().starts_with(route::ONLINE) {
            app.rebuild();
        }
    };
    on_change(move || connection.has_let_go.get(), give_way);
    watch(move || network::keep_awake(!app.is_hidden.get() && !connection.has_let_go.get()));
    on_cleanup(|| network::keep_awake(false));
    Some((connection, host))
}
