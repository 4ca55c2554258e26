//! The host's end of every channel. It answers handshakes, and turns packets into messages and back.

use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::Value;

use super::bundle::{PADDING, PATCH_PREFIX, SharedMessages, pack};
use super::channel::{Channel, ChannelId, MAILBOX_LENGTH};
use super::delta;
use super::handshake::{HandshakeReply, HandshakeRequest};
use super::invite::{Invite, Publication, packet_kind};
use super::limits::{CHANNELS, HANDSHAKE_RATE, MESSAGE_RATE, PACKET_TO_GUEST, RELAYS};
use super::limits::{RateLimiter, VERSION_REPLY_RATE};
use crate::engine::{Chance, Seed};
use crate::save::online::Key;

/// How many channel ids are remembered, so that a replayed handshake opens no channel.
const REMEMBERED_IDS: usize = 512;
/// A longer message would fit in no packet and block all that follow it, so it is not sent.
const LONGEST_MESSAGE: usize = PACKET_TO_GUEST - 1024;

/// A message that the host wants to send. Guests are known by their public keys.
pub enum Outgoing {
    Private(Key, String),
    /// A JSON text that all of these guests may read. Some get a private version of it instead.
    Shared(String, Vec<(Key, Option<String>)>),
}

/// The messages that one packet has brought from a guest.
pub struct Received {
    pub guest: Key,
    /// The guest has just connected, perhaps again, and may have missed anything sent before.
    pub is_new_channel: bool,
    pub messages: Vec<String>,
}

/// Accepts channels from guests who have the table's link.
pub struct Listener {
    pub invite: Invite,
    private_key: Key,
    protocol: u32,
    /// The last message for a channel whose guest has opened another, as from a second tab.
    replaced_notice: String,
    chance: Chance,
    peers: Vec<Peer>,
    answered_ids: VecDeque<ChannelId>,
    handshake_rate: RateLimiter,
    version_reply_rate: RateLimiter,
    /// Packets that do not travel in a bundle, each with its relay.
    loose_packets: Vec<(usize, Publication)>,
    bundle_topic: String,
}

/// A guest's channel, with what the host knows about it.
struct Peer {
    guest: Key,
    state: PeerState,
    channel: Channel,
    /// The relay where the guest was last heard, which is where it is answered.
    relay: usize,
    /// The guest has been let in to the table. Its channel is never closed to make room for another.
    is_member: bool,
    message_rate: RateLimiter,
    /// The latest patch that was sent, which the guest keeps.
    patch: String,
}

#[derive(PartialEq)]
enum PeerState {
    /// Anyone can replay a handshake request, so the channel counts only from its first data packet.
    Handshaking {
        reply: Vec<u8>,
        is_owed_at: [bool; RELAYS],
    },
    Open,
    Replaced,
}

impl Listener {
    pub fn new(
        invite: Invite,
        private_key: Key,
        protocol: u32,
        replaced_notice: String,
        seed: Seed,
    ) -> Self {
        Self {
            invite,
            private_key,
            protocol,
            replaced_notice,
            chance: Chance::new(seed),
            peers: Vec::new(),
            answered_ids: VecDeque::new(),
            handshake_rate: RateLimiter::default(),
            version_reply_rate: RateLimiter::default(),
            loose_packets: Vec::new(),
            bundle_topic: invite.bundle_topic(),
        }
    }

    pub fn is_connected(&self, guest: Key) -> bool {
        self.peers.iter().any(|peer| peer.guest == guest && peer.state == PeerState::Open)
    }

    fn open_peer(&mut self, guest: Key) -> Option<&mut Peer> {
        self.peers.iter_mut().find(|peer| peer.guest == guest && peer.state == PeerState::Open)
    }

    pub fn set_members(&mut self, is_member: impl Fn(Key) -> bool) {
        for peer in &mut self.peers {
            peer.is_member = peer.state == PeerState::Open && is_member(peer.guest);
        }
    }

    pub fn drop_lost_channels(&mut self, now: u64) {
        self.peers.retain(|peer| !peer.channel.is_lost(now));
    }

    /// Queues a message. A guest who is not connected misses it.
    pub fn send(&mut self, message: Outgoing) {
        match message {
            Outgoing::Private(_, text) | Outgoing::Shared(text, _)
                if text.len() > LONGEST_MESSAGE => {}
            Outgoing::Private(guest, text) => {
                if let Some(peer) = self.open_peer(guest) {
                    peer.channel.send_private(&text);
                }
            }
            Outgoing::Shared(text, recipients) => {
                let needs_patch = recipients.iter().any(|(_, own)| own.is_some());
                let parsed: Option<Value> = needs_patch.then(|| text.parse().ok()).flatten();
                let (text, same_patch): (Rc<str>, Rc<str>) = (text.into(), PATCH_PREFIX.into());
                for (guest, own) in recipients {
                    let Some(peer) = self.open_peer(guest) else { continue };
                    match own.and_then(|own| delta::patch(parsed.as_ref()?, &own)) {
                        Some(patch) if patch == peer.patch => peer.channel.send_shared(&same_patch),
                        Some(patch) => {
                            peer.channel.send_private(&format!("{PATCH_PREFIX}{patch}"));
                            peer.patch = patch;
                        }
                        None => {}
                    }
                    peer.channel.send_shared(&text);
                }
            }
        }
    }

