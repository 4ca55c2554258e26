//! Packets that have to be believed although no channel is open: that a table has a new host, that it
//! is closed, that a guest has left, or whom a player votes for. Each carries one MAC for each intended
//! reader, made with the secret that only the sender and that reader share.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bundle::{chunks, put_chunk};
use super::crypto::{decrypt, derive, encrypt, public_key, shared_secret};
use super::invite::{Invite, Publication, packet_kind};
use crate::save::online::Key;
use crate::save::read;

type Mac = [u8; 16];

/// A device's statement that it is this table's host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostAnnouncement {
    pub host: Key,
    /// How far the table has got under this host, as in [`RoomInfo`](crate::save::online::RoomInfo).
    pub election: u32,
    pub term: u32,
    /// Most of the table's people are connected to this host.
    pub has_majority: bool,
    pub is_closed: bool,
}

/// Makes and checks the MACs between this device and the others at its table.
pub struct Authenticator {
    pub public_key: Key,
    private_key: Key,
    /// The secret shared with each other key. They are cached because each takes a millisecond.
    secrets: Vec<(Key, [u8; 32])>,
}

impl HostAnnouncement {
    /// Whether this host wins against `host`, with its `election` and `term`. The keys break a tie.
    pub fn outranks(self, election: u32, term: u32, host: Key) -> bool {
        (self.election, self.term, self.host.0) > (election, term, host.0)
    }

    /// The packet for `readers`. The relay retains it, for those who come back later.
    pub fn publish(
        self,
        invite: &Invite,
        macs: &mut Authenticator,
        readers: &[Key],
    ) -> Publication {
        let packet = macs.write_packet(packet_kind::HOST_ANNOUNCEMENT, &self, invite, readers);
        Publication { topic: invite.table_topic(), packet, is_retained: true }
    }

    /// Reads a packet, and also says whether it has a valid MAC for this device. Without one it could
    /// have come from anyone who has the table's link.
    pub fn read(packet: &[u8], invite: &Invite, macs: &mut Authenticator) -> Option<(Self, bool)> {
        macs.read_packet(packet, invite, |read: &Self| read.host)
    }
}

impl Authenticator {
    const CACHED_SECRETS: usize = 64;

    pub fn new(private_key: Key) -> Self {
        Self { public_key: public_key(private_key), private_key, secrets: Vec::new() }
    }

    /// A packet that anyone with the table's link can read, and that each of `readers` can verify.
    pub(super) fn write_packet(
        &mut self,
        kind: u8,
        content: &impl Serialize,
        invite: &Invite,
        readers: &[Key],
    ) -> Vec<u8> {
        let (body, mut plain) = (serde_json::to_vec(content).unwrap_or_default(), Vec::new());
        put_chunk(&mut plain, &body);
        plain.extend(readers.iter().flat_map(|&reader| self.mac(reader, "packet", &body)));
        let salt = invite.derive("salt", &plain);
        [&[kind], &salt[..], &encrypt(&invite.derive("packet", &salt), &plain)].concat()
    }

    /// Reads such a packet, and says whether it really comes from the `sender` that it names.
    pub(super) fn read_packet<T: DeserializeOwned>(
        &mut self,
        packet: &[u8],
        invite: &Invite,
        sender: fn(&T) -> Key,
    ) -> Option<(T, bool)> {
        let (salt, ciphertext) = packet.get(1..)?.split_first_chunk::<32>()?;
        let plain = decrypt(&invite.derive("packet", salt), ciphertext)?;
        let body = chunks(&plain).next()?;
        let content = read(str::from_utf8(body).ok()?).ok()?;
        let wanted = self.mac(sender(&content), "packet", body);
        Some((content, contains_mac(&plain[size_of::<u16>() + body.len()..], wanted)))
    }

    fn mac(&mut self, other: Key, purpose: &str, data: &[u8]) -> Mac {
        let hash = self.shared_key(other, purpose, data);
        std::array::from_fn(|index| hash[index])
    }

    /// A key that only this device and the owner of the public key `other` can work out.
    pub(super) fn shared_key(&mut self, other: Key, purpose: &str, data: &[u8]) -> [u8; 32] {
        let cached = self.secrets.iter().find(|(key, _)| *key == other).map(|&(_, secret)| secret);
        let secret = cached.unwrap_or_else(|| shared_secret(self.private_key, other));
        if cached.is_none() {
            self.secrets.truncate(Self::CACHED_SECRETS);
            self.secrets.insert(0, (other, secret));
        }
        derive(&secret, purpose, data)
    }

    /// The packet that says that this guest has left for good. The relay retains it for whichever of
    /// `readers` is the host by then. It can do no harm later, as a guest who returns has a new key.
    pub fn farewell(&mut self, invite: &Invite, readers: &[Key]) -> Publication {
        let (guest, mut packet) = (self.public_key, vec![packet_kind::FAREWELL]);
        packet.extend(readers.iter().flat_map(|&reader| self.mac(reader, "farewell", &guest.0)));
        Publication { topic: invite.farewell_topic(Some(&packet)), packet, is_retained: true }
    }

    pub fn is_farewell_of(&mut self, guest: Key, packet: &[u8]) -> bool {
        contains_mac(packet.get(1..).unwrap_or_default(), self.mac(guest, "farewell", &guest.0))
    }
}

fn contains_mac(macs: &[u8], wanted: Mac) -> bool {
    macs.chunks(size_of::<Mac>()).any(|mac| mac == wanted)
}
