//! Carries a table's messages between devices, through relays. [`RelayHost`] is the server's end and
//! [`RelayGuest`] is a guest's. They also settle which device is the host.

mod code_lookup;
mod connection;
mod contact;
mod guest;
mod guest_deal;
mod host;
mod opened_deal;
mod outbox;
mod pool;
mod replicator;
mod rivalry;
mod shuffle;
mod voter;

pub use code_lookup::{CodeLookup, CodeStatus};
pub use contact::Contact;
pub use guest::RelayGuest;
pub use host::{HostExit, RelayHost};
pub use opened_deal::OpenedDeal;
pub use outbox::OutboxSender;
pub use pool::RelayStatus;
pub use shuffle::ShuffleCheck;
