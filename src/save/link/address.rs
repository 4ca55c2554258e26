//! Repairs the part of a link after its `#`, which messaging apps often alter.

use percent_encoding::percent_decode_str;

/// Removes the `#`, up to two layers of percent-encoding, and any punctuation or tracking
/// parameters that have been added at the end.
pub fn tidy(fragment: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let decoded = decode(&decode(fragment));
    let is_ours = |letter: char| letter.is_alphanumeric() || "/-_.:".contains(letter);
    let path =
        decoded.trim_start_matches('#').split(|letter| !is_ours(letter)).next().unwrap_or_default();
    path.trim_end_matches(['.', ':']).to_owned()
}
