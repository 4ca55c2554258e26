//! The host's end of an online table. It passes text between the guests' channels and the server, and
//! stores the room. It lasts as long as the app, whichever page is open.

use super::opened_deal::OpenedDeal;
use super::pool::{RelayPool, RelayStatus};
use super::replicator::Replicator;
use super::rivalry::Rivalry;
use super::shuffle::Shuffle;
use super::{outbox, voter};
use crate::engine::{Chance, Seed};
use crate::online::limits::{AWAY_AFTER, PACKET_TO_HOST, RELAYS};
use crate::online::{Ballot, CodeListener, HostAnnouncement, Invite, Listener, MqttEvent};
use crate::online::{Outgoing, TableCode, packet_kind};
use crate::play::{AnyClient, Attention, Context, Event, HostedTable, Lobby, LobbyAction};
use crate::play::{LobbyUpdate, Millis, PROTOCOL, Refusal, StartTable, StateMachine, earliest};
use crate::save::online::{DealRecord, HandoverState, Member, PastTable, Room, Visit, Who};
use crate::save::{Saves, json};

/// How often the room notes that it is in use, in milliseconds.
const NOTE_USE_INTERVAL: u64 = 10 * 60 * 1000;

/// Opens a table on this device to guests.
pub struct RelayHost {
    pub table: Box<dyn HostedTable>,
    pub rivalry: Rivalry,
    /// Set once this page has stopped hosting.
    pub exit: Option<HostExit>,
    replicator: Replicator,
    shuffle: Option<Shuffle>,
    listener: Listener,
    code_listener: CodeListener,
    relays: RelayPool,
    /// The deal that this device has opened as a guest, until the first event.
    inherited: Option<OpenedDeal>,
    /// The room as this page last wrote it, and the store's revision of it at the last look.
    stored_room: Room,
    room_revision: u32,
    /// The date of the last event, if there has been one. A long gap means that the device has slept.
    last_awake: Option<u64>,
}

/// Why a page has stopped hosting its table.
#[derive(Clone, Debug, PartialEq)]
pub enum HostExit {
    /// Another tab of this browser hosts it now.
    OtherTab,
    Closed,
    /// Another device hosts it now, and this one is to join as a guest at this address.
    Replaced(String),
}

impl RelayHost {
    /// Starts to host the room in storage, if there is one. Any other tab that was hosting it stops.
    /// `inherited` is what [`RelayGuest::take_over`](super::RelayGuest::take_over) has returned.
    pub fn start(
        start_table: StartTable,
        inherited: Option<OpenedDeal>,
        saves: &mut dyn Saves,
        seed: Seed,
    ) -> Option<Self> {
        let (mut room, mut chance) = (saves.load::<Room>(Room::KEY)?, Chance::new(seed));
        room.openings = room.openings.wrapping_add(1);
        let code = TableCode(*room.code.get_or_insert_with(|| TableCode::random(&mut chance).0));
        // If the disk refuses a write, the store holds it in memory and warns the player.
        let _ = saves.save(Room::KEY, &room);
        let (invite, mut lobby) = (Invite::new(room.key, room.secret), Lobby::from(room.clone()));
        lobby.host_key = Some(invite.host);
        let table = start_table(lobby, saves);
        let record = DealRecord::load(DealRecord::HOST_KEY, invite.secret, saves);
        if inherited.is_some() {
            // As a guest, this device stored its own hand.
            saves.remove(DealRecord::GUEST_KEY);
        }
        let replaced = json(&LobbyUpdate::Refused(Refusal::Replaced));
        let topics = vec![
            invite.host_topic(),
            invite.table_topic(),
            invite.farewell_topic(None),
            code.topic(),
        ];
        Some(Self {
            replicator: Replicator::new(record, &*table, invite.host),
            table,
            rivalry: Rivalry::new(invite, room.key),
            exit: None,
            shuffle: None,
            listener: Listener::new(invite, room.key, PROTOCOL, replaced, chance.seed()),
            code_listener: CodeListener::default(),
            relays: RelayPool::new(topics, room.relay.clone()),
            inherited,
            stored_room: room,
            room_revision: saves.revision(Room::KEY),
            last_awake: None,
        })
    }

