//! Addresses. They live after the `#`, so that any static host and sub-path will do.

use super::games::GameEntry;

pub const HOME: &str = "#/";
pub const SETTINGS: &str = "#/settings";
pub const ABOUT: &str = "#/about";
pub const SAVES: &str = "#/saves";
pub const HISTORY: &str = "#/history";
pub const INSTALL: &str = "#/install";
pub const ONLINE: &str = "#/online";
pub const ONLINE_TABLE: &str = "#/online/play";

/// A table's link, from its relay and its code.
pub fn join(address: &str) -> String {
    format!("#/join/{address}")
}

pub enum Route<'a> {
    Home,
    Settings,
    About,
    Saves,
    History,
    Install,
    /// With the whole path.
    Online(Vec<&'a str>),
    /// A game, and the rest of the path for it to read.
    Game(&'static GameEntry, Vec<&'a str>),
    Unknown,
}

impl<'a> Route<'a> {
    pub fn parse(hash: &'a str) -> Self {
        let path = hash.strip_prefix('#').unwrap_or(hash);
        let steps: Vec<&str> = path.split('/').filter(|step| !step.is_empty()).collect();
        match steps.as_slice() {
            [] => Self::Home,
            ["settings"] => Self::Settings,
            ["about"] => Self::About,
            ["saves"] => Self::Saves,
            ["history"] => Self::History,
            ["install"] => Self::Install,
            ["online" | "join", ..] => Self::Online(steps),
            [slug, rest @ ..] => {
                let game = GameEntry::named(slug);
                game.map_or(Self::Unknown, |game| Self::Game(game, rest.to_vec()))
            }
        }
    }
}
