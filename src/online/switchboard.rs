//! The host's channels: it answers knocks, turns packets into each guest's messages, and bundles
//! its own.

use std::collections::VecDeque;

use super::bundle::{Commons, PADDING, pack};
use super::handshake::{Knock, Welcome};
use super::invite::{Invite, Post, kind};
use super::limits::{CHANNELS, HANDSHAKES, MESSAGES, Meter, NOTICES, PACKET_TO_GUEST, RELAYS};
use super::message::{Gaze, PROTOCOL, Refusal, ToGuest, ToHost};
use super::pipe::{MAILBOX, Message, Pipe, SessionId};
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
    /// What goes out apart from the bundles, with its relay.
    notices: Vec<(usize, Post)>,
    notice_rate: Meter,
    bundle_topic: String,
}

pub struct Line {
    pub guest: Key,
    pub state: State,
    /// With when it was said.
    pub gaze: (Gaze, u64),
    /// It gets no step until it has had one.
    pub needs_snapshot: bool,
    pub remarks: Meter,
    pipe: Pipe,
    /// Where it was last heard, and so where it is answered.
    relay: usize,
    messages: Meter,
}

#[derive(PartialEq)]
pub enum State {
    /// With the answer to its knock, and the relays that are owed that. Anyone can repeat a knock,
    /// so this proves nothing yet.
    Welcomed(Vec<u8>, [bool; RELAYS]),
    AtTheDoor,
    Admitted,
    /// It is being told why it has to go.
    Parting,
}

impl Line {
    pub fn send(&mut self, message: &ToGuest) {
        self.pipe.send(Message::Own(json(message)));
    }

    pub fn forward(&mut self, message: &Message) {
        self.pipe.send(message.clone());
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.state = if refusal.is_final() { State::Parting } else { State::AtTheDoor };
        self.send(&ToGuest::Refused(refusal));
    }

    fn is_live(&self) -> bool {
        matches!(self.state, State::AtTheDoor | State::Admitted)
    }

    fn is_due(&self, relay: usize, now: u64) -> bool {
        match self.state {
            State::Welcomed(_, owed) => owed[relay],
            _ => self.relay == relay && self.pipe.is_due(now),
        }
    }
}

pub fn public(message: &ToGuest) -> Message {
    Message::Public(json(message).into())
}

impl Switchboard {
    pub fn new(invite: Invite, key: Key, chance: Chance) -> Self {
        let (lines, answered, knocks, notices, notice_rate) = Default::default();
        let bundle_topic = invite.bundle_topic();
        Self { invite, key, chance, lines, answered, knocks, notices, notice_rate, bundle_topic }
    }

    pub fn line(&mut self, guest: Key) -> Option<&mut Line> {
        self.lines.iter_mut().find(|line| line.guest == guest && line.is_live())
    }

