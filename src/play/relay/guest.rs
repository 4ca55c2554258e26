//! A guest's end of an online table. It passes text between its channel and its client, follows the table
//! from host to host, and stores what it needs to get its seat back after a reload.

use super::contact::{Contact, HostMonitor};
use super::election::Candidate;
use super::outbox;
use super::pool::{RelayPool, RelayStatus};
use crate::engine::{Chance, Seed};
use crate::online::limits::{BACKLOG, PACKET_TO_GUEST};
use crate::online::{
    Authenticator, Dialer, DialerEvent, HostAnnouncement, Invite, MqttEvent, packet_kind,
};
use crate::play::{AnyClient, Context, Event, LobbyAction, LobbyClient, LobbyRequest, LobbyUpdate};
use crate::play::{Millis, PROTOCOL, Refusal, StateMachine, earliest};
use crate::save::online::{HandoverState, Member, RoomInfo, TakeOverError, Visit, Visits};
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

    monitor: HostMonitor,
    macs: Authenticator,
    /// The best other device that has announced itself as the host.
    rival: Option<Candidate>,
    /// This guest's key and unsent chat, as they are stored.
    visit: Visit,
}

impl RelayGuest {
    /// Joins the table of a link. A device that has been there before uses the same key, and so the same seat.
    pub fn new(relay: &str, mut invite: Invite, saves: &mut dyn Saves, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let secret_of =
            |visit: &Visit| Invite::from_address(&visit.address).map(|(_, to)| to.secret);
        let mut earlier = saves.load::<Visits>(Visits::KEY).unwrap_or_default().tables.into_iter();
        let earlier = earlier.find(|visit| secret_of(visit) == Some(invite.secret));
        let visit = earlier.unwrap_or_else(|| Visit::new(chance.seed()));
        let macs = Authenticator::new(visit.key);
        let mut lobby = LobbyClient { guest_key: Some(macs.public_key), ..LobbyClient::default() };
        if let Some(HandoverState { secret, room_info, entry, chat }) =
            saves.load(HandoverState::KEY)
            && secret == invite.secret
            && room_info.name_of(lobby.who()).is_some()
        {
            // The table may have changed hosts since the link was made.
            invite.host = room_info.host;
            lobby.chat.replace(chat);
            (lobby.room, lobby.handover) = (Some(room_info), entry);
        }
        lobby.chat.unsent.clone_from(&visit.unsent);
        let dialer = Dialer::new(invite, visit.key, PROTOCOL, chance.seed());
        let relays = RelayPool::new(dialer.topics(), Some(relay.to_owned()));
        let (client, inbox, monitor, rival) = Default::default();
        Self { lobby, client, inbox, dialer, relays, monitor, macs, rival, visit }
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
        let first = &self.relays.connections.first()?.relay.name;
        self.relays.preferred.as_deref().filter(|linked| linked != first)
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
        let Candidate { announcement, is_verified } = self.rival?;
        (!is_verified && self.dialer.live_relay(now).is_none()).then_some(announcement)
    }

    /// Whether this guest may host the table, and has all that it needs for that.
    pub fn could_host(&self) -> bool {
        let LobbyClient { room, handover, refusal, .. } = &self.lobby;
        let may_host = room.as_ref().is_some_and(|room| room.may_host(self.macs.public_key));
        may_host && !handover.is_empty() && refusal.is_none()
    }

    pub fn handover_state(&self) -> Option<HandoverState> {
        let LobbyClient { room, handover, chat, .. } = &self.lobby;
        let (secret, room_info) = (self.invite().secret, room.clone()?);
        Some(HandoverState { secret, room_info, entry: handover.clone(), chat: chat.lines.clone() })
    }

