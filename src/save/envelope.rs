//! The versioned wrapper round everything that is stored.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reader::Reader;
use crate::engine::Damage;

/// The format that this release writes.
pub const VERSION: u64 = 1;
/// The largest entry that is read, in bytes.
pub const SIZE_LIMIT: usize = 256 * 1024;

/// Data that has an entry to itself.
pub trait Stored: Serialize + DeserializeOwned {
    /// Checks what the types cannot. Nothing panics on a value that passes.
    fn check(&self) -> Result<(), Damage>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    CutShort,
    NotJson,
    /// Written by a later release, in this format.
    Newer(u64),
    /// JSON of another shape, at this path.
    Misshapen(String),
    Damaged(Damage),
}

#[derive(Serialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

pub fn encode<T: Stored>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data })
        .expect("stored types are plain data")
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Unreadable> {
    let entry = open(text)?;
    let data = T::deserialize(Reader(&entry["data"]));
    let data = data.map_err(|misfit| Unreadable::Misshapen(misfit.within("data").0))?;
    data.check().map_err(Unreadable::Damaged)?;
    Ok(data)
}

/// The entry as JSON, if it is in this release's format.
fn open(text: &str) -> Result<Value, Unreadable> {
    if text.len() > SIZE_LIMIT {
        return Err(Unreadable::TooLarge);
    }
    let entry: Value = serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { Unreadable::CutShort } else { Unreadable::NotJson })?;
    match entry["version"].as_u64() {
        Some(VERSION) => Ok(entry),
        Some(newer) if newer > VERSION => Err(Unreadable::Newer(newer)),
        _ => Err(Unreadable::Misshapen("version".to_owned())),
    }
}
