use leptos::prelude::AnyView;

use crate::games::shedding::{Card, Rank, SheddingGame, View};
use crate::platform::sound::Sound;
use crate::save::SaveEntry;
use crate::ui::app::App;
use crate::ui::entry::{EntryWords, GameEntry};

/// A game's words and drawings.
pub struct Skin {
    /// The table's title and subtitle.
    pub titles: fn(&View) -> (String, String),
    pub rules: fn() -> AnyView,
    /// What the tutorial says at each cue, and at its end.
    pub tutorial: fn() -> Vec<String>,
    pub parting: fn() -> String,
    /// One card of each kind, in the order of a hand.
    pub kinds: fn() -> Vec<Card>,
    pub card: fn(Card) -> AnyView,
    pub card_name: fn(Card) -> String,
    /// The card that sets the claim, in a game that has one.
    pub claim_card: Option<fn(Rank) -> AnyView>,
    /// A claim in short, for buttons.
    pub claim_mark: fn(Rank) -> String,
    /// The button that picks every card that fits.
    pub all_of: fn(Rank) -> String,
    /// The headline for a winner's name, and the button that deals again.
    pub ending: fn(&str) -> (String, String),
    /// What the loser of a call has to do, if anything.
    pub forfeit: fn(App) -> Option<String>,
    pub play_sound: Sound,
    pub call_sound: Sound,
    pub win_sound: Sound,
    pub extra_tool: fn() -> AnyView,
    pub extra_menu: fn() -> AnyView,
}

impl Skin {
    pub fn claim_name(&self, claim: Rank) -> String {
        (self.card_name)(Card::new(&[claim], None))
    }
}

pub trait Skinned: SheddingGame {
    const ENTRY: &GameEntry;
    const SKIN: &Skin;

    /// Describes a stored entry of a kind that only this game has. `None` for any other entry.
    /// This is not a field of [`Skin`], so that the page for saves does not need the game's table.
    fn entry_words(_entry: &SaveEntry) -> Option<EntryWords> {
        None
    }
}
