use std::fmt;

/// Data from outside breaks an invariant. Holds the name of the part at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage(pub &'static str);

/// Blames `part` unless `holds`.
pub fn require(holds: bool, part: &'static str) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(Damage(part)) }
}

impl fmt::Display for Damage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "invalid {}", self.0)
    }
}
