//! A validated entry of any type, in the form that backups and imports handle.
//!
//! An *entry* is one JSON value under one key in the browser's storage. A *table* here is a game's
//! main save: a *campaign* (a team's progress through Take Time), a *series* (a run of matches) or
//! Take Time's practice save.

use serde_json::Value;

use super::envelope::decode_value;
use super::{Contents, LoadError, Stored, decode, encode};
use crate::engine::Lineup;

/// A stored entry that has been validated, with its type erased. The only way to get one is to
/// read it from JSON.
#[derive(Clone, Debug)]
pub struct SaveEntry {
    pub key: String,
    /// The JSON as this release writes it, so that equal data has equal text.
    pub text: String,
    pub contents: Contents,
    /// The stored name of the game that the entry belongs to. `None` for one that all games share.
    pub game: Option<&'static str>,
    /// The names of the players, if the entry is a campaign, a series or a practice table.
    pub players: Vec<String>,
    /// When such an entry was last played, in milliseconds since 1970.
    pub played_at: Option<u64>,
    pub(super) import_rule: ImportRule,
}

/// What an import does when the device and the backup have different versions of an entry.
#[derive(Clone, Copy, Debug)]
pub(super) enum ImportRule {
    /// The versions can be neither ordered nor merged, so the player chooses.
    Choose,
    /// The entry is a collection, and the versions are merged. The function returns `None` if the
    /// result would be over the entry's limits.
    Merge(fn(ours: &SaveEntry, theirs: &SaveEntry) -> Option<Merged>),
    /// The entry is a campaign, so one version may be a later state of the other.
    Campaign(CampaignRules),
}

/// The result of merging two versions of a collection.
pub(super) struct Merged {
    /// The JSON of the entry that has everything from both.
    pub text: String,
    /// How many of its items are new to this device.
    pub added: u32,
}

/// What an import needs to know about a game's campaigns.
#[derive(Clone, Copy, Debug)]
pub(super) struct CampaignRules {
    /// Whether `later` has all the moves and results that `earlier` has.
    pub continues: fn(later: &SaveEntry, earlier: &SaveEntry) -> bool,
    /// The campaign's JSON with another name in it.
    pub renamed: fn(&SaveEntry, String) -> String,
    /// The longest name, in letters.
    pub name_limit: usize,
}

// The other fields follow from `key` and `text`.
impl PartialEq for SaveEntry {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.text == other.text
    }
}

impl Eq for SaveEntry {}

impl SaveEntry {
    /// Reads `json` as a `T`, which is not a table and so has no players.
    pub(super) fn of<T: Stored>(
        key: &str,
        json: &Value,
        describe: impl FnOnce(&T) -> Contents,
    ) -> Result<Self, LoadError> {
        let value = decode_value(json)?;
        Self::new(key, &value, describe(&value))
    }

    /// Reads `json` as a table. `describe` also gives its players and when they last played.
    pub(super) fn of_table<T: Stored>(
        key: &str,
        json: &Value,
        describe: impl FnOnce(&T) -> (Contents, &Lineup, u64),
    ) -> Result<Self, LoadError> {
        let value = decode_value(json)?;
        let (contents, lineup, played_at) = describe(&value);
        let players = lineup.values().iter().map(|player| player.name.clone()).collect();
        Ok(Self { players, played_at: Some(played_at), ..Self::new(key, &value, contents)? })
    }

    fn new<T: Stored>(key: &str, value: &T, contents: Contents) -> Result<Self, LoadError> {
        let text = encode(value);
        if text.len() > T::SIZE_LIMIT {
            return Err(LoadError::TooLarge { limit: T::SIZE_LIMIT });
        }
        let (game, players, played_at) = Default::default();
        let import_rule = ImportRule::Choose;
        Ok(Self { key: key.to_owned(), text, contents, game, players, played_at, import_rule })
    }

    /// Marks the entry as a collection that an import merges with `merge`.
    pub(super) fn merged_by(self, merge: fn(&Self, &Self) -> Option<Merged>) -> Self {
        Self { import_rule: ImportRule::Merge(merge), ..self }
    }

    /// The entry's data. `T` must be the type that it was read as.
    pub(super) fn value<T: Stored>(&self) -> T {
        decode(&self.text).expect("the text was encoded from a valid value of this type")
    }

    /// A string that two entries share if, and only if, they are versions of the same thing.
    pub fn identity(&self) -> String {
        let game = self.game.unwrap_or_default();
        match &self.contents {
            Contents::Campaign { id, .. } => format!("{game} {id:?}"),
            Contents::Practice => format!("{game} practice"),
            Contents::Series { .. } => game.to_owned(),
            _ => self.key.clone(),
        }
    }

    pub fn is_campaign(&self) -> bool {
        matches!(self.contents, Contents::Campaign { .. })
    }

    /// Whether a device can have several entries of this kind, each under its own number.
    pub fn can_have_several(&self) -> bool {
        matches!(self.contents, Contents::Campaign { .. } | Contents::Series { .. })
    }
}

impl Merged {
    /// Merges two entries of type `T`. `merge` adds the second value to the first, and returns the
    /// number of new items, or `None` if they do not fit.
    pub fn of<T: Stored>(
        ours: &SaveEntry,
        theirs: &SaveEntry,
        merge: impl FnOnce(&mut T, T) -> Option<u32>,
    ) -> Option<Self> {
        let mut value = ours.value();
        let added = merge(&mut value, theirs.value())?;
        Some(Self { text: encode(&value), added })
    }
}
