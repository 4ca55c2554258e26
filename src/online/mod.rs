//! Online tables, as state machines with no sockets and no clocks. `docs/online.md` describes the
//! protocol. Each machine is told the time, in milliseconds from any fixed moment, and knows a relay
//! by its place in the caller's list.

pub mod address;
mod bundle;
mod chat;
mod claim;
mod dialer;
mod door;
mod guest;
mod handshake;
mod host;
mod invite;
mod keys;
pub mod limits;
mod message;
mod mqtt;
mod pipe;
mod presence;
mod relays;
mod snapshot;
mod succession;
mod switchboard;

pub use claim::{Claim, Seals};
pub use door::Applicant;
pub use guest::{Guest, Notice};
pub use handshake::{Knock, Welcome};
pub use host::{Host, Request};
pub use invite::{Invite, Post};
pub use message::{CannotHost, Gaze, Lobby, PROTOCOL, Refusal, Setback, ToGuest, ToHost};
pub use mqtt::{Broker, Incoming};
pub use relays::Relay;
pub use snapshot::{Ending, Move, Share, Snapshot, Step, TimeLeft};