    pub fn room(&self) -> &Room {
        &self.table.lobby().room
    }

    pub fn invite(&self) -> Invite {
        self.listener.invite
    }

    pub fn relay_status(&self) -> RelayStatus {
        self.relays.status()
    }

    /// The last part of the table's link, once a relay has answered. It is the same under every host.
    pub fn address(&self) -> Option<String> {
        let (Room { first_host, relay, .. }, own) = (self.room(), self.invite());
        Some(Invite { host: first_host.unwrap_or(own.host), ..own }.address(relay.as_ref()?))
    }

    /// The table's short code. `None` after too many wrong tries.
    pub fn code(&self) -> Option<TableCode> {
        self.room().code.filter(|_| self.room().wrong_codes < TableCode::TRY_LIMIT).map(TableCode)
    }

    /// Whether the deal stands still, because too few of its players can be reached.
    pub fn is_waiting(&self) -> bool {
        self.replicator.is_waiting(self.table.lobby())
    }

    /// Whether the deal cannot be opened until more of its players are back.
    pub fn is_locked(&self) -> bool {
        self.replicator.is_locked
    }

    /// Whether [`LobbyAction::CarryOn`] is on offer.
    pub fn may_carry_on(&self) -> bool {
        self.replicator.may_carry_on(self.table.lobby())
    }

    /// Shows the table as it was left, and carries on with an inherited deal.
    fn begin(&mut self, context: &mut Context) {
        self.table.lobby_mut().room.used_at = context.date;
        self.table.handle(&Event::Input, context);
        self.table.release(false, context);
        let inherited = self.inherited.take();
        let stored = Some(&self.replicator.record.screen).filter(|_| self.replicator.is_locked);
        if let Some(screen) = inherited.as_ref().map(|opened| &opened.screen).or(stored) {
            self.table.show(screen, context);
        }
        if let Some(opened) = inherited {
            self.replicator.unlock(opened, &mut *self.table, context);
        }
    }

    fn receive(&mut self, relay: usize, event: MqttEvent, context: &mut Context) {
        let (lobby, now) = (self.table.lobby_mut(), context.now);
        let MqttEvent::Packet(packet) = event else {
            let name = &self.relays.connections[relay].relay.name;
            lobby.room.relay.get_or_insert_with(|| name.clone());
            return self.listener.announce_arrival(relay);
        };
        let (invite, macs) = (self.listener.invite, &mut self.rivalry.macs);
        match packet.first() {
            _ if packet.len() > PACKET_TO_HOST => {}
            Some(&packet_kind::HOST_ANNOUNCEMENT) => {
                self.rivalry.receive(&packet, lobby, &mut self.replicator, now);
            }
            Some(&packet_kind::BALLOT) => {
                if let Some(ballot) = Ballot::read(&packet, &invite, macs) {
                    let Replicator { voter, record, .. } = &mut self.replicator;
                    voter.receive(ballot, &lobby.room.info(invite.host), record, now);
                }
            }
            Some(&packet_kind::FAREWELL) => {
                let leaver = lobby.room.guests().find(|&guest| macs.is_farewell_of(guest, &packet));
                if let Some(leaver) = leaver {
                    lobby.room.remove_guest(leaver);
                    lobby.disconnect(|guest| guest == leaver);
                }
            }
            Some(&packet_kind::CODE) => _ = self.receive_code(&packet, relay, context),
            _ if self.replicator.is_locked => {}
            _ => _ = self.receive_from_channel(&packet, relay, now),
        }
    }

    fn receive_from_channel(&mut self, packet: &[u8], relay: usize, now: Millis) -> Option<()> {
        let received = self.listener.receive(packet, relay, now)?;
        let guest = received.guest;
        if received.is_new_channel {
            self.table.lobby_mut().disconnect(|other| other == guest);
            self.table.forget_messages_to(guest);
            self.replicator.forget_guest(guest);
        }
        for request in
            received.messages.iter().filter_map(|text| self.table.receive_text(guest, text))
        {
            self.replicator.receive(guest, request, now);
            if let Some(shuffle) = &mut self.shuffle {
                shuffle.receive(guest, request);
            }
        }
        Some(())
    }

