//! What a table's link holds, and the MQTT topics that are derived from it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::crypto::{derive, public_key};
use crate::engine::Seed;
use crate::save::online::{Key, Secret};

/// The first byte of each packet.
pub mod packet_kind {
    pub const HANDSHAKE_REQUEST: u8 = 1;
    pub const HANDSHAKE_REPLY: u8 = 2;
    pub const DATA: u8 = 3;
    /// From a host that has just reached the relay. Anyone can forge it, so it is only a hint.
    pub const HOST_ARRIVED: u8 = 4;
    pub const CLOSED: u8 = 5;
    pub const BUNDLE: u8 = 6;
    pub const HOST_ANNOUNCEMENT: u8 = 7;
    pub const FAREWELL: u8 = 8;
    pub const BALLOT: u8 = 9;
    pub const CODE: u8 = 10;
}

/// A packet to publish at a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Publication {
    pub topic: String,
    pub packet: Vec<u8>,
    /// MQTT's retain flag: the relay keeps the packet for those who subscribe later.
    pub is_retained: bool,
}

/// All that a guest needs in order to find a table and connect to its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invite {
    /// The host's public key.
    pub host: Key,
    /// The secret that the topics are derived from. It stays the same when the table changes hosts.
    pub secret: Secret,
}

impl Invite {
    /// How many characters of a code hold the key and the secret. A checksum follows them.
    const KEYS_LENGTH: usize = 64;
    /// Characters that some apps cut off the end of a link.
    const PUNCTUATION: [char; 2] = ['-', '_'];

    /// The invitation to the table of the host with this private key. A host who has taken a table over
    /// passes its `inherited` secret. For a table's first host, the secret is derived from the key.
    pub fn new(private_key: Key, inherited: Option<Secret>) -> Self {
        let host = public_key(private_key);
        Self {
            host,
            secret: inherited.unwrap_or_else(|| secret(host, &closing_token(private_key))),
        }
    }

    /// The key and the secret as text, with a checksum that shows up a cut or mistyped code.
    fn encoded(&self) -> String {
        let check = derive(&self.secret, "check", &self.host.0);
        URL_SAFE_NO_PAD.encode([&self.host.0[..], &self.secret, &check[..3]].concat())
    }

    /// The code for the link. It always ends in a letter or a digit.
    pub fn code(&self) -> String {
        let code = self.encoded();
        if code.ends_with(Self::PUNCTUATION) { code + "0" } else { code }
    }

    /// Reads a code. Text after it is ignored, and so is punctuation that has been cut from its end.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes: [u8; 48] =
            URL_SAFE_NO_PAD.decode(text.get(..Self::KEYS_LENGTH)?).ok()?.try_into().ok()?;
        let (&host, secret) = bytes.split_first_chunk()?;
        let invite = Self { host: Seed(host), secret: *secret.first_chunk()? };
        let code = invite.encoded();
        (text.starts_with(&code) || text == code.trim_end_matches(Self::PUNCTUATION))
            .then_some(invite)
    }

    /// The part of a link after `#/join/`.
    pub fn address(&self, relay: &str) -> String {
        format!("{relay}/{}", self.code())
    }

    /// Splits an [address](Self::address) into the name of its relay and its invitation.
    pub fn from_address(address: &str) -> Option<(&str, Self)> {
        let (relay, code) = address.split_once('/')?;
        Some((relay, Self::parse(code)?))
    }

    pub(super) fn derive(&self, purpose: &str, data: &[u8]) -> [u8; 32] {
        derive(&self.secret, purpose, data)
    }

    fn hashed(&self, leaf: &[u8]) -> String {
        String::from(Seed(self.derive("topic", leaf)))[..32].to_owned()
    }

    fn topic(&self, leaf: &[u8]) -> String {
        format!("tell-time/{}", self.hashed(leaf))
    }

    pub fn host_topic(&self) -> String {
        self.topic(b"host")
    }

    /// The topic for the reply to a guest with another protocol version, who may not understand bundles.
    pub(super) fn guest_topic(&self, mailbox: &[u8]) -> String {
        self.topic(&[b"guest", mailbox].concat())
    }

    pub(super) fn bundle_topic(&self) -> String {
        self.topic(b"guests")
    }

    /// The topic for news about the table itself: its host has arrived, it is closed, or it has a new host.
    pub fn table_topic(&self) -> String {
        self.topic(b"all")
    }

    /// A relay retains only one packet for each topic, so each farewell has a topic of its own. `None`
    /// gives a wildcard that matches them all.
    pub fn farewell_topic(&self, farewell: Option<&[u8]>) -> String {
        let leaf = farewell.map_or_else(|| "+".to_owned(), |packet| self.hashed(packet));
        format!("{}/{leaf}", self.topic(b"left"))
    }

    /// The packet with which a table's first host closes it.
    pub fn closing_packet(&self, private_key: Key) -> Publication {
        let packet = [&[packet_kind::CLOSED], &closing_token(private_key)[..]].concat();
        Publication { topic: self.table_topic(), packet, is_retained: true }
    }

    pub fn is_closed_by(&self, token: &[u8]) -> bool {
        secret(self.host, token) == self.secret
    }
}

/// The token that closes a table. The link's secret is a hash of this and the host's public key, so a
/// guest can check the token but cannot forge it. A relay sees the token, but never that key.
fn closing_token(private: Key) -> [u8; 32] {
    derive(&private.0, "closed", &[])
}

fn secret(host: Key, closing_token: &[u8]) -> Secret {
    let hash = derive(&host.0, "secret", closing_token);
    std::array::from_fn(|index| hash[index])
}
