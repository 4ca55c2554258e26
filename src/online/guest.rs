//! A guest's side of a table: it knocks until the host answers, and keeps what it is told.

use super::handshake::Knock;
use super::invite::{Invite, Post, kind};
use super::limits::{HEARTBEAT, PACKET_TO_GUEST, PACKET_TO_HOST, SILENCE};
use super::message::{Lobby, PROTOCOL, Refusal, ToGuest, ToHost};
use super::pipe::{MAILBOX, Pipe, SessionId};
use super::snapshot::{Ending, Snapshot, Step, TimeLeft};
use crate::engine::{Chance, Player, Seed, name};
use crate::save::online::{Key, Remark};
use crate::save::{json, read};

/// Milliseconds: between repeats of a knock, and before a new one takes its place.
const KNOCK_AGAIN: u64 = 700;
const KNOCK_LIFE: u64 = SILENCE - 2 * KNOCK_AGAIN;
/// After this much quiet it knocks, in case the host has forgotten the channel.
const DOUBT: u64 = 2 * HEARTBEAT + 500;

/// What the host has said of the game.
#[derive(Debug, PartialEq)]
pub enum Notice {
    Overview(String),
    Snapshot(Snapshot),
    Step(Step),
    Time(TimeLeft),
    Ending(Ending),
}

pub struct Guest {
    pub refusal: Option<Refusal>,
    pub lobby: Option<Lobby>,
    pub snapshot: Option<Snapshot>,
    pub chat: Vec<Remark>,
    overview: String,
    time: Option<TimeLeft>,
    ending: Option<Ending>,
    invite: Invite,
    key: Key,
    name: Option<String>,
    is_watching: bool,
    chance: Chance,
    id: SessionId,
    pipe: Option<Pipe>,
    /// With when it was made.
    knock: Option<(Knock, u64)>,
    knock_at: u64,
    /// The host may have started afresh.
    is_doubtful: bool,
    topic: String,
}

impl Guest {
    pub fn new(invite: Invite, key: Key, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let random = chance.seed().0;
        Self {
            refusal: None,
            lobby: None,
            overview: String::new(),
            time: None,
            snapshot: None,
            ending: None,
            chat: Vec::new(),
            invite,
            key,
            name: None,
            is_watching: true,
            chance,
            id: std::array::from_fn(|index| random[index]),
            pipe: None,
            knock: None,
            knock_at: 0,
            is_doubtful: false,
            topic: invite.host_topic(),
        }
    }

    /// What to subscribe to.
    pub fn topics(&self) -> Vec<String> {
        vec![self.invite.guest_topic(&self.id[..MAILBOX]), self.invite.common_topic()]
    }

    /// What has been said of the game so far, for a table that has only now been set up.
    pub fn so_far(&self) -> Vec<Notice> {
        let notices = [
            Some(Notice::Overview(self.overview.clone())),
            self.snapshot.clone().map(Notice::Snapshot),
            self.time.map(Notice::Time),
            self.ending.clone().map(Notice::Ending),
        ];
        notices.into_iter().flatten().collect()
    }

    pub fn hears_host(&self, now: u64) -> bool {
        self.pipe.as_ref().is_some_and(|pipe| pipe.quiet_for(now) <= DOUBT)
    }

    pub fn is_turned_away(&self) -> bool {
        self.refusal.as_ref().is_some_and(Refusal::is_final)
    }

    /// The relay has been reached, for the first time or again.
    pub fn wake(&mut self) {
        self.is_doubtful = true;
    }

    pub fn send(&mut self, message: &ToHost) {
        match message {
            ToHost::Join(name) => self.name.clone_from(name),
            &ToHost::Watching(is_watching) => self.is_watching = is_watching,
            _ => {}
        }
        // The host would never confirm a packet that is too large, and all else would wait for it.
        let text = Some(json(message)).filter(|text| text.len() <= PACKET_TO_HOST / 2);
        if let Some((pipe, text)) = self.pipe.as_mut().zip(text) {
            pipe.send(text);
        }
    }

    pub fn receive(&mut self, packet: &[u8], now: u64) -> Vec<Notice> {
        let is_heard = packet.len() <= PACKET_TO_GUEST && !self.is_turned_away();
        let Some((&kind, rest)) = packet.split_first().filter(|_| is_heard) else {
            return Vec::new();
        };
        let pipe = self.pipe.as_mut().filter(|pipe| rest.starts_with(&pipe.id));
        match kind {
            kind::AWAKE => self.is_doubtful = true,
            kind::CLOSED if self.invite.is_closed_by(rest) => self.refusal = Some(Refusal::Closed),
            kind::WELCOME => self.enter(packet, now),
            kind::SEALED => {
                let Some(texts) = pipe.and_then(|pipe| pipe.receive(packet, now)) else {
                    return Vec::new();
                };
                self.is_doubtful = false;
                return texts.iter().filter_map(|text| self.hear(read(text).ok()?)).collect();
            }
            _ => {}
        }
        Vec::new()
    }

