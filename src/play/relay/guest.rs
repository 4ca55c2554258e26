//! A guest's end of an online table. It passes text between its channel and its client, follows the table
//! from host to host, and stores what it needs to get its seat back after a reload.

use super::contact::{Contact, HostMonitor};
use super::election::Rival;
use super::outbox;
use super::pool::{RelayPool, RelayStatus};
use crate::engine::{Chance, Seed};
use crate::online::limits::{BACKLOG, PACKET_TO_GUEST};
use crate::online::{
    Authenticator, Dialer, DialerEvent, HostAnnouncement, Invite, MqttEvent, packet_kind,
};
use crate::play::event::{Event, Millis};
use crate::play::game_loop::{AnyClient, Context, StateMachine};
use crate::play::lobby::{LobbyAction, LobbyClient, LobbyRequest, LobbyUpdate, Refusal};
use crate::play::message::PROTOCOL;
use crate::play::timer::earliest;
use crate::save::online::{HandoverState, Member, Room, Visit, Visits, Who};
use crate::save::{Disk, GameList, Saves, Store, json, read};

/// Connects this device to a table that another device hosts.
pub struct RelayGuest {
    pub lobby: LobbyClient,
    /// The game's client. The page sets it once it knows the game, and has downloaded its code.
    pub client: Option<Box<dyn AnyClient>>,
    /// The server's messages for that client, which wait here until there is one.
    inbox: Vec<String>,
    dialer: Dialer,
    relays: RelayPool,
    /// The name of the relay in the table's link.
    linked_relay: String,
    monitor: HostMonitor,
    macs: Authenticator,
    rival: Option<Rival>,
    /// This guest's key and unsent chat, as they are stored.
    visit: Visit,
    stored_revision: u32,
}

/// Why this device cannot become the host of the table that it is a guest at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeOverError {
    /// The host has neither asked it to nor gone, or this guest is only watching.
    NotNow,
    HostsAnother,
    /// The table's series or campaign cannot be read.
    Unreadable,
}

impl RelayGuest {
    /// Joins the table of a link. A device that has been there before uses the same key, and so the same seat.
    pub fn new(relay: &str, mut invite: Invite, saves: &mut dyn Saves, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let is_here = |visit: &Visit| {
            Invite::from_address(&visit.address)
                .is_some_and(|(_, known)| known.secret == invite.secret)
        };
        let earlier =
            saves.load::<Visits>(Visits::KEY).unwrap_or_default().tables.into_iter().find(is_here);
        let visit = earlier.unwrap_or_else(|| {
            let (address, host, joined_at, unsent) = Default::default();
            Visit { address, key: chance.seed(), host, joined_at, unsent }
        });
        let macs = Authenticator::new(visit.key);
        let mut lobby = LobbyClient::new(Who::Guest(macs.public_key));
        let is_own = |state: &HandoverState| {
            state.secret == invite.secret && state.room_info.name_of(lobby.who).is_some()
        };
        if let Some(HandoverState { room_info: charter, entry, chat, .. }) =
            saves.load(HandoverState::KEY).filter(is_own)
        {
            // The table may have changed hosts since the link was made.
            invite.host = charter.host;
            lobby.chat.replace(chat);
            (lobby.room, lobby.handover) = (Some(charter), entry);
        }
        lobby.chat.unsent.clone_from(&visit.unsent);
        let dialer = Dialer::new(invite, visit.key, PROTOCOL, chance.seed());
        let relays = RelayPool::new(dialer.topics(), Some(relay.to_owned()));
        let (linked_relay, (client, inbox, monitor, rival, stored_revision)) =
            (relay.to_owned(), Default::default());
        Self {
            lobby,
            client,
            inbox,
            dialer,
            relays,
            linked_relay,
            monitor,
            macs,
            rival,
            visit,
            stored_revision,
        }
    }

    /// The table's secret, with the host that this guest is now dialling.
    pub fn invite(&self) -> Invite {
        self.dialer.invite
    }

    pub fn relay_status(&self) -> RelayStatus {
        self.relays.status()
    }

    /// The relay that the link names, if the site does not list it. Such a relay is never contacted.
    pub fn unlisted_relay(&self) -> Option<&str> {
        (self.relays.connections.first()?.relay.name != self.linked_relay)
            .then_some(&self.linked_relay)
    }

    pub fn contact(&self) -> Contact {
        self.monitor.contact
    }

    /// The slug of the game, while there is a match for this guest to play or watch.
    pub fn game(&self) -> Option<&str> {
        let state = self.lobby.state.as_ref().filter(|_| self.lobby.refusal.is_none())?;
        state.deal.map(|_| state.room.game.as_str())
    }

    /// A new host that this device cannot verify, and follows only if the player agrees.
    pub fn unverified_host(&self, now: Millis) -> Option<HostAnnouncement> {
        let rival = self
            .rival
            .filter(|rival| !rival.is_verified && self.dialer.live_relay(now).is_none())?;
        Some(rival.announcement)
    }

