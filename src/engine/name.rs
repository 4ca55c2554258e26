//! Text that players write, counted and compared as people read it.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// What is kept of a name that has been typed or pasted.
pub fn tidy(typed: &str) -> String {
    let is_stray = |letter: char| {
        steers_direction(letter)
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
    };
    single_spaced(&typed.chars().filter(|&letter| !is_stray(letter)).nfc().collect::<String>())
}

/// The same for any two names that a reader would take for one.
pub fn key(name: &str) -> String {
    // Invisible tags after a black flag say whose flag it is.
    let shows = |&letter: &char| {
        letter.is_whitespace() || !is_blank(letter) || letter > '\u{e0000}' && name.contains('🏴')
    };
    let folded: String = name.chars().filter(shows).nfkd().default_case_fold().nfkc().collect();
    // Turkish has other capitals for i and ı, and iOS types a curly apostrophe.
    single_spaced(&folded.replace("i\u{307}", "i").replace('ı', "i").replace(['’', 'ʼ'], "'"))
}

/// Whether a new name shows something, on one line, in at most `limit` letters.
pub fn is_fit(name: &str, limit: usize) -> bool {
    is_storable(name, limit) && !name.chars().all(|it| is_blank(it) || is_combining_mark(it))
}

/// What a name in a save is held to. It is less than [`is_fit`], which old saves need not meet.
pub fn is_storable(name: &str, limit: usize) -> bool {
    // One letter can carry any number of accents.
    name.len() <= (4 * limit).max(256)
        && (name.len() <= limit || name.graphemes(true).count() <= limit)
        && !name.trim().is_empty()
        && !name.contains(char::is_control)
}

/// The first `count` letters, each with its accents.
pub fn start(name: &str, count: usize) -> &str {
    &name[..name.graphemes(true).take(count).map(str::len).sum()]
}

/// The first letter that shows, as a capital.
pub fn initial(name: &str) -> Option<String> {
    let first = name.graphemes(true).find(|letter| !letter.chars().all(is_blank))?;
    Some(tidy(start(&first.to_uppercase(), 1)))
}

/// `text` as it can go in a sentence, where it then reorders nothing but itself. Text that runs
/// from left to right needs nothing for that, and stays as it is.
pub fn isolated(text: &str) -> String {
    if !text.contains(|letter| runs_leftward(letter) || steers_direction(letter)) {
        return text.to_owned();
    }
    let (mut sealed, mut depth) = (String::from(ISOLATE), 1_usize);
    for letter in text.chars() {
        match letter {
            ISOLATE => depth += 1,
            END_ISOLATE if depth > 1 => depth -= 1,
            // A new paragraph would end the isolation.
            '\u{2029}' => continue,
            _ if steers_direction(letter) => continue,
            _ => {}
        }
        sealed.push(letter);
    }
    sealed.extend(std::iter::repeat_n(END_ISOLATE, depth));
    sealed
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn steers_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The blocks that Unicode keeps for right-to-left scripts, and the mark that acts as one.
fn runs_leftward(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff
    )
}

/// Spaces, Unicode's default ignorable code points, and the empty Braille cell.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            u32::from(letter),
            0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
                | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
                | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
                | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
        )
}
