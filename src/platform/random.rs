use crate::engine::Seed;

pub fn seed() -> Seed {
    let mut bytes = [0; 32];
    // Without it no deal is fair, and there is nothing to fall back on.
    assert!(getrandom::fill(&mut bytes).is_ok(), "the browser gave no random numbers");
    Seed(bytes)
}
