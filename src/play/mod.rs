//! The game loop: all that happens at a table between moves. It is a state machine, which is told
//! what has happened and when, and says what is to be done. `docs/architecture.md` follows a move.

mod authority;
mod bot_turn;
mod client;
mod connection;
mod event;
mod line;
mod machine;
mod results;
mod script;
mod session;
mod timer;

pub use bot_turn::BotDelay;
pub use client::{Client, GLANCE, Hint, Mood, Question, Reactions, Seats};
pub use connection::{Contact, Departure, Hosting, Obstacle, OutboxSender, RelayStatus, Visiting};
pub use event::{Attention, Effect, Event, Gesture, JobId, LobbyAction, Millis, NetEvent, Tap};
pub use machine::{AnySession, Loop, Machine, Registered};
pub use script::TutorialStatus;
pub use session::Session;
