//! The rules of each game, and nothing else.

pub mod bluff;
pub mod office;
pub mod shedding;
pub mod take_time;
pub mod time_bluff;

/// Builds a type-level list of games, `(A, (B, (C, ())))`. The bot worker and the save code each
/// implement a trait over this list, so a game does not compile unless it has both bots and a save
/// format.
macro_rules! list {
    () => { () };
    ($game:ty, $($rest:ty,)*) => { ($game, list![$($rest,)*]) };
}

/// Every game in the app, as a type-level list. A new game is registered here.
pub type AllGames = list![
    take_time::TakeTime,
    time_bluff::TimeBluff,
    shedding::Shedding<bluff::Bluff>,
    shedding::Shedding<office::Office>,
];
