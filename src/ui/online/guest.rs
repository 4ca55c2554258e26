//! Starts this device's [`RelayGuest`] (its connection to a table that another device hosts),
//! copies its state into signals, and picks the guest's page.

use leptos::prelude::*;

use super::state::{GuestState, OnlineState};
use super::{handover, join_page, lobby, widgets};
use crate::online::Invite;
use crate::platform::network::WakeLock;
use crate::platform::{network, page, random};
use crate::play::{OnlineGame, RelayGuest};
use crate::save::online::Room;
use crate::ui::app::App;
use crate::ui::connection::OnlineTableHandle;
use crate::ui::entry::GameDescriptor;
use crate::ui::part::{fetch_ahead, lazy_page, lazy_page_with};
use crate::ui::route;
use crate::ui::widgets::{missing_page, on_change, set_if_changed, watch};

/// The page for an invitation link, whose `path` is the table's address, perhaps followed by
/// [`route::LEARN`]. If this device is that
/// table's host, it is redirected to the host's lobby.
pub fn page(app: App, path: &[&str]) -> AnyView {
    let (path, is_learning) = match path {
        [table @ .., route::LEARN] => (table, true),
        _ => (path, false),
    };
    let address = path.join("/");
    let Some((relay, invite)) = Invite::from_address(&address) else {
        app.leave_online_page();
        return missing_page(t!("online.cut_link"));
    };
    if app
        .load::<Room>(Room::KEY)
        .is_some_and(|room| Invite::new(room.key, room.secret).secret == invite.secret)
    {
        page::replace_hash(route::ONLINE);
        return ().into_any();
    }
    let Some(guest) =
        app.show_online_table(&invite.address(relay), || Some(start(app, relay, invite)))
    else {
        return ().into_any();
    };
    if is_learning {
        return tutorial_page(guest, route::join(&address));
    }
    let game = guest.game.get_untracked().and_then(|slug| GameDescriptor::by_slug(&slug));
    game.and_then(|game| table_page(guest.online, game)).unwrap_or_else(|| join_page::page(guest))
}

fn table_page(online: OnlineState, game: &GameDescriptor) -> Option<AnyView> {
    let OnlineState { app, driver, .. } = online;
    fetch_ahead(game.pages);
    lazy_page_with(app, game.online, |OnlineGame { new_client, .. }| {
        if driver.read(|guest: &RelayGuest| guest.client.is_none())? {
            driver.input(|guest: &mut RelayGuest| guest.client = Some(new_client()));
            untrack(|| app.report_attention(driver));
        }
        online.game_page(game.slug, &["play"])
    })
}

/// The tutorial of the table's game, for a guest who stays connected and so keeps their seat. It
/// gives way to the page at `lobby_href` as soon as the guest is needed there.
fn tutorial_page(guest: GuestState, lobby_href: String) -> AnyView {
    let GuestState { online, refusal, game, .. } = guest;
    watch(move || {
        if game.read().is_some() || refusal.read().is_some() {
            page::replace_hash(&lobby_href);
        }
    });
    let slug = move || online.lobby.read().as_ref().map(|lobby| lobby.room.game.clone());
    let Some(game) = untrack(slug).and_then(|slug| GameDescriptor::by_slug(&slug)) else {
        // After a reload, the game is known only once the host has answered.
        on_change(slug, move || online.app.rebuild());
        return join_page::page(guest);
    };
    page::set_root_attribute("data-world", game.slug);
    lazy_page(online.app, game.pages, &[route::LEARN]).into_any()
}

fn start(mut app: App, relay: &str, invite: Invite) -> (OnlineTableHandle, GuestState) {
    let relay_guest = RelayGuest::new(relay, invite, &mut app.store, random::seed());
    let who = relay_guest.lobby.who();
    let online = OnlineState::start(app, Box::new(relay_guest), who);
    let (refusal, unlisted_relay, is_newcomer, game, is_next_host, handover) = Default::default();
    let state = GuestState { online, refusal, unlisted_relay, is_newcomer, game };
    let copy = move |relay_guest: &RelayGuest| {
        let (lobby, room) = (&relay_guest.lobby, relay_guest.lobby.room.as_ref());
        online.copy(relay_guest, lobby);
        set_if_changed(online.host_name, &room.map(|room| room.host_name().to_owned()));
        set_if_changed(online.relay, &relay_guest.relay_status());
        set_if_changed(online.contact, &relay_guest.contact());
        set_if_changed(online.unverified_host, &relay_guest.unverified_host(network::uptime_ms()));
        set_if_changed(online.could_host, &relay_guest.could_host());
        set_if_changed(refusal, &lobby.refusal);
        set_if_changed(unlisted_relay, &relay_guest.unlisted_relay().map(str::to_owned));
        set_if_changed(is_newcomer, &room.is_none());
        set_if_changed(game, &relay_guest.game().map(str::to_owned));
        set_if_changed(is_next_host, &relay_guest.is_next_host());
        set_if_changed(online.is_waiting, &relay_guest.is_waiting());
        set_if_changed(online.shuffle_check, &relay_guest.shuffle_check());
        if room.is_some() {
            set_if_changed(handover, &lobby.handover);
        }
    };
    online.driver.listen(Callback::new(move |()| _ = online.driver.read(copy)));
    on_change(move || game.get(), move || app.rebuild());
    // The game is fetched while the guest waits in the lobby, so that nobody waits for it at the deal.
    watch(move || {
        let slug = online.lobby.read().as_ref().map(|lobby| lobby.room.game.clone());
        if let Some(game) = slug.and_then(|slug| GameDescriptor::by_slug(&slug)) {
            fetch_ahead(game.pages);
            fetch_ahead(game.online);
        }
    });
    watch(move || {
        if is_next_host.get() {
            handover::take_over(online);
        }
    });
    watch(move || {
        if !handover.read().is_empty() {
            handover::update_own_campaign(online);
        }
    });
    let is_turned_away = move || refusal.get().is_some_and(|refusal| refusal.is_final());
    on_change(is_turned_away, move || {
        app.close_sheet();
        online.wake_lock.set_value((!untrack(is_turned_away)).then(WakeLock::hold));
    });
    (widgets::connection(online, None, move |_| lobby::for_guest(online)), state)
}
