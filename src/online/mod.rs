//! Online tables, as state machines with no sockets and no clocks. `docs/online.md` describes the
//! protocol. Each machine is told the time, in milliseconds from any fixed moment.

mod guest;
mod handshake;
mod host;
mod invite;
mod keys;
pub mod limits;
mod message;
mod mqtt;
mod pipe;
mod relays;
mod snapshot;
mod switchboard;

pub use guest::{Guest, Notice};
pub use handshake::{Knock, Welcome};
pub use host::{Host, Request};
pub use invite::{Invite, Post};
pub use message::{Lobby, PROTOCOL, Refusal, ToGuest, ToHost};
pub use mqtt::{Broker, Incoming};
pub use pipe::Pipe;
pub use relays::Relay;
pub use snapshot::{Ending, Move, Snapshot, Step, TimeLeft};
