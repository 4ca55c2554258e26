//! The host's channels: it answers knocks, and turns packets into each guest's messages.

use std::collections::VecDeque;

use super::handshake::{Knock, Welcome};
use super::invite::{Invite, Post, kind};
use super::limits::{CHANNELS, HANDSHAKES, MESSAGES, Meter, PACKET_TO_HOST};
use super::message::{PROTOCOL, Refusal, ToGuest, ToHost};
use super::pipe::{MAILBOX, Pipe, SessionId};
use crate::engine::Chance;
use crate::save::online::Key;
use crate::save::{json, read};

/// How many sessions are remembered, so that a recorded knock is not answered again.
const MEMORY: usize = 512;

pub struct Switchboard {
    pub invite: Invite,
    key: Key,
    chance: Chance,
    lines: Vec<Line>,
    answered: VecDeque<SessionId>,
    knocks: Meter,
    posts: Vec<Post>,
}

pub struct Line {
    pub guest: Key,
    pub state: State,
    pub is_watching: bool,
    pub remarks: Meter,
    pipe: Pipe,
    topic: String,
    messages: Meter,
}

#[derive(PartialEq)]
pub enum State {
    /// With the answer to its knock. Anyone can repeat a knock, so this proves nothing yet.
    Welcomed(Vec<u8>),
    AtTheDoor,
    Seated,
    /// It is being told why it has to go.
    Parting,
}

impl Line {
    pub fn send(&mut self, message: &ToGuest) {
        self.pipe.send(json(message));
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.state = if refusal.is_final() { State::Parting } else { State::AtTheDoor };
        self.send(&ToGuest::Refused(refusal));
    }

    fn is_live(&self) -> bool {
        matches!(self.state, State::AtTheDoor | State::Seated)
    }
}

impl Switchboard {
    pub fn new(key: Key, chance: Chance) -> Self {
        let (lines, answered, knocks, posts) = Default::default();
        Self { invite: Invite::of(key), key, chance, lines, answered, knocks, posts }
    }

    pub fn line(&mut self, guest: Key) -> Option<&mut Line> {
        self.lines.iter_mut().find(|line| line.guest == guest && line.is_live())
    }

    pub fn seated(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.state == State::Seated)
    }

    pub fn live(&mut self) -> impl Iterator<Item = &mut Line> {
        self.lines.iter_mut().filter(|line| line.is_live())
    }

    /// Who sent `packet`, and the messages in it that are well formed and not too many.
    pub fn receive(&mut self, packet: &[u8], now: u64) -> Option<(Key, Vec<ToHost>)> {
        let (&kind, rest) = packet.split_first().filter(|_| packet.len() <= PACKET_TO_HOST)?;
        let id: SessionId = *rest.first_chunk()?;
        if kind == kind::KNOCK {
            self.answer(id, packet, now);
            return None;
        }
        let index = self.lines.iter().position(|it| it.pipe.id == id && kind == kind::SEALED)?;
        let line = &mut self.lines[index];
        let texts = line.pipe.receive(packet, now).filter(|_| line.state != State::Parting)?;
        let admitted = texts.iter().filter(|_| line.messages.admits(MESSAGES, now));
        let heard = (line.guest, admitted.filter_map(|text| read(text).ok()).collect());
        if let State::Welcomed(_) = line.state {
            self.replace_with(index);
        }
        Some(heard)
    }

    /// Makes the line at `index` its guest's only one.
    fn replace_with(&mut self, index: usize) {
        let guest = self.lines[index].guest;
        if let Some(earlier) = self.line(guest) {
            earlier.refuse(Refusal::Replaced);
        }
        self.lines[index].state = State::AtTheDoor;
        // An earlier handshake's packets may still be on their way.
        self.lines.retain(|it| it.guest != guest || !matches!(it.state, State::Welcomed(_)));
    }

    fn answer(&mut self, id: SessionId, knock: &[u8], now: u64) {
        if !Knock::is_stamped(&self.invite, knock) {
            return;
        }
        if !self.answered.contains(&id) && self.knocks.admits(HANDSHAKES, now) {
            self.open(id, knock, now);
        }
        let line = self.lines.iter().find(|line| line.pipe.id == id);
        if let Some(Line { state: State::Welcomed(packet), topic, .. }) = line {
            self.posts.push(Post { topic: topic.clone(), packet: packet.clone(), is_kept: false });
        }
    }

    fn open(&mut self, id: SessionId, knock: &[u8], now: u64) {
        let welcome =
            Welcome::new(&self.invite, self.key, knock, PROTOCOL, self.chance.seed(), now);
        let Some(Welcome { guest, protocol, packet, pipe }) = welcome else { return };
        let topic = self.invite.guest_topic(&id[..MAILBOX]);
        if protocol != PROTOCOL {
            // The answer names ours, which is all that the guest needs.
            return self.posts.push(Post { topic, packet, is_kept: false });
        }
        self.answered.truncate(MEMORY);
        self.answered.push_front(id);
        let idlest = self.lines.iter().position(|line| line.state != State::Seated);
        if let Some(idlest) = idlest.filter(|_| self.lines.len() >= CHANNELS) {
            self.lines.remove(idlest);
        }
        let (state, remarks, messages) =
            (State::Welcomed(packet), Meter::default(), Meter::default());
        self.lines.push(Line { guest, state, is_watching: true, remarks, pipe, topic, messages });
    }

    pub fn drop_lost(&mut self, now: u64) {
        self.lines.retain(|line| !line.pipe.is_lost(now));
    }

    pub fn announce(&mut self, packet: Vec<u8>, is_kept: bool) {
        self.posts.push(Post { topic: self.invite.common_topic(), packet, is_kept });
    }

    pub fn posts(&mut self, now: u64) -> Vec<Post> {
        for line in self.lines.iter_mut().filter(|it| !matches!(it.state, State::Welcomed(_))) {
            let post = |packet| Post { topic: line.topic.clone(), packet, is_kept: false };
            self.posts.extend(line.pipe.packets(now).into_iter().map(post));
        }
        std::mem::take(&mut self.posts)
    }
}
