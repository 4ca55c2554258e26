//! Tests the rules of Tom's Time Bluff, one test for each rule, and its bots.

mod bots;
mod challenge;
mod partners;
mod rig;
mod rounds;
#[path = "../support/mod.rs"]
mod support;
mod turn;
mod vortex;
