//! A guest's end of an online table. It passes text between its channel and its client, follows the table
//! from host to host, and stores what it needs to get its seat back after a reload.

use super::contact::{Contact, HostMonitor};
use super::guest_deal::{GuestDeal, Succession};
use super::opened_deal::OpenedDeal;
use super::outbox;
use super::pool::{RelayPool, RelayStatus};
use super::rivalry::Candidate;
use super::shuffle::ShuffleCheck;
use super::voter::{self, Standing};
use crate::engine::{Chance, Seed};
use crate::online::limits::{BACKLOG, PACKET_TO_GUEST};
use crate::online::{
    Authenticator, Ballot, Dialer, DialerEvent, HostAnnouncement, Invite, MqttEvent, packet_kind,
};
use crate::play::{AnyClient, Context, Event, LobbyAction, LobbyClient, LobbyRequest, LobbyUpdate};
use crate::play::{Millis, PROTOCOL, Refusal, RemoteClient, StateMachine, earliest};
use crate::save::online::{
    DealRecord, HandoverState, Member, RoomInfo, TakeOverError, Visit, Visits, Who,
};
use crate::save::{Disk, GameList, Saves, Store, json, read};

/// How many of a lost channel's messages are sent again. A long backlog would sink the next channel too.
const RESENT_MESSAGES: usize = 32;
/// How long a guest of a closed table tries to get in, after a sign of its host.
const KNOCK_TIME: Millis = 5000;

/// Connects this device to a table that another device hosts.
pub struct RelayGuest {
    pub lobby: LobbyClient,
    /// The game's client. The page sets it once it knows the game, and has downloaded its code.
    pub client: Option<Box<dyn RemoteClient>>,
    /// The server's messages for that client, which wait here until there is one.
    inbox: Vec<String>,
    /// The slug of the game that the client and the stored deal belong to.
    game: Option<String>,
    deal: GuestDeal,
    /// This device has tried to host the table, and could not.
    has_failed_to_host: bool,
    knock_until: Millis,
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
        lobby.wanted_name.clone_from(&visit.name);
        let game = lobby.room.as_ref().map(|room| room.game.clone());
        let deal = GuestDeal::load(invite.secret, saves);
        let dialer = Dialer::new(invite, visit.key, PROTOCOL, chance.seed());
        let relays = RelayPool::new(dialer.topics(), Some(relay.to_owned()));
        Self {
            lobby,
            client: None,
            inbox: deal.record.screen.clone(),
            game,
            deal,
            has_failed_to_host: false,
            knock_until: 0,
            dialer,
            relays,
            monitor: HostMonitor::default(),
            macs,
            rival: None,
            visit,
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
        let first = &self.relays.connections.first()?.relay.name;
        self.relays.preferred.as_deref().filter(|linked| linked != first)
    }

    pub fn contact(&self) -> Contact {
        self.monitor.contact
    }

    /// The slug of the game, while there is a match for this guest to play or watch. Until the host has
    /// answered, that is the match that was in play before a reload.
    pub fn game(&self) -> Option<&str> {
        let has_match = match &self.lobby.state {
            Some(state) => state.deal.is_some(),
            None => !self.deal.record.screen.is_empty(),
        };
        self.game.as_deref().filter(|_| has_match && self.lobby.refusal.is_none())
    }

    /// Whether the host is there, but cannot reach enough of the other players to go on.
    pub fn is_waiting(&self) -> bool {
        self.deal.is_waiting && self.contact() == Contact::InTouch
    }

    /// What this device has found out about the deal of the finished match.
    pub fn shuffle_check(&self) -> Option<ShuffleCheck> {
        self.deal.contribution.finding()
    }

    /// Whether this guest has been elected or asked to host, and should now call [`Self::take_over`].
    pub fn is_next_host(&self) -> bool {
        self.deal.succession.is_some()
    }

