//! Joining a table by nine digits. The first four name an MQTT topic, and the last five are a password for
//! SPAKE2. Someone who watches the exchange learns nothing of the password, and someone who takes part gets
//! one guess. A guest who proves that it knows the password is sent the table's link.

use std::collections::VecDeque;
use std::fmt;

use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::crypto::{decrypt, derive, encrypt, generator};
use super::invite::packet_kind;
use super::limits::{CODE_REPLY_RATE, RateLimiter};
use crate::engine::{Chance, NormalForm, Seed};

/// A packet's second byte. The guest's SPAKE2 message follows it, and names the exchange.
mod step {
    pub const HELLO: u8 = 1;
    /// Goes on with the host's SPAKE2 message, as the two later steps do.
    pub const REPLY: u8 = 2;
    /// Ends in a MAC that shows that the guest has the same key.
    pub const PROOF: u8 = 3;
    /// Ends in the encrypted link, or in nothing if the proof was wrong.
    pub const VERDICT: u8 = 4;
}

type PakeMessage = [u8; 33];

/// A table's short code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableCode(pub u32);

impl TableCode {
    pub const DIGITS: usize = 9;
    /// The password changes after this many wrong tries, and the table takes no code after the limit.
    pub const TRIES: u8 = 3;
    pub const TRY_LIMIT: u8 = 30;
    const PASSWORDS: u32 = 100_000;

    pub fn random(chance: &mut Chance) -> Self {
        Self(chance.below(10_u32.pow(Self::DIGITS as u32)))
    }

    /// A code with the same topic and another password.
    pub fn changed(self, chance: &mut Chance) -> Self {
        let password = self.0 % Self::PASSWORDS;
        let other = (password + 1 + chance.below(Self::PASSWORDS - 1)) % Self::PASSWORDS;
        Self((self.0 - password).saturating_add(other))
    }

    /// Reads a code as people type it, with any spaces or punctuation. The error is the number of digits,
    /// or `None` if the text has letters in it, or no digits.
    pub fn parse(text: &str) -> Result<Self, Option<usize>> {
        let digits =
            NormalForm::Nfkc.of(text).replace(|letter: char| !letter.is_alphanumeric(), "");
        match digits.parse() {
            Ok(number) if digits.len() == Self::DIGITS => Ok(Self(number)),
            _ => Err(Some(digits.len())
                .filter(|&count| count > 0 && digits.bytes().all(|byte| byte.is_ascii_digit()))),
        }
    }

    pub fn topic(self) -> String {
        format!("tell-time/code/{}", self.0 / Self::PASSWORDS)
    }

    /// Starts SPAKE2 for one side. The same seed gives the same message.
    fn start(self, is_host: bool, seed: Seed) -> (Spake2<Ed25519Group>, Vec<u8>) {
        let password = Password::new(self.0.to_be_bytes());
        let (guest, host) = (Identity::new(b"tell-time guest"), Identity::new(b"tell-time host"));
        match is_host {
            true => Spake2::start_b_with_rng(&password, &guest, &host, generator(seed)),
            false => Spake2::start_a_with_rng(&password, &guest, &host, generator(seed)),
        }
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [first, second, third] = [1_000_000, 1000, 1].map(|unit| self.0 / unit % 1000);
        write!(formatter, "{first:03} {second:03} {third:03}")
    }
}

/// One run of SPAKE2 between a guest and a host.
struct Exchange {
    hello: PakeMessage,
    reply: PakeMessage,
    key: Vec<u8>,
    is_wrong: bool,
}

impl Exchange {
    fn packet(&self, step: u8, rest: &[u8]) -> Vec<u8> {
        [&[packet_kind::CODE, step], &self.hello[..], &self.reply, rest].concat()
    }

    fn proof(&self) -> [u8; 32] {
        derive(&self.key, "proof", &[])
    }

    fn link_key(&self) -> [u8; 32] {
        derive(&self.key, "link", &[])
    }
}

/// Splits a packet into its step, the guest's SPAKE2 message and the rest.
fn split(packet: &[u8]) -> Option<(u8, PakeMessage, &[u8])> {
    let (&[_, step], rest) = packet.split_first_chunk()?;
    let (&hello, rest) = rest.split_first_chunk()?;
    Some((step, hello, rest))
}

