//! What a device keeps of online tables. These entries hold keys, so a backup leaves them out.

mod charter;
mod legacy;
mod letters;
mod remark;
mod room;
mod visits;

pub use charter::{Charter, Member, Who};
pub use legacy::Legacy;
pub use letters::{Letter, Letters};
pub use remark::Remark;
pub use room::{Dealt, Room};
pub use visits::{Visit, Visits};

/// An X25519 key, private or public.
pub type Key = crate::engine::Seed;
/// What a table's link holds besides its host's key. It stays the same from host to host.
pub type Secret = [u8; 16];

/// For what format 1 did not have.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