    /// Whether this guest may host the table, and has all that it needs for that.
    pub fn could_host(&self) -> bool {
        let may_host =
            self.lobby.room.as_ref().is_some_and(|room| room.may_host(self.macs.public_key));
        may_host && !self.lobby.handover.is_empty() && self.lobby.refusal.is_none()
    }

    pub fn handover_state(&self) -> Option<HandoverState> {
        let LobbyClient { room, handover, chat, .. } = &self.lobby;
        let (secret, charter) = (self.invite().secret, room.clone()?);
        Some(HandoverState {
            secret,
            room_info: charter,
            entry: handover.clone(),
            chat: chat.lines.clone(),
        })
    }

    /// Stores the table as one that this device hosts. The caller then replaces this with a
    /// [`RelayHost`](super::RelayHost).
    pub fn take_over(
        &self,
        store: &mut Store<impl Disk, impl GameList>,
    ) -> Result<(), TakeOverError> {
        let is_allowed =
            self.could_host() && (self.lobby.is_appointed || self.contact() == Contact::HostIsGone);
        let mut state =
            self.handover_state().filter(|_| is_allowed).ok_or(TakeOverError::NotNow)?;
        let next_term = state.room_info.term.saturating_add(1);
        let info = state
            .room_info
            .with_host(self.macs.public_key, next_term)
            .ok_or(TakeOverError::NotNow)?;
        if store.load::<Room>(Room::KEY).is_some() {
            return Err(TakeOverError::HostsAnother);
        }
        let entry = state.adopt(store).ok_or(TakeOverError::Unreadable)?;
        for line in &self.lobby.chat.unsent {
            line.clone().append_to(&mut state.chat);
        }
        let room = Room::from_info(info, &entry, self.visit.key, state.secret);
        // If the disk refuses a write, the store holds it in memory and warns the player.
        let _ = store.save(Room::KEY, &Room { chat: state.chat, ..room });
        self.forget_visit(store);
        Ok(())
    }

    fn forget_visit(&self, saves: &mut dyn Saves) {
        saves.update(Visits::KEY, |visits: &mut Visits| visits.forget(self.visit.key));
        saves.remove(HandoverState::KEY);
    }

    fn receive(&mut self, relay: usize, event: MqttEvent, now: Millis) {
        let MqttEvent::Packet(packet) = event else { return self.dialer.redial(relay) };
        match packet.split_first() {
            _ if packet.len() > PACKET_TO_GUEST || self.lobby.is_turned_away() => {}
            Some((&packet_kind::HOST_ARRIVED, _)) => self.dialer.redial(relay),
            Some((&packet_kind::CLOSED, token)) if self.invite().is_closed_by(token) => {
                self.lobby.refusal = Some(Refusal::Closed)
            }
            Some((&packet_kind::HOST_ANNOUNCEMENT, _)) => self.receive_announcement(&packet),
            _ => {
                for event in self.dialer.receive(&packet, relay, now) {
                    self.receive_from_channel(event);
                }
            }
        }
    }

    fn receive_from_channel(&mut self, event: DialerEvent) {
        match event {
            DialerEvent::Message(text) => match LobbyUpdate::from_text(&text, self.invite().host) {
                Some(update) => {
                    // The host has been heard from, so any rival is out of date.
                    self.rival.take_if(|_| matches!(update, LobbyUpdate::State(_)));
                    self.lobby.receive(update);
                }
                None if self.inbox.len() < BACKLOG => self.inbox.push(text),
                // The game's code is taking too long. A new channel will start with a fresh snapshot.
                None => self.dialer.dial(self.invite().host),
            },
            DialerEvent::Connected { undelivered } => {
                self.inbox.clear();
                self.dialer.send(&json(&LobbyRequest::Join(self.lobby.wanted_name.clone())));
                // A move quotes its prompt, so it cannot count twice. The chat does its own resending.
                for text in undelivered.iter().filter(|text| read::<LobbyRequest>(text).is_err()) {
                    self.dialer.send(text);
                }
            }
            DialerEvent::OtherProtocol(..PROTOCOL) => self.lobby.refusal = Some(Refusal::HostIsOld),
            DialerEvent::OtherProtocol(_) => self.lobby.refusal = Some(Refusal::GuestIsOld),
        }
    }

    fn receive_announcement(&mut self, packet: &[u8]) {
        let (invite, room) = (self.invite(), self.lobby.room.as_ref());
        let Some((announcement, is_authentic)) =
            HostAnnouncement::read(packet, &invite, &mut self.macs)
        else {
            return;
        };
        let HostAnnouncement { host, is_closed, .. } = announcement;
        let rival = Rival {
            announcement,
            is_verified: is_authentic && room.is_some_and(|room| room.may_host(host)),
        };
        if host == invite.host && is_closed && rival.is_verified {
            self.lobby.refusal = Some(Refusal::Closed);
        } else if host != self.macs.public_key
            && (host != invite.host || is_closed)
            && rival.beats(room, self.rival)
        {
            self.rival = Some(rival);
        }
    }

