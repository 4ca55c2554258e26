//! The addresses of pages. They follow the `#`, so the app works on any static host and sub-path.

pub const HOME: &str = "#/";
pub const SAVES: &str = "#/saves";
pub const DAILY: &str = "#/daily";

pub const HISTORY: &str = "#/history";
pub const INSTALL: &str = "#/install";
pub const FRIENDS: &str = "#/friends";
pub const ONLINE: &str = "#/online";
pub const ONLINE_TABLE: &str = "#/online/play";
pub const MEET_AGAIN: &str = "#/online/again";

/// The last segment of a tutorial's address.
pub const LEARN: &str = "learn";

/// The start page of the game with this slug (its name in addresses, such as `take-time`).
pub fn game(slug: &str) -> String {
    format!("#/{slug}")
}

/// The page on which people take their seats round one device.
pub fn together(slug: &str) -> String {
    format!("#/{slug}/together")
}

/// The game's ladder of rivals.
pub fn rivals(slug: &str) -> String {
    format!("#/{slug}/rivals")
}

/// The page of the rival on this `rung`, which is counted from 0.
pub fn rival(slug: &str, rung: usize) -> String {
    format!("#/{slug}/rivals/{}", rung + 1)
}

/// The address that leads straight to a table of the game, and deals if it has to.
pub fn next_game(slug: &str) -> String {
    format!("#/{slug}/next")
}

/// The address that opens an online table for the game.
pub fn host(slug: &str) -> String {
    format!("#/{slug}/host")
}

pub fn tutorial(slug: &str) -> String {
    format!("#/{slug}/{LEARN}")
}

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
