//! A guest's end of its channel. It sends a handshake request to every relay until the host replies at
//! one, and then uses only that relay.

use super::bundle::{PATCH_PREFIX, SharedMessages, chunks};
use super::channel::{Channel, ChannelId, MAILBOX_LENGTH};
use super::delta;
use super::handshake::HandshakeRequest;
use super::invite::{Invite, Publication, packet_kind};
use super::limits::{AWAY_AFTER, PACKET_TO_HOST, REDIAL_AFTER, RELAYS};
use crate::engine::{Chance, Seed};
use crate::save::online::Key;

/// Milliseconds between handshake requests: for the first `QUICK_TRIES`, and after those.
const QUICK_RETRY: u64 = 700;
const SLOW_RETRY: u64 = 2100;
const QUICK_TRIES: u32 = 14;
/// Milliseconds after which a request is replaced by a new one, before the host forgets its reply.
const REQUEST_LIFETIME: u64 = AWAY_AFTER - 2 * QUICK_RETRY;

/// What a packet from the host has brought.
pub enum DialerEvent {
    Message(String),
    /// A new channel is open. The host may or may not have had the previous one's `undelivered` messages.
    Connected {
        undelivered: Vec<String>,
    },
    /// The host speaks this version of the protocol, which is not ours.
    OtherProtocol(u32),
}

/// Opens a channel to the host, and opens another whenever that goes quiet.
pub struct Dialer {
    pub invite: Invite,
    private_key: Key,
    protocol: u32,
    chance: Chance,
    id: ChannelId,
    channel: Option<Channel>,
    /// The relay at which the channel was opened.
    relay: usize,
    /// The handshake in progress, and when it was started.
    request: Option<(HandshakeRequest, u64)>,
    retries: [Retry; RELAYS],
    /// The host may have restarted and lost the channel, so a handshake is tried even if it seems alive.
    should_redial: bool,
    /// The latest patch, and whether it applies to the next message.
    patch: String,
    is_patch_due: bool,
    host_topic: String,
}

/// When to send the next handshake request to one relay, and how many have gone unanswered there.
#[derive(Clone, Copy, Default)]
struct Retry {
    at: u64,
    count: u32,
}

impl Dialer {
    pub fn new(invite: Invite, private_key: Key, protocol: u32, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let random = chance.seed().0;
        Self {
            invite,
            private_key,
            protocol,
            chance,
            id: std::array::from_fn(|index| random[index]),
            channel: None,
            relay: 0,
            request: None,
            retries: Default::default(),
            should_redial: false,
            patch: String::new(),
            is_patch_due: false,
            host_topic: invite.host_topic(),
        }
    }

    /// The MQTT topics to subscribe to.
    pub fn topics(&self) -> Vec<String> {
        let Self { invite, id, .. } = self;
        vec![invite.guest_topic(&id[..MAILBOX_LENGTH]), invite.bundle_topic(), invite.table_topic()]
    }

    /// The relay at which the host has been heard lately, if any.
    pub fn live_relay(&self, now: u64) -> Option<usize> {
        (now <= self.channel.as_ref()?.heard_at + REDIAL_AFTER).then_some(self.relay)
    }

    /// Sends a handshake request to `relay` at once, in case the host has restarted.
    pub fn redial(&mut self, relay: usize) {
        (self.should_redial, self.retries[relay]) = (true, Retry::default());
    }

    /// Drops the channel, and dials the host with this public key from now on.
    pub fn dial(&mut self, host: Key) {
        (self.invite.host, self.channel, self.request, self.retries) =
            (host, None, None, Default::default());
    }

    /// Queues a message, unless there is no channel, or the message would not fit in a packet.
    pub fn send(&mut self, text: &str) {
        if let Some(channel) = self.channel.as_mut().filter(|_| text.len() <= PACKET_TO_HOST / 2) {
            channel.send_private(text);
        }
    }

