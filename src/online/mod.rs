//! Carries text between a host and its guests: encrypted, in order and exactly once, through MQTT
//! brokers ("relays") that may lose, repeat or reorder packets. It also has the cryptography for sealing a
//! deal, shuffling together and joining by a code. It never looks at what a text means.
//!
//! Nothing here touches a socket or reads a clock. Each `now` is in milliseconds from any fixed
//! moment, and each `relay` is an index into the caller's list of relays. `docs/online.md` describes
//! the protocol.

mod announcement;
mod ballot;
mod bundle;
mod channel;
mod code;
mod crypto;
mod delta;
mod dialer;
mod handshake;
mod invite;
pub mod limits;
mod listener;
mod mqtt;
mod relays;
mod seal;
pub mod shuffle;

pub use announcement::{Authenticator, HostAnnouncement};
pub use ballot::Ballot;
pub use code::{CodeAnswer, CodeDialer, CodeListener, TableCode};
pub use dialer::{Dialer, DialerEvent};
pub use handshake::{HandshakeReply, HandshakeRequest};
pub use invite::{Invite, Publication, packet_kind};
pub use listener::{Listener, Outgoing};
pub use mqtt::{MqttClient, MqttEvent};
pub use relays::Relay;
pub use seal::{DealKey, share_key};
