//! What goes round the contents of any link: a version, a length and a check.

use crate::engine::{CodeReader, CodeWriter, ValidationError};
use crate::save::CampaignId;

const VERSION: u8 = 1;
/// The longest code, in characters. That leaves 120 for the site's address.
pub const CODE_LIMIT: usize = 880;
const CHECK_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    Cut,
    Newer,
    TooLong,
    /// It is not as it was made.
    Changed,
    Damaged(ValidationError),
}

impl From<ValidationError> for LinkFault {
    fn from(damage: ValidationError) -> Self {
        Self::Damaged(damage)
    }
}

/// It covers `kind`, so that a code is never read as something else.
fn check(kind: &str, contents: &str) -> String {
    let CampaignId(hash) = CampaignId::of(format!("{kind} {contents}").as_bytes());
    let mut check = CodeWriter::default();
    (0..CHECK_LENGTH as u32)
        .for_each(|place| check.digit((hash / 62_u64.pow(place) % 62) as usize));
    check.0
}

pub fn seal(kind: &str, contents: &CodeWriter) -> String {
    let mut code = CodeWriter::default();
    code.digit(VERSION.into());
    code.section(&contents.0);
    code.0 + &check(kind, &contents.0)
}

/// The contents of the code that `text` starts with. A messenger may have added to its end.
pub fn unseal<'a>(kind: &str, text: &'a str) -> Result<CodeReader<'a>, LinkFault> {
    let end = text.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(text.len());
    let (mut code, cut) = (CodeReader(&text[..end]), |_: ValidationError| LinkFault::Cut);
    match code.digit().map_err(cut)? {
        VERSION => {}
        0 => return Err(LinkFault::Changed),
        _ => return Err(LinkFault::Newer),
    }
    let length = usize::from(code.number().map_err(cut)?);
    if length + 3 + CHECK_LENGTH > CODE_LIMIT {
        return Err(LinkFault::TooLong);
    }
    let contents = code.take(length).map_err(cut)?;
    match code.take(CHECK_LENGTH).map_err(cut)? == check(kind, contents) {
        true => Ok(CodeReader(contents)),
        false => Err(LinkFault::Changed),
    }
}
