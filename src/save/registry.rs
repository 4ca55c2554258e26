//! Finds the type of an entry from its key, among the shared entries and those of each game.
//!
//! An *entry* is one JSON value under one key in the browser's storage. A *table* here is a game's
//! main save, with its players and its current match. A game's *slug* is its name in addresses and
//! saves.

use serde_json::Value;

use super::envelope::{decode_value, parse};
use super::link::{Comparisons, ReceivedDealProgress};
use super::replay::Replay;
use super::rival_notes::RivalNotes;
use super::save_entry::Merged;
use super::statistics::Statistics;
use super::{
    Contents, GameSave, LoadError, SaveEntry, SaveableGame, SeenTutorials, Settings, Stored, encode,
};

/// How a game takes part in backups and imports. Every game in a [`GameList`] implements this. The
/// defaults suit a game that stores nothing but its tables.
pub trait GameEntries: SaveableGame {
    /// The keys of the game's extra entries that hold only preferences, and so are not progress.
    const PREFERENCE_KEYS: &[&str] = &[];

    /// Reads one of the game's tables, which is stored at `<slug>:<number>`.
    fn read_table(key: &str, json: &Value) -> Result<SaveEntry, LoadError> {
        SaveEntry::of_table(key, json, Self::Save::describe)
    }

    /// Reads an entry that only this game has. `None` if the game has no such `key`.
    fn read_extra(_key: &str, _json: &Value) -> Option<Result<SaveEntry, LoadError>> {
        None
    }

    /// The key under which to import `json`, which came as a file of its own and not in a backup.
    /// `None` unless the game recognises it.
    fn key_of_lone_entry(_json: &Value) -> Option<String> {
        None
    }
}

/// A list of games as a type, such as [`AllGames`](crate::games::AllGames): either `()`, or a pair
/// of a game and another list. Each method asks one game after the other.
pub trait GameList {
    /// Reads the entry at `key`. The error is [`LoadError::Unrecognised`] if no game has that key.
    fn read_entry(key: &str, json: &Value) -> Result<SaveEntry, LoadError>;

    /// Validates a replay of the game with this slug, and returns it as this release writes it.
    fn read_replay(slug: &str, json: &Value) -> Result<String, LoadError>;

    /// Whether `key` is among any game's [`GameEntries::PREFERENCE_KEYS`].
    fn is_preference(key: &str) -> bool;

    /// The storage key for a saved value that was imported by itself, outside a backup. Each game is
    /// asked in turn, until one recognises it.
    fn key_of_lone_entry(json: &Value) -> Option<String>;
}

impl GameList for () {
    fn read_entry(_: &str, _: &Value) -> Result<SaveEntry, LoadError> {
        Err(LoadError::Unrecognised)
    }

    fn read_replay(_: &str, _: &Value) -> Result<String, LoadError> {
        Err(LoadError::Unrecognised)
    }

    fn is_preference(_: &str) -> bool {
        false
    }

    fn key_of_lone_entry(_: &Value) -> Option<String> {
        None
    }
}

impl<G: GameEntries, Rest: GameList> GameList for (G, Rest) {
    fn read_entry(key: &str, json: &Value) -> Result<SaveEntry, LoadError> {
        let is_table = key
            .rsplit_once(':')
            .is_some_and(|(slug, number)| slug == G::SLUG && number.parse::<u32>().is_ok());
        let entry = if is_table {
            G::read_table(key, json)
        } else if key == ReceivedDealProgress::<G>::key() {
            SaveEntry::of(key, json, |_: &G::Save| Contents::ReceivedDealProgress { game: G::SLUG })
        } else if let Some(extra) = G::read_extra(key, json) {
            extra
        } else {
            return Rest::read_entry(key, json);
        };
        Ok(SaveEntry { game: Some(G::SLUG), ..entry? })
    }

    fn read_replay(slug: &str, json: &Value) -> Result<String, LoadError> {
        match slug == G::SLUG {
            true => Ok(encode(&decode_value::<Replay<G>>(json)?)),
            false => Rest::read_replay(slug, json),
        }
    }

    fn is_preference(key: &str) -> bool {
        G::PREFERENCE_KEYS.contains(&key) || Rest::is_preference(key)
    }

    fn key_of_lone_entry(json: &Value) -> Option<String> {
        G::key_of_lone_entry(json).or_else(|| Rest::key_of_lone_entry(json))
    }
}

impl SaveEntry {
    /// Reads and validates `text` as the type that belongs at `key`. The error is
    /// [`LoadError::Unrecognised`] for a key that backups do not hold, such as an online table's.
    pub fn decode<L: GameList>(key: &str, text: &str) -> Result<Self, LoadError> {
        // The statistics have the largest limit. The entry's own is applied once its type is known.
        Self::read::<L>(key, &parse(text, Statistics::SIZE_LIMIT)?)
    }

    pub(super) fn read<L: GameList>(key: &str, json: &Value) -> Result<Self, LoadError> {
        match key {
            Settings::KEY => Self::of(key, json, |settings| Contents::Settings(*settings)),
            SeenTutorials::KEY => Self::of(key, json, |_: &SeenTutorials| Contents::SeenTutorials),
            Statistics::KEY => {
                let describe = |all: &Statistics| Contents::Statistics { played: all.played() };
                Ok(Self::of(key, json, describe)?.merged_by(merge_statistics))
            }
            Comparisons::KEY => {
                let describe =
                    |all: &Comparisons| Contents::Comparisons { count: all.finished().count() };
                Ok(Self::of(key, json, describe)?.merged_by(merge_comparisons))
            }
            RivalNotes::KEY => {
                let describe =
                    |notes: &RivalNotes| Contents::RivalNotes { beaten: notes.beaten_count() };
                let merge =
                    |ours: &Self, theirs: &Self| Merged::of(ours, theirs, RivalNotes::merge);
                Ok(Self::of(key, json, describe)?.merged_by(merge))
            }
            _ => L::read_entry(key, json),
        }
    }
}

fn merge_statistics(ours: &SaveEntry, theirs: &SaveEntry) -> Option<Merged> {
    Merged::of(ours, theirs, |ours: &mut Statistics, theirs| {
        let played_before = ours.played();
        *ours = std::mem::take(ours).merged_with(theirs)?;
        Some(ours.played().saturating_sub(played_before))
    })
}

fn merge_comparisons(ours: &SaveEntry, theirs: &SaveEntry) -> Option<Merged> {
    Merged::of(ours, theirs, |ours: &mut Comparisons, theirs| Some(ours.add(theirs)))
}
