use std::fmt;

/// Data from outside breaks an invariant. Holds the name of the part at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValidationError(pub &'static str);

/// Blames `part` unless `holds`.
pub fn require(holds: bool, part: &'static str) -> Result<(), ValidationError> {
    if holds { Ok(()) } else { Err(ValidationError(part)) }
}

impl fmt::Display for ValidationError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "invalid {}", self.0)
    }
}