    /// Goes over to a rival host while its own is not heard. An unverified one needs the player's consent.
    fn follow_rival(&mut self, has_consent: bool, now: Millis) {
        let is_host_silent = self.dialer.live_relay(now).is_none();
        let Some(rival) =
            self.rival.take_if(|rival| is_host_silent && (rival.is_verified || has_consent))
        else {
            return;
        };
        let HostAnnouncement { host, term, is_closed, .. } = rival.announcement;
        self.lobby.room = self.lobby.room.take().and_then(|room| room.with_host(host, term));
        self.lobby.refusal = is_closed.then_some(Refusal::Closed);
        self.lobby.revision = self.lobby.revision.wrapping_add(1);
        self.dialer.dial(host);
    }

    /// Says goodbye and drops this guest's key, so that whoever comes back on this device is a newcomer.
    fn leave(&mut self, context: &mut Context) {
        let others =
            self.lobby.room.iter().flat_map(|room| room.everyone()).filter_map(Member::key);
        let readers: Vec<_> = [self.invite().host].into_iter().chain(others).collect();
        let farewell = self.macs.farewell(&self.dialer.invite, &readers);
        outbox::send_last_packet(farewell, &mut self.relays, context);
        self.forget_visit(context.saves);
    }

    /// Stores the key as soon as the host has been heard, and everything else that a reload would lose.
    fn store(&mut self, context: &mut Context) {
        let LobbyClient { room, refusal, chat, revision, .. } = &self.lobby;
        let is_revised = std::mem::replace(&mut self.stored_revision, *revision) != *revision;
        if !is_revised && self.visit.unsent == chat.unsent && !self.lobby.is_turned_away() {
            return;
        }
        let host = match (refusal, room) {
            (Some(Refusal::NeedsName(_, host)), _) => host,
            (_, Some(room)) => room.host_name(),
            _ => &self.visit.host,
        };
        let (address, unsent) = (self.invite().address(&self.linked_relay), chat.unsent.clone());
        let mut visit = Visit { address, host: host.to_owned(), unsent, ..self.visit };
        if let Some(Refusal::Closed | Refusal::Full | Refusal::Removed) = refusal {
            // The table is no longer offered, but the key stays: it is how a host knows a removed guest.
            visit.joined_at = 0;
        } else if visit != self.visit || visit.joined_at == 0 {
            visit.joined_at = context.date;
        }
        if visit != self.visit && !visit.host.is_empty() {
            context.saves.update(Visits::KEY, |visits: &mut Visits| visits.record(visit.clone()));
        }
        self.visit = visit;
        if let Some(state) = self.handover_state().filter(|_| refusal.is_none())
            && context.saves.load(HandoverState::KEY).as_ref() != Some(&state)
        {
            let _ = context.saves.save(HandoverState::KEY, &state);
        }
    }
}

impl StateMachine for RelayGuest {
    fn handle(&mut self, event: &Event, context: &mut Context) {
        let now = context.now;
        if let Event::Lobby(LobbyAction::Leave) = event {
            self.leave(context);
        }
        for (relay, received) in self.relays.handle(event, context) {
            self.receive(relay, received, now);
        }
        self.follow_rival(matches!(event, Event::Lobby(LobbyAction::Follow)), now);
        self.monitor.update(self.dialer.live_relay(now), &mut self.relays, now);
        let is_connected = self.contact() == Contact::InTouch;
        if let Some(client) = &mut self.client {
            client.receive_texts(&std::mem::take(&mut self.inbox), is_connected, context);
            client.handle(event, context);
            for text in client.take_texts() {
                self.dialer.send(&text);
            }
        }
        let is_silenced = self.client.as_ref().is_some_and(|client| client.is_silenced());
        self.lobby.handle(event, is_connected && !is_silenced, context);
        for request in self.lobby.outbox.drain(..) {
            self.dialer.send(&json(&request));
        }
        if !self.relays.is_closed() {
            self.store(context);
        }
        if self.lobby.is_turned_away() {
            self.relays.close(context);
        }
        self.relays.flush(|relay| self.dialer.next_packet(relay, now), context);
    }

    fn next_deadline(&self) -> Option<Millis> {
        earliest([
            self.relays.next_deadline(),
            self.client.as_ref().and_then(|client| client.next_deadline()),
        ])
    }

    fn client(&self) -> Option<&dyn AnyClient> {
        self.client.as_deref()
    }

    fn client_mut(&mut self) -> Option<&mut dyn AnyClient> {
        self.client.as_deref_mut()
    }
}