    fn receive_code(&mut self, packet: &[u8], relay: usize, context: &mut Context) -> Option<()> {
        let (code, address) = (self.code()?, self.invite().address(self.room().relay.as_ref()?));
        let (reply, is_wrong) =
            self.code_listener.receive(packet, code, &address, context.chance, context.now)?;
        self.listener.send_loose(relay, code.topic(), reply);
        let room = &mut self.table.lobby_mut().room;
        room.wrong_codes += u8::from(is_wrong);
        if is_wrong && room.wrong_codes.is_multiple_of(TableCode::TRIES) {
            room.code = Some(code.changed(context.chance).0);
            self.code_listener.forget_guesses();
        }
        Some(())
    }

    /// Tells the lobby about the network, and lets the table handle `event` as far as it may.
    fn run_table(&mut self, event: &Event, context: &mut Context) {
        let (was_locked, carries_on) =
            (self.is_locked(), matches!(event, Event::Lobby(LobbyAction::CarryOn)));
        let carries_on = carries_on && self.may_carry_on();
        let (table, replicator) = (&mut *self.table, &mut self.replicator);
        table.lobby_mut().disconnect(|guest| !self.listener.is_connected(guest));
        if carries_on {
            replicator.carry_on(table, context);
        }
        replicator.hold_election(table, &mut self.rivalry.macs, context);
        if was_locked && !replicator.is_locked {
            (0..RELAYS).for_each(|relay| self.listener.announce_arrival(relay));
        }
        // A change that has just become safe is shown first, so that the next can follow at once.
        replicator.release(table, context);
        table.lobby_mut().is_reachable = self.relays.is_reached();
        table.set_hold(replicator.hold(table.lobby()));
        table.handle(event, context);
        let mut outgoing = Vec::new();
        self.run_shuffle(&mut outgoing, context);

        let (table, replicator) = (&mut *self.table, &mut self.replicator);
        replicator.seal_changes(table, context);
        replicator.release(table, context);
        table.set_hold(replicator.hold(table.lobby()));
        replicator.store(context);
        replicator.send_copies(table.lobby(), &mut outgoing, context.now);
        replicator.hand_over(table.lobby_mut(), &mut outgoing, context.now);
        for message in table.take_outgoing().into_iter().chain(outgoing) {
            self.listener.send(message);
        }
    }

    fn run_shuffle(&mut self, outgoing: &mut Vec<Outgoing>, context: &mut Context) {
        if !self.table.awaits_shuffle() {
            return;
        }
        let (Lobby { room, presence, .. }, now) = (self.table.lobby(), context.now);
        let is_connected = |guest| presence.is_connected(guest);
        let shuffle = self.shuffle.get_or_insert_with(|| {
            let players =
                room.members.iter().filter_map(Member::key).filter(|&guest| is_connected(guest));
            Shuffle::start(players.collect(), outgoing, context.chance, now)
        });
        if let Some((seed, parts)) = shuffle.update(is_connected, outgoing, context.chance, now) {
            self.shuffle = None;
            self.table.deal(seed, parts, context);
        }
    }

    fn store_room(&mut self, context: &mut Context) {
        let Lobby { room, presence, .. } = self.table.lobby_mut();
        if presence.connected().next().is_some()
            && context.date.abs_diff(room.used_at) > NOTE_USE_INTERVAL
        {
            room.used_at = context.date;
        }
        if self.stored_room != *room {
            self.stored_room = room.clone();
            let _ = context.saves.save(Room::KEY, &self.stored_room);
            self.room_revision = context.saves.revision(Room::KEY);
        }
    }

    fn send_packets(&mut self, context: &mut Context) {
        let (lobby, invite, now) = (self.table.lobby(), self.listener.invite, context.now);
        self.listener.set_members(|guest| lobby.presence.is_connected(guest));
        let Replicator { voter, record, is_locked, .. } = &mut self.replicator;
        let next_packet = |relay: usize| {
            let readers = || voter::readers(&lobby.room.info(invite.host), record);
            let ballot = voter.due(&invite, readers, &mut self.rivalry.macs, relay, now);
            match ballot {
                None if *is_locked => self.listener.next_loose_packet(relay),
                None => self
                    .rivalry
                    .due(lobby, relay, now)
                    .or_else(|| self.listener.next_packet(relay, now)),
                ballot => ballot,
            }
        };
        self.relays.flush(next_packet, context);
    }

