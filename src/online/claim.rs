//! What has to be believed with no channel open: that a table has a new host, and that a guest has
//! left. Each carries a seal that only its sender and one reader could have made.

use super::invite::{Invite, Post, kind};
use super::keys::{derive, open, public_key, seal, shared_secret};
use crate::engine::Seed;
use crate::save::online::Key;

type Seal = [u8; 16];
const BODY: usize = 32 + 4 + 1;

/// "I am this table's host."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub host: Key,
    pub term: u32,
    /// Most of the table's people are in touch with this host.
    pub has_majority: bool,
    pub is_closed: bool,
}

/// A device's own key, and what it shares with each other's.
pub struct Seals {
    pub public: Key,
    private: Key,
    /// Each takes a millisecond to work out.
    shared: Vec<(Key, [u8; 32])>,
}

impl Claim {
    /// Whether this host comes before `host`, whose term is `term`.
    pub fn outranks(self, term: u32, host: Key) -> bool {
        (self.term, self.host.0) > (term, host.0)
    }

    fn body(self) -> Vec<u8> {
        let flags = u8::from(self.has_majority) | u8::from(self.is_closed) << 1;
        [&self.host.0[..], &self.term.to_be_bytes(), &[flags]].concat()
    }

    /// With a seal for each of `readers`. It is kept, for those who come back later.
    pub fn post(self, invite: &Invite, seals: &mut Seals, readers: &[Key]) -> Post {
        let body = self.body();
        let mut plain = body.clone();
        plain.extend(readers.iter().flat_map(|&reader| seals.with(reader, "claim", &body)));
        let salt = invite.derive("salt", &plain);
        let sealed = seal(&invite.derive("claim", &salt), &plain);
        let packet = [&[kind::CLAIM], &salt[..], &sealed].concat();
        Post { topic: invite.common_topic(), packet, is_kept: true }
    }

    /// Also says whether its host has sealed it for this device. Anyone with the link can make one
    /// that is not.
    pub(super) fn read(packet: &[u8], invite: &Invite, seals: &mut Seals) -> Option<(Self, bool)> {
        let (salt, sealed) = packet.get(1..)?.split_first_chunk::<32>()?;
        let plain = open(&invite.derive("claim", salt), sealed)?;
        let (body, found) = plain.split_first_chunk::<BODY>()?;
        let (&host, rest) = body.split_first_chunk()?;
        let (host, term, flags) = (Seed(host), u32::from_be_bytes(*rest.first_chunk()?), rest[4]);
        let claim = Self { host, term, has_majority: flags & 1 != 0, is_closed: flags & 2 != 0 };
        Some((claim, has_seal(found, seals.with(host, "claim", body))))
    }
}

impl Seals {
    const KEPT: usize = 64;

    pub fn new(private: Key) -> Self {
        Self { public: public_key(private), private, shared: Vec::new() }
    }

    fn with(&mut self, other: Key, purpose: &str, data: &[u8]) -> Seal {
        let known = self.shared.iter().find(|it| it.0 == other).map(|it| it.1);
        let shared = known.unwrap_or_else(|| {
            self.shared.truncate(Self::KEPT);
            self.shared.insert(0, (other, shared_secret(self.private, other)));
            self.shared[0].1
        });
        let hash = derive(&shared, purpose, data);
        std::array::from_fn(|index| hash[index])
    }

    /// It is kept until a host comes for it, which may be any of `readers`. A guest that comes back
    /// does so with a new key.
    pub(super) fn farewell(&mut self, invite: &Invite, readers: &[Key]) -> Post {
        let (guest, mut packet) = (self.public, vec![kind::FAREWELL]);
        packet.extend(readers.iter().flat_map(|&reader| self.with(reader, "farewell", &guest.0)));
        Post { topic: invite.farewell_topic(Some(&packet)), packet, is_kept: true }
    }

    pub(super) fn is_farewell_of(&mut self, guest: Key, packet: &[u8]) -> bool {
        has_seal(packet.get(1..).unwrap_or_default(), self.with(guest, "farewell", &guest.0))
    }
}

fn has_seal(seals: &[u8], wanted: Seal) -> bool {
    seals.chunks(size_of::<Seal>()).any(|it| it == wanted)
}
