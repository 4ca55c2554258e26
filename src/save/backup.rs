//! Backups: the file that a player exports and imports, and its form as text to copy and paste. An
//! *entry* is one JSON value under one key in the browser's storage.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;
use serde_json::value::RawValue;

use super::envelope::{decode_value, parse, version_of};
use super::replay::{EncodedReplay, REPLAY_SIZE_LIMIT, ReplaySummary};
use super::{GameList, LoadError, SIZE_LIMIT, SaveEntry, VERSION, encode, json};
use crate::engine::NormalForm;

/// The largest backup that is read, in bytes. A browser's whole storage, of about 5 million
/// characters, exports to less than half of this.
pub const FILE_LIMIT: usize = 32 * 1024 * 1024;
/// The largest entry in a backup, in bytes. It is generous because a text editor may have added
/// indentation.
const ENTRY_LIMIT: usize = 4 * 1024 * 1024;

const APP: &str = "tell-time";
/// The markers before and after a backup that is copied as text.
const TEXT_START: &str = "TellTimeBackup:";
const TEXT_END: &str = ":end";

/// The validated contents of a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub entries: Vec<SaveEntry>,
    pub replays: Vec<EncodedReplay>,
    /// The keys of the entries and replays that could not be read, each with the reason. They do
    /// not keep the others from being imported.
    pub unreadable: Vec<(String, LoadError)>,
}

impl Backup {
    /// The most entries and replays that a backup may have. No browser has space for so many.
    pub const MAX_ENTRIES: usize = 20_000;

    /// The text of a backup file, with one entry on each line.
    pub fn write(entries: &[SaveEntry], replays: &[EncodedReplay]) -> String {
        let entry_line = |entry: &SaveEntry| format!("\"{}\":{}", entry.key, entry.text);
        let replay_line = |EncodedReplay { key, summary, replay }: &EncodedReplay| {
            format!("{}:{{\"summary\":{summary},\"record\":{replay}}}", json::json(key))
        };
        let entries = entries.iter().map(entry_line).collect::<Vec<_>>().join(",\n");
        let replays = match replays {
            [] => String::new(),
            _ => format!(
                ",\"replays\":{{\n{}\n}}",
                replays.iter().map(replay_line).collect::<Vec<_>>().join(",\n")
            ),
        };
        json::to_ascii(&format!(
            "{{\"app\":\"{APP}\",\"version\":{VERSION},\"entries\":{{\n{entries}\n}}{replays}}}\n"
        ))
    }

    /// Converts a backup file to text for the clipboard. That is base64, so that a notes app or a
    /// messenger cannot change its quotation marks or format it.
    pub fn to_clipboard_text(file: &str) -> String {
        format!("{TEXT_START}{}{TEXT_END}", STANDARD.encode(file))
    }

    /// Reads the output of [`Self::to_clipboard_text`], ignoring line breaks and any text around
    /// it. The plain text of a backup file is accepted too.
    pub fn read_pasted<L: GameList>(text: &str) -> Result<Self, LoadError> {
        Self::check_size(text.len() / 2)?;
        let unwrapped: String = text.split_whitespace().collect();
        let code = match (unwrapped.split_once(TEXT_START), unwrapped.ends_with(TEXT_END)) {
            (Some((_, rest)), _) => {
                rest.split_once(TEXT_END).map(|(code, _)| code).ok_or(LoadError::CutShort)?
            }
            (None, true) => return Err(LoadError::CutShort),
            (None, false) if unwrapped.starts_with('{') => return Self::read::<L>(text),
            (None, false) => return Err(LoadError::Unrecognised),
        };
        let file = STANDARD.decode(code).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        Self::read::<L>(&file.ok_or(LoadError::Altered)?)
    }

    /// Refuses a file that is too large. Call this before reading the file.
    pub fn check_size(bytes: usize) -> Result<(), LoadError> {
        if bytes > FILE_LIMIT { Err(LoadError::TooLarge { limit: FILE_LIMIT }) } else { Ok(()) }
    }

