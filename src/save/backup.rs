//! The file that a player exports and imports.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::envelope::{parse, version_of};
use super::take_time::Journey;
use super::{GameList, Item, Unreadable, VERSION, json};

/// The largest file that is read, in bytes. A browser's whole storage, of about 5 million
/// characters, exports to under half of it.
pub const FILE_LIMIT: usize = 32 * 1024 * 1024;
/// The largest entry in a file, in bytes. An editor may have spread it over many lines.
const ENTRY_LIMIT: usize = 4 * 1024 * 1024;

const APP: &str = "tell-time";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub items: Vec<Item>,
    /// The file's other entries, by key. Each costs itself alone.
    pub unreadable: Vec<(String, Unreadable)>,
}

impl Backup {
    /// The most entries that a file may have. No browser has room for as many.
    pub const MOST_ENTRIES: usize = 20_000;

    /// The file's text, an entry to a line.
    pub fn write(items: &[Item]) -> String {
        let line = |item: &Item| format!("\"{}\":{}", item.key, json::to_ascii(&item.text));
        let entries = items.iter().map(line).collect::<Vec<_>>().join(",\n");
        format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"entries\":{{\n{entries}\n}}}}\n")
    }

    /// Refuses a file by its size, before any of it is read.
    pub fn check_size(bytes: usize) -> Result<(), Unreadable> {
        if bytes > FILE_LIMIT { Err(Unreadable::TooLarge { limit: FILE_LIMIT }) } else { Ok(()) }
    }

    /// `text` is the file as the web decodes one: by its byte-order mark, or else as UTF-8.
    pub fn read<L: GameList>(text: &str) -> Result<Self, Unreadable> {
        Self::check_size(text.len())?;
        // An export is ASCII, so these stand for bytes that were no text.
        let text = text.trim_matches(['\u{feff}', '\0', '\u{1a}']);
        if text.contains(['\u{fffd}', '\0']) {
            return Err(Unreadable::NotText);
        }
        // A tree takes many times the room of its text, so only one entry is a tree at a time.
        let root = members(text)?.ok_or(Unreadable::Foreign)?;
        let value = |name: &str| root.get(name).and_then(|it| parse(it.get(), 100).ok());
        if value("app").is_none_or(|app| app != APP) {
            return Self::lone_campaign::<L>(text);
        }
        version_of(&value("version").unwrap_or_default())?;
        let entries = root.get("entries").and_then(|it| members(it.get()).ok()?);
        let entries = entries.ok_or_else(|| Unreadable::Misshapen("entries".to_owned()))?;
        if entries.len() > Self::MOST_ENTRIES {
            return Err(Unreadable::TooMany { limit: Self::MOST_ENTRIES });
        }
        let mut backup = Self::default();
        for (key, entry) in entries {
            match parse(entry.get(), ENTRY_LIMIT).and_then(|entry| item::<L>(&key, &entry)) {
                Ok(item) => backup.items.push(item),
                Err(fault) => backup.unreadable.push((key.chars().take(40).collect(), fault)),
            }
        }
        Ok(backup)
    }

    /// A damaged campaign is downloaded as its bare entry, and comes back so once repaired.
    fn lone_campaign<L: GameList>(text: &str) -> Result<Self, Unreadable> {
        let entry = parse(text, ENTRY_LIMIT).ok().filter(|it| it["data"]["campaign"].is_object());
        let item = item::<L>(&Journey::key(1), &entry.ok_or(Unreadable::Foreign)?)?;
        Ok(Self { items: vec![item], unreadable: Vec::new() })
    }
}

/// An object's members, as text. `None` for JSON that is no object.
fn members(text: &str) -> Result<Option<BTreeMap<String, &RawValue>>, Unreadable> {
    match serde_json::from_str(text) {
        Err(error) if error.is_data() => Ok(None),
        members => members.map_err(json::blame),
    }
}

/// The entry with its accents composed, or as it is if it has two names that differ in that alone.
fn item<L: GameList>(key: &str, entry: &Value) -> Result<Item, Unreadable> {
    let text = json::json(entry);
    let composed =
        (!is_nfc(&text)).then(|| Item::decode::<L>(key, &text.nfc().collect::<String>()));
    composed.and_then(Result::ok).map_or_else(|| Item::read::<L>(key, entry), Ok)
}
