//! The file that a player exports and imports.

use serde_json::Value;

use super::envelope::check_version;
use super::take_time::Journey;
use super::{Item, Unreadable, VERSION, json};

/// The largest file that is read, in bytes. A browser's whole quota exports to less.
pub const FILE_LIMIT: usize = 8 * 1024 * 1024;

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

    pub fn read(file: &[u8]) -> Result<Self, Unreadable> {
        Self::check_size(file.len())?;
        let root = json::parse(&json::text_of(file)?)?;
        if root["app"].as_str() != Some(APP) {
            return Self::lone_campaign(&root);
        }
        check_version(&root)?;
        let entries = root["entries"].as_object().filter(|it| it.len() <= Self::MOST_ENTRIES);
        let mut backup = Self::default();
        for (key, entry) in entries.ok_or_else(|| Unreadable::Misshapen("entries".to_owned()))? {
            match Item::read(key, entry) {
                Ok(item) => backup.items.push(item),
                Err(fault) => backup.unreadable.push((key.chars().take(40).collect(), fault)),
            }
        }
        Ok(backup)
    }

    /// A damaged campaign is downloaded as its bare entry, and comes back so once repaired.
    fn lone_campaign(root: &Value) -> Result<Self, Unreadable> {
        if !root["data"]["campaign"].is_object() {
            return Err(Unreadable::Foreign);
        }
        Ok(Self { items: vec![Item::read(&Journey::key(1), root)?], unreadable: Vec::new() })
    }
}
