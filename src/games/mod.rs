//! The rules of each game, and nothing else.

pub mod bluff;
pub mod office;
pub mod shedding;
pub mod take_time;
pub mod time_bluff;
