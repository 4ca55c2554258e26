//! What a device keeps of online tables. These entries hold keys, so a backup leaves them out.

mod chat_message;
mod handover;
mod outbox;
mod room;
mod room_info;
mod visits;

pub use chat_message::ChatMessage;
pub use handover::HandoverState;
pub use outbox::{Outbox, OutboxPacket};
pub use room::{Dealt, Room};
pub use room_info::{Member, RoomInfo, Who};
pub use visits::{Visit, Visits};

/// An X25519 key, private or public.
pub type Key = crate::engine::Seed;
/// What a table's link holds besides its host's key. It stays the same from host to host.
pub type Secret = [u8; 16];

/// For what format 1 did not have.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
