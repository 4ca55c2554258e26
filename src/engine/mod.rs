//! What all games share: seats, players, randomness, events, and the [`Table`] that runs a game.

mod bluffing;
mod cards;
mod challenge_window;
mod chance;
mod code;
mod game;
mod log;
pub mod name;
mod normal_form;
mod playable;
mod player;
mod rival;
mod seat;
mod table;
mod teamwork;
mod tutorial;
mod validation;

pub use bluffing::{
    Bluffing, ChallengeResult, ChallengeStatus, ClaimFacts, MatchScore, NoBluffing,
};
pub use cards::{sorted, take_one};
pub use challenge_window::{
    Answer, ChallengePriority, ChallengeWindow, SHOWDOWN_STEPS_MS, WindowOutcome,
};
pub use chance::{Chance, Seed};
pub use code::{CodeReader, CodeWriter};
pub use game::{Game, PromptStatus, refuse_unless};
pub use log::{Audience, Events, LOG_LIMIT, LoggedEvent};
pub use normal_form::NormalForm;
pub use playable::{Playable, SeriesGame};
pub use player::{Level, Lineup, LineupError, Player, PlayerKind};
pub use rival::{Ladder, RUNGS, Rival};
pub use seat::{BySeat, Seat, SeatSet, Viewer};
pub use table::{Input, PromptId, Rejection, Table};
pub use teamwork::{NoTeamwork, Puzzle, Teamwork};
pub use tutorial::{Tutorial, TutorialStep, parse_cards};
pub use validation::{ValidationError, require};
