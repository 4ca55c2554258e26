//! The rules of each game, and nothing else.

pub mod take_time;
