//! The versioned wrapper round everything that is stored.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::engine::Damage;

/// The format that this release writes.
pub const VERSION: u32 = 1;
/// The largest entry that is read, in bytes.
pub const SIZE_LIMIT: usize = 256 * 1024;

/// Data that has an entry to itself.
pub trait Stored: Serialize + DeserializeOwned {
    /// Checks what the types cannot. Nothing panics on a value that passes.
    fn check(&self) -> Result<(), Damage>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    CutShort,
    NotJson,
    /// Written by a later release, in this format.
    Newer(u32),
    /// JSON of another shape, from about this column on.
    Misshapen(usize),
    Damaged(Damage),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub fn encode<T: Stored>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data })
        .expect("stored types are plain data")
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Unreadable> {
    check_header(text)?;
    let Envelope::<T> { data, .. } = serde_json::from_str(text).map_err(classify)?;
    data.check().map_err(Unreadable::Damaged)?;
    Ok(data)
}

fn check_header(text: &str) -> Result<(), Unreadable> {
    if text.len() > SIZE_LIMIT {
        return Err(Unreadable::TooLarge);
    }
    match serde_json::from_str::<Header>(text).map_err(classify)?.version {
        VERSION => Ok(()),
        0 => Err(Unreadable::Damaged(Damage("version"))),
        newer => Err(Unreadable::Newer(newer)),
    }
}

fn classify(error: serde_json::Error) -> Unreadable {
    match error.classify() {
        Category::Eof => Unreadable::CutShort,
        Category::Data => Unreadable::Misshapen(error.column()),
        Category::Io | Category::Syntax => Unreadable::NotJson,
    }
}
