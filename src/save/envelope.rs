//! The versioned wrapper round everything that is stored.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reader::Reader;
use super::{LoadError, json};
use crate::engine::ValidationError;

/// The format that this release writes.
pub const VERSION: u64 = 3;
/// The largest entry that is read, in bytes.
pub const SIZE_LIMIT: usize = 256 * 1024;

/// Data that has an entry to itself.
pub trait Stored: Serialize + DeserializeOwned {
    const SIZE_LIMIT: usize = SIZE_LIMIT;

    /// Checks what the types cannot. Nothing panics on a value that passes.
    fn check(&self) -> Result<(), ValidationError>;

    /// Gives `data` of format `version` the shape of the format after it. It has not been checked.
    fn migrate(_version: u64, _data: &mut Value) {}
}

#[derive(Serialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

pub fn encode<T: Stored>(data: &T) -> String {
    json::json(&Envelope { version: VERSION, data })
}

pub fn decode<T: Stored>(text: &str) -> Result<T, LoadError> {
    decode_value(&parse(text, T::SIZE_LIMIT)?)
}

pub(super) fn parse(text: &str, limit: usize) -> Result<Value, LoadError> {
    if text.len() > limit {
        return Err(LoadError::TooLarge { limit });
    }
    json::parse(text)
}

pub(super) fn decode_value<T: Stored>(entry: &Value) -> Result<T, LoadError> {
    let mut data = Cow::Borrowed(&entry["data"]);
    for version in version_of(&entry["version"])?..VERSION {
        T::migrate(version, data.to_mut());
    }
    let data = T::deserialize(Reader(&data));
    let data = data.map_err(|error| LoadError::Misshapen(error.within("data").0))?;
    data.check().map_err(LoadError::Damaged)?;
    Ok(data)
}

pub(super) fn version_of(number: &Value) -> Result<u64, LoadError> {
    match number.as_u64() {
        Some(known @ 1..=VERSION) => Ok(known),
        Some(newer) if newer > VERSION => Err(LoadError::Newer(newer)),
        _ => Err(LoadError::Misshapen("version".to_owned())),
    }
}