/// The host's end.
#[derive(Default)]
pub struct CodeListener {
    exchanges: VecDeque<Exchange>,
    rate: RateLimiter,
}

impl CodeListener {
    const EXCHANGES: usize = 16;

    /// Returns the packet to send back, and whether this was a new wrong guess. `address` is the part of
    /// the table's link that a right guess earns.
    pub fn receive(
        &mut self,
        packet: &[u8],
        code: TableCode,
        address: &str,
        chance: &mut Chance,
        now: u64,
    ) -> Option<(Vec<u8>, bool)> {
        let (step, hello, rest) = split(packet)?;
        if !matches!(step, step::HELLO | step::PROOF) || !self.rate.allow(CODE_REPLY_RATE, now) {
            return None;
        }
        if step == step::HELLO && self.exchanges.iter().all(|known| known.hello != hello) {
            let (state, reply) = code.start(true, chance.seed());
            let (reply, key) = (reply.try_into().ok()?, state.finish(&hello).ok()?);
            self.exchanges.truncate(Self::EXCHANGES - 1);
            self.exchanges.push_front(Exchange { hello, reply, key, is_wrong: false });
        }
        let exchange = self.exchanges.iter_mut().find(|known| known.hello == hello)?;
        if step == step::HELLO {
            return Some((exchange.packet(step::REPLY, &[]), false));
        }
        if rest.strip_prefix(&exchange.reply)? == exchange.proof() {
            let link = encrypt(&exchange.link_key(), address.as_bytes());
            return Some((exchange.packet(step::VERDICT, &link), false));
        }
        let is_new = !std::mem::replace(&mut exchange.is_wrong, true);
        Some((exchange.packet(step::VERDICT, &[]), is_new))
    }

    /// Call when the code has changed, so that no guess at the old one is still open.
    pub fn forget_guesses(&mut self) {
        self.exchanges.retain(|exchange| exchange.is_wrong);
    }
}

/// What a guest has heard about its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeAnswer {
    /// The part of the table's link after `#/join/`.
    Found(String),
    /// A table with the same first digits has other last ones.
    Wrong,
}

/// The guest's end.
pub struct CodeDialer {
    pub answer: Option<CodeAnswer>,
    code: TableCode,
    seed: Seed,
    hello: Vec<u8>,
    /// One for each host that has replied, since two tables can have the same topic.
    exchanges: Vec<Exchange>,
}

impl CodeDialer {
    /// Each exchange gives a false host one guess, so there are few.
    const EXCHANGES: usize = 3;

    pub fn new(code: TableCode, seed: Seed) -> Self {
        let (_, hello) = code.start(false, seed);
        Self { answer: None, code, seed, hello, exchanges: Vec::new() }
    }

    /// The packets to send, again and again until there is an answer.
    pub fn packets(&self) -> Vec<Vec<u8>> {
        let open = self.exchanges.iter().filter(|exchange| !exchange.is_wrong);
        let proofs = open.map(|exchange| exchange.packet(step::PROOF, &exchange.proof()));
        proofs.chain([[&[packet_kind::CODE, step::HELLO], &self.hello[..]].concat()]).collect()
    }

    /// Takes in a packet. Returns `Some` if there is now something new to send.
    pub fn receive(&mut self, packet: &[u8]) -> Option<()> {
        let (step, hello, rest) = split(packet).filter(|(_, hello, _)| *self.hello == *hello)?;
        let (&reply, rest) = rest.split_first_chunk()?;
        let has_room = self.exchanges.len() < Self::EXCHANGES;
        match (step, self.exchanges.iter_mut().find(|exchange| exchange.reply == reply)) {
            (step::REPLY, None) if has_room => {
                let (state, _) = self.code.start(false, self.seed);
                let key = state.finish(&reply).ok()?;
                self.exchanges.push(Exchange { hello, reply, key, is_wrong: false });
                return Some(());
            }
            (step::VERDICT, Some(exchange)) if rest.is_empty() => {
                exchange.is_wrong = true;
                self.answer.get_or_insert(CodeAnswer::Wrong);
            }
            (step::VERDICT, Some(exchange)) => {
                let address = String::from_utf8(decrypt(&exchange.link_key(), rest)?).ok()?;
                self.answer = Some(CodeAnswer::Found(address));
            }
            _ => {}
        }
        None
    }
}
