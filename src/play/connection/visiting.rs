//! A guest's end: it keeps its key and its seat, and stands between its session and the host.

use super::uplink::{RelayStatus, Uplink};
use crate::engine::{Chance, Seat, Seed};
use crate::online::{Guest, Incoming, Invite, Notice, Refusal, ToHost};
use crate::play::event::{Event, LobbyAction, Millis, NetEvent};
use crate::play::line::{FromLine, LineState, ToLine};
use crate::play::machine::{AnySession, Context, Machine};
use crate::play::timer::earliest;
use crate::save::Saves;
use crate::save::online::{Visit, Visits};

/// How long a host may take to answer before the page says that it has not.
const PATIENCE: Millis = 5000;

pub struct Visiting {
    guest: Guest,
    uplink: Uplink,
    session: Option<Box<dyn AnySession>>,
    visit: Visit,
    /// What the session was last told. `None` until it has been told all that came before it.
    line: Option<LineState>,
    is_watching: bool,
    quiet_since: Option<Millis>,
    is_unanswered: bool,
}

impl Visiting {
    pub fn new(relay: &str, invite: Invite, saves: &mut dyn Saves, seed: Seed) -> Self {
        let (address, mut chance) = (format!("{relay}/{}", invite.code()), Chance::new(seed));
        let known = saves.load::<Visits>(Visits::KEY).unwrap_or_default().tables;
        let key = known.iter().find(|it| it.address == address).map_or(chance.seed(), |it| it.key);
        let guest = Guest::new(invite, key, chance.seed());
        Self {
            uplink: Uplink::new(guest.topics(), Some(relay.to_owned())),
            guest,
            session: None,
            visit: Visit { address, key, host: String::new(), joined_at: 0 },
            line: None,
            is_watching: true,
            quiet_since: None,
            is_unanswered: false,
        }
    }

    pub fn guest(&self) -> &Guest {
        &self.guest
    }

    pub fn relay(&self) -> &RelayStatus {
        &self.uplink.status
    }

    /// The relay has been reached for a while, and the host has not.
    pub fn is_unanswered(&self) -> bool {
        self.is_unanswered
    }

    /// Whether the host is heard, and has a game open.
    pub fn is_in_touch(&self, now: Millis) -> bool {
        let is_in_session = self.guest.lobby.as_ref().is_some_and(|lobby| lobby.is_in_session);
        self.uplink.is_reached() && self.guest.hears_host(now) && is_in_session
    }

    /// The slug of the game in which this guest has a seat.
    pub fn game(&self) -> Option<&str> {
        let is_seated = self.guest.snapshot.is_some() && self.guest.refusal.is_none();
        self.guest.lobby.as_ref().filter(|_| is_seated).map(|lobby| lobby.game.as_str())
    }

    fn hear(&mut self, event: NetEvent, context: &mut Context) {
        for incoming in self.uplink.hear(event, context) {
            match incoming {
                Incoming::Ready => self.guest.wake(),
                Incoming::Packet(packet) => {
                    let notices = self.guest.receive(&packet, context.now);
                    if self.line.is_some() {
                        self.pass_on(notices, context);
                    }
                }
            }
        }
    }

    fn pass_on(&mut self, notices: Vec<Notice>, context: &mut Context) {
        if let Some(session) = &mut self.session {
            notices.into_iter().for_each(|notice| session.hear(FromLine::Host(notice), context));
        }
    }

    fn act(&mut self, action: LobbyAction, context: &mut Context) {
        match action {
            LobbyAction::Say(text) => self.guest.send(&ToHost::Say(text)),
            LobbyAction::Name(name) => {
                context
                    .saves
                    .amend(Visits::KEY, |visits: &mut Visits| visits.name.clone_from(&name));
                self.guest.send(&ToHost::Join(Some(name)));
            }
            LobbyAction::Leave => {
                self.guest.send(&ToHost::Leave);
                // The key stays, since a host that is away hears nothing and goes on holding the seat.
                self.visit.joined_at = 0;
                context
                    .saves
                    .amend(Visits::KEY, |visits: &mut Visits| visits.note(self.visit.clone()));
            }
            _ => {}
        }
    }

    /// Keeps the key from the moment that the host is heard, and drops it when the table is gone.
    fn remember(&mut self, context: &mut Context) {
        let host = match &self.guest.refusal {
            Some(Refusal::NeedsName(_, host)) => Some(host),
            Some(_) => None,
            None => self.guest.lobby.as_ref().map(|lobby| &lobby.players[Seat::FIRST].name),
        };
        if let Some(host) = host.filter(|&host| *host != self.visit.host) {
            (self.visit.host, self.visit.joined_at) = (host.clone(), context.date);
            context.saves.amend(Visits::KEY, |visits: &mut Visits| visits.note(self.visit.clone()));
        }
        if self.guest.is_turned_away() && self.uplink.next_deadline().is_some() {
            self.uplink.close(context);
            if let Some(Refusal::Closed | Refusal::Full) = self.guest.refusal {
                context.saves.amend(Visits::KEY, |it: &mut Visits| it.forget(&self.visit.address));
            }
        }
    }

    fn settle(&mut self, context: &mut Context) {
        let (now, lobby) = (context.now, self.guest.lobby.as_ref());
        let state = LineState {
            is_up: self.is_in_touch(now),
            absent: lobby.map(|lobby| lobby.absent).unwrap_or_default(),
            allows_hints: lobby.is_some_and(|lobby| lobby.allows_hints),
            ..LineState::default()
        };
        if let Some(session) = self.session.as_mut().filter(|_| self.line.as_ref() != Some(&state))
        {
            session.hear(FromLine::State(state.clone()), context);
            if self.line.replace(state).is_none() {
                self.pass_on(self.guest.so_far(), context);
            }
        }
        for message in self.session.iter_mut().flat_map(|session| session.take_outbox()) {
            if let ToLine::Tell(message) = message {
                self.guest.send(&message);
            }
        }
        if self.uplink.is_reached() {
            self.uplink.publish(self.guest.posts(now), context);
        }
        let is_quiet = self.uplink.is_reached() && !self.guest.hears_host(now);
        self.quiet_since = is_quiet.then(|| self.quiet_since.unwrap_or(now));
        self.is_unanswered = self.quiet_since.is_some_and(|since| now > since + PATIENCE);
        self.remember(context);
    }
}

impl Machine for Visiting {
    fn handle(&mut self, event: Event, context: &mut Context) {
        match &event {
            Event::Time => self.uplink.pass_time(context),
            Event::Attention(attention) if attention.is_hidden == self.is_watching => {
                self.is_watching = !attention.is_hidden;
                self.guest.send(&ToHost::Watching(self.is_watching));
            }
            _ => {}
        }
        match (event, &mut self.session) {
            (Event::Net(event), _) => self.hear(event, context),
            (Event::Lobby(action), _) => self.act(action, context),
            (event, Some(session)) => session.handle(event, context),
            (_, None) => {}
        }
        self.settle(context);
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
