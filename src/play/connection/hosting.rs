//! The host's end: it runs the room, stores it, and stands between its session and the guests.

use super::courier;
use super::uplink::{RelayStatus, Uplink};
use crate::engine::{Seed, name};
use crate::online::limits::{RELAYS, SILENCE};
use crate::online::{Claim, Host, Incoming, Invite, Lobby};
use crate::play::event::{Attention, Event, LobbyAction, Millis, NetEvent};
use crate::play::line::{FromLine, LineState, Seated, ToLine};
use crate::play::machine::{AnySession, Context, Machine};
use crate::play::timer::earliest;
use crate::save::online::{HandoverState, Room, Visit, Visits, Who};
use crate::save::{SIZE_LIMIT, Saves};

pub struct Hosting {
    host: Host,
    uplink: Uplink,
    session: Option<Box<dyn AnySession>>,
    stored: Room,
    /// That of its entry, when this last looked.
    revision: u32,
    /// What the session was last told.
    line: Option<LineState>,
    departure: Option<Departure>,
    is_hidden: bool,
    /// The date of the last event. The loop's own clock may stand still while a device sleeps.
    last_awake: u64,
}

/// Why this page hosts no more.
#[derive(Clone, Debug, PartialEq)]
pub enum Departure {
    OtherTab,
    Closed,
    /// The table has another host, and this device is a guest at this address.
    Succeeded(String),
}

