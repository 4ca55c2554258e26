//! The screens for online tables that all games share: joining, the lobby, the chat and the
//! notices.

mod banner;
mod chat;
mod code_page;
mod connection_problem;
mod guest;
mod handover;
mod host;
mod host_name;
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
use crate::online::TableCode;
use crate::platform::page;
use crate::save::online::{Outbox, PastTable, Room, Visit, Visits};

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
        ["online", "again"] => Some(meet_again(app)),
        ["join", code] if TableCode::parse(code).is_ok() => {
            Some(code_page::page(app, TableCode::parse(code).ok()?))
        }
        ["join", rest @ ..] => Some(guest::page(app, rest)),
        _ => None,
    }
}

/// Opens the table that this device closed last, and passes on to its lobby.
fn meet_again(mut app: App) -> AnyView {
    app.leave_online_page();
    let past =
        app.load::<PastTable>(PastTable::KEY).filter(|_| app.load::<Room>(Room::KEY).is_none());
    page::replace_hash(
        &past.as_ref().map_or(route::ONLINE.to_owned(), |past| route::host(&past.room.game)),
    );
    if let Some(past) = past {
        past.reopen(&mut app.store);
    }
    ().into_any()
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
    let is_recent = |visit: &Visit| page::now() < visit.joined_at.saturating_add(REJOIN_OFFER_MS);
    let joined = visits(app).take(1).filter(is_recent).map(visit_link);
    app.load(Room::KEY).map(hosted_link).into_iter().chain(joined).collect()
}

/// Links to the tables at which this device has met friends, whether or not they are still open.
pub fn tables_with_friends(app: App) -> Vec<ResumeLink> {
    let closed = || {
        let link = hosted_link(app.load::<PastTable>(PastTable::KEY)?.room);
        Some(ResumeLink { title: t!("online.reopen"), href: route::MEET_AGAIN.to_owned(), ..link })
    };
    let joined = visits(app).filter(|visit| visit.joined_at > 0 || !visit.friends.is_empty());
    app.load(Room::KEY)
        .map(hosted_link)
        .or_else(closed)
        .into_iter()
        .chain(joined.map(visit_link))
        .collect()
}

fn visits(app: App) -> impl Iterator<Item = Visit> {
    app.load::<Visits>(Visits::KEY).unwrap_or_default().tables.into_iter()
}

fn hosted_link(room: Room) -> ResumeLink {
    ResumeLink {
        title: t!("online.yours"),
        detail: list(&room.members.into_iter().map(|member| member.name).collect::<Vec<_>>()),
        href: route::ONLINE.to_owned(),
        played_at: u64::MAX,
    }
}

fn visit_link(visit: Visit) -> ResumeLink {
    ResumeLink {
        title: t!("online.theirs", name = visit.host),
        detail: if visit.friends.is_empty() { t!("online.table") } else { list(&visit.friends) },
        href: route::join(&visit.address),
        played_at: visit.joined_at,
    }
}
