//! The host's end: it runs the room, stores it, and stands between its session and the guests.

use super::uplink::{RelayStatus, Uplink};
use crate::engine::{Seed, name};
use crate::online::{Host, Incoming, Lobby};
use crate::play::event::{Attention, Event, LobbyAction, Millis, NetEvent};
use crate::play::line::{FromLine, LineState, ToLine};
use crate::play::machine::{AnySession, Context, Machine};
use crate::play::timer::earliest;
use crate::save::Saves;
use crate::save::online::{Room, Visits, Who};

pub struct Hosting {
    host: Host,
    uplink: Uplink,
    session: Option<Box<dyn AnySession>>,
    stored: Room,
    /// What the session was last told.
    line: Option<LineState>,
    /// Another tab has taken the table up, or this one has closed it.
    has_let_go: bool,
}

impl Hosting {
    /// Takes up the table that this device hosts, if there is one, from any other tab.
    pub fn take_up(saves: &mut dyn Saves, seed: Seed, now: Millis) -> Option<Self> {
        let mut room: Room = saves.load(Room::KEY)?;
        room.openings = room.openings.wrapping_add(1);
        let _ = saves.save(Room::KEY, &room);
        let host = Host::new(room.clone(), seed, now);
        let uplink = Uplink::new(vec![host.invite().host_topic()], room.relay.clone());
        Some(Self { host, uplink, session: None, stored: room, line: None, has_let_go: false })
    }

    pub fn room(&self) -> &Room {
        &self.host.room
    }

    pub fn lobby(&self) -> &Option<Lobby> {
        self.host.told()
    }

    pub fn relay(&self) -> &RelayStatus {
        &self.uplink.status
    }

    /// The end of the table's link, once a relay has answered.
    pub fn address(&self) -> Option<String> {
        Some(format!("{}/{}", self.room().relay.as_ref()?, self.host.invite().code()))
    }

    pub fn has_let_go(&self) -> bool {
        self.has_let_go
    }

    fn let_go(&mut self, context: &mut Context) {
        if let Some(mut session) = self.session.take() {
            session.handle(Event::Attention(Attention::AWAY), context);
        }
        self.has_let_go = true;
        self.uplink.close(context);
    }

    fn hear(&mut self, event: NetEvent, context: &mut Context) {
        for incoming in self.uplink.hear(event, context) {
            let Incoming::Packet(packet) = incoming else {
                if let RelayStatus::Reached(relay) = &self.uplink.status {
                    self.host.room.relay = Some(relay.clone());
                }
                self.host.wake(context.now);
                continue;
            };
            for request in self.host.receive(&packet, context.now) {
                self.session
                    .iter_mut()
                    .for_each(|it| it.hear(FromLine::Guest(request.clone()), context));
            }
            self.pass_on();
        }
    }

    fn act(&mut self, action: LobbyAction, context: &mut Context) {
        let room = &mut self.host.room;
        match action {
            LobbyAction::Say(text) => self.host.say(Who::Host, &text),
            LobbyAction::Name(typed) => {
                let name = name::tidy(&typed);
                if room.rename_host(&name).is_ok() {
                    context.saves.amend(Visits::KEY, |visits: &mut Visits| visits.name = name);
                }
            }
            LobbyAction::AddBot(name, level) => _ = room.add(&name, Who::Bot(level)),
            LobbyAction::SetLevel(place, level) => {
                if let Some(Who::Bot(old)) =
                    room.members.get_mut(place.index()).map(|it| &mut it.who)
                {
                    *old = level;
                }
            }
            LobbyAction::Remove(place, who) => {
                let place = if let Who::Bot(_) = who { Some(place) } else { room.place_of(who) };
                place.into_iter().for_each(|place| self.host.remove(place));
            }
            LobbyAction::AllowHints(allows_hints) => room.allows_hints = allows_hints,
            LobbyAction::Leave => {
                self.host.close();
                self.uplink.publish(self.host.posts(context.now), context);
                self.let_go(context);
                [Room::KEY, Room::SERIES].into_iter().for_each(|key| context.saves.remove(key));
            }
        }
    }

    /// Hands the guests what the session has for them.
    fn pass_on(&mut self) {
        let host = &mut self.host;
        for message in self.session.iter_mut().flat_map(|session| session.take_outbox()) {
            match message {
                ToLine::SitDown(deal, lineup) => host.sit_down(deal, &lineup),
                ToLine::ClearTable => host.clear_table(),
                ToLine::Silence(seats) => host.silenced = seats,
                ToLine::Overview(overview) => host.set_overview(overview),
                ToLine::Show(snapshot) => host.show(snapshot),
                ToLine::Step(seat, step) => host.step(seat, step),
                ToLine::Time(seat, time) => host.time(seat, time),
                ToLine::End(seat, ending) => host.end(seat, ending),
                ToLine::Tell(_) => {}
            }
        }
    }

    fn send(&mut self, context: &mut Context) {
        self.pass_on();
        if self.stored != self.host.room {
            self.stored = self.host.room.clone();
            let _ = context.saves.save(Room::KEY, &self.stored);
        }
        self.uplink.publish(self.host.posts(context.now), context);
    }

    fn settle(&mut self, context: &mut Context) {
        self.send(context);
        let line = self.host.told().as_ref().map(|lobby| LineState {
            is_up: self.uplink.is_reached(),
            is_any_guest_watching: self.host.is_any_guest_watching(),
            absent: lobby.absent,
            roster: Some(lobby.players.clone()),
            allows_hints: lobby.allows_hints,
        });
        if let Some((session, state)) = self.session.as_mut().zip(line)
            && self.line.as_ref() != Some(&state)
        {
            session.hear(FromLine::State(self.line.insert(state).clone()), context);
            self.send(context);
        }
    }
}

impl Machine for Hosting {
    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            _ if self.has_let_go => {}
            Event::Time if context.saves.is_stale(Room::KEY) => self.let_go(context),
            Event::Net(event) => self.hear(event, context),
            Event::Lobby(action) => self.act(action, context),
            event => {
                if let Event::Time = event {
                    self.uplink.pass_time(context);
                }
                if let Some(session) = &mut self.session {
                    session.handle(event, context);
                }
            }
        }
        if !self.has_let_go {
            self.settle(context);
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        earliest([self.uplink.next_deadline(), self.session().and_then(Machine::next_deadline)])
    }

    fn session(&self) -> Option<&dyn AnySession> {
        self.session.as_deref()
    }

    fn attach(&mut self, session: Box<dyn AnySession>) {
        (self.session, self.line) = (Some(session), None);
    }
}
