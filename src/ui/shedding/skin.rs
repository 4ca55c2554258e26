//! What differs between the screens of the two shedding games, Bluff and Escape Tom's Office, in
//! which players race to empty their hands.

use leptos::prelude::AnyView;

use crate::games::shedding::{Card, Rank, SheddingGame, View};
use crate::platform::sound::Sound;
use crate::save::SaveEntry;
use crate::ui::app::App;
use crate::ui::entry::{GameDescriptor, SaveDescription};
use crate::ui::table::SetupContent;

/// The words, drawings and sounds with which one shedding game fills the table that both share.
pub struct Skin {
    /// The table's title and subtitle.
    pub titles: fn(&View) -> (String, String),
    pub rules: fn() -> AnyView,
    /// What the tutorial says at each step.
    pub tutorial: fn() -> Vec<String>,
    /// The last piece of advice, shown when the tutorial is over.
    pub tutorial_closing: fn() -> String,
    /// One card of each kind, in the order of a hand.
    pub kinds: fn() -> Vec<Card>,
    /// Draws a card's face.
    pub card: fn(Card) -> AnyView,
    pub card_name: fn(Card) -> String,
    /// Draws the card that dictates what has to be claimed, in a game that has such cards.
    pub claim_card: Option<fn(Rank) -> AnyView>,
    /// A number of cards of one rank, as in "2 Kings".
    pub counted: fn(Rank, usize) -> String,
    /// A short name for a rank, for buttons.
    pub short_rank_name: fn(Rank) -> String,
    /// The label of the button that selects every card that matches a rank.
    pub select_all_label: fn(Rank) -> String,
    /// Given the winner's name, the result's headline and the label of the button that deals again.
    pub ending: fn(&str) -> (String, String),
    /// Picks a forfeit (a small dare) for the loser of a challenge, if the players have turned
    /// forfeits on.
    pub forfeit: fn(App) -> Option<String>,
    pub play_sound: Sound,
    pub challenge_sound: Sound,
    pub win_sound: Sound,
    /// Draws the game's own button in the table's header, if it has one.
    pub extra_tool: fn() -> AnyView,
    /// Draws the game's own controls in the table's menu, if it has any.
    pub extra_menu: fn() -> AnyView,
}

impl Skin {
    /// The full name of a rank, which is the name of a plain card of that rank.
    pub fn claim_name(&self, claim: Rank) -> String {
        (self.card_name)(Card::new(&[claim], None))
    }
}

/// A shedding game that has screens.
pub trait HasSkin: SheddingGame {
    const ENTRY: &GameDescriptor;
    const SKIN: &Skin;
    const SETUP: SetupContent<Self::Options>;

    /// Describes an entry in the browser's storage, of a kind that only this game has. `None` for
    /// any other entry. This is not a field of [`Skin`], so that the page for saves does not have
    /// to load the code of the game's table.
    fn entry_words(_entry: &SaveEntry) -> Option<SaveDescription> {
        None
    }
}
