//! A guest's end: it keeps its key and its seat, and stands between its session and the host.

use super::courier;
use super::uplink::{RelayStatus, Uplink};
use crate::engine::{Chance, Seed};
use crate::online::limits::{DOUBT, GONE, RELAYS};
use crate::online::{Gaze, Guest, Incoming, Invite, Notice, Refusal, ToHost};
use crate::play::event::{Attention, Event, LobbyAction, Millis, NetEvent};
use crate::play::line::{FromLine, LineState, Seated, ToLine};
use crate::play::machine::{AnySession, Context, Machine};
use crate::play::timer::{Timer, earliest};
use crate::save::online::{HandoverState, Room, Visit, Visits};
use crate::save::{Disk, GameList, Saves, Store};

/// How long a host may take to answer at a relay, before the others are tried and the page says so.
const PATIENCE: Millis = 1500;

pub struct Visiting {
    guest: Guest,
    uplink: Uplink,
    session: Option<Box<dyn AnySession>>,
    /// The relay that the link names.
    relay: String,
    /// As it is stored, if it has a host's name.
    visit: Visit,
    /// The guest's revision that is stored.
    revision: u32,
    /// What the session was last told. `None` until it has been told all that came before it.
    line: Option<LineState>,
    is_hidden: bool,
    /// While the host is not heard and a relay is: since when, and the time until it counts as gone.
    quiet: Option<(Millis, Timer)>,
    has_found_host: bool,
    contact: Contact,
}

/// How a guest stands to its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// It may be this device that is cut off.
    Connecting,
    InTouch,
    /// A relay answers, and the host does not.
    HostIsAway,
    /// For long enough that the others may carry on.
    HostIsGone,
}

/// Why this device cannot take a table over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NotNow,
    HostsAnother,
    /// The host's series or campaign cannot be read.
    Garbled,
}

impl Visiting {
    pub fn new(relay: &str, invite: Invite, saves: &mut dyn Saves, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let is_here =
            |it: &Visit| Invite::at(&it.address).is_some_and(|it| it.1.secret == invite.secret);
        let known = saves.load::<Visits>(Visits::KEY).unwrap_or_default().tables;
        let visit = known.into_iter().find(is_here).unwrap_or_else(|| {
            let (address, host, joined_at, unsent) = Default::default();
            Visit { address, key: chance.seed(), host, joined_at, unsent }
        });
        let mut guest =
            Guest::new(invite, visit.key, saves.load(HandoverState::KEY), chance.seed());
        guest.chat.unsent.clone_from(&visit.unsent);
        Self {
            uplink: Uplink::new(guest.topics(), Some(relay.to_owned())),
            guest,
            session: None,
            relay: relay.to_owned(),
            visit,
            revision: 0,
            line: None,
            is_hidden: false,
            quiet: None,
            has_found_host: false,
            contact: Contact::Connecting,
        }
    }

    pub fn guest(&self) -> &Guest {
        &self.guest
    }

    pub fn relay(&self) -> RelayStatus {
        self.uplink.status()
    }

    /// The relay that the link names, if the site does not list it. It is never contacted.
    pub fn unlisted_relay(&self) -> Option<&str> {
        let first = self.uplink.links().first()?;
        (first.relay.name != self.relay).then_some(&self.relay)
    }

    pub fn contact(&self) -> Contact {
        self.contact
    }

    /// The slug of the game that this guest plays or watches.
    pub fn game(&self) -> Option<&str> {
        let is_shown = self.guest.snapshot.is_some() && self.guest.refusal.is_none();
        self.guest.lobby.as_ref().filter(|_| is_shown).map(|lobby| lobby.charter.game.as_str())
    }

    /// Makes the table one that this device hosts. The caller then drops this, for a
    /// [`Hosting`](super::Hosting).
    pub fn take_over(&self, store: &mut Store<impl Disk, impl GameList>) -> Result<(), Obstacle> {
        let is_free = self.guest.is_appointed || self.contact == Contact::HostIsGone;
        let legacy = self.guest.inheritance().filter(|_| is_free).ok_or(Obstacle::NotNow)?;
        store.load::<Room>(Room::KEY).map_or(Ok(()), |_| Err(Obstacle::HostsAnother))?;
        let entry = legacy.adopt(store).ok_or(Obstacle::Garbled)?;
        let room = Room::chartered(legacy.charter, &entry, self.visit.key, legacy.secret);
        // What the disk refuses is held in memory, and the store says so.
        let _ = store.save(Room::KEY, &Room { chat: legacy.chat, ..room });
        let saves: &mut dyn Saves = store;
        saves.amend(Visits::KEY, |visits: &mut Visits| visits.forget(self.visit.key));
        saves.remove(HandoverState::KEY);
        Ok(())
    }

