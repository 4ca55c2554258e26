//! What goes round the contents of any link: a version, a length and a check.

use crate::engine::{CodeReader, CodeWriter, ValidationError};
use crate::save::hash::stable_hash;

const VERSION: u8 = 1;
/// The longest code, in characters. That leaves 120 for the site's address.
pub const CODE_LIMIT: usize = 880;
const CHECKSUM_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Truncated,
    Newer,
    TooLong,
    /// It is not as it was made.
    BadChecksum,
    Damaged(ValidationError),
}

impl From<ValidationError> for LinkError {
    fn from(error: ValidationError) -> Self {
        Self::Damaged(error)
    }
}

/// It covers `kind`, so that a code is never read as something else.
fn checksum(kind: &str, contents: &str) -> String {
    let hash = stable_hash(format!("{kind} {contents}").as_bytes());
    let mut checksum = CodeWriter::default();
    for place in 0..CHECKSUM_LENGTH as u32 {
        checksum.digit((hash / 62_u64.pow(place) % 62) as usize);
    }
    checksum.0
}

pub fn frame(kind: &str, contents: &CodeWriter) -> String {
    let mut code = CodeWriter::default();
    code.digit(VERSION.into());
    code.section(&contents.0);
    code.0 + &checksum(kind, &contents.0)
}

/// The contents of the code that `text` starts with. A messenger may have added to its end.
pub fn unframe<'a>(kind: &str, text: &'a str) -> Result<CodeReader<'a>, LinkError> {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(text.len());
    let (mut code, truncated) =
        (CodeReader(&text[..end]), |_: ValidationError| LinkError::Truncated);
    match code.digit().map_err(truncated)? {
        VERSION => {}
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
