//! A guest's pages.

use leptos::prelude::*;

use super::state::{GuestState, OnlineState};
use super::{door, lobby, widgets};
use crate::online::Invite;
use crate::platform::{network, page, random};
use crate::play::Visiting;
use crate::save::online::Room;
use crate::ui::app::App;
use crate::ui::connection::Connection;
use crate::ui::route;
use crate::ui::widgets::{missing_page, on_change, refresh};

pub fn page(app: App, path: &[&str]) -> AnyView {
    let invited = match *path {
        [relay, code] => Invite::parse(code).map(|invite| (relay, invite)),
        _ => None,
    };
    let Some((relay, invite)) = invited else {
        app.look_away();
        return missing_page(t!("online.cut_link"));
    };
    if app.load::<Room>(Room::KEY).is_some_and(|room| Invite::of(room.key) == invite) {
        page::replace_hash(route::ONLINE);
        return ().into_any();
    }
    let Some(guest) = app.stay_online(&path.join("/"), || Some(start(app, relay, invite))) else {
        return ().into_any();
    };
    let table =
        guest.game.get_untracked().and_then(|game| guest.online.game_page(&game, &["play"]));
    table.unwrap_or_else(|| door::page(guest))
}

fn start(mut app: App, relay: &str, invite: Invite) -> (Connection, GuestState) {
    let visiting = Visiting::new(relay, invite, &mut app.store, random::seed());
    let (online, (refusal, is_unanswered, game)) =
        (OnlineState::start(app, Box::new(visiting)), Default::default());
    let state = GuestState { online, refusal, is_unanswered, game };
    let copy = move |visiting: &Visiting| {
        let guest = visiting.guest();
        online.copy(visiting, &guest.lobby, visiting.relay(), &guest.chat);
        refresh(online.is_waiting_for_host, &!visiting.is_in_touch(network::now()));
        refresh(state.refusal, &guest.refusal);
        refresh(state.is_unanswered, &visiting.is_unanswered());
        refresh(state.game, &visiting.game().map(str::to_owned));
    };
    online.driver.listen(Callback::new(move |()| _ = online.driver.read(copy)));
    on_change(move || state.game.get(), move || app.rebuild());
    on_change(move || state.refusal.get(), move || app.close_sheet());
    (widgets::connection(online, None, move || lobby::for_guest(state)), state)
}
