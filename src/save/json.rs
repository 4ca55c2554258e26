//! From bytes that may be anything to a JSON tree, within limits.

use serde::Serialize;
use serde_json::Value;

use super::Unreadable;

/// How deep arrays and objects may nest. A real backup reaches about a dozen.
pub const DEPTH_LIMIT: usize = 32;

/// JSON with no envelope, as [`read`](super::read) takes it.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn parse(text: &str) -> Result<Value, Unreadable> {
    check_depth(text)?;
    serde_json::from_str(text).map_err(blame)
}

pub(super) fn blame(error: serde_json::Error) -> Unreadable {
    if error.is_eof() { Unreadable::CutShort } else { Unreadable::NotJson { line: error.line() } }
}

pub(super) fn check_depth(text: &str) -> Result<(), Unreadable> {
    let (mut depth, mut in_string, mut bytes) = (0_usize, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == DEPTH_LIMIT => return Err(Unreadable::TooDeep),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// A file's text, whether an editor saved it as UTF-8 or UTF-16, with a byte-order mark or not.
/// JSON starts with an ASCII character, so a zero byte beside it tells UTF-16 and its order.
pub fn text_of(file: &[u8]) -> Result<String, Unreadable> {
    let text = match file {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(file, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(file, u16::from_be_bytes),
        _ => {
            String::from_utf8(file.to_vec()).map_err(|error| match error.utf8_error().error_len() {
                None => Unreadable::CutShort,
                Some(_) => Unreadable::NotText,
            })
        }
    }?;
    let is_padding = |letter: char| matches!(letter, '\u{feff}' | '\0' | '\u{1a}');
    Ok(text.trim_matches(is_padding).to_owned())
}

fn utf16(file: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Unreadable> {
    let units = file.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<_, _>>().map_err(|_| Unreadable::NotText)
}

/// The same JSON in ASCII alone, which no choice of code page can change.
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