    pub fn receive(&mut self, packet: &[u8], relay: usize, now: u64) -> Vec<DialerEvent> {
        let Some((&packet_kind::BUNDLE, rest)) = packet.split_first() else {
            return self.receive_part(packet, &[], relay, now).unwrap_or_default();
        };
        let mut chunks = chunks(rest);
        let shared = chunks.next().unwrap_or_default();
        chunks.filter_map(|part| self.receive_part(part, shared, relay, now)).flatten().collect()
    }

    /// `None` if this part of a bundle is for another guest.
    fn receive_part(
        &mut self,
        packet: &[u8],
        shared: &[u8],
        relay: usize,
        now: u64,
    ) -> Option<Vec<DialerEvent>> {
        let (&kind, rest) = packet.split_first()?;
        if kind == packet_kind::DATA {
            let channel = self.channel.as_mut().filter(|channel| rest.starts_with(&channel.id))?;
            let messages = channel.receive(packet, shared, now)?.into_iter();
            (self.should_redial, self.retries) = Default::default();
            let messages = messages.filter_map(|text| self.patched(text));
            return Some(messages.map(DialerEvent::Message).collect());
        }
        let (request, _) =
            self.request.as_mut().filter(|_| kind == packet_kind::HANDSHAKE_REPLY)?;
        let protocol = rest.starts_with(&request.id).then(|| request.read_reply(packet))??;
        if protocol != self.protocol {
            return Some(vec![DialerEvent::OtherProtocol(protocol)]);
        }
        let (request, _) = self.request.take()?;
        let earlier = self.channel.replace(request.into_channel(now)?);
        (self.relay, self.should_redial, self.is_patch_due) = (relay, false, false);
        let undelivered = earlier.into_iter().flat_map(|channel| channel.outbox);
        let undelivered = undelivered.map(|message| message.text.to_string()).collect();
        Some(vec![DialerEvent::Connected { undelivered }])
    }

    /// Applies a waiting patch to `text`. If `text` is itself a patch, it is kept and this gives `None`.
    fn patched(&mut self, text: String) -> Option<String> {
        let patch = text.strip_prefix(PATCH_PREFIX);
        let is_due = std::mem::replace(&mut self.is_patch_due, patch.is_some());
        match patch {
            Some("") => {}
            Some(patch) => self.patch = patch.to_owned(),
            None if is_due => return delta::apply(&text, &self.patch),
            None => return Some(text),
        }
        None
    }

    /// The next packet for `relay`, if any is due.
    pub fn next_packet(&mut self, relay: usize, now: u64) -> Option<Publication> {
        let packet = self.next_request(relay, now).or_else(|| {
            // A lost channel is kept only so that its undelivered messages can be handed back.
            let is_due = |channel: &&mut Channel| channel.is_due(now) && !channel.is_lost(now);
            let channel = self.channel.as_mut().filter(|_| self.relay == relay).filter(is_due)?;
            let draft =
                channel.draft(&mut SharedMessages::default(), &mut { PACKET_TO_HOST }, now)?;
            channel.encrypt(draft, &[0; 32])
        })?;
        Some(Publication { topic: self.host_topic.clone(), packet, is_retained: false })
    }

    fn next_request(&mut self, relay: usize, now: u64) -> Option<Vec<u8>> {
        let Retry { at, count } = self.retries[relay];
        if now < at || !self.should_redial && self.live_relay(now).is_some() {
            return None;
        }
        let delay = if count < QUICK_TRIES { QUICK_RETRY } else { SLOW_RETRY };
        self.retries[relay] = Retry { at: now + delay, count: count.saturating_add(1) };
        if self.request.as_ref().is_none_or(|&(_, started_at)| now > started_at + REQUEST_LIFETIME)
        {
            let count = u32::from_be_bytes(*self.id.last_chunk()?).wrapping_add(1);
            self.id[MAILBOX_LENGTH..].copy_from_slice(&count.to_be_bytes());
            let Self { invite, private_key, id, protocol, .. } = *self;
            let request =
                HandshakeRequest::new(&invite, private_key, id, protocol, self.chance.seed())?;
            self.request = Some((request, now));
        }
        self.request.as_ref().map(|(request, _)| request.packet.clone())
    }
}
