//! The rules of each game, and nothing else.

pub mod bluff;
pub mod office;
pub mod shedding;
pub mod take_time;
pub mod time_bluff;

/// A list of games as a type: each with the rest, and `()` at the end. The worker and the saves
/// each walk it, so a game that lacks what either needs does not compile.
macro_rules! list {
    () => { () };
    ($game:ty, $($rest:ty,)*) => { ($game, list![$($rest,)*]) };
}

pub type AllGames = list![
    take_time::TakeTime,
    time_bluff::TimeBluff,
    shedding::Shedding<bluff::Bluff>,
    shedding::Shedding<office::Office>,
];
