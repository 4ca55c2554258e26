//! Everything that happens at a table between moves. A [`TableServer`] runs the game, and each screen
//! has a [`Client`]. They exchange [`ClientMessage`]s and [`ServerMessage`]s, directly over a [`Loopback`]
//! or through a relay. `docs/architecture.md` follows one move through all of it.
//!
//! These are state machines. They are told what has happened and when, and return [`Effect`]s.

mod client;
mod event;
mod game_loop;
mod hosted;
mod lobby;
mod loopback;
mod message;
mod relay;
mod server;
mod timer;
mod update;

pub use client::{
    Client, ClientMatch, Hint, Mood, QUICK_CALL_MS, QuickCountdown, Reactions, Seats,
};
pub use event::{Attention, Effect, Event, Gesture, JobId, Millis, NetEvent, WhoQuestion};
pub use game_loop::{AnyClient, Context, GameLoop, RemoteClient, StateMachine, TableGame};
pub use hosted::{Hold, Hosted, HostedTable, OnlineGame, StartTable};
pub use lobby::{Applicant, CHAT_RATE, CannotHost, Interruption, Lobby, LobbyAction, LobbyClient};
pub use lobby::{
    DealRequest, DealUpdate, LobbyRequest, LobbyState, LobbyUpdate, Refusal, UNSENT_LINES,
};
pub use loopback::Loopback;
pub use message::{BotDelay, ClientMessage, Ending, HostCommand, PROTOCOL, ScreenState};
pub use message::{ServerMessage, Snapshot, TableStatus, TimeLeft, TutorialStatus};
pub use relay::{
    CodeLookup, CodeStatus, Contact, HostExit, OpenedDeal, OutboxSender, RelayGuest, RelayHost,
    RelayStatus, ShuffleCheck,
};
pub use server::{ServerState, TableServer};
pub(crate) use timer::{Timer, earliest};
pub(crate) use update::Update;
