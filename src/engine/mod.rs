//! What all games share: seats, chance, and the table that runs a game.

mod cards;
mod chance;
mod code;
mod damage;
mod game;
mod lesson;
mod log;
pub mod name;
mod playable;
mod player;
mod seat;
mod table;
mod window;

pub use cards::{sorted, take_one};
pub use chance::{Chance, Seed};
pub use code::{CodeReader, CodeWriter};
pub use damage::{Damage, require};
pub use game::{Game, Prompt, refuse_unless};
pub use lesson::{Cue, Lesson, named};
pub use log::{Audience, Events, Happening, LOG_LIMIT};
pub use playable::{Call, Doubt, MatchScore, Playable, Puzzle, Serial};
pub use player::{Level, Lineup, LineupFault, Player, PlayerKind};
pub use seat::{BySeat, Seat, SeatSet, Viewer};
pub use table::{Input, PromptId, Rejection, Table};
pub use window::{Answer, Closing, Priority, SHOWDOWN, Window};
