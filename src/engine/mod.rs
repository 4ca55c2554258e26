//! What all games share: seats, chance, and the table that runs a game.

mod cards;
mod chance;
mod code;
mod game;
mod log;
pub mod name;
mod playable;
mod player;
mod seat;
mod table;
mod tutorial;
mod validation;
mod window;

pub use cards::{sorted, take_one};
pub use chance::{Chance, Seed};
pub use code::{CodeReader, CodeWriter};
pub use game::{Game, PromptStatus, refuse_unless};
pub use log::{Audience, Events, LOG_LIMIT, LoggedEvent};
pub use playable::{Call, ChallengeStatus, MatchScore, Playable, Puzzle, SeriesGame};
pub use player::{Level, Lineup, LineupError, Player, PlayerKind};
pub use seat::{BySeat, Seat, SeatSet, Viewer};
pub use table::{Input, PromptId, Rejection, Table};
pub use tutorial::{Tutorial, TutorialStep, named};
pub use validation::{ValidationError, require};
pub use window::{Answer, ChallengePriority, SHOWDOWN, Window, WindowOutcome};
