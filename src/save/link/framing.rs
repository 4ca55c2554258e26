//! The frame around the contents of every link: a version and a length before them, and a checksum
//! after. The framed text is the link's *code*, and consists of base-62 digits.

use crate::engine::{CodeReader, CodeWriter, ValidationError};
use crate::save::hash::stable_hash;

/// Version 2 writes a Take Time plan's outlines as numbers. The plan's parser reads both forms.
const VERSION: u8 = 2;
/// The longest code, in characters. In a link of 1,000, that leaves 120 for the site's address.
pub const CODE_LIMIT: usize = 880;
const CHECKSUM_LENGTH: usize = 4;

/// Why a link's code cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The code is shorter than it says that it is.
    Truncated,
    /// A later release made the link.
    Newer,
    /// The code says that it is longer than [`CODE_LIMIT`].
    TooLong,
    /// The code was changed after it was made, or is for another kind of link.
    BadChecksum,
    /// The contents are impossible, as when a card appears twice.
    Damaged(ValidationError),
}

impl From<ValidationError> for LinkError {
    fn from(error: ValidationError) -> Self {
        Self::Damaged(error)
    }
}

/// The checksum includes `kind`, so that a code is never read as another kind of link.
fn checksum(kind: &str, contents: &str) -> String {
    let hash = stable_hash(format!("{kind} {contents}").as_bytes());
    let mut checksum = CodeWriter::default();
    for place in 0..CHECKSUM_LENGTH as u32 {
        checksum.digit((hash / 62_u64.pow(place) % 62) as usize);
    }
    checksum.0
}

/// The code for `contents`. `kind` says what they are, such as a game's name.
pub fn frame(kind: &str, contents: &CodeWriter) -> String {
    let mut code = CodeWriter::default();
    code.digit(VERSION.into());
    code.section(&contents.0);
    code.0 + &checksum(kind, &contents.0)
}

/// Verifies the code at the start of `text`, and returns its contents. Anything after the code is
/// ignored, since a messenger may append to a link.
pub fn unframe<'a>(kind: &str, text: &'a str) -> Result<CodeReader<'a>, LinkError> {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(text.len());
    let (mut code, truncated) =
        (CodeReader(&text[..end]), |_: ValidationError| LinkError::Truncated);
    match code.digit().map_err(truncated)? {
        1..=VERSION => {}
        0 => return Err(LinkError::BadChecksum),
        _ => return Err(LinkError::Newer),
    }
    let length = usize::from(code.number().map_err(truncated)?);
    if length + 3 + CHECKSUM_LENGTH > CODE_LIMIT {
        return Err(LinkError::TooLong);
    }
    let contents = code.take(length).map_err(truncated)?;
    match code.take(CHECKSUM_LENGTH).map_err(truncated)? == checksum(kind, contents) {
        true => Ok(CodeReader(contents)),
        false => Err(LinkError::BadChecksum),
    }
}
