//! What all games share: seats, chance, and the table that runs a game.

mod cards;
mod chance;
mod damage;
mod game;
mod lesson;
mod log;
pub mod name;
mod player;
mod seat;
mod table;
mod window;

pub use cards::{sorted, take_one};
pub use chance::{Chance, Seed};
pub use damage::{Damage, require};
pub use game::{Game, Prompt, refuse_unless};
pub use lesson::{Cue, Lesson, Taught, named};
pub use log::{Audience, Events, Happening, LOG_LIMIT};
pub use player::{Kind, Level, Lineup, LineupFault, Player};
pub use seat::{BySeat, Seat, SeatSet, Viewer};
pub use table::{Input, PromptId, Rejection, Table};
pub use window::{Answer, Closing, Priority, Window};
