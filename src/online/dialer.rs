//! A guest's channel: it knocks at every relay until the host answers at one, and keeps to that.

use super::bundle::{Commons, chunks};
use super::handshake::Knock;
use super::invite::{Invite, Post, kind};
use super::limits::{DOUBT, PACKET_TO_HOST, RELAYS, SILENCE};
use super::message::PROTOCOL;
use super::pipe::{MAILBOX, Message, Pipe, SessionId};
use crate::engine::{Chance, Seed};
use crate::save::online::Key;

/// Milliseconds between repeats of a knock: at first, and once so many have had no answer.
const KNOCK_AGAIN: (u64, u64) = (700, 2100);
const EAGER_KNOCKS: u32 = 14;
/// The host forgets an answer that is not taken up, so a knock is replaced before that.
const KNOCK_LIFE: u64 = SILENCE - 2 * KNOCK_AGAIN.0;

pub enum Heard {
    Messages(Vec<String>),
    /// There is a new channel. With what the last one had yet to deliver.
    Welcome(Vec<String>),
    /// The host speaks this one.
    OtherProtocol(u32),
}

pub struct Dialer {
    pub invite: Invite,
    key: Key,
    chance: Chance,
    id: SessionId,
    pipe: Option<Pipe>,
    /// Where the channel was opened.
    relay: usize,
    /// With when it was made.
    knock: Option<(Knock, u64)>,
    /// For each relay: when to knock next, and how many knocks have gone unanswered.
    knocks: [(u64, u32); RELAYS],
    /// The host may have started afresh.
    is_doubtful: bool,
    topic: String,
}

impl Dialer {
    pub fn new(invite: Invite, key: Key, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let random = chance.seed().0;
        let (pipe, relay, knock, knocks, is_doubtful) = Default::default();
        let (id, topic) = (std::array::from_fn(|index| random[index]), invite.host_topic());
        Self { invite, key, chance, id, pipe, relay, knock, knocks, is_doubtful, topic }
    }

    pub fn topics(&self) -> Vec<String> {
        let Self { invite, id, .. } = self;
        vec![invite.guest_topic(&id[..MAILBOX]), invite.bundle_topic(), invite.common_topic()]
    }

    /// The relay at which the host is heard, if it is.
    pub fn route(&self, now: u64) -> Option<usize> {
        self.pipe.as_ref().filter(|pipe| now <= pipe.heard_at() + DOUBT).map(|_| self.relay)
    }

    /// Knocks at `relay` at once, since the host may have started afresh.
    pub fn wake(&mut self, relay: usize) {
        (self.is_doubtful, self.knocks[relay]) = (true, (0, 0));
    }

    /// Looks for another host from now on.
    pub fn turn_to(&mut self, host: Key) {
        (self.invite.host, self.pipe, self.knock, self.knocks) =
            (host, None, None, Default::default());
    }

    pub fn send(&mut self, text: String) {
        // The host would never confirm a packet that is too large, and all else would wait for it.
        if let Some(pipe) = self.pipe.as_mut().filter(|_| text.len() <= PACKET_TO_HOST / 2) {
            pipe.send(Message::Own(text));
        }
    }

    pub fn receive(&mut self, packet: &[u8], relay: usize, now: u64) -> Vec<Heard> {
        let Some((&kind::BUNDLE, rest)) = packet.split_first() else {
            return Vec::from_iter(self.open(packet, &[], relay, now));
        };
        let mut chunks = chunks(rest);
        let commons = chunks.next().unwrap_or_default();
        chunks.filter_map(|packet| self.open(packet, commons, relay, now)).collect()
    }

    fn open(&mut self, packet: &[u8], commons: &[u8], relay: usize, now: u64) -> Option<Heard> {
        let (&kind, rest) = packet.split_first()?;
        if kind == kind::SEALED {
            let pipe = self.pipe.as_mut().filter(|pipe| rest.starts_with(&pipe.id))?;
            let messages = pipe.receive(packet, commons, now)?;
            (self.is_doubtful, self.knocks) = Default::default();
            return Some(Heard::Messages(messages));
        }
        let is_answered =
            |it: &&mut (Knock, u64)| kind == kind::WELCOME && rest.starts_with(&it.0.id);
        let protocol = self.knock.as_mut().filter(is_answered)?.0.hear(packet)?;
        if protocol != PROTOCOL {
            return Some(Heard::OtherProtocol(protocol));
        }
        let earlier = self.pipe.replace(self.knock.take()?.0.into_pipe(now)?);
        (self.relay, self.is_doubtful) = (relay, false);
        Some(Heard::Welcome(
            earlier.iter().flat_map(Pipe::unconfirmed).map(str::to_owned).collect(),
        ))
    }

    /// The next packet for `relay`, if any is due.
    pub fn post(&mut self, relay: usize, now: u64) -> Option<Post> {
        let packet = self.knock(relay, now).or_else(|| {
            let is_due = |it: &&mut Pipe| self.relay == relay && it.is_due(now);
            // A channel that the host has given up is kept only for what it has yet to deliver.
            let pipe = self.pipe.as_mut().filter(is_due).filter(|it| !it.is_lost(now))?;
            let draft = pipe.draft(&mut Commons::default(), &mut { PACKET_TO_HOST }, now)?;
            pipe.seal(draft, &[0; 32])
        })?;
        Some(Post { topic: self.topic.clone(), packet, is_kept: false })
    }

    fn knock(&mut self, relay: usize, now: u64) -> Option<Vec<u8>> {
        let (knock_at, count) = self.knocks[relay];
        if now < knock_at || !self.is_doubtful && self.route(now).is_some() {
            return None;
        }
        let pause = if count < EAGER_KNOCKS { KNOCK_AGAIN.0 } else { KNOCK_AGAIN.1 };
        self.knocks[relay] = (now + pause, count.saturating_add(1));
        if self.knock.as_ref().is_none_or(|&(_, made_at)| now > made_at + KNOCK_LIFE) {
            let count = u32::from_be_bytes(*self.id.last_chunk()?).wrapping_add(1);
            self.id[MAILBOX..].copy_from_slice(&count.to_be_bytes());
            let knock = Knock::new(&self.invite, self.key, self.id, PROTOCOL, self.chance.seed())?;
            self.knock = Some((knock, now));
        }
        Some(self.knock.as_ref()?.0.packet.clone())
    }
}
