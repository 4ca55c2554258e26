//! Why stored or imported text cannot be read.

use crate::engine::ValidationError;

/// Why an entry (one value in the browser's storage), a backup file or a pasted backup was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The text is longer than `limit` bytes.
    TooLarge { limit: usize },
    /// A backup has more than `limit` entries.
    TooMany { limit: usize },
    /// Arrays and objects nest deeper than the JSON parser allows.
    TooDeep,
    /// The text stops before its end.
    CutShort,
    /// The file holds bytes that are not text.
    NotText,
    /// A pasted backup was changed after it was copied.
    Altered,
    /// The text is not valid JSON, from this line on.
    NotJson { line: usize },
    /// The key or the file is not one that this release stores or exports.
    Unrecognised,
    /// A later release wrote the data, in the format with this version number.
    Newer(u64),
    /// The value at this path, such as `data.lineup`, is missing or not valid for its type.
    WrongShape(String),
    /// The data has the right shape but breaks an invariant.
    Damaged(ValidationError),
}
