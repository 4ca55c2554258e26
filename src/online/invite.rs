//! What a table's link holds, and the topics that follow from it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::keys::{derive, public_key};
use crate::engine::Seed;
use crate::save::online::{Key, Room, Secret};

/// The first byte of each packet.
pub(super) mod kind {
    pub const KNOCK: u8 = 1;
    pub const WELCOME: u8 = 2;
    pub const SEALED: u8 = 3;
    /// From a host that has just reached the relay. Anyone can forge it, so it is only a hint.
    pub const AWAKE: u8 = 4;
    pub const CLOSED: u8 = 5;
    pub const BUNDLE: u8 = 6;
    pub const CLAIM: u8 = 7;
    pub const FAREWELL: u8 = 8;
}

/// Something to publish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub topic: String,
    pub packet: Vec<u8>,
    /// Whether the broker keeps it for those who come later.
    pub is_kept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invite {
    /// The host's public key.
    pub host: Key,
    /// The same for every host that the table has.
    pub secret: Secret,
}

impl Invite {
    /// The characters of a code that hold the key and the secret. The check follows.
    const KEYS_LENGTH: usize = 64;
    /// What some apps take for punctuation at the end of a link, and cut off.
    const MARKS: [char; 2] = ['-', '_'];

    /// The table that the host with this private key has opened.
    pub fn of(private: Key) -> Self {
        let host = public_key(private);
        Self { host, secret: secret(host, &closing_word(private)) }
    }

    pub fn to(room: &Room) -> Self {
        let own = Self::of(room.key);
        Self { secret: room.secret.unwrap_or(own.secret), ..own }
    }

    /// With a check at the end, which tells a cut or mistyped code.
    fn encoded(&self) -> String {
        let check = derive(&self.secret, "check", &self.host.0);
        URL_SAFE_NO_PAD.encode([&self.host.0[..], &self.secret, &check[..3]].concat())
    }

    /// For the link. It always ends in a letter or a digit.
    pub fn code(&self) -> String {
        let code = self.encoded();
        if code.ends_with(Self::MARKS) { code + "0" } else { code }
    }

    /// Takes no notice of what follows the code, or of marks that have been cut from its end.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes: [u8; 48] =
            URL_SAFE_NO_PAD.decode(text.get(..Self::KEYS_LENGTH)?).ok()?.try_into().ok()?;
        let (&host, secret) = bytes.split_first_chunk()?;
        let invite = Self { host: Seed(host), secret: *secret.first_chunk()? };
        let code = invite.encoded();
        (text.starts_with(&code) || text == code.trim_end_matches(Self::MARKS)).then_some(invite)
    }

    /// The end of a link.
    pub fn address(&self, relay: &str) -> String {
        format!("{relay}/{}", self.code())
    }

    /// The relay that an [address](Self::address) names, and its table.
    pub fn at(address: &str) -> Option<(&str, Self)> {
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

    /// For the answer to a guest of another protocol, which could not read a bundle.
    pub(super) fn guest_topic(&self, mailbox: &[u8]) -> String {
        self.topic(&[b"guest", mailbox].concat())
    }

    pub(super) fn bundle_topic(&self) -> String {
        self.topic(b"guests")
    }

    /// For what concerns the table itself: that it is awake, closed, or has a new host.
    pub fn common_topic(&self) -> String {
        self.topic(b"all")
    }

    /// A broker keeps one packet a topic, so each farewell has its own. `None` matches them all.
    pub(super) fn farewell_topic(&self, farewell: Option<&[u8]>) -> String {
        let leaf = farewell.map_or_else(|| "+".to_owned(), |it| self.hashed(it));
        format!("{}/{leaf}", self.topic(b"left"))
    }

    pub(super) fn is_closed_by(&self, word: &[u8]) -> bool {
        secret(self.host, word) == self.secret
    }
}

/// What a table's first host publishes to close it. The secret is a hash of it, so a guest can check
/// it and cannot forge it. The broker never learns the host's key, and so still lacks the secret.
pub(super) fn closing_word(private: Key) -> [u8; 32] {
    derive(&private.0, "closed", &[])
}

fn secret(host: Key, closing_word: &[u8]) -> Secret {
    let hash = derive(&host.0, "secret", closing_word);
    std::array::from_fn(|index| hash[index])
}
