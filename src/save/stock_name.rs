//! Recognises the default names that the app gives people, such as "Player 2". Saves hold them as
//! text, in whichever language was in use at the time.

use crate::engine::name;

/// The translated message `seats.person_name` without its number, in lower case, for each of
/// `Language::ALL`.
const PLAYER: [&str; 4] = ["player ", "spieler ", "joueur ", "玩家"];
/// The translated message `online.host`, in lower case, for each of `Language::ALL`.
const HOST: [&str; 4] = ["host", "gastgeber", "hôte", "房主"];

/// A default name, independent of language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StockName {
    /// "Player" with this number.
    Player(u8),
    Host,
}

impl StockName {
    /// The default name that `name` is in any of the app's languages, if it is one.
    pub fn of(name: &str) -> Option<Self> {
        let name = name::key(name);
        let number = PLAYER.iter().find_map(|word| name.strip_prefix(word)?.parse().ok());
        number.map(Self::Player).or(HOST.contains(&name.as_str()).then_some(Self::Host))
    }
}
