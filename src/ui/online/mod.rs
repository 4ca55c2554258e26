//! The screens for online tables that all games share: joining, the lobby, the chat and the
//! notices.

mod banner;
mod chat;
mod connection_problem;
mod guest;
mod handover;
mod host;
mod host_notices;
mod invitation;
mod join_page;
mod lobby;
mod members;
mod state;
mod widgets;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::App;
use super::entry::ResumeLink;
use super::part::Part;
use super::route;
use super::text::list;
use super::widgets::missing_page;
use crate::platform::page;
use crate::save::online::{Outbox, Room, Visits};

/// The pages under `#/online` and `#/join`, which are downloaded when first needed.
pub const PAGES: Part = part!(online, page);
const BACKGROUND: Part<fn(App)> = part!(online / background: fn(App), work_in_background);

/// How long after joining a table the home screen offers to go back to it.
const REJOIN_OFFER_MS: u64 = 12 * 60 * 60 * 1000;

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["online"] | ["online", "play"] => {
            Some(host::page(app, &path[1..]).unwrap_or_else(|| missing_page(t!("online.no_table"))))
        }
        ["join", rest @ ..] => Some(guest::page(app, rest)),
        _ => None,
    }
}

/// After a page load, resumes hosting this tab's table and sending any unsent messages, whichever
/// page is open.
pub fn resume_background_work(app: App) {
    if host::IS_HOSTING.is_set() || app.store.read_untracked().raw(Outbox::KEY).is_some() {
        spawn_local(async move {
            if let Some(work) = BACKGROUND().await {
                work(app);
            }
        });
    }
}

fn work_in_background(app: App) {
    state::send_outbox(app);
    if host::IS_HOSTING.is_set() {
        host::in_background(app);
    }
}

/// The home screen's links to the table that this device hosts, and the one that it last joined.
pub fn resumable_tables(app: App) -> Vec<ResumeLink> {
    let hosted = app.load::<Room>(Room::KEY).map(|room| ResumeLink {
        title: t!("online.yours"),
        detail: list(&room.members.into_iter().map(|member| member.name).collect::<Vec<_>>()),
        href: route::ONLINE.to_owned(),
        played_at: u64::MAX,
    });
    let visit = app.load::<Visits>(Visits::KEY).and_then(|visits| visits.tables.into_iter().next());
    let joined =
        visit.filter(|visit| page::now() < visit.joined_at.saturating_add(REJOIN_OFFER_MS));
    let joined = joined.map(|visit| ResumeLink {
        title: t!("online.theirs", name = visit.host),
        detail: t!("online.table"),
        href: route::join(&visit.address),
        played_at: visit.joined_at,
    });
    hosted.into_iter().chain(joined).collect()
}
