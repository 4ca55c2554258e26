//! Opens a channel, with Noise IKpsk1: the link pins the host's key, and its secret is the PSK.
//!
//! This must never change, since it is how releases tell each other that the rest has.

use snow::{Builder, HandshakeState};

use super::invite::{Invite, kind};
use super::keys::Seeded;
use super::pipe::{Pipe, SessionId};
use crate::engine::Seed;
use crate::save::online::Key;

const PATTERN: &str = "Noise_IKpsk1_25519_ChaChaPoly_BLAKE2s";
/// A knock ends in a stamp from the link's secret, so that a stranger's costs the host no key work.
const STAMP: usize = 16;
const ROOM: usize = 256;

/// A guest's half of a handshake.
pub struct Knock {
    pub id: SessionId,
    pub packet: Vec<u8>,
    state: HandshakeState,
}

/// The host's half.
pub struct Welcome {
    pub guest: Key,
    pub protocol: u32,
    pub packet: Vec<u8>,
    pub pipe: Pipe,
}

/// `host` is given by the side that starts.
fn state(
    invite: &Invite,
    id: SessionId,
    own: Key,
    host: Option<Key>,
    seed: Seed,
) -> Option<HandshakeState> {
    let psk = invite.derive("psk", &[]);
    let builder = Builder::with_resolver(PATTERN.parse().ok()?, Box::new(Seeded(seed)));
    let builder = builder.psk(1, &psk).ok()?.prologue(&id).ok()?.local_private_key(&own.0).ok()?;
    match &host {
        Some(host) => builder.remote_public_key(&host.0).ok()?.build_initiator().ok(),
        None => builder.build_responder().ok(),
    }
}

fn write(state: &mut HandshakeState, kind: u8, id: SessionId, protocol: u32) -> Option<Vec<u8>> {
    let mut message = [0; ROOM];
    let length = state.write_message(&protocol.to_be_bytes(), &mut message).ok()?;
    Some([&[kind], &id[..], &message[..length]].concat())
}

/// The other side's protocol.
fn read(state: &mut HandshakeState, packet: &[u8]) -> Option<u32> {
    let (message, mut payload) = (packet.get(1 + size_of::<SessionId>()..)?, [0; ROOM]);
    let length = state.read_message(message.get(..message.len().min(ROOM))?, &mut payload).ok()?;
    payload[..length].first_chunk().copied().map(u32::from_be_bytes)
}

impl Knock {
    pub fn new(
        invite: &Invite,
        own: Key,
        id: SessionId,
        protocol: u32,
        seed: Seed,
    ) -> Option<Self> {
        let mut state = state(invite, id, own, Some(invite.host), seed)?;
        let mut packet = write(&mut state, kind::KNOCK, id, protocol)?;
        packet.extend(&invite.derive("stamp", &packet)[..STAMP]);
        Some(Self { id, packet, state })
    }

    pub(super) fn is_stamped(invite: &Invite, packet: &[u8]) -> bool {
        let Some((body, stamp)) = packet.split_last_chunk::<STAMP>() else { return false };
        let wanted = invite.derive("stamp", body);
        stamp.iter().zip(wanted).fold(0, |differs, (one, other)| differs | one ^ other) == 0
    }

    /// The host's protocol, if `packet` is its answer. Anything else leaves the knock as it was.
    pub fn hear(&mut self, packet: &[u8]) -> Option<u32> {
        read(&mut self.state, packet)
    }

    pub fn into_pipe(self, now: u64) -> Option<Pipe> {
        Some(Pipe::new(self.id, self.state.into_stateless_transport_mode().ok()?, now))
    }
}

impl Welcome {
    pub fn new(
        invite: &Invite,
        own: Key,
        knock: &[u8],
        protocol: u32,
        seed: Seed,
        now: u64,
    ) -> Option<Self> {
        let id = *knock.get(1..)?.first_chunk()?;
        let mut state = state(invite, id, own, None, seed)?;
        let theirs = read(&mut state, knock.split_last_chunk::<STAMP>()?.0)?;
        let guest = Seed(state.get_remote_static()?.try_into().ok()?);
        let packet = write(&mut state, kind::WELCOME, id, protocol)?;
        let pipe = Pipe::new(id, state.into_stateless_transport_mode().ok()?, now);
        Some(Self { guest, protocol: theirs, packet, pipe })
    }
}