    /// Stores the table as one that this device hosts. The caller then replaces this with a
    /// [`RelayHost`](super::RelayHost).
    pub fn take_over<L: GameList>(
        &self,
        store: &mut Store<impl Disk, L>,
    ) -> Result<(), TakeOverError> {
        let is_vacant = self.lobby.is_appointed || self.contact() == Contact::HostIsGone;
        let state = self.handover_state().filter(|_| is_vacant && self.could_host());
        let mut state = state.ok_or(TakeOverError::NotNow)?;
        for line in &self.lobby.chat.unsent {
            line.clone().append_to(&mut state.chat);
        }
        state.take_over(self.visit.key, self.macs.public_key, store)?;
        self.visit.delete(store);
        Ok(())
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
        let Some(new) = Candidate::read(packet, &invite, &mut self.macs, room) else { return };
        let HostAnnouncement { host, is_closed, .. } = new.announcement;
        let is_own_host = host == invite.host;
        let is_news =
            if is_own_host { is_closed } else { room.is_none_or(|room| new.outranks(room)) };
        let is_beaten = self.rival.is_some_and(|best| best.beats(new));
        if is_news && is_own_host && new.is_verified {
            self.lobby.refusal = Some(Refusal::Closed);
        } else if is_news && !is_beaten && host != self.macs.public_key {
            self.rival = Some(new);
        }
    }

    /// Goes over to a rival host while its own is not heard. An unverified one needs the player's consent.
    fn follow_rival(&mut self, has_consent: bool, now: Millis) {
        let is_host_silent = self.dialer.live_relay(now).is_none() && !self.lobby.is_turned_away();
        let rival =
            self.rival.take_if(|rival| is_host_silent && (rival.is_verified || has_consent));
        let Some(rival) = rival else { return };
        let HostAnnouncement { host, term, is_closed, .. } = rival.announcement;
        self.lobby.room = self.lobby.room.take().and_then(|room| room.with_host(host, term));
        self.lobby.refusal = is_closed.then_some(Refusal::Closed);
        self.lobby.has_changed = true;
        self.dialer.dial(host);
    }

    /// Says goodbye and drops this guest's key, so that whoever comes back on this device is a newcomer.
    fn leave(&mut self, context: &mut Context) {
        let others = self.lobby.room.iter().flat_map(RoomInfo::everyone).filter_map(Member::key);
        let readers: Vec<_> = [self.invite().host].into_iter().chain(others).collect();
        let farewell = self.macs.farewell(&self.dialer.invite, &readers);
        outbox::send_last_packet(farewell, &mut self.relays, context);
        self.visit.delete(context.saves);
    }

    /// Stores the key as soon as the host has been heard, and everything else that a reload would lose.
    fn store(&mut self, context: &mut Context) {
        let has_changed = std::mem::take(&mut self.lobby.has_changed);
        let LobbyClient { room, refusal, chat, .. } = &self.lobby;
        if !has_changed && self.visit.unsent == chat.unsent && !self.lobby.is_turned_away() {
            return;
        }
        let host = match (refusal, room) {
            (Some(Refusal::NeedsName(_, host)), _) => host,
            (_, Some(room)) => room.host_name(),
            _ => &self.visit.host,
        };
        let address = self.invite().address(self.relays.preferred.as_deref().unwrap_or_default());
        let unsent = chat.unsent.clone();
        let mut visit = Visit { address, host: host.to_owned(), unsent, ..self.visit };
        if let Some(Refusal::Closed | Refusal::Full | Refusal::Removed) = refusal {
            // The table is no longer offered, but the key stays: it is how a host knows a removed guest.
            visit.joined_at = 0;
        } else if visit != self.visit || visit.joined_at == 0 {
            visit.joined_at = context.date;
        }
        if visit != self.visit && !visit.host.is_empty() {
            visit.store(context.saves);
        }
        self.visit = visit;
        if let Some(state) = self.handover_state().filter(|_| refusal.is_none()) {
            state.store(context.saves);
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
        let client = self.client.as_ref().and_then(|client| client.next_deadline());
        earliest([self.relays.next_deadline(), client])
    }

    fn client(&self) -> Option<&dyn AnyClient> {
        self.client.as_deref()
    }

    fn client_mut(&mut self) -> Option<&mut dyn AnyClient> {
        self.client.as_deref_mut()
    }
}
