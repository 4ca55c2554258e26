//! Conversions between text and JSON, for input that cannot be trusted.

use serde::Serialize;
use serde_json::Value;

use super::LoadError;

/// How deeply `serde_json` lets arrays and objects nest. A real backup reaches about a dozen.
pub const DEPTH_LIMIT: usize = 127;

/// Serialises `value` as plain JSON, without the version number that stored entries have.
/// [`read`](super::read) is the inverse.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .expect("our types are plain data, and all their map keys are strings")
}

pub fn parse(text: &str) -> Result<Value, LoadError> {
    serde_json::from_str(text).map_err(to_load_error)
}

pub(super) fn to_load_error(error: serde_json::Error) -> LoadError {
    if error.is_eof() {
        LoadError::CutShort
    } else if error.to_string().starts_with("recursion limit") {
        LoadError::TooDeep
    } else {
        LoadError::NotJson { line: error.line() }
    }
}

/// Escapes every character of `json` that is not ASCII, so that the text survives being saved in
/// any encoding.
pub fn to_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}
