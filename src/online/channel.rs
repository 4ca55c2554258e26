//! An encrypted channel between the host and one guest. Like TCP, it numbers, acknowledges and
//! retransmits messages, so that each arrives once and in order.
//!
//! A packet is a kind byte, the channel's id, a nonce and a ciphertext. The plain text starts with an
//! ACK, which is how many messages its sender has received, and a heartbeat ends there. Other packets go
//! on with the number of their first message, the key to the bundle's [`SharedMessages`], and a chunk for
//! each message. That chunk holds the message's text, or its index among the shared messages.

use std::collections::VecDeque;
use std::rc::Rc;

use snow::StatelessTransportState;

use super::bundle::{PADDING, SharedMessages, chunks, put_chunk};
use super::crypto::TAG_LENGTH;
use super::invite::packet_kind;
use super::limits::{AWAY_AFTER, BACKLOG, HEARTBEAT_INTERVAL};

/// Identifies a channel: a random mailbox for the guest's page, followed by a count of its handshakes.
pub type ChannelId = [u8; 12];
pub const MAILBOX_LENGTH: usize = 8;

const HEADER_LENGTH: usize = 1 + size_of::<ChannelId>() + size_of::<u64>();
/// The most bytes that a packet needs besides its messages, and a message besides its text.
const PACKET_OVERHEAD: usize = 2 + HEADER_LENGTH + 8 + 32 + PADDING + TAG_LENGTH;
const MESSAGE_OVERHEAD: usize = 7;
/// Milliseconds before an ACK is sent alone, in case a message comes along that can carry it.
const ACK_DELAY: u64 = 300;
/// Milliseconds before a message without an ACK is sent again. This doubles with each try.
const FIRST_TIMEOUT: u64 = 700;
const LONGEST_TIMEOUT: u64 = 2800;
/// How many messages may be in flight, and therefore how many are kept if they arrive out of order.
const WINDOW: usize = 96;
/// The first byte of a message's chunk says which of its two forms follows.
const INLINE_TEXT: u8 = 0;
const SHARED_INDEX: u8 = 1;

/// A message that waits to be sent or acknowledged.
pub struct Message {
    pub text: Rc<str>,
    /// Whether it may travel among a bundle's shared messages, where other guests can read it.
    is_shared: bool,
}

/// One end of a channel.
pub struct Channel {
    pub id: ChannelId,
    /// When the other end was last heard.
    pub heard_at: u64,
    /// The messages that have no ACK yet. The first has the number `acknowledged`.
    pub outbox: VecDeque<Message>,
    cipher: StatelessTransportState,
    nonces_used: u64,
    replays: ReplayWindow,
    acknowledged: u32,
    /// How many messages of the outbox have been sent at all, and how many since the last timeout.
    sent: usize,
    cursor: usize,
    /// Messages that have arrived out of order. The first slot is for the number `delivered`.
    inbox: VecDeque<Option<String>>,
    delivered: u32,
    /// When an ACK or a heartbeat is due.
    ack_at: u64,
    retry_at: u64,
    timeout: u64,
}

/// The contents of one packet, before it is encrypted.
///
/// The host sends all its guests' packets together, and stores the messages that they have in common only
/// once, under one key. Each packet carries that key, which is a hash of those common messages. So no packet
/// can be finished until all have been drafted.
pub struct Draft {
    first_number: u32,
    chunks: Vec<u8>,
}

/// Detects replayed packets. It has a bit for each of the 64 nonces before `end`, set once that is seen.
#[derive(Default)]
struct ReplayWindow {
    end: u64,
    seen: u64,
}

impl ReplayWindow {
    fn is_new(&self, nonce: u64) -> bool {
        nonce >= self.end || self.end - nonce <= 64 && self.seen >> (self.end - 1 - nonce) & 1 == 0
    }

    fn mark_seen(&mut self, nonce: u64) {
        if nonce >= self.end {
            self.seen = self.seen.checked_shl((nonce - self.end).min(64) as u32 + 1).unwrap_or(0);
            self.end = nonce.saturating_add(1);
        }
        self.seen |= 1 << (self.end - 1).saturating_sub(nonce);
    }
}

impl Channel {
    pub(super) fn new(id: ChannelId, cipher: StatelessTransportState, now: u64) -> Self {
        Self {
            id,
            heard_at: now,
            outbox: VecDeque::new(),
            cipher,
            nonces_used: 0,
            replays: ReplayWindow::default(),
            acknowledged: 0,
            sent: 0,
            cursor: 0,
            inbox: VecDeque::new(),
            delivered: 0,
            ack_at: now + HEARTBEAT_INTERVAL,
            retry_at: 0,
            timeout: FIRST_TIMEOUT,
        }
    }

    pub fn send_private(&mut self, text: &str) {
        self.outbox.push_back(Message { text: text.into(), is_shared: false });
    }

    /// Channels that are given the same `text` send it once between them.
    pub fn send_shared(&mut self, text: &Rc<str>) {
        self.outbox.push_back(Message { text: text.clone(), is_shared: true });
    }

    pub fn is_lost(&self, now: u64) -> bool {
        now > self.heard_at + AWAY_AFTER || self.outbox.len() > BACKLOG
    }

