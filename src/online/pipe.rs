//! A channel between the host and one guest. Each message arrives once and in order, over relays
//! that may lose, repeat and reorder packets.
//!
//! A packet is its kind, the session's id and a nonce, and then, sealed: how many messages its
//! sender has had, the number of its first message, the key to the commons, and a chunk for each
//! message, with its text or its place in the commons. A heartbeat ends after the first of these.

use std::collections::VecDeque;
use std::rc::Rc;

use snow::StatelessTransportState;

use super::bundle::{Commons, PADDING, chunks, put_chunk};
use super::invite::kind;
use super::keys::TAG;
use super::limits::{BACKLOG, HEARTBEAT, SILENCE};

/// The guest's mailbox, which its topic comes from, and then a count of its handshakes.
pub type SessionId = [u8; 12];
pub const MAILBOX: usize = 8;

const HEADER: usize = 1 + size_of::<SessionId>() + size_of::<u64>();
/// The most that a packet takes up besides its messages, and that a message does besides its text.
const PACKET_COST: usize = 2 + HEADER + 8 + 32 + PADDING + TAG;
const MESSAGE_COST: usize = 7;
/// Milliseconds: how long a receipt waits for company.
const RECEIPT_DELAY: u64 = 150;
/// How long a message waits for its receipt: at first, and after doubling with each try.
const RETRY: (u64, u64) = (700, 2800);
/// How many messages may be on their way, and so how many that came early are kept.
const WINDOW: usize = 96;
/// What a message's chunk starts with.
const OWN: u8 = 0;
const COMMON: u8 = 1;

#[derive(Clone)]
pub enum Message {
    Own(String),
    /// Others are sent the same.
    Public(Rc<str>),
}

pub struct Pipe {
    pub id: SessionId,
    cipher: StatelessTransportState,
    nonces_used: u64,
    replays: ReplayWindow,
    /// Messages without a receipt. The first has the number `confirmed`.
    outbox: VecDeque<Message>,
    confirmed: u32,
    /// How many of them have been sent at least once, and how many since the last retry.
    sent: usize,
    cursor: usize,
    /// Those that have come early, from the next that is due.
    inbox: VecDeque<Option<String>>,
    delivered: u32,
    heard_at: u64,
    speak_at: u64,
    retry_at: u64,
    patience: u64,
}

