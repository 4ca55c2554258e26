//! Finds the part of a link after its `#`, and repairs it, since messaging apps often alter it.

use percent_encoding::percent_decode_str;

use crate::engine::name;

/// The longest pasted text in which a link is looked for, in bytes.
pub const PASTE_LIMIT: usize = 10_000;

/// Why a pasted text does not lead to one page of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    NoLink,
    SeveralLinks,
}

/// The address, such as `#/daily`, of the link in a pasted message. The link may be to any copy of
/// the app, and may be wrapped in a redirect.
pub fn find_in(pasted: &str) -> Result<String, PasteError> {
    if pasted.len() > PASTE_LIMIT {
        return Err(PasteError::TooLong);
    }
    let text = name::tidy(&decode_twice(pasted));
    let mut paths = text.split("#/").skip(1).map(tidy).filter(|path| !path.is_empty());
    let path = paths.next().ok_or(PasteError::NoLink)?;
    if paths.any(|other| other != path) {
        return Err(PasteError::SeveralLinks);
    }
    Ok(format!("#/{path}"))
}

fn decode_twice(text: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    decode(&decode(text))
}

/// Removes the `#`, up to two layers of percent-encoding, and any punctuation or tracking
/// parameters that have been added at the end.
pub fn tidy(fragment: &str) -> String {
    let decoded = decode_twice(fragment);
    let is_ours = |letter: char| letter.is_ascii_alphanumeric() || "/-_.:".contains(letter);
    let path =
        decoded.trim_start_matches('#').split(|letter| !is_ours(letter)).next().unwrap_or_default();
    path.trim_end_matches(['.', ':']).to_owned()
}