    /// Takes in a packet, and returns the messages that are now ready, in order. `shared` is the first
    /// chunk of the bundle that it came in. `None` if the packet is forged or replayed.
    pub fn receive(&mut self, packet: &[u8], shared: &[u8], now: u64) -> Option<Vec<String>> {
        let (header, ciphertext) = packet.split_at_checked(HEADER_LENGTH)?;
        let nonce = Some(u64::from_be_bytes(*header.last_chunk()?));
        let nonce = nonce.filter(|&nonce| self.replays.is_new(nonce))?;
        let mut plain = vec![0; ciphertext.len()];
        let length = self.cipher.read_message(nonce, ciphertext, &mut plain).ok()?;
        let (&ack, rest) = plain[..length].split_first_chunk()?;
        if !rest.is_empty() {
            self.fill_inbox(rest, shared)?;
            self.ack_at = self.ack_at.min(now + ACK_DELAY);
        }
        self.replays.mark_seen(nonce);
        self.heard_at = now;
        self.apply_ack(u32::from_be_bytes(ack), now);

        let ready = self.inbox.iter().take_while(|slot| slot.is_some()).count();
        self.delivered += ready as u32;
        Some(self.inbox.drain(..ready).flatten().collect())
    }

    fn fill_inbox(&mut self, plain: &[u8], encrypted: &[u8]) -> Option<()> {
        let (&first_number, rest) = plain.split_first_chunk()?;
        let (key, rest) = rest.split_first_chunk()?;
        let mut shared = None;
        for (offset, chunk) in chunks(rest).take_while(|chunk| !chunk.is_empty()).enumerate() {
            let text = match *chunk {
                [SHARED_INDEX, high, low] => {
                    let decrypt = || SharedMessages::decrypt(key, encrypted);
                    let SharedMessages(texts) = shared.get_or_insert_with(decrypt).as_ref()?;
                    texts.get(usize::from(u16::from_be_bytes([high, low])))?.to_string()
                }
                _ => String::from_utf8_lossy(&chunk[1..]).into_owned(),
            };
            let number = u32::from_be_bytes(first_number).checked_add(offset as u32)?;
            let slot = number.checked_sub(self.delivered).map(|slot| slot as usize);
            if let Some(slot) = slot.filter(|&slot| slot < WINDOW) {
                self.inbox.resize(self.inbox.len().max(slot + 1), None);
                self.inbox[slot] = Some(text);
            }
        }
        Some(())
    }

    fn apply_ack(&mut self, ack: u32, now: u64) {
        let count = ack.saturating_sub(self.acknowledged) as usize;
        if (1..=self.sent).contains(&count) {
            self.outbox.drain(..count);
            self.acknowledged += count as u32;
            (self.sent, self.cursor) = (self.sent - count, self.cursor.saturating_sub(count));
            (self.timeout, self.retry_at) = (FIRST_TIMEOUT, now + FIRST_TIMEOUT);
        }
    }

    /// Whether there is a new message, a retransmission, an ACK or a heartbeat to send.
    pub fn is_due(&self, now: u64) -> bool {
        let has_timed_out = self.sent > 0 && now >= self.retry_at;
        self.cursor < self.outbox.len().min(WINDOW) || has_timed_out || now >= self.ack_at
    }

    /// Takes as many of the messages that are due as fit in `space` bytes, and reduces `space`.
    pub fn draft(
        &mut self,
        shared: &mut SharedMessages,
        space: &mut usize,
        now: u64,
    ) -> Option<Draft> {
        *space = space.checked_sub(PACKET_OVERHEAD)?;
        if self.sent == 0 {
            self.retry_at = now + self.timeout;
        } else if now >= self.retry_at {
            self.timeout = (2 * self.timeout).min(LONGEST_TIMEOUT);
            (self.cursor, self.retry_at) = (0, now + self.timeout);
        }
        let (first_number, mut chunks) = (self.acknowledged + self.cursor as u32, Vec::new());
        for Message { text, is_shared } in self.outbox.iter().take(WINDOW).skip(self.cursor) {
            let index = shared.0.iter().position(|other| Rc::ptr_eq(other, text));
            let length = MESSAGE_OVERHEAD + if index.is_some() { 0 } else { text.len() };
            let Some(space_left) = space.checked_sub(length) else { break };
            if *is_shared {
                let [high, low] = (index.unwrap_or(shared.0.len()) as u16).to_be_bytes();
                shared.0.extend(index.is_none().then(|| text.clone()));
                put_chunk(&mut chunks, &[SHARED_INDEX, high, low]);
            } else {
                put_chunk(&mut chunks, &[&[INLINE_TEXT], text.as_bytes()].concat());
            }
            (*space, self.cursor) = (space_left, self.cursor + 1);
        }
        (self.sent, self.ack_at) = (self.sent.max(self.cursor), now + HEARTBEAT_INTERVAL);
        Some(Draft { first_number, chunks })
    }

    /// Turns a draft into a packet. `shared_key` is the key to its bundle's shared messages.
    pub fn encrypt(&mut self, draft: Draft, shared_key: &[u8; 32]) -> Option<Vec<u8>> {
        let mut plain = self.delivered.to_be_bytes().to_vec();
        if !draft.chunks.is_empty() {
            // A guest who has not been let in is sent no shared message, and must not get their key.
            let has = |form: u8| chunks(&draft.chunks).any(|chunk| chunk[0] == form);
            let (needs_key, needs_padding) = (has(SHARED_INDEX), has(INLINE_TEXT));
            plain.extend(draft.first_number.to_be_bytes());
            plain.extend(if needs_key { shared_key } else { &[0; 32] });
            plain.extend(draft.chunks);
            if needs_padding {
                plain.resize(plain.len().next_multiple_of(PADDING), 0);
            }
        }
        let mut packet =
            [&[packet_kind::DATA], &self.id[..], &self.nonces_used.to_be_bytes()].concat();
        packet.resize(HEADER_LENGTH + plain.len() + TAG_LENGTH, 0);
        self.cipher.write_message(self.nonces_used, &plain, &mut packet[HEADER_LENGTH..]).ok()?;
        self.nonces_used += 1;
        Some(packet)
    }
}
