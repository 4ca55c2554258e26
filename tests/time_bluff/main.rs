//! The rules of Tom's Time Bluff, a test to a sentence, and its bots.

mod bots;
mod challenge;
mod partners;
mod rig;
mod rounds;
#[path = "../support/mod.rs"]
mod support;
mod turn;
mod vortex;