    fn enter(&mut self, welcome: &[u8], now: u64) {
        let knock = self.knock.as_mut().filter(|(knock, _)| welcome[1..].starts_with(&knock.id));
        match knock.and_then(|(knock, _)| knock.hear(welcome)) {
            None => return,
            Some(PROTOCOL) => {}
            Some(..PROTOCOL) => return self.refusal = Some(Refusal::HostIsOld),
            Some(_) => return self.refusal = Some(Refusal::GuestIsOld),
        }
        let Some(mut pipe) = self.knock.take().and_then(|(it, _)| it.into_pipe(now)) else {
            return;
        };
        pipe.send(json(&ToHost::Join(self.name.clone())));
        // A move quotes its prompt, so one that did get through is not made twice.
        let unconfirmed = self.pipe.iter().flat_map(Pipe::unconfirmed);
        let is_worth_repeating = |text: &&String| {
            matches!(read(text), Ok(ToHost::Act(_) | ToHost::Say(_) | ToHost::Hinted(_)))
        };
        unconfirmed.filter(is_worth_repeating).for_each(|text| pipe.send(text.clone()));
        pipe.send(json(&ToHost::Watching(self.is_watching)));
        (self.pipe, self.is_doubtful) = (Some(pipe), false);
    }

    fn hear(&mut self, message: ToGuest) -> Option<Notice> {
        match message {
            ToGuest::Refused(Refusal::NeedsName(_, host))
                if !name::is_storable(&host, Player::NAME_LIMIT) => {}
            ToGuest::Refused(refusal) => self.refusal = Some(refusal),
            ToGuest::Lobby(lobby) => {
                lobby.check().ok()?;
                // A new game's snapshot follows, and the old one stays on show until then.
                self.snapshot.take_if(|_| lobby.deal.is_none());
                (self.lobby, self.refusal) = (Some(lobby), None);
            }
            ToGuest::Overview(overview) => {
                self.overview.clone_from(&overview);
                return Some(Notice::Overview(overview));
            }
            ToGuest::Time(time) => return Some(Notice::Time(*self.time.insert(time))),
            ToGuest::Snapshot(snapshot) => {
                self.time = None;
                return Some(Notice::Snapshot(self.snapshot.insert(snapshot).clone()));
            }
            ToGuest::Step(step) => {
                self.snapshot.as_mut()?.advance(&step);
                return Some(Notice::Step(step));
            }
            ToGuest::Ending(ending) => {
                return Some(Notice::Ending(self.ending.insert(ending).clone()));
            }
            ToGuest::Chat(chat) => {
                self.chat.clear();
                chat.into_iter().filter(Remark::is_fit).for_each(|it| it.file_in(&mut self.chat));
            }
            ToGuest::Said(remark) if remark.is_fit() => remark.file_in(&mut self.chat),
            ToGuest::Said(_) => {}
        }
        None
    }

    /// What is due to be published. Call it after each change, and a few times a second.
    pub fn posts(&mut self, now: u64) -> Vec<Post> {
        if self.is_turned_away() {
            return Vec::new();
        }
        let mut packets = self.pipe.as_mut().map(|pipe| pipe.packets(now)).unwrap_or_default();
        if (self.is_doubtful || !self.hears_host(now)) && now >= self.knock_at {
            self.knock_at = now + KNOCK_AGAIN;
            packets.extend(self.knock(now));
        }
        let post = |packet| Post { topic: self.topic.clone(), packet, is_kept: false };
        packets.into_iter().map(post).collect()
    }

    fn knock(&mut self, now: u64) -> Option<Vec<u8>> {
        if self.knock.as_ref().is_none_or(|&(_, made_at)| now > made_at + KNOCK_LIFE) {
            let count = u32::from_be_bytes(*self.id.last_chunk()?).wrapping_add(1);
            self.id[MAILBOX..].copy_from_slice(&count.to_be_bytes());
            let knock = Knock::new(&self.invite, self.key, self.id, PROTOCOL, self.chance.seed())?;
            self.knock = Some((knock, now));
        }
        Some(self.knock.as_ref()?.0.packet.clone())
    }
}
