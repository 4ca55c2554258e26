//! The packets with which a table's players elect a host, and give it their shares of the deal's key.

use serde::{Deserialize, Serialize};

use super::announcement::Authenticator;
use super::invite::{Invite, Publication, packet_kind};
use crate::engine::Seed;
use crate::save::online::{Key, Revision};

/// Where one device stands in an election. It repeats this for as long as the election lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    pub voter: Key,
    /// The revision of the voter's latest sealed copy.
    pub revision: Revision,
    /// The latest election in which it has voted, and for whom.
    pub election: u32,
    pub choice: Option<Key>,
    pub has_lost_host: bool,
    /// The voter is waiting to play on.
    pub is_in_play: bool,
    /// It is able to host, and hears enough others who could vote for it.
    pub could_win: bool,
    /// From a candidate: the lock of the copy that it asks to open.
    pub asks_to_open: Option<Key>,
    /// From a voter: the key to its share of that copy, [masked](Self::mask) for the candidate.
    pub share_key: Option<Seed>,
}

impl Ballot {
    pub fn publish(
        &self,
        invite: &Invite,
        macs: &mut Authenticator,
        readers: &[Key],
    ) -> Publication {
        let packet = macs.write_packet(packet_kind::BALLOT, self, invite, readers);
        Publication { topic: invite.table_topic(), packet, is_retained: false }
    }

    /// `None` unless the packet has a valid MAC for this device, from another.
    pub fn read(packet: &[u8], invite: &Invite, macs: &mut Authenticator) -> Option<Self> {
        let (ballot, is_authentic) = macs.read_packet(packet, invite, |read: &Self| read.voter)?;
        (is_authentic && ballot.voter != macs.public_key).then_some(ballot)
    }

    /// Hides the `voter`'s key to its share of `lock`, so that only the device at the `other` end can read
    /// it. That device does so with the same call.
    pub fn mask(
        share_key: Seed,
        voter: Key,
        lock: Key,
        other: Key,
        macs: &mut Authenticator,
    ) -> Seed {
        let mask = macs.shared_key(other, "vote", &[voter.0, lock.0].concat());
        Seed(std::array::from_fn(|index| share_key.0[index] ^ mask[index]))
    }
}
