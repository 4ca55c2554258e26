//! The rules of Bluff and of Escape Tom's Office, a test to a sentence, and their bots.

mod bluff;
mod bots;
mod office;
mod rig;
#[path = "../support/mod.rs"]
mod support;
