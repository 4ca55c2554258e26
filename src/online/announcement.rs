//! Packets that have to be believed although no channel is open: that a table has a new host, that it
//! is closed, or that a guest has left. Each carries one MAC for each intended reader, made with the
//! secret that only the sender and that reader share.

use super::crypto::{decrypt, derive, encrypt, public_key, shared_secret};
use super::invite::{Invite, Publication, packet_kind};
use crate::engine::Seed;
use crate::save::online::Key;

type Mac = [u8; 16];
/// The bytes of an announcement before its MACs: the host's key, the term and the flags.
const BODY_LENGTH: usize = 32 + 4 + 1;

/// A device's statement that it is this table's host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostAnnouncement {
    pub host: Key,
    /// How far the table has got under this host. As in Raft, the host with the higher term wins.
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
    /// Whether this host wins against `host`, whose term is `term`. The keys break a tie.
    pub fn outranks(self, term: u32, host: Key) -> bool {
        (self.term, self.host.0) > (term, host.0)
    }

    /// The packet for `readers`. The relay retains it, for those who come back later.
    pub fn publish(
        self,
        invite: &Invite,
        macs: &mut Authenticator,
        readers: &[Key],
    ) -> Publication {
        let flags = u8::from(self.has_majority) | u8::from(self.is_closed) << 1;
        let body = [&self.host.0[..], &self.term.to_be_bytes(), &[flags]].concat();
        let mut plain = body.clone();
        plain.extend(readers.iter().flat_map(|&reader| macs.mac(reader, "claim", &body)));
        let salt = invite.derive("salt", &plain);
        let ciphertext = encrypt(&invite.derive("claim", &salt), &plain);
        let packet = [&[packet_kind::HOST_ANNOUNCEMENT], &salt[..], &ciphertext].concat();
        Publication { topic: invite.table_topic(), packet, is_retained: true }
    }

    /// Reads a packet, and also says whether it has a valid MAC for this device. Without one it could
    /// have come from anyone who has the table's link.
    pub fn read(packet: &[u8], invite: &Invite, macs: &mut Authenticator) -> Option<(Self, bool)> {
        let (salt, ciphertext) = packet.get(1..)?.split_first_chunk::<32>()?;
        let plain = decrypt(&invite.derive("claim", salt), ciphertext)?;
        let (body, found_macs) = plain.split_first_chunk::<BODY_LENGTH>()?;
        let (&host, rest) = body.split_first_chunk()?;
        let (host, term, flags) = (Seed(host), u32::from_be_bytes(*rest.first_chunk()?), rest[4]);
        let read = Self { host, term, has_majority: flags & 1 != 0, is_closed: flags & 2 != 0 };
        Some((read, contains_mac(found_macs, macs.mac(host, "claim", body))))
    }
}

impl Authenticator {
    const CACHED_SECRETS: usize = 64;

    pub fn new(private_key: Key) -> Self {
        Self { public_key: public_key(private_key), private_key, secrets: Vec::new() }
    }

    fn mac(&mut self, other: Key, purpose: &str, data: &[u8]) -> Mac {
        let cached = self.secrets.iter().find(|(key, _)| *key == other).map(|&(_, secret)| secret);
        let secret = cached.unwrap_or_else(|| shared_secret(self.private_key, other));
        if cached.is_none() {
            self.secrets.truncate(Self::CACHED_SECRETS);
            self.secrets.insert(0, (other, secret));
        }
        let hash = derive(&secret, purpose, data);
        std::array::from_fn(|index| hash[index])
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