    pub fn admitted(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.state == State::Admitted)
    }

    pub fn admitted_mut(&mut self) -> impl Iterator<Item = &mut Line> {
        self.lines.iter_mut().filter(|line| line.state == State::Admitted)
    }

    pub fn is_here(&self, guest: Key) -> bool {
        self.admitted().any(|line| line.guest == guest)
    }

    /// Who sent `packet`, and the messages in it that are well formed and not too many.
    pub fn receive(&mut self, packet: &[u8], relay: usize, now: u64) -> Option<(Key, Vec<ToHost>)> {
        let (&kind, rest) = packet.split_first()?;
        let id: SessionId = *rest.first_chunk()?;
        if kind == kind::KNOCK {
            self.answer(id, packet, relay, now);
            return None;
        }
        let index = self.lines.iter().position(|it| it.pipe.id == id && kind == kind::SEALED)?;
        let line = &mut self.lines[index];
        let texts = line.pipe.receive(packet, &[], now).filter(|_| line.state != State::Parting)?;
        line.relay = relay;
        let admitted = texts.iter().filter(|_| line.messages.admits(MESSAGES, now));
        let heard = (line.guest, admitted.filter_map(|text| read(text).ok()).collect());
        if let State::Welcomed(..) = line.state {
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
        self.lines.retain(|it| it.guest != guest || !matches!(it.state, State::Welcomed(..)));
    }

    fn answer(&mut self, id: SessionId, knock: &[u8], relay: usize, now: u64) {
        if !Knock::is_stamped(&self.invite, knock) {
            return;
        }
        if !self.answered.contains(&id) && self.knocks.admits(HANDSHAKES, now) {
            self.open(id, knock, relay, now);
        }
        let line = self.lines.iter_mut().find(|line| line.pipe.id == id);
        if let Some(Line { state: State::Welcomed(_, owed), .. }) = line {
            owed[relay] = true;
        }
    }

    fn open(&mut self, id: SessionId, knock: &[u8], relay: usize, now: u64) {
        let welcome =
            Welcome::new(&self.invite, self.key, knock, PROTOCOL, self.chance.seed(), now);
        let Some(Welcome { guest, protocol, packet, pipe }) = welcome else { return };
        if protocol != PROTOCOL {
            // The answer names ours, which is all that the guest needs.
            if self.notice_rate.admits(NOTICES, now) {
                self.notify(relay, self.invite.guest_topic(&id[..MAILBOX]), packet);
            }
            return;
        }
        self.answered.truncate(MEMORY);
        self.answered.push_front(id);
        let idlest = self.lines.iter().position(|line| line.state != State::Admitted);
        if let Some(idlest) = idlest.filter(|_| self.lines.len() >= CHANNELS) {
            self.lines.remove(idlest);
        }
        self.lines.push(Line {
            guest,
            state: State::Welcomed(packet, [false; RELAYS]),
            gaze: (Gaze::Table, now),
            needs_snapshot: true,
            remarks: Meter::default(),
            pipe,
            relay,
            messages: Meter::default(),
        });
    }

    pub fn drop_lost(&mut self, now: u64) {
        self.lines.retain(|line| !line.pipe.is_lost(now));
    }

    pub fn hang_up(&mut self, guest: Key) {
        self.lines.retain(|line| line.guest != guest);
    }

    /// Tells those who are waiting at `relay` to knock.
    pub fn greet(&mut self, relay: usize) {
        self.notices.retain(|it| it.0 != relay);
        self.notify(relay, self.invite.common_topic(), vec![kind::AWAKE]);
    }

    fn notify(&mut self, relay: usize, topic: String, packet: Vec<u8>) {
        self.notices.push((relay, Post { topic, packet, is_kept: false }));
    }

    /// The next packet for `relay`, if any is due.
    pub fn post(&mut self, relay: usize, now: u64) -> Option<Post> {
        if let Some(index) = self.notices.iter().position(|it| it.0 == relay) {
            return Some(self.notices.remove(index).1);
        }
        // Once one is due, all speak, so that their heartbeats keep in step.
        self.lines.iter().find(|line| line.is_due(relay, now))?;
        let (mut commons, mut room) = (Commons::default(), PACKET_TO_GUEST - 2 * PADDING);
        let (mut packets, mut drafts) = (Vec::new(), Vec::new());
        for line in &mut self.lines {
            match &mut line.state {
                State::Welcomed(packet, owed) => {
                    if owed[relay] && room > packet.len() + 2 {
                        (owed[relay], room) = (false, room - packet.len() - 2);
                        packets.push(packet.clone());
                    }
                }
                _ if line.relay != relay => {}
                _ => drafts.extend(line.pipe.draft(&mut commons, &mut room, now).zip(Some(line))),
            }
        }
        let (key, commons) = commons.sealed(self.chance.seed());
        packets.extend(drafts.into_iter().filter_map(|(draft, line)| line.pipe.seal(draft, &key)));
        // A long message needs a bundle to itself, so each line gets its turn to be first.
        self.lines.rotate_left(1);
        let packet = pack(&commons, packets.into_iter());
        Some(Post { topic: self.bundle_topic.clone(), packet, is_kept: false })
    }
}
