//! Cleans up, measures and compares text that players type, such as their names. Length and
//! equality follow what a reader sees, not the code points.

use caseless::Caseless;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::NormalForm;

/// Unicode's FIRST STRONG ISOLATE, which starts a run of text with a direction of its own.
const ISOLATE: char = '\u{2068}';
/// Unicode's POP DIRECTIONAL ISOLATE, which ends that run.
const END_ISOLATE: char = '\u{2069}';

/// Cleans up a typed or pasted name: removes direction controls and stray invisible characters,
/// normalises to NFC, and collapses white space.
pub fn tidy(typed: &str) -> String {
    let is_stray = |letter: char| {
        is_direction_control(letter)
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
    };
    single_spaced(&NormalForm::Nfc.of(&typed.replace(is_stray, "")))
}

/// A comparison key, which is equal for any two names that a reader would take for the same one.
pub fn key(name: &str) -> String {
    // The invisible tag characters after a black flag emoji select a region's flag, so they count.
    let shows = |&letter: &char| {
        letter.is_whitespace()
            || !is_invisible(letter)
            || letter > '\u{e0000}' && name.contains('🏴')
    };
    let decomposed = NormalForm::Nfkd.of(&name.chars().filter(shows).collect::<String>());
    let letters = decomposed.chars().default_case_fold();
    let folded = NormalForm::Nfkc.of(&letters.map(latin_look_alike).collect::<String>());
    // In Turkish the capital of i is İ and that of ı is I. Also, iOS types a curly apostrophe.
    single_spaced(&folded.replace("i\u{307}", "i").replace('ı', "i").replace(['’', 'ʼ'], "'"))
}

/// Whether `name` is acceptable as a new name: it has a visible character, no control character,
/// and at most `limit` graphemes.
pub fn is_valid_new_name(name: &str, limit: usize) -> bool {
    is_storable(name, limit)
        && !name.chars().all(|letter| is_invisible(letter) || is_combining_mark(letter))
}

/// Whether `name` is acceptable in a save. This is more lenient than [`is_valid_new_name`], because
/// old saves may hold names that fail that check.
pub fn is_storable(name: &str, limit: usize) -> bool {
    // One grapheme can carry any number of accents, so the length in bytes is limited too.
    name.len() <= (4 * limit).max(256)
        && (name.len() <= limit || name.graphemes(true).count() <= limit)
        && !name.trim().is_empty()
        && !name.contains(char::is_control)
}

/// The first `count` graphemes of `name`.
pub fn first_graphemes(name: &str, count: usize) -> &str {
    &name[..name.graphemes(true).take(count).map(str::len).sum()]
}

/// The first visible grapheme of `name`, in upper case.
pub fn initial(name: &str) -> Option<String> {
    let first = name.graphemes(true).find(|letter| !letter.chars().all(is_invisible))?;
    Some(tidy(first_graphemes(&first.to_uppercase(), 1)))
}

/// Wraps `text` in Unicode direction isolates, so that it cannot reorder a sentence that it is
/// inserted into. Plain left-to-right text is returned unchanged.
pub fn isolated(text: &str) -> String {
    if !text.contains(|letter| is_right_to_left(letter) || is_direction_control(letter)) {
        return text.to_owned();
    }
    let (mut wrapped, mut depth) = (String::from(ISOLATE), 1_usize);
    for letter in text.chars() {
        match letter {
            ISOLATE => depth += 1,
            END_ISOLATE if depth > 1 => depth -= 1,
            // A new paragraph would end the isolation.
            '\u{2029}' => continue,
            _ if is_direction_control(letter) => continue,
            _ => {}
        }
        wrapped.push(letter);
    }
    wrapped.extend(std::iter::repeat_n(END_ISOLATE, depth));
    wrapped
}

/// The Latin letter that a small Cyrillic or Greek `letter` looks like, in either case. Any other
/// letter is returned as it is.
fn latin_look_alike(letter: char) -> char {
    const OTHER: &str = "авекмнорстухіјѕһԁαβεζηικμνορτυχ";
    const LATIN: &str = "abekmhopctyxijshdabezhikmnoptyx";
    let pair = OTHER.chars().zip(LATIN.chars()).find(|&(other, _)| other == letter);
    pair.map_or(letter, |(_, latin)| latin)
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_direction_control(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `letter` is in a Unicode block for right-to-left scripts, or is the right-to-left mark.
fn is_right_to_left(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff
    )
}

/// Whether `letter` is invisible: white space, a default ignorable code point, or the empty Braille
/// cell.
fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            u32::from(letter),
            0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
                | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
                | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
                | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
        )
}
