//! What a device stores about online tables. This data holds private keys, so backups leave it out.

mod chat_message;
mod deal_record;
mod handover;
mod outbox;
mod past_table;
mod room;
mod room_info;
mod visits;

pub use chat_message::ChatMessage;
pub use deal_record::{DealRecord, Revision, SealedChanges, SealedDeal, ShuffleReceipt};
pub use handover::{HandoverState, TakeOverError};
pub use outbox::{Outbox, OutboxPacket};
pub use past_table::PastTable;
pub use room::{DealtSeats, Room};
pub use room_info::{Member, RoomInfo, Who};
pub use visits::{Visit, Visits};

/// An X25519 key, private or public.
pub type Key = crate::engine::Seed;
/// The shared secret in a table's invitation link. Unlike the host's key, which is in the link too,
/// it stays the same when the host changes.
pub type Secret = [u8; 16];

/// For leaving fields that have their default value out of the JSON.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
