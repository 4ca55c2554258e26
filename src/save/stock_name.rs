//! Recognises the default names that the app gives people and campaigns, such as "Player 2". Saves
//! hold them as text, in whichever language was in use at the time.

use crate::engine::name;

/// The translated message `seats.person_name` without its number, in lower case, for each of
/// `Language::ALL`.
const PLAYER: [&str; 4] = ["player ", "spieler ", "joueur ", "玩家"];
/// The translated message `online.host`, in lower case, for each of `Language::ALL`.
const HOST: [&str; 4] = ["host", "gastgeber", "hôte", "房主"];

/// The translated default name of a campaign without its number, in lower case, for each of
/// `Language::ALL`.
const CAMPAIGN: [&str; 4] = ["campaign ", "kampagne ", "campagne ", "战役"];

/// A person's default name, independent of language.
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

    /// The number in `name`, if that is a campaign's default name in any of the app's languages.
    pub fn campaign_number(name: &str) -> Option<u32> {
        let name = name::key(name);
        CAMPAIGN.iter().find_map(|word| name.strip_prefix(word)?.parse().ok())
    }
}