    /// A new host that this device cannot verify, and follows only if the player agrees.
    pub fn unverified_host(&self, now: Millis) -> Option<HostAnnouncement> {
        let Candidate { announcement, is_verified } = self.rival?;
        let needs_consent = !is_verified && (self.lobby.room.is_some() || announcement.is_closed);
        (needs_consent && self.dialer.live_relay(now).is_none()).then_some(announcement)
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
    /// [`RelayHost`](super::RelayHost), and gives that the deal, if this returns one.
    pub fn take_over<L: GameList>(
        &self,
        date: u64,
        store: &mut Store<impl Disk, L>,
    ) -> Result<Option<OpenedDeal>, TakeOverError> {
        let is_vacant = self.is_next_host() || self.contact() == Contact::HostIsGone;
        let state = self.handover_state().filter(|_| is_vacant && self.could_host());
        let mut state = state.ok_or(TakeOverError::NotNow)?;
        for line in &self.lobby.chat.unsent {
            line.clone().append_to(&mut state.chat);
        }
        let Succession { election, deal } =
            self.deal.succession.as_ref().unwrap_or(&Succession { election: None, deal: None });
        // The last copy can be newer than the last news of the lobby.
        let sealed_room = deal.as_ref().map(|deal| &deal.seating.room);
        if let Some(room) = sealed_room.filter(|room| room.term > state.room_info.term) {
            state.room_info = room.clone();
        }
        let election = election.unwrap_or(state.room_info.election);
        state.take_over((self.visit.key, self.macs.public_key), election, date, store)?;

        let mut record = self.deal.record.clone();
        let shown = self.client.as_ref().map(|client| client.screen());
        let screen = shown.unwrap_or_else(|| record.screen.clone());
        match deal {
            Some(_) => record.screen.clear(),
            None => record.clear(),
        }
        record.store(DealRecord::HOST_KEY, store);
        self.visit.delete(store);
        Ok(deal.clone().map(|deal| OpenedDeal { screen, ..deal }))
    }

    fn receive(&mut self, relay: usize, event: MqttEvent, context: &mut Context) {
        let now = context.now;
        let MqttEvent::Packet(packet) = event else { return self.dialer.redial(relay) };
        match packet.split_first() {
            _ if packet.len() > PACKET_TO_GUEST => {}
            // The host may have opened the table again. Only a handshake can tell.
            Some((&packet_kind::HOST_ARRIVED | &packet_kind::HOST_ANNOUNCEMENT, _))
                if self.is_closed() =>
            {
                self.dialer.redial(relay);
                self.knock_until = now + KNOCK_TIME;
            }
            _ if self.lobby.is_turned_away() && !self.is_knocking(now) => {}
            Some((&packet_kind::HOST_ARRIVED, _)) => self.dialer.redial(relay),
            Some((&packet_kind::CLOSED, token)) if self.invite().is_closed_by(token) => {
                self.lobby.refusal = Some(Refusal::Closed)
            }
            Some((&packet_kind::HOST_ANNOUNCEMENT, _)) => self.receive_announcement(&packet),
            Some((&packet_kind::BALLOT, _)) => {
                let ballot = Ballot::read(&packet, &self.dialer.invite, &mut self.macs);
                if let Some((ballot, room)) = ballot.zip(self.lobby.room.as_ref()) {
                    self.deal.voter.receive(ballot, room, &self.deal.record, now);
                }
            }
            _ => {
                for event in self.dialer.receive(&packet, relay, now) {
                    self.receive_from_channel(event, context);
                }
            }
        }
    }

    fn is_closed(&self) -> bool {
        self.lobby.refusal == Some(Refusal::Closed)
    }

    fn is_knocking(&self, now: Millis) -> bool {
        self.is_closed() && now < self.knock_until
    }

    fn receive_update(&mut self, update: LobbyUpdate, context: &mut Context) {
        match update {
            LobbyUpdate::Deal(update) => {
                let (host, own) = (self.invite().host, self.macs.public_key);
                let answer = self.deal.receive(update, host, own, context);
                self.lobby.outbox.extend(answer.map(LobbyRequest::Deal));
            }
            LobbyUpdate::Game(game) => {
                if self.game.replace(game).is_some_and(|earlier| Some(earlier) != self.game) {
                    (self.client, self.lobby.state) = (None, None);
                    self.inbox.clear();
                    self.lobby.handover.clear();
                    self.deal.clear();
                }
            }
            update => {
                if let LobbyUpdate::State(state) = &update {
                    // The host has been heard from, so any rival is out of date.
                    self.rival = None;
                    self.deal.set_in_play(state.is_in_play);
                }
                self.lobby.receive(update);
            }
        }
    }

    fn receive_from_channel(&mut self, event: DialerEvent, context: &mut Context) {
        match event {
            DialerEvent::Message(text) => match LobbyUpdate::from_text(&text, self.invite().host) {
                Some(update) => self.receive_update(update, context),
                None if self.inbox.len() < BACKLOG => self.inbox.push(text),
                // The game's code is taking too long. A new channel will start with a fresh snapshot.
                None => self.dialer.dial(self.invite().host),
            },
            DialerEvent::Connected { undelivered } => {
                self.inbox = if self.client.is_none() {
                    self.deal.record.screen.clone()
                } else {
                    Vec::new()
                };
                self.deal.is_waiting = false;
                self.dialer.send(&json(&LobbyRequest::Join(self.lobby.wanted_name.clone())));
                // A move quotes its prompt, so it cannot count twice. The chat does its own resending.
                let latest = &undelivered[undelivered.len().saturating_sub(RESENT_MESSAGES)..];
                for text in latest.iter().filter(|text| read::<LobbyRequest>(text).is_err()) {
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

    /// Goes over to a rival host while its own is not heard, or cannot go on. A rival that cannot be
    /// verified needs the player's consent. A newcomer has nothing to lose, and follows any.
    fn follow_rival(&mut self, has_consent: bool, now: Millis) {
        let is_host_silent = self.dialer.live_relay(now).is_none();
        let is_free = (is_host_silent || self.deal.is_waiting) && !self.lobby.is_turned_away();
        let is_unanswered = self.lobby.room.is_none()
            && matches!(self.contact(), Contact::HostIsAway | Contact::HostIsGone);
        let is_followed = |Candidate { announcement, is_verified }: &mut Candidate| {
            *is_verified || has_consent || is_unanswered && !announcement.is_closed
        };
        let Some(rival) = self.rival.take_if(|rival| is_free && is_followed(rival)) else { return };
        let HostAnnouncement { host, election, term, is_closed, .. } = rival.announcement;
        self.lobby.room =
            self.lobby.room.take().and_then(|room| room.with_host(host, election, term));
        self.lobby.refusal = is_closed.then_some(Refusal::Closed);
        (self.lobby.has_changed, self.deal.is_waiting) = (true, false);
        self.dialer.dial(host);
        self.monitor.restart();
    }

    fn vote(&mut self, context: &mut Context) {
        let has_lost_host = self.monitor.has_lost_host(context.now);
        let can_host = has_lost_host
            && self.could_host()
            && !self.has_failed_to_host
            && !context.saves.is_unsaved(DealRecord::GUEST_KEY)
            && HandoverState::is_free_to_host(context.date, context.saves);
        let standing =
            Standing { host: self.invite().host, has_lost_host, can_host, must_beat: None };
        self.deal.vote(standing, &mut self.macs, context);
    }

    fn run_client(&mut self, event: &Event, context: &mut Context) {
        let is_connected = self.contact() == Contact::InTouch && !self.deal.is_waiting;
        let Some(client) = &mut self.client else { return };
        self.deal.has_new_screen |= !self.inbox.is_empty();
        client.receive_texts(&std::mem::take(&mut self.inbox), is_connected, context);
        client.handle(event, context);
        for text in client.take_texts() {
            self.dialer.send(&text);
        }
        self.deal.contribution.check(&**client, &self.deal.record);
        // The screen is stored only when the host is lost, or the page may be about to close.
        if !is_connected || matches!(event, Event::Attention(_)) {
            self.deal.keep_screen(&**client);
        }
    }

    /// Says goodbye and drops this guest's key, so that whoever comes back on this device is a newcomer.
    fn leave(&mut self, context: &mut Context) {
        let others = self.lobby.room.iter().flat_map(RoomInfo::everyone).filter_map(Member::key);
        let readers: Vec<_> = [self.invite().host].into_iter().chain(others).collect();
        let farewell = self.macs.farewell(&self.dialer.invite, &readers);
        outbox::send_last_packet(farewell, false, &mut self.relays, context);
        self.visit.delete(context.saves);
    }

    /// Stores the key as soon as the host has been heard, and everything else that a reload would lose.
    fn store(&mut self, context: &mut Context) {
        let has_changed = std::mem::take(&mut self.lobby.has_changed);
        let LobbyClient { room, refusal, chat, .. } = &self.lobby;
        let is_newly_refused =
            self.lobby.is_turned_away() && (self.visit.joined_at > 0 || !self.is_closed());
        if !has_changed && self.visit.unsent == chat.unsent && !is_newly_refused {
            return;
        }
        let host = match (refusal, room) {
            (Some(Refusal::NeedsName(_, host)), _) => host,
            (_, Some(room)) => room.host_name(),
            _ => &self.visit.host,
        };
        let address = self.invite().address(self.relays.preferred.as_deref().unwrap_or_default());
        let unsent = chat.unsent.clone();
        let mut visit = Visit { address, host: host.to_owned(), unsent, ..self.visit.clone() };
        if let Some(room) = room {
            let is_friend = |member: &&Member| {
                member.who != self.lobby.who() && !matches!(member.who, Who::Bot(_))
            };
            visit.friends =
                room.everyone().filter(is_friend).map(|member| member.name.clone()).collect();
            visit.name = room.name_of(self.lobby.who()).map(str::to_owned);
        }
        if *refusal == Some(Refusal::Removed) {
            visit.friends.clear();
        }
        if let Some(Refusal::Closed | Refusal::Full | Refusal::Removed) = refusal {
            // The home screen no longer offers the table, but the key stays: it is how a host knows a removed guest.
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
        match event {
            Event::Lobby(LobbyAction::Leave) => self.leave(context),
            Event::Lobby(LobbyAction::CannotHost(_)) => {
                let succession = self.deal.succession.take();
                self.has_failed_to_host |= succession.is_some_and(|won| won.election.is_some());
            }
            _ => {}
        }
        for (relay, received) in self.relays.handle(event, context) {
            self.receive(relay, received, context);
        }
        self.follow_rival(matches!(event, Event::Lobby(LobbyAction::Follow)), now);
        self.monitor.update(self.dialer.live_relay(now), &mut self.relays, now);
        match self.is_closed() {
            true => self.deal.clear(),
            false => self.vote(context),
        }
        self.run_client(event, context);
        let is_connected = self.contact() == Contact::InTouch;
        let is_silenced = self.client.as_ref().is_some_and(|client| client.is_silenced());
        self.lobby.handle(event, is_connected && !is_silenced, context);
        for request in self.lobby.outbox.drain(..) {
            self.dialer.send(&json(&request));
        }
        if !self.relays.is_closed() {
            self.store(context);
            self.deal.store(context.saves);
        }
        if self.lobby.is_turned_away() && !self.is_closed() {
            self.relays.close(context);
        }
        let may_send = !self.is_closed() || self.is_knocking(now);
        let (GuestDeal { voter, record, .. }, invite) = (&mut self.deal, self.dialer.invite);
        let next_packet = |relay: usize| {
            may_send.then_some(())?;
            let readers =
                || self.lobby.room.iter().flat_map(|room| voter::readers(room, record)).collect();
            let ballot = voter.due(&invite, readers, &mut self.macs, relay, now);
            ballot.or_else(|| self.dialer.next_packet(relay, now))
        };
        self.relays.flush(next_packet, context);
    }

    fn next_deadline(&self) -> Option<Millis> {
        let client = self.client.as_ref().and_then(|client| client.next_deadline());
        earliest([self.relays.next_deadline(), client])
    }

    fn client(&self) -> Option<&dyn AnyClient> {
        Some(self.client.as_deref()?)
    }

    fn client_mut(&mut self) -> Option<&mut dyn AnyClient> {
        Some(self.client.as_deref_mut()?)
    }
}