    /// Reads a backup file. `text` is the file as a browser decodes it: according to its byte-order
    /// mark, or else as UTF-8.
    pub fn read<L: GameList>(text: &str) -> Result<Self, LoadError> {
        Self::check_size(text.len())?;
        // An export is ASCII, so a replacement character or a NUL means that the file is not text.
        let text = text.trim_matches(['\u{feff}', '\0', '\u{1a}']);
        if text.contains(['\u{fffd}', '\0']) {
            return Err(LoadError::NotText);
        }
        // Parsed JSON takes many times the memory of its text, so entries are parsed one by one.
        let root = members(text)?.ok_or(LoadError::Unrecognised)?;
        let value = |name: &str| root.get(name).and_then(|raw| parse(raw.get(), 100).ok());
        if value("app").is_none_or(|app| app != APP) {
            return Self::read_lone_entry::<L>(text);
        }
        version_of(&value("version").unwrap_or_default())?;
        let entries = root.get("entries").and_then(|raw| members(raw.get()).ok()?);
        let entries = entries.ok_or_else(|| LoadError::WrongShape("entries".to_owned()))?;
        let replays =
            root.get("replays").map_or(Some(BTreeMap::new()), |raw| members(raw.get()).ok()?);
        let replays = replays.ok_or_else(|| LoadError::WrongShape("replays".to_owned()))?;
        if entries.len() + replays.len() > Self::MAX_ENTRIES {
            return Err(LoadError::TooMany { limit: Self::MAX_ENTRIES });
        }
        let mut backup = Self::default();
        for (key, json) in entries {
            match parse(json.get(), ENTRY_LIMIT).and_then(|json| read_entry::<L>(&key, &json)) {
                Ok(entry) => backup.entries.push(entry),
                Err(error) => backup.unreadable.push((key.chars().take(40).collect(), error)),
            }
        }
        for (key, json) in replays {
            match parse(json.get(), 2 * REPLAY_SIZE_LIMIT).and_then(|json| read_replay::<L>(&json))
            {
                Ok(replay) => backup.replays.push(replay),
                Err(error) => backup.unreadable.push((key.chars().take(40).collect(), error)),
            }
        }
        Ok(backup)
    }

    /// Reads a file that is one bare entry, which is how a damaged entry is downloaded for repair.
    fn read_lone_entry<L: GameList>(text: &str) -> Result<Self, LoadError> {
        let json = parse(text, ENTRY_LIMIT).map_err(|_| LoadError::Unrecognised)?;
        let key = L::key_of_lone_entry(&json).ok_or(LoadError::Unrecognised)?;
        let entry = read_entry::<L>(&key, &json)?;
        Ok(Self { entries: vec![entry], ..Self::default() })
    }
}

/// The members of a JSON object, left unparsed. `None` if the JSON is not an object.
fn members(text: &str) -> Result<Option<BTreeMap<String, &RawValue>>, LoadError> {
    match serde_json::from_str(text) {
        Err(error) if error.is_data() => Ok(None),
        members => members.map_err(json::to_load_error),
    }
}

/// Reads an entry with its text normalised to NFC, since an editor may have decomposed accents. If
/// that makes it invalid, as when two names become equal, it is read unchanged.
fn read_entry<L: GameList>(key: &str, json: &Value) -> Result<SaveEntry, LoadError> {
    let text = json::json(json);
    let composed = Some(NormalForm::Nfc.of(&text)).filter(|composed| *composed != text);
    let composed = composed.map(|composed| SaveEntry::decode::<L>(key, &composed));
    composed.and_then(Result::ok).map_or_else(|| SaveEntry::read::<L>(key, json), Ok)
}

fn read_replay<L: GameList>(json: &Value) -> Result<EncodedReplay, LoadError> {
    let summary: ReplaySummary = decode_value(&json["summary"])?;
    let replay = L::read_replay(&summary.game, &json["record"])?;
    if replay.len() > REPLAY_SIZE_LIMIT {
        return Err(LoadError::TooLarge { limit: REPLAY_SIZE_LIMIT });
    }
    let (key, summary) = (ReplaySummary::key(&summary.game, summary.id), encode(&summary));
    if summary.len() > SIZE_LIMIT {
        return Err(LoadError::TooLarge { limit: SIZE_LIMIT });
    }
    Ok(EncodedReplay { key, summary, replay })
}
