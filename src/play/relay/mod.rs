//! Carries a table's messages between devices, through relays. [`RelayHost`] is the server's end and
//! [`RelayGuest`] is a guest's. They also settle which device is the host.

mod connection;
mod contact;
mod election;
mod guest;
mod host;
mod outbox;
mod pool;

pub use contact::Contact;
pub use guest::RelayGuest;
pub use host::{HostExit, RelayHost};
pub use outbox::OutboxSender;
pub use pool::RelayStatus;