    /// Takes in a packet. Messages that are over their guest's rate are dropped.
    pub fn receive(&mut self, packet: &[u8], relay: usize, now: u64) -> Option<Received> {
        let (&kind, rest) = packet.split_first()?;
        let id: ChannelId = *rest.first_chunk()?;
        if kind == packet_kind::HANDSHAKE_REQUEST && HandshakeRequest::has_mac(&self.invite, packet)
        {
            self.answer_handshake(id, packet, relay, now);
        }
        let is_sender = |peer: &Peer| peer.channel.id == id && kind == packet_kind::DATA;
        let index = self.peers.iter().position(is_sender)?;
        let peer = &mut self.peers[index];
        let mut messages =
            peer.channel.receive(packet, &[], now).filter(|_| peer.state != PeerState::Replaced)?;
        messages.retain(|_| peer.message_rate.allow(MESSAGE_RATE, now));
        peer.relay = relay;
        let (guest, is_new_channel) = (peer.guest, peer.state != PeerState::Open);
        if is_new_channel {
            let notice = self.replaced_notice.clone();
            if let Some(earlier) = self.open_peer(guest) {
                earlier.channel.send_private(&notice);
                earlier.state = PeerState::Replaced;
            }
            self.peers[index].state = PeerState::Open;
            // Packets of an earlier handshake may still be on their way, and must not replace this one.
            self.peers.retain(|peer| {
                peer.guest != guest || !matches!(peer.state, PeerState::Handshaking { .. })
            });
        }
        Some(Received { guest, is_new_channel, messages })
    }

    fn answer_handshake(&mut self, id: ChannelId, request: &[u8], relay: usize, now: u64) {
        if !self.answered_ids.contains(&id) && self.handshake_rate.allow(HANDSHAKE_RATE, now) {
            self.open_channel(id, request, relay, now);
        }
        let peer = self.peers.iter_mut().find(|peer| peer.channel.id == id);
        if let Some(Peer { state: PeerState::Handshaking { is_owed_at, .. }, .. }) = peer {
            is_owed_at[relay] = true;
        }
    }

    fn open_channel(&mut self, id: ChannelId, request: &[u8], relay: usize, now: u64) {
        let seed = self.chance.seed();
        let reply =
            HandshakeReply::new(&self.invite, self.private_key, request, self.protocol, seed, now);
        let Some(HandshakeReply { guest, guest_protocol, packet, channel }) = reply else { return };
        if guest_protocol != self.protocol {
            // The reply names our version, so the guest can tell which side has to update.
            if self.version_reply_rate.allow(VERSION_REPLY_RATE, now) {
                self.send_loose(relay, self.invite.guest_topic(&id[..MAILBOX_LENGTH]), packet);
            }
            return;
        }
        self.answered_ids.truncate(REMEMBERED_IDS);
        self.answered_ids.push_front(id);
        let stranger = self.peers.iter().position(|peer| !peer.is_member);
        if let Some(stranger) = stranger.filter(|_| self.peers.len() >= CHANNELS) {
            self.peers.remove(stranger);
        }
        let state = PeerState::Handshaking { reply: packet, is_owed_at: [false; RELAYS] };
        let (is_member, message_rate, patch) = Default::default();
        self.peers.push(Peer { guest, state, channel, relay, is_member, message_rate, patch });
    }

    /// Call on reaching `relay`. It prompts the guests who are waiting there to start a handshake.
    pub fn announce_arrival(&mut self, relay: usize) {
        self.loose_packets.retain(|&(other, _)| other != relay);
        self.send_loose(relay, self.invite.table_topic(), vec![packet_kind::HOST_ARRIVED]);
    }

    /// Queues a packet that belongs to no channel.
    pub fn send_loose(&mut self, relay: usize, topic: String, packet: Vec<u8>) {
        self.loose_packets.push((relay, Publication { topic, packet, is_retained: false }));
    }

    /// The next packet for `relay` that belongs to no channel.
    pub fn next_loose_packet(&mut self, relay: usize) -> Option<Publication> {
        let (_, packet) = self.loose_packets.extract_if(.., |(to, _)| *to == relay).next()?;
        Some(packet)
    }

    /// The next packet for `relay`, if any is due.
    pub fn next_packet(&mut self, relay: usize, now: u64) -> Option<Publication> {
        if let Some(packet) = self.next_loose_packet(relay) {
            return Some(packet);
        }
        // As soon as one channel is due, all of them send, so that their heartbeats share a bundle.
        self.peers.iter().find(|peer| match peer.state {
            PeerState::Handshaking { is_owed_at, .. } => is_owed_at[relay],
            _ => peer.relay == relay && peer.channel.is_due(now),
        })?;
        let (mut shared, mut space) = (SharedMessages::default(), PACKET_TO_GUEST - 2 * PADDING);
        let (mut packets, mut drafts) = (Vec::new(), Vec::new());
        for Peer { state, channel, relay: own_relay, .. } in &mut self.peers {
            if let PeerState::Handshaking { reply, is_owed_at } = state {
                if is_owed_at[relay] && space > reply.len() + 2 {
                    (is_owed_at[relay], space) = (false, space - reply.len() - 2);
                    packets.push(reply.clone());
                }
            } else if *own_relay == relay {
                drafts.extend(channel.draft(&mut shared, &mut space, now).zip(Some(channel)));
            }
        }
        let (key, shared) = shared.encrypt(self.chance.seed());
        packets
            .extend(drafts.into_iter().filter_map(|(draft, channel)| channel.encrypt(draft, &key)));
        // A long message needs almost a whole bundle, so the channels take turns at going first.
        self.peers.rotate_left(1);
        let packet = pack(&shared, &packets);
        Some(Publication { topic: self.bundle_topic.clone(), packet, is_retained: false })
    }
}