impl Hosting {
    /// Takes up the table that this device hosts, if there is one, from any other tab.
    pub fn take_up(saves: &mut dyn Saves, seed: Seed, now: Millis) -> Option<Self> {
        let mut stored: Room = saves.load(Room::KEY)?;
        stored.openings = stored.openings.wrapping_add(1);
        let _ = saves.save(Room::KEY, &stored);
        let host = Host::new(stored.clone(), seed, now);
        let uplink = Uplink::new(host.topics(), stored.relay.clone());
        let (session, line, departure, is_hidden, last_awake) = Default::default();
        Some(Self {
            host,
            uplink,
            session,
            stored,
            revision: saves.revision(Room::KEY),
            line,
            departure,
            is_hidden,
            last_awake,
        })
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn room(&self) -> &Room {
        &self.host.room
    }

    pub fn lobby(&self) -> &Option<Lobby> {
        self.host.lobby()
    }

    pub fn relay(&self) -> RelayStatus {
        self.uplink.status()
    }

    /// The end of the table's link, once a relay has answered.
    pub fn address(&self) -> Option<String> {
        Some(self.host.invite().address(self.room().relay.as_ref()?))
    }

    pub fn departure(&self) -> &Option<Departure> {
        &self.departure
    }

    /// Whether another tab has taken the table up. A page that lists saves may have noticed first.
    fn is_displaced(&mut self, event: &Event, context: &mut Context) -> bool {
        let revision = context.saves.revision(Room::KEY);
        let is_changed = std::mem::replace(&mut self.revision, revision) != revision
            || matches!(event, Event::Time) && context.saves.is_stale(Room::KEY);
        is_changed && context.saves.load(Room::KEY).as_ref() != Some(&self.stored)
    }

    fn depart(&mut self, departure: Departure, context: &mut Context) {
        if let Some(mut session) = self.session.take() {
            session.handle(Event::Attention(Attention::AWAY), context);
        }
        if departure != Departure::OtherTab {
            // A campaign stays, without the attempt in play, which then costs it nothing.
            let (key, entry) = (&self.host.room.entry, self.host.bequest());
            if key != Room::SERIES && !entry.is_empty() {
                let _ = context.saves.commit(key, entry.to_owned());
                context.saves.keep_spare(key, SIZE_LIMIT);
            }
            [Room::KEY, Room::SERIES].into_iter().for_each(|key| context.saves.remove(key));
        }
        self.departure = Some(departure);
        self.uplink.close(context);
    }

    fn close(&mut self, context: &mut Context) {
        let closing = self.host.closing();
        let mut owed: [_; RELAYS] = std::array::from_fn(|_| Some(closing.clone()));
        self.uplink.flush(|relay| owed[relay].take(), context);
        courier::write(closing, context);
        let is_blank = self.session().is_some_and(|session| session.is_blank());
        self.depart(Departure::Closed, context);
        if is_blank {
            context.saves.remove(&self.room().entry);
        }
    }

    /// Becomes a guest of the host that has made `claim`.
    fn give_way(&mut self, claim: Claim, context: &mut Context) {
        let (room, own) = (self.room().clone(), self.host.invite());
        let (invite, entry) = (Invite { host: claim.host, ..own }, self.host.bequest().to_owned());
        let address = invite.address(room.relay.as_deref().unwrap_or_default());
        self.depart(Departure::Succeeded(address.clone()), context);
        let host = room.name_of(Who::Guest(claim.host)).unwrap_or_default().to_owned();
        let visit =
            Visit { address, key: room.key, host, joined_at: context.date, unsent: Vec::new() };
        context.saves.amend(Visits::KEY, |visits: &mut Visits| visits.note(visit));
        context.saves.remove(HandoverState::KEY);
        if let Some(charter) = room.charter(own.host).under(claim.host, claim.term) {
            let legacy = HandoverState { secret: own.secret, charter, entry, chat: room.chat };
            let _ = context.saves.save(HandoverState::KEY, &legacy);
        }
    }

    fn hear(&mut self, event: NetEvent, context: &mut Context) {
        for (relay, incoming) in self.uplink.hear(event, context) {
            let Incoming::Packet(packet) = incoming else {
                let name = &self.uplink.links()[relay].relay.name;
                self.host.room.relay.get_or_insert_with(|| name.clone());
                self.host.greet(relay);
                continue;
            };
            for request in self.host.receive(&packet, relay, context.now) {
                self.tell(FromLine::Guest(request), context);
            }
        }
    }

    fn act(&mut self, action: LobbyAction, context: &mut Context) {
        let room = &mut self.host.room;
        match action {
            LobbyAction::Say(text) => {
                self.host.say(Who::Host, context.chance.below(u32::MAX), &text);
            }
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
            LobbyAction::RemoveBot(place) => room.remove_bot(place),
            LobbyAction::Remove(guest) => self.host.remove(guest),
            LobbyAction::Sit(true) => room.seat(Who::Host),
            LobbyAction::Sit(false) => room.unseat_host(),
            LobbyAction::AllowHints(allows_hints) => room.allows_hints = allows_hints,
            LobbyAction::TimeTurns(seconds) => room.turn_seconds = seconds.filter(|&it| it > 0),
            LobbyAction::HandOver(guest) => self.host.appoint(guest),
            LobbyAction::Answer(guest, is_let_in) => {
                if let Some(request) = self.host.answer(guest, is_let_in, context.now) {
                    self.tell(FromLine::Guest(request), context);
                }
            }
            LobbyAction::Dismiss => self.host.declined = None,
            LobbyAction::CannotHost(_) => {}
            LobbyAction::Follow => self.host.hearsay().map_or((), |it| self.give_way(it, context)),
            LobbyAction::Leave => self.close(context),
        }
    }

    /// Tells the session, and hands the guests what comes of it.
    fn tell(&mut self, news: FromLine, context: &mut Context) {
        if let Some(session) = &mut self.session {
            session.hear(news, context);
        }
        self.pass_on();
    }

    fn pass_on(&mut self) {
        let host = &mut self.host;
        for message in self.session.iter_mut().flat_map(|session| session.take_outbox()) {
            match message {
                ToLine::SitDown(deal, lineup) => {
                    host.sit_down(deal, &lineup);
                    self.line = None;
                }
                ToLine::ClearTable(setback) => host.clear_table(setback),
                ToLine::Silence(seats) => host.silenced = seats,
                ToLine::Overview(overview) => host.set_overview(overview),
                ToLine::Bequest(entry) => host.set_bequest(entry),
                ToLine::Show(snapshot, time) => host.show(snapshot, time),
                ToLine::Step(step, shares) => host.step(step, &shares),
                ToLine::Time(time) => host.time(time),
                ToLine::End(ending) => host.end(ending),
                ToLine::Tell(_) => {}
            }
        }
    }

    fn line_state(&self, now: Millis) -> Option<LineState> {
        let (host, room, lobby) = (&self.host, self.room(), self.lobby().as_ref()?);
        Some(LineState {
            is_up: self.uplink.is_reached(),
            is_any_guest_watching: host.is_any_guest_watching(),
            is_any_player_behind: host.is_any_player_behind(now),
            seated: Seated {
                own: room.seat_of(Who::Host),
                absent: lobby.absent,
                gone: host.gone(),
                vacated: host.vacated(),
            },
            roster: Some((room.roster(), host.missing())),
            allows_hints: room.allows_hints,
            turn_seconds: room.turn_seconds,
        })
    }

    fn settle(&mut self, context: &mut Context) {
        self.pass_on();
        // A change of the roster can deal afresh, which changes who sits where.
        loop {
            self.host.settle(context.now);
            let state = self.line_state(context.now).filter(|it| self.line.as_ref() != Some(it));
            let Some(state) = state else { break };
            self.line = Some(state.clone());
            self.tell(FromLine::State(state), context);
        }
        let mut last = None;
        while let Some(wanted) = self.host.wanted().filter(|it| last.as_ref() != Some(it)) {
            self.tell(FromLine::Guest(last.insert(wanted).clone()), context);
        }
        if self.stored != self.host.room {
            self.stored = self.host.room.clone();
            let _ = context.saves.save(Room::KEY, &self.stored);
            self.revision = context.saves.revision(Room::KEY);
        }
        let now = context.now;
        self.uplink.flush(|relay| self.host.post(relay, now), context);
    }
}

impl Machine for Hosting {
    fn handle(&mut self, event: Event, context: &mut Context) {
        let slept = context.date.abs_diff(std::mem::replace(&mut self.last_awake, context.date));
        if slept > SILENCE / 2 || !self.uplink.is_reached() {
            self.host.wake(context.now);
        }
        if let Event::Attention(Attention { is_hidden, .. }) = event
            && std::mem::replace(&mut self.is_hidden, is_hidden) & !is_hidden
        {
            self.uplink.wake(context);
        }
        let is_displaced = self.is_displaced(&event, context);
        match event {
            _ if self.departure.is_some() => {}
            _ if is_displaced => self.depart(Departure::OtherTab, context),
            Event::Net(event) => self.hear(event, context),
            Event::Lobby(action) => self.act(action, context),
            event => self.session.as_mut().map_or((), |session| session.handle(event, context)),
        }
        match self.host.successor() {
            _ if self.departure.is_some() => {}
            Some(claim) => self.give_way(claim, context),
            None => self.settle(context),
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
