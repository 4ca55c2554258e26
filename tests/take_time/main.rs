//! Take Time's rules, a test to a sentence.

mod bots;
mod campaign;
mod clocks;
mod hints;
mod play;
mod rebirth;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod verdict;
