//! The handshake that opens a channel, which is Noise IKpsk1. The table's link pins the host's public
//! key, and the link's secret is the pre-shared key.
//!
//! Each side sends its protocol version here, so this format must never change: it is how two releases
//! find out that they cannot play together.

use snow::{Builder, HandshakeState};

use super::channel::{Channel, ChannelId};
use super::crypto::SeededResolver;
use super::invite::{Invite, packet_kind};
use crate::engine::Seed;
use crate::save::online::Key;

const PATTERN: &str = "Noise_IKpsk1_25519_ChaChaPoly_BLAKE2s";
/// A request ends in a MAC made from the link's secret. The host checks that first, so that a stranger
/// cannot make it do slow key operations.
const MAC_LENGTH: usize = 16;
const BUFFER_LENGTH: usize = 256;

/// The first message of a handshake, from a guest, with the state that is needed to read the reply.
pub struct HandshakeRequest {
    pub id: ChannelId,
    pub packet: Vec<u8>,
    state: HandshakeState,
}

/// The host's reply to a handshake request, with its end of the channel that this opens.
pub struct HandshakeReply {
    pub guest: Key,
    pub guest_protocol: u32,
    pub packet: Vec<u8>,
    pub channel: Channel,
}

/// The Noise state for one side. Only the guest, who starts, passes the `host`'s public key.
fn state(
    invite: &Invite,
    id: ChannelId,
    own: Key,
    host: Option<Key>,
    seed: Seed,
) -> Option<HandshakeState> {
    let psk = invite.derive("psk", &[]);
    let builder = Builder::with_resolver(PATTERN.parse().ok()?, Box::new(SeededResolver(seed)));
    let builder = builder.psk(1, &psk).ok()?.prologue(&id).ok()?.local_private_key(&own.0).ok()?;
    match &host {
        Some(host) => builder.remote_public_key(&host.0).ok()?.build_initiator().ok(),
        None => builder.build_responder().ok(),
    }
}

fn write(state: &mut HandshakeState, kind: u8, id: ChannelId, protocol: u32) -> Option<Vec<u8>> {
    let mut message = [0; BUFFER_LENGTH];
    let length = state.write_message(&protocol.to_be_bytes(), &mut message).ok()?;
    Some([&[kind], &id[..], &message[..length]].concat())
}

/// Reads a handshake message, and returns the other side's protocol version.
fn read(state: &mut HandshakeState, packet: &[u8]) -> Option<u32> {
    let (message, mut payload) = (packet.get(1 + size_of::<ChannelId>()..)?, [0; BUFFER_LENGTH]);
    let length =
        state.read_message(message.get(..message.len().min(BUFFER_LENGTH))?, &mut payload).ok()?;
    payload[..length].first_chunk().copied().map(u32::from_be_bytes)
}

impl HandshakeRequest {
    pub fn new(
        invite: &Invite,
        own: Key,
        id: ChannelId,
        protocol: u32,
        seed: Seed,
    ) -> Option<Self> {
        let mut state = state(invite, id, own, Some(invite.host), seed)?;
        let mut packet = write(&mut state, packet_kind::HANDSHAKE_REQUEST, id, protocol)?;
        packet.extend(&invite.derive("stamp", &packet)[..MAC_LENGTH]);
        Some(Self { id, packet, state })
    }

    pub(super) fn has_mac(invite: &Invite, packet: &[u8]) -> bool {
        let Some((body, mac)) = packet.split_last_chunk::<MAC_LENGTH>() else { return false };
        let wanted = invite.derive("stamp", body);
        mac.iter().zip(wanted).fold(0, |differs, (one, other)| differs | one ^ other) == 0
    }

    /// Returns the host's protocol version if `packet` is its reply. Any other packet changes nothing.
    pub fn read_reply(&mut self, packet: &[u8]) -> Option<u32> {
        read(&mut self.state, packet)
    }

    pub fn into_channel(self, now: u64) -> Option<Channel> {
        Some(Channel::new(self.id, self.state.into_stateless_transport_mode().ok()?, now))
    }
}

impl HandshakeReply {
    pub fn new(
        invite: &Invite,
        own: Key,
        request: &[u8],
        protocol: u32,
        seed: Seed,
        now: u64,
    ) -> Option<Self> {
        let id = *request.get(1..)?.first_chunk()?;
        let mut state = state(invite, id, own, None, seed)?;
        let guest_protocol = read(&mut state, request.split_last_chunk::<MAC_LENGTH>()?.0)?;
        let guest = Seed(state.get_remote_static()?.try_into().ok()?);
        let packet = write(&mut state, packet_kind::HANDSHAKE_REPLY, id, protocol)?;
        let channel = Channel::new(id, state.into_stateless_transport_mode().ok()?, now);
        Some(Self { guest, guest_protocol, packet, channel })
    }
}
