//! Take Time's screens.

mod card;
mod chapters;
mod dial;
mod journey;
mod lobby;
mod map;
mod next_steps;
mod practice;
mod rebirth;
mod rules;
mod signs;
mod table;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::games::{Blurb, GameEntry};
use super::route;
use super::rulebook::rules_page;
use super::table::{Fitting, Wire, replay_page};
use super::widgets::{Page, missing_page, paragraph};
use crate::games::take_time::{ClockId, Dial, TakeTime};
use crate::save::online::Room;
use crate::save::take_time::Journey;
use journey::Saved;
pub use words::{dial_name, extreme};

pub static ENTRY: GameEntry = GameEntry {
    slug: SLUG,
    blurb,
    cover,
    pages: part!(take_time, page),
    unfinished: journey::unfinished,
};

const SLUG: &str = "take-time";
const LOBBY: &str = "#/take-time";
const PRACTICE: &str = "#/take-time/practice";

fn blurb() -> Blurb {
    Blurb {
        name: t!("tt.name"),
        pitch: t!("tt.pitch"),
        facts: t!("tt.facts"),
        credit: t!("tt.credit"),
    }
}

fn cover() -> AnyView {
    dial::still(Dial::new(ClockId::FIRST))
}

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    if let Some(wire) = app.wire() {
        let show = if path.is_empty() { map::map_page } else { table::table_page };
        return Some(Saved::online(app, wire).map_or_else(|| lost(wire), show));
    }
    let saved = |number: &str, show: fn(Saved) -> AnyView| {
        let number = number.parse().ok()?;
        if app.load::<Room>(Room::KEY).is_some_and(|room| room.entry == Journey::key(number)) {
            crate::platform::page::replace_hash(route::ONLINE);
            return Some(().into_any());
        }
        app.followed.set_value(Journey::key(number));
        let saved = Saved::open(app, number);
        Some(saved.map_or_else(|| missing_page(t!("missing.save")), show))
    };
    match path {
        [] => Some(lobby::Lobby().into_any()),
        ["practice"] => Some(practice::Practice().into_any()),
        ["learn"] => Some(table::lesson_page(app)),
        ["rules"] => Some(rules_page(ENTRY.slug, rules::rules(None))),
        ["replay", id] => replay_page::<TakeTime>(app, id),
        [number] => saved(number, map::map_page),
        [number, "play"] => saved(number, table::table_page),
        _ => None,
    }
}

/// An online table whose campaign cannot be read.
fn lost(wire: Wire) -> AnyView {
    view! {
        <Page title=t!("missing.title") back=route::HOME>
            {paragraph(t!("missing.save"))} {wire.draw.run(Fitting::Lobby)}
        </Page>
    }
    .into_any()
}
