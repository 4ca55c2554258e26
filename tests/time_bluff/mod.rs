//! Tests the rules of Tom's Time Bluff, one test for each rule, and its bots.

mod bots;
mod challenge;
mod partners;
mod rig;
mod rounds;
mod turn;
mod vortex;
