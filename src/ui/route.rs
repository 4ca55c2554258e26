//! Addresses. They live after the `#`, so that any static host and sub-path will do.

pub const HOME: &str = "#/";
pub const SAVES: &str = "#/saves";
pub const HISTORY: &str = "#/history";
pub const INSTALL: &str = "#/install";
pub const ONLINE: &str = "#/online";
pub const ONLINE_TABLE: &str = "#/online/play";

/// A table's link, from its relay and its code.
pub fn join(address: &str) -> String {
    format!("#/join/{address}")
}

pub const DAILY: &str = "#/daily";

/// The link that has someone play a deal.
pub fn deal(game: &str, code: &str) -> String {
    format!("#/{game}/deal/{code}")
}

/// The link that has someone watch it being played.
pub fn watch(game: &str, code: &str) -> String {
    format!("#/{game}/watch/{code}")
}
