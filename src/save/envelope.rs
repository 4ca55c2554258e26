//! Encodes and decodes entries (the values in the browser's storage). Each is wrapped as
//! `{"version":…,"data":…}`.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reader::Reader;
use super::{LoadError, json};
use crate::engine::ValidationError;

/// The version of the save format that this release writes.
pub const VERSION: u64 = 3;
/// The default size limit of an entry, in bytes.
pub const SIZE_LIMIT: usize = 256 * 1024;

/// A type that is stored as an entry of its own.
pub trait Stored: Serialize + DeserializeOwned {
    /// The largest entry of this type that is read, in bytes.
    const SIZE_LIMIT: usize = SIZE_LIMIT;

    /// Checks the invariants that the types cannot express. [`decode`] calls this, and no code
    /// panics on a value that passes.
    fn validate(&self) -> Result<(), ValidationError>;

    /// Converts `data` from format `version` to the next one. The data has not been validated yet.
    fn migrate(_version: u64, _data: &mut Value) {}
}

/// An entry's data, with the version of the save format that it is written in.
#[derive(Serialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

/// The text to store for `data`, with the current version number.
pub fn encode<T: Stored>(data: &T) -> String {
    json::json(&Envelope { version: VERSION, data })
}

/// Parses a stored entry, migrates it to the current format and validates it.
pub fn decode<T: Stored>(text: &str) -> Result<T, LoadError> {
    decode_value(&parse(text, T::SIZE_LIMIT)?)
}

/// Parses JSON text of at most `limit` bytes.
pub(super) fn parse(text: &str, limit: usize) -> Result<Value, LoadError> {
    if text.len() > limit {
        return Err(LoadError::TooLarge { limit });
    }
    json::parse(text)
}

/// Does what [`decode`] does, for an entry that is already parsed.
pub(super) fn decode_value<T: Stored>(entry: &Value) -> Result<T, LoadError> {
    let mut data = Cow::Borrowed(&entry["data"]);
    for version in version_of(&entry["version"])?..VERSION {
        T::migrate(version, data.to_mut());
    }
    let data = T::deserialize(Reader(&data));
    let data = data.map_err(|error| LoadError::WrongShape(error.within("data").0))?;
    data.validate().map_err(LoadError::Damaged)?;
    Ok(data)
}

/// Reads a version number, which must be one that this release knows.
pub(super) fn version_of(number: &Value) -> Result<u64, LoadError> {
    match number.as_u64() {
        Some(known @ 1..=VERSION) => Ok(known),
        Some(newer) if newer > VERSION => Err(LoadError::Newer(newer)),
        _ => Err(LoadError::WrongShape("version".to_owned())),
    }
}
