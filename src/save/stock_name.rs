//! The names that the app gives people. Saves hold them as text, in whatever language was in use.

use crate::engine::name;

/// `seats.person_name` less its number, and `online.host`, in the order of `Language::ALL`.
const PLAYER: [&str; 4] = ["player ", "spieler ", "joueur ", "玩家"];
const HOST: [&str; 4] = ["host", "gastgeber", "hôte", "房主"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StockName {
    Player(u8),
    Host,
}

impl StockName {
    pub fn of(name: &str) -> Option<Self> {
        let name = name::key(name);
        let number = PLAYER.iter().find_map(|word| name.strip_prefix(word)?.parse().ok());
        number.map(Self::Player).or(HOST.contains(&name.as_str()).then_some(Self::Host))
    }
}
