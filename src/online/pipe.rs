//! A channel between the host and one guest. Each message arrives once and in order, over a relay
//! that may lose, repeat and reorder packets.
//!
//! A packet is its kind, the session's id and a nonce, and then, sealed: how many messages its
//! sender has had, a message's number, and that message. A heartbeat ends after the first of these.

use std::collections::VecDeque;

use snow::StatelessTransportState;

use super::invite::kind;
use super::limits::{BACKLOG, HEARTBEAT, SILENCE};

/// The guest's mailbox, which its topic comes from, and then a count of its handshakes.
pub type SessionId = [u8; 12];
pub const MAILBOX: usize = 8;

const HEADER: usize = 1 + size_of::<SessionId>() + size_of::<u64>();
const TAG: usize = 16;
/// Milliseconds: how long a receipt waits for company, and a message for its receipt.
const RECEIPT_DELAY: u64 = 150;
const RETRY: u64 = 1000;
/// How many messages are sent again at once, and how many that came early are kept.
const WINDOW: usize = 16;

pub struct Pipe {
    pub id: SessionId,
    cipher: StatelessTransportState,
    nonces_used: u64,
    replays: ReplayWindow,
    /// Messages without a receipt. The first has the number `confirmed`.
    outbox: VecDeque<String>,
    confirmed: u32,
    /// How many of them have been sent at least once.
    sent: usize,
    /// Those that have come early, from the next that is due.
    inbox: VecDeque<Option<String>>,
    delivered: u32,
    heard_at: u64,
    speak_at: u64,
    retry_at: u64,
}

/// The 64 latest nonces: a bit for each that has been seen, counting back from `end`.
#[derive(Default)]
struct ReplayWindow {
    end: u64,
    seen: u64,
}

impl ReplayWindow {
    fn is_new(&self, nonce: u64) -> bool {
        nonce >= self.end || self.end - nonce <= 64 && self.seen >> (self.end - 1 - nonce) & 1 == 0
    }

    fn note(&mut self, nonce: u64) {
        if nonce >= self.end {
            self.seen = self.seen.checked_shl((nonce - self.end).min(64) as u32 + 1).unwrap_or(0);
            self.end = nonce.saturating_add(1);
        }
        self.seen |= 1 << (self.end - 1).saturating_sub(nonce);
    }
}

impl Pipe {
    pub(super) fn new(id: SessionId, cipher: StatelessTransportState, now: u64) -> Self {
        Self {
            id,
            cipher,
            nonces_used: 0,
            replays: ReplayWindow::default(),
            outbox: VecDeque::new(),
            confirmed: 0,
            sent: 0,
            inbox: vec![None; WINDOW].into(),
            delivered: 0,
            heard_at: now,
            speak_at: now + HEARTBEAT,
            retry_at: 0,
        }
    }

    pub fn send(&mut self, message: String) {
        self.outbox.push_back(message);
    }

    pub fn unconfirmed(&self) -> impl Iterator<Item = &String> {
        self.outbox.iter()
    }

    pub fn quiet_for(&self, now: u64) -> u64 {
        now.saturating_sub(self.heard_at)
    }

    pub fn is_lost(&self, now: u64) -> bool {
        self.quiet_for(now) > SILENCE || self.outbox.len() > BACKLOG
    }

    /// The messages that `packet` completes. `None` unless it is genuine and new.
    pub fn receive(&mut self, packet: &[u8], now: u64) -> Option<Vec<String>> {
        let (header, sealed) = packet.split_at_checked(HEADER)?;
        let nonce = Some(u64::from_be_bytes(*header.last_chunk()?));
        let nonce = nonce.filter(|&nonce| self.replays.is_new(nonce))?;
        let mut plain = vec![0; sealed.len()];
        let length = self.cipher.read_message(nonce, sealed, &mut plain).ok()?;
        let (&receipt, rest) = plain[..length].split_first_chunk()?;
        self.replays.note(nonce);
        self.heard_at = now;

        let newly = u32::from_be_bytes(receipt).saturating_sub(self.confirmed) as usize;
        if (1..=self.sent).contains(&newly) {
            self.outbox.drain(..newly);
            self.confirmed += newly as u32;
            (self.sent, self.retry_at) = (self.sent - newly, now + RETRY);
        }
        if let Some((&number, text)) = rest.split_first_chunk() {
            self.speak_at = self.speak_at.min(now + RECEIPT_DELAY);
            let ahead = u32::from_be_bytes(number).checked_sub(self.delivered);
            if let Some(slot) = ahead.and_then(|ahead| self.inbox.get_mut(ahead as usize)) {
                *slot = Some(String::from_utf8_lossy(text).into_owned());
            }
        }
        let mut messages = Vec::new();
        while let Some(message) = self.inbox[0].take() {
            self.inbox.rotate_left(1);
            self.delivered += 1;
            messages.push(message);
        }
        Some(messages)
    }

    /// What is due to be sent: new messages, overdue ones, or else a receipt or a heartbeat.
    pub fn packets(&mut self, now: u64) -> Vec<Vec<u8>> {
        let overdue = if now >= self.retry_at { self.sent.min(WINDOW) } else { 0 };
        if overdue > 0 || self.sent == 0 {
            self.retry_at = now + RETRY;
        }
        let mut due: Vec<_> = (0..overdue).chain(self.sent..self.outbox.len()).map(Some).collect();
        self.sent = self.outbox.len();
        if due.is_empty() && now >= self.speak_at {
            due.push(None);
        }
        if !due.is_empty() {
            self.speak_at = now + HEARTBEAT;
        }
        due.into_iter().filter_map(|index| self.seal(index)).collect()
    }

    fn seal(&mut self, index: Option<usize>) -> Option<Vec<u8>> {
        let mut plain = self.delivered.to_be_bytes().to_vec();
        if let Some(index) = index {
            plain.extend((self.confirmed + index as u32).to_be_bytes());
            plain.extend(self.outbox[index].as_bytes());
            // A length could tell which card was played, or whether a play was true.
            plain.resize(plain.len().next_multiple_of(256), b' ');
        }
        let mut packet = [&[kind::SEALED], &self.id[..], &self.nonces_used.to_be_bytes()].concat();
        packet.resize(HEADER + plain.len() + TAG, 0);
        self.cipher.write_message(self.nonces_used, &plain, &mut packet[HEADER..]).ok()?;
        self.nonces_used += 1;
        Some(packet)
    }
}