    fn hear(&mut self, event: NetEvent, context: &mut Context) {
        for (relay, incoming) in self.uplink.hear(event, context) {
            match incoming {
                Incoming::Ready => self.guest.wake(relay),
                Incoming::Packet(packet) => {
                    let notices = self.guest.receive(&packet, relay, context.now);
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
            LobbyAction::Say(text) => self.guest.say(context.chance.below(u32::MAX), &text),
            LobbyAction::Name(name) => {
                context
                    .saves
                    .amend(Visits::KEY, |visits: &mut Visits| visits.name.clone_from(&name));
                self.guest.send(&ToHost::Join(Some(name)));
            }
            LobbyAction::CannotHost(why) => self.guest.send(&ToHost::CannotHost(why)),
            LobbyAction::Follow => self.guest.follow(true, context.now),
            LobbyAction::Leave => self.leave(context),
            _ => {}
        }
    }

    /// The key is dropped, so whoever comes back is a newcomer, with one name.
    fn leave(&mut self, context: &mut Context) {
        let farewell = self.guest.farewell();
        let mut owed: [_; RELAYS] = std::array::from_fn(|_| Some(farewell.clone()));
        self.uplink.flush(|relay| owed[relay].take(), context);
        self.uplink.close(context);
        courier::write(farewell, context);
        context.saves.amend(Visits::KEY, |visits: &mut Visits| visits.forget(self.visit.key));
        context.saves.remove(HandoverState::KEY);
    }

    /// Keeps the key from the moment that the host is heard, and all that a reload would lose.
    fn remember(&mut self, context: &mut Context) {
        let (guest, visit) = (&self.guest, &mut self.visit);
        let is_revised = std::mem::replace(&mut self.revision, guest.revision) != guest.revision;
        if !is_revised && visit.unsent == guest.chat.unsent && !guest.is_turned_away() {
            return;
        }
        let host = match &guest.refusal {
            Some(Refusal::NeedsName(_, host)) => Some(host.as_str()),
            _ => guest.charter().map(|charter| charter.host_name()),
        };
        let before = visit.clone();
        host.into_iter().for_each(|host| host.clone_into(&mut visit.host));
        (visit.address, visit.unsent) =
            (guest.invite().address(&self.relay), guest.chat.unsent.clone());
        visit.joined_at = match guest.refusal {
            // The key stays, since it is by that that a removed guest is known.
            Some(Refusal::Closed | Refusal::Full | Refusal::Removed) => 0,
            _ if *visit == before && visit.joined_at > 0 => visit.joined_at,
            _ => context.date,
        };
        if *visit != before && !visit.host.is_empty() {
            context.saves.amend(Visits::KEY, |visits: &mut Visits| visits.note(visit.clone()));
        }
        if let Some(legacy) = guest.legacy().filter(|_| guest.refusal.is_none())
            && context.saves.load(HandoverState::KEY).as_ref() != Some(&legacy)
        {
            let _ = context.saves.save(HandoverState::KEY, &legacy);
        }
        if guest.is_turned_away() {
            self.uplink.close(context);
        }
    }

    /// Keeps to the relay where the host is heard. Without one it tries them all, and finds out
    /// which end is at fault.
    fn look_for_host(&mut self, now: Millis) {
        self.guest.follow(false, now);
        let route = self.guest.route(now);
        self.has_found_host |= route.is_some();
        self.quiet.take_if(|_| route.is_some() || !self.uplink.is_reached());
        if route.is_none() && self.uplink.is_reached() && self.quiet.is_none() {
            self.quiet = Some((now, Timer::new((GONE - DOUBT) as u32)));
            self.uplink.ping(now);
        }
        self.quiet.iter_mut().for_each(|it| it.1.run(true, now));
        let overdue = self.quiet.filter(|it| now > it.0 + PATIENCE);
        let is_first_try = !self.has_found_host && overdue.is_none();
        self.uplink.keep_to(route.or(is_first_try.then_some(0)));

        let has_heard_since = |then| self.uplink.links().iter().any(|it| it.has_heard_since(then));
        self.contact = match overdue.filter(|it| has_heard_since(it.0)) {
            Some((_, absence)) if absence.is_due() => Contact::HostIsGone,
            Some(_) => Contact::HostIsAway,
            None if route.is_some() && self.uplink.is_reached() => Contact::InTouch,
            None => Contact::Connecting,
        };
    }

    fn tell_session(&mut self, context: &mut Context) {
        let lobby = self.guest.lobby.as_ref();
        let absent = lobby.map(|lobby| lobby.absent).unwrap_or_default();
        let state = LineState {
            is_up: self.contact == Contact::InTouch && lobby.is_some_and(|it| it.is_in_session),
            seated: Seated { absent, ..Seated::default() },
            allows_hints: lobby.is_some_and(|lobby| lobby.charter.allows_hints),
            ..LineState::default()
        };
        if let Some(session) = self.session.as_mut().filter(|_| self.line.as_ref() != Some(&state))
        {
            session.hear(FromLine::State(state.clone()), context);
            if self.line.replace(state).is_none() {
                self.pass_on(self.guest.so_far(), context);
            }
        }
    }

    fn tell_host(&mut self, context: &mut Context) {
        let (now, session) = (context.now, self.session.as_deref());
        let gaze = match session.is_some_and(AnySession::is_behind) {
            _ if self.is_hidden => Gaze::Elsewhere,
            true => Gaze::Animation,
            false => Gaze::Table,
        };
        self.guest.send(&ToHost::Watching(gaze));
        if self.guest.snapshot.is_none() || !session.is_some_and(AnySession::is_silenced) {
            self.guest.send_chat(now);
        }
        for message in self.session.iter_mut().flat_map(|session| session.take_outbox()) {
            if let ToLine::Tell(message) = message {
                self.guest.send(&message);
            }
        }
        self.uplink.flush(|relay| self.guest.post(relay, now), context);
    }
}

impl Machine for Visiting {
    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Attention(Attention { is_hidden, .. }) = event
            && std::mem::replace(&mut self.is_hidden, is_hidden) & !is_hidden
        {
            self.uplink.wake(context);
        }
        match (event, &mut self.session) {
            (Event::Net(event), _) => self.hear(event, context),
            (Event::Lobby(action), _) => self.act(action, context),
            (event, Some(session)) => session.handle(event, context),
            (_, None) => {}
        }
        if self.uplink.next_deadline().is_some() {
            self.look_for_host(context.now);
            self.tell_session(context);
            self.tell_host(context);
            self.remember(context);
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
