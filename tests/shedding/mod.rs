//! Tests the rules of Bluff and of Escape Tom's Office, one test for each rule, and their bots.

mod bluff;
mod bots;
mod office;
mod rig;
