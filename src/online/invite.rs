//! What a table's link holds, and the topics that follow from it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::keys::{derive, public_key};
use crate::engine::Seed;
use crate::save::online::Key;

/// The first byte of each packet.
pub(super) mod kind {
    pub const KNOCK: u8 = 1;
    pub const WELCOME: u8 = 2;
    pub const SEALED: u8 = 3;
    /// From a host that has just reached the relay. Anyone can forge it, so it is only a hint.
    pub const AWAKE: u8 = 4;
    pub const CLOSED: u8 = 5;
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
    secret: [u8; 16],
}

impl Invite {
    /// The table of the host with this private key.
    pub fn of(private: Key) -> Self {
        let host = public_key(private);
        Self { host, secret: secret(host, &closing_word(private)) }
    }

    /// For the link. Its last bytes are a check, which tells a cut or mistyped one.
    pub fn code(&self) -> String {
        let check = derive(&self.secret, "check", &self.host.0);
        URL_SAFE_NO_PAD.encode([&self.host.0[..], &self.secret, &check[..3]].concat())
    }

    pub fn parse(code: &str) -> Option<Self> {
        let bytes: [u8; 51] = URL_SAFE_NO_PAD.decode(code).ok()?.try_into().ok()?;
        let (&host, rest) = bytes.split_first_chunk()?;
        let invite = Self { host: Seed(host), secret: *rest.first_chunk()? };
        (invite.code() == code).then_some(invite)
    }

    pub(super) fn derive(&self, purpose: &str, data: &[u8]) -> [u8; 32] {
        derive(&self.secret, purpose, data)
    }

    fn topic(&self, leaf: &[u8]) -> String {
        format!("tell-time/{}", &String::from(Seed(self.derive("topic", leaf)))[..32])
    }

    pub fn host_topic(&self) -> String {
        self.topic(b"host")
    }

    pub(super) fn guest_topic(&self, mailbox: &[u8]) -> String {
        self.topic(&[b"guest", mailbox].concat())
    }

    pub(super) fn common_topic(&self) -> String {
        self.topic(b"all")
    }

    pub(super) fn is_closed_by(&self, word: &[u8]) -> bool {
        secret(self.host, word) == self.secret
    }
}

/// What the host publishes to close its table. The secret is a hash of it, so a guest can check it
/// and cannot forge it. The broker never learns the host's key, and so still lacks the secret.
pub(super) fn closing_word(private: Key) -> [u8; 32] {
    derive(&private.0, "closed", &[])
}

fn secret(host: Key, closing_word: &[u8]) -> [u8; 16] {
    let hash = derive(&host.0, "secret", closing_word);
    std::array::from_fn(|index| hash[index])
}
