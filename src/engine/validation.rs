//! The error for loaded or received data that is not valid.

use std::fmt;

/// Data from a save, a link or the network breaks an invariant. The field names the invalid part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValidationError(pub &'static str);

/// Returns an error that names `part` unless `holds` is true.
pub fn require(holds: bool, part: &'static str) -> Result<(), ValidationError> {
    if holds { Ok(()) } else { Err(ValidationError(part)) }
}

impl fmt::Display for ValidationError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "invalid {}", self.0)
    }
}
