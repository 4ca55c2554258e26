//! The addresses of pages. They follow the `#`, so the app works on any static host and sub-path.

pub const HOME: &str = "#/";
pub const SAVES: &str = "#/saves";
pub const DAILY: &str = "#/daily";
pub const HISTORY: &str = "#/history";
pub const INSTALL: &str = "#/install";
pub const ONLINE: &str = "#/online";
pub const ONLINE_TABLE: &str = "#/online/play";

/// The address at which a guest joins an online table. `address` is `<relay>/<code>`, where the
/// relay is the server that passes on the table's messages.
pub fn join(address: &str) -> String {
    format!("#/join/{address}")
}

/// The address at which a friend plays the deal (the same starting cards) encoded in `code`. `game`
/// is the game's name in URLs.
pub fn deal(game: &str, code: &str) -> String {
    format!("#/{game}/deal/{code}")
}

/// The address at which a friend watches a replay of the match encoded in `code`. `game` is the
/// game's name in URLs.
pub fn watch(game: &str, code: &str) -> String {
    format!("#/{game}/watch/{code}")
}
