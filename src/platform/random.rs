use crate::engine::Seed;

/// A fresh seed from the browser's secure random number generator.
pub fn seed() -> Seed {
    let mut bytes = [0; 32];
    // No deal would be fair without these, and there is nothing to fall back on.
    assert!(getrandom::fill(&mut bytes).is_ok(), "the browser gave no random numbers");
    Seed(bytes)
}