/// A packet's messages, before the commons have their key.
pub struct Draft {
    first: u32,
    chunks: Vec<u8>,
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
            cursor: 0,
            inbox: VecDeque::new(),
            delivered: 0,
            heard_at: now,
            speak_at: now + HEARTBEAT,
            retry_at: 0,
            patience: RETRY.0,
        }
    }

    pub fn send(&mut self, message: Message) {
        self.outbox.push_back(message);
    }

    pub fn unconfirmed(&self) -> impl Iterator<Item = &str> {
        self.outbox.iter().map(|message| match message {
            Message::Own(text) => text.as_str(),
            Message::Public(text) => text,
        })
    }

    pub fn heard_at(&self) -> u64 {
        self.heard_at
    }

    pub fn is_lost(&self, now: u64) -> bool {
        now > self.heard_at + SILENCE || self.outbox.len() > BACKLOG
    }

    /// The messages that `packet` completes, with the `commons` of its bundle. `None` unless it is
    /// genuine and new.
    pub fn receive(&mut self, packet: &[u8], commons: &[u8], now: u64) -> Option<Vec<String>> {
        let (header, sealed) = packet.split_at_checked(HEADER)?;
        let nonce = Some(u64::from_be_bytes(*header.last_chunk()?));
        let nonce = nonce.filter(|&nonce| self.replays.is_new(nonce))?;
        let mut plain = vec![0; sealed.len()];
        let length = self.cipher.read_message(nonce, sealed, &mut plain).ok()?;
        let (&receipt, rest) = plain[..length].split_first_chunk()?;
        if !rest.is_empty() {
            self.file(rest, commons)?;
            self.speak_at = self.speak_at.min(now + RECEIPT_DELAY);
        }
        self.replays.note(nonce);
        self.heard_at = now;
        self.confirm(u32::from_be_bytes(receipt), now);

        let count = self.inbox.iter().take_while(|it| it.is_some()).count();
        self.delivered += count as u32;
        Some(self.inbox.drain(..count).flatten().collect())
    }

    fn file(&mut self, plain: &[u8], sealed_commons: &[u8]) -> Option<()> {
        let (&first, rest) = plain.split_first_chunk()?;
        let (key, rest) = rest.split_first_chunk()?;
        let mut commons = None;
        for (offset, chunk) in chunks(rest).take_while(|it| !it.is_empty()).enumerate() {
            let text = match *chunk {
                [COMMON, high, low] => {
                    let commons =
                        commons.get_or_insert_with(|| Commons::opened(key, sealed_commons));
                    commons.as_ref()?.get(u16::from_be_bytes([high, low]).into())?.to_owned()
                }
                _ => String::from_utf8_lossy(&chunk[1..]).into_owned(),
            };
            let number = u32::from_be_bytes(first).checked_add(offset as u32)?;
            let ahead = number.checked_sub(self.delivered).map(|it| it as usize);
            if let Some(ahead) = ahead.filter(|&it| it < WINDOW) {
                self.inbox.resize(self.inbox.len().max(ahead + 1), None);
                self.inbox[ahead] = Some(text);
            }
        }
        Some(())
    }

    fn confirm(&mut self, receipt: u32, now: u64) {
        let newly = receipt.saturating_sub(self.confirmed) as usize;
        if (1..=self.sent).contains(&newly) {
            self.outbox.drain(..newly);
            self.confirmed += newly as u32;
            (self.sent, self.cursor) = (self.sent - newly, self.cursor.saturating_sub(newly));
            (self.patience, self.retry_at) = (RETRY.0, now + RETRY.0);
        }
    }

    /// Whether it has new messages, overdue ones, a receipt or a heartbeat to send.
    pub fn is_due(&self, now: u64) -> bool {
        let is_overdue = self.sent > 0 && now >= self.retry_at;
        self.cursor < self.outbox.len().min(WINDOW) || is_overdue || now >= self.speak_at
    }

    /// Takes as many of the messages that are due as there is `room` for, in bytes.
    pub fn draft(&mut self, commons: &mut Commons, room: &mut usize, now: u64) -> Option<Draft> {
        *room = room.checked_sub(PACKET_COST)?;
        if self.sent == 0 {
            self.retry_at = now + self.patience;
        } else if now >= self.retry_at {
            self.patience = (2 * self.patience).min(RETRY.1);
            (self.cursor, self.retry_at) = (0, now + self.patience);
        }
        let mut draft = Draft { first: self.confirmed + self.cursor as u32, chunks: Vec::new() };
        for message in self.outbox.iter().take(WINDOW).skip(self.cursor) {
            let (length, index) = match message {
                Message::Own(text) => (text.len(), None),
                Message::Public(text) => {
                    commons.index_of(text).map_or((text.len(), None), |it| (0, Some(it)))
                }
            };
            let Some(left) = room.checked_sub(length + MESSAGE_COST) else { break };
            let chunk = match message {
                Message::Own(text) => [&[OWN], text.as_bytes()].concat(),
                Message::Public(text) => {
                    let index = index.unwrap_or_else(|| commons.add(text)) as u16;
                    [&[COMMON], &index.to_be_bytes()[..]].concat()
                }
            };
            put_chunk(&mut draft.chunks, &chunk);
            (*room, self.cursor) = (left, self.cursor + 1);
        }
        (self.sent, self.speak_at) = (self.sent.max(self.cursor), now + HEARTBEAT);
        Some(draft)
    }

    pub fn seal(&mut self, Draft { first, chunks }: Draft, key: &[u8; 32]) -> Option<Vec<u8>> {
        let mut plain = self.delivered.to_be_bytes().to_vec();
        if !chunks.is_empty() {
            // Whoever is sent nothing public, as at the door, gets no key to it.
            let is_entitled = super::bundle::chunks(&chunks).any(|it| it[0] == COMMON);
            plain.extend(first.to_be_bytes());
            plain.extend(if is_entitled { key } else { &[0; 32] });
            plain.extend(chunks);
            // A length could tell which card was played, or whether a play was true.
            plain.resize(plain.len().next_multiple_of(PADDING), 0);
        }
        let mut packet = [&[kind::SEALED], &self.id[..], &self.nonces_used.to_be_bytes()].concat();
        packet.resize(HEADER + plain.len() + TAG, 0);
        self.cipher.write_message(self.nonces_used, &plain, &mut packet[HEADER..]).ok()?;
        self.nonces_used += 1;
        Some(packet)
    }
}
