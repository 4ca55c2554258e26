//! Take Time's rules, a test to a sentence.

mod bots;
mod campaign;
mod clocks;
mod hints;
mod plans;
mod play;
mod rebirth;
mod reveal;
mod review;
#[path = "../support/mod.rs"]
mod support;
mod verdict;