    /// Whether another tab has written the room. Another page of this tab may have loaded that already.
    fn is_hosted_by_other_tab(&mut self, event: &Event, saves: &mut dyn Saves) -> bool {
        let revision = saves.revision(Room::KEY);
        let has_changed = std::mem::replace(&mut self.room_revision, revision) != revision
            || matches!(event, Event::Time) && saves.is_stale(Room::KEY);
        has_changed && saves.load(Room::KEY).as_ref() != Some(&self.stored_room)
    }

    fn stop(&mut self, exit: HostExit, context: &mut Context) {
        self.table.handle(&Event::Attention(Attention::AWAY), context);
        self.exit = Some(exit);
        self.relays.close(context);
    }

    fn close_table(&mut self, context: &mut Context) {
        let packet = self.rivalry.closing_packet(&self.table.lobby().room);
        outbox::send_last_packet(packet, true, &mut self.relays, context);
        self.stop(HostExit::Closed, context);
        PastTable::put_away(self.room(), &self.table.lobby_client().handover, context.saves);
        if self.table.is_blank() {
            context.saves.remove(&self.room().entry);
        }
    }

    /// Stores what this device needs to be a guest of the `winner`, and stops hosting.
    fn step_down(&mut self, winner: HostAnnouncement, context: &mut Context) {
        let (room, own) = (self.room().clone(), self.invite());
        let relay = room.relay.as_deref().unwrap_or_default();
        let address = Invite { host: winner.host, ..own }.address(relay);
        self.stop(HostExit::Replaced(address.clone()), context);
        // The client's copy of the save has no move that was never shown.
        let entry = self.table.lobby_client().handover.clone();
        room.delete(&entry, context.saves);
        let host = room.name_of(Who::Guest(winner.host)).unwrap_or_default().to_owned();
        Visit { address, host, joined_at: context.date, ..Visit::new(room.key) }
            .store(context.saves);
        self.replicator.record.store(DealRecord::GUEST_KEY, context.saves);
        context.saves.remove(HandoverState::KEY);
        if let Some(room_info) =
            room.info(own.host).with_host(winner.host, winner.election, winner.term)
        {
            let (secret, chat) = (own.secret, room.chat);
            HandoverState { secret, room_info, entry, chat }.store(context.saves);
        }
    }
}

impl StateMachine for RelayHost {
    fn handle(&mut self, event: &Event, context: &mut Context) {
        if self.exit.is_some() {
            return;
        }
        if self.is_hosted_by_other_tab(event, context.saves) {
            return self.stop(HostExit::OtherTab, context);
        }
        let gap = self.last_awake.replace(context.date).map(|then| context.date.abs_diff(then));
        if gap.is_none() {
            self.begin(context);
        }
        if gap.is_none_or(|gap| gap > AWAY_AFTER / 2) || !self.relays.is_reached() {
            self.table.lobby_mut().presence.restart_timers(context.now);
        }
        self.listener.drop_lost_channels(context.now);
        for (relay, received) in self.relays.handle(event, context) {
            self.receive(relay, received, context);
        }
        let has_consent = matches!(event, Event::Lobby(LobbyAction::Follow));
        let followed = self.rivalry.unverified(context.now).filter(|_| has_consent);
        match self.rivalry.winner(&self.table.lobby().room, context.now).or(followed) {
            Some(winner) => self.step_down(winner, context),
            None if matches!(event, Event::Lobby(LobbyAction::Leave)) => self.close_table(context),
            None => {
                self.run_table(event, context);
                self.store_room(context);
                self.send_packets(context);
            }
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        earliest([self.relays.next_deadline(), self.table.next_deadline()])
            .filter(|_| self.exit.is_none())
    }

    fn client(&self) -> Option<&dyn AnyClient> {
        self.table.client().filter(|_| self.exit.is_none())
    }

    fn client_mut(&mut self) -> Option<&mut dyn AnyClient> {
        self.table.client_mut().filter(|_| self.exit.is_none())
    }
}
