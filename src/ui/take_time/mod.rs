//! Take Time's screens.

mod card;
mod chapters;
mod dial;
mod journey;
mod lobby;
mod map;
mod next_steps;
mod practice;
mod rules;
mod signs;
mod table;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::games::{Blurb, GameEntry};
use super::widgets::missing_page;
use crate::games::take_time::ClockId;
use crate::save::take_time::Journey;
use journey::Saved;

pub static ENTRY: GameEntry = GameEntry {
    slug: "take-time",
    blurb,
    cover,
    pages: part!(take_time, page),
    unfinished: journey::unfinished,
};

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
    dial::still(ClockId::FIRST)
}

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let saved = |number: &str, show: fn(Saved) -> AnyView| {
        let number = number.parse().ok()?;
        app.followed.set_value(Journey::key(number));
        let saved = Saved::open(app, number);
        Some(saved.map_or_else(|| missing_page(t!("missing.save")), show))
    };
    match path {
        [] => Some(lobby::Lobby().into_any()),
        ["practice"] => Some(practice::Practice().into_any()),
        [number] => saved(number, map::map_page),
        [number, "play"] => saved(number, table::table_page),
        _ => None,
    }
}
