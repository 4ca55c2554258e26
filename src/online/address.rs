//! The part of a link after its `#`, as messengers pass it on.

use percent_encoding::percent_decode_str;

/// What was meant: without percent-encoding, once or twice over, and without whatever a sentence or
/// a tracker has put after it. It has no `#`.
pub fn tidy(fragment: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let decoded = decode(&decode(fragment));
    let is_ours = |letter: char| letter.is_alphanumeric() || "/-_.:".contains(letter);
    let path = decoded.trim_start_matches('#').split(|it| !is_ours(it)).next().unwrap_or_default();
    path.trim_end_matches(['.', ':']).to_owned()
}
