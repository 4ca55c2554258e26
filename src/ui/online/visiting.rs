//! A guest's pages.

use leptos::prelude::*;

use super::state::{GuestState, OnlineState};
use super::{door, lobby, succession, widgets};
use crate::online::Invite;
use crate::platform::{network, page, random};
use crate::play::RelayGuest;
use crate::save::online::Room;
use crate::ui::app::App;
use crate::ui::connection::Connection;
use crate::ui::route;
use crate::ui::widgets::{missing_page, on_change, refresh, watch};

pub fn page(app: App, path: &[&str]) -> AnyView {
    let address = path.join("/");
    let Some((relay, invite)) = Invite::from_address(&address) else {
        app.look_away();
        return missing_page(t!("online.cut_link"));
    };
    if app
        .load::<Room>(Room::KEY)
        .is_some_and(|room| Invite::new(room.key, room.secret).secret == invite.secret)
    {
        page::replace_hash(route::ONLINE);
        return ().into_any();
    }
    let Some(guest) = app.show_online(&invite.address(relay), || Some(start(app, relay, invite)))
    else {
        return ().into_any();
    };
    let table =
        guest.game.get_untracked().and_then(|game| guest.online.game_page(&game, &["play"]));
    table.unwrap_or_else(|| door::page(guest))
}

fn start(mut app: App, relay: &str, invite: Invite) -> (Connection, GuestState) {
    let visiting = RelayGuest::new(relay, invite, &mut app.store, random::seed());
    let who = visiting.lobby.who();
    let online = OnlineState::start(app, Box::new(visiting), who);
    let (refusal, unlisted_relay, is_newcomer, game, is_appointed, bequest) = Default::default();
    let state = GuestState { online, refusal, unlisted_relay, is_newcomer, game };
    let copy = move |visiting: &RelayGuest| {
        let (lobby, room) = (&visiting.lobby, visiting.lobby.room.as_ref());
        online.copy(visiting, lobby);
        refresh(online.host_name, &room.map(|it| it.host_name().to_owned()));
        refresh(online.relay, &visiting.relay_status());
        refresh(online.contact, &visiting.contact());
        refresh(online.unverified_host, &visiting.unverified_host(network::now()));
        refresh(online.could_host, &visiting.could_host());
        refresh(refusal, &lobby.refusal);
        refresh(unlisted_relay, &visiting.unlisted_relay().map(str::to_owned));
        refresh(is_newcomer, &room.is_none());
        refresh(game, &visiting.game().map(str::to_owned));
        refresh(is_appointed, &lobby.is_appointed);
        if room.is_some() {
            refresh(bequest, &lobby.handover);
        }
    };
    online.driver.listen(Callback::new(move |()| _ = online.driver.read(copy)));
    on_change(move || game.get(), move || app.rebuild());
    watch(move || {
        if is_appointed.get() {
            succession::take_over(online);
        }
    });
    watch(move || {
        if !bequest.read().is_empty() {
            succession::update_own_campaign(online);
        }
    });
    let is_turned_away = move || refusal.get().is_some_and(|it| it.is_final());
    on_change(is_turned_away, move || {
        app.close_sheet();
        online.wake_lock.set_value(None);
    });
    (widgets::connection(online, None, move || lobby::for_guest(online)), state)
}
