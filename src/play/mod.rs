//! Everything that happens at a table between moves. A [`TableServer`] runs the game, and each screen
//! has a [`Client`]. They exchange [`ClientMessage`]s and [`ServerMessage`]s, directly over a [`Loopback`]
//! or through a relay. `docs/architecture.md` follows one move through all of it.
//!
//! These are state machines. They are told what has happened and when, and return [`Effect`]s.

mod client;
mod event;
mod game_loop;
mod lobby;
mod loopback;
mod message;
mod relay;
mod server;
mod timer;
mod update;

pub use client::{AUTO_BELIEVE_DELAY, Client, ClientMatch, Hint, Mood, Reactions, Seats};
pub use event::*;
pub use game_loop::{AnyClient, Context, GameLoop, Registered, StateMachine};
pub use lobby::*;
pub use loopback::{HostedTable, Loopback, StartTable};
pub use message::*;
pub use relay::{
    Contact, HostExit, OutboxSender, RelayGuest, RelayHost, RelayStatus, TakeOverError,
};
pub use server::{ServerState, TableServer};
