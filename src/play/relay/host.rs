//! The host's end of an online table. It passes text between the guests' channels and the server, and
//! stores the room. It lasts as long as the app, whichever page is open.

use super::election::HostElection;
use super::outbox;
use super::pool::{RelayPool, RelayStatus};
use crate::engine::Seed;
use crate::online::limits::{AWAY_AFTER, PACKET_TO_HOST};
use crate::online::{HostAnnouncement, Invite, Listener, MqttEvent, packet_kind};
use crate::play::{AnyClient, Attention, Context, Event, HostedTable, Lobby, LobbyAction};
use crate::play::{LobbyUpdate, Millis, PROTOCOL, Refusal, StartTable, StateMachine, earliest};
use crate::save::online::{HandoverState, Room, Visit, Who};
use crate::save::{Saves, json};

/// Opens a table on this device to guests.
pub struct RelayHost {
    pub table: Box<dyn HostedTable>,
    pub election: HostElection,
    /// Set once this page has stopped hosting.
    pub exit: Option<HostExit>,
    listener: Listener,
    relays: RelayPool,

    /// The room as this page last wrote it, and the store's revision of it at the last look.
    stored_room: Room,
    room_revision: u32,
    /// The date of the last event. A long gap means that the device has slept.
    last_awake: u64,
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
    pub fn start(start_table: StartTable, saves: &mut dyn Saves, seed: Seed) -> Option<Self> {
        let mut room: Room = saves.load(Room::KEY)?;
        room.openings = room.openings.wrapping_add(1);
        // If the disk refuses a write, the store holds it in memory and warns the player.
        let _ = saves.save(Room::KEY, &room);
        let (invite, mut lobby) = (Invite::new(room.key, room.secret), Lobby::from(room.clone()));
        lobby.host_key = Some(invite.host);
        let replaced = json(&LobbyUpdate::Refused(Refusal::Replaced));
        let topics = vec![invite.host_topic(), invite.table_topic(), invite.farewell_topic(None)];
        Some(Self {
            table: start_table(lobby, saves),
            election: HostElection::new(invite, room.key),
            exit: None,
            listener: Listener::new(invite, room.key, PROTOCOL, replaced, seed),
            relays: RelayPool::new(topics, room.relay.clone()),

            stored_room: room,
            room_revision: saves.revision(Room::KEY),
            last_awake: 0,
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

    /// The last part of the table's link, once a relay has answered.
    pub fn address(&self) -> Option<String> {
        Some(self.invite().address(self.room().relay.as_ref()?))
    }

    fn receive(&mut self, relay: usize, event: MqttEvent, now: Millis) {
        let lobby = self.table.lobby_mut();
        let MqttEvent::Packet(packet) = event else {
            let name = &self.relays.connections[relay].relay.name;
            lobby.room.relay.get_or_insert_with(|| name.clone());
            return self.listener.announce_arrival(relay);
        };
        match packet.first() {
            _ if packet.len() > PACKET_TO_HOST => {}
            Some(&packet_kind::HOST_ANNOUNCEMENT) => self.election.receive(&packet, lobby, now),
            Some(&packet_kind::FAREWELL) => {
                let macs = &mut self.election.macs;
                let leaver = lobby.room.guests().find(|&guest| macs.is_farewell_of(guest, &packet));
                if let Some(leaver) = leaver {
                    lobby.room.remove_guest(leaver);
                    lobby.disconnect(|guest| guest == leaver);
                }
            }
            _ => {
                let Some(received) = self.listener.receive(&packet, relay, now) else { return };
                lobby.disconnect(|guest| guest == received.guest && received.is_new_channel);
                for text in &received.messages {
                    self.table.receive_text(received.guest, text);
                }
            }
        }
    }

    /// Tells the lobby about the network, lets the table handle `event`, and sends what comes of it.
    fn run_table(&mut self, event: &Event, context: &mut Context) {
        let (lobby, now) = (self.table.lobby_mut(), context.now);
        lobby.is_reachable = self.relays.is_reached();
        lobby.disconnect(|guest| !self.listener.is_connected(guest));
        self.table.handle(event, context);
        for message in self.table.take_outgoing() {
            self.listener.send(message);
        }
        let lobby = self.table.lobby();
        self.listener.set_members(|guest| lobby.presence.is_connected(guest));
        if self.stored_room != lobby.room {
            self.stored_room = lobby.room.clone();
            let _ = context.saves.save(Room::KEY, &self.stored_room);
            self.room_revision = context.saves.revision(Room::KEY);
        }
        let next_packet = |relay: usize| {
            self.election.due(lobby, relay, now).or_else(|| self.listener.next_packet(relay, now))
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
        if exit != HostExit::OtherTab {
            self.room().delete(&self.table.lobby().handover, context.saves);
        }
        self.exit = Some(exit);
        self.relays.close(context);
    }

    fn close_table(&mut self, context: &mut Context) {
        let packet = self.election.closing_packet(&self.table.lobby().room);
        outbox::send_last_packet(packet, &mut self.relays, context);
        self.stop(HostExit::Closed, context);
        if self.table.is_blank() {
            context.saves.remove(&self.room().entry);
        }
    }

    /// Stores what this device needs to be a guest of the `winner`, and stops hosting.
    fn step_down(&mut self, winner: HostAnnouncement, context: &mut Context) {
        let (Lobby { room, handover, .. }, own) = (self.table.lobby().clone(), self.invite());
        let relay = room.relay.as_deref().unwrap_or_default();
        let address = Invite { host: winner.host, ..own }.address(relay);
        self.stop(HostExit::Replaced(address.clone()), context);
        let host = room.name_of(Who::Guest(winner.host)).unwrap_or_default().to_owned();
        Visit { address, host, joined_at: context.date, ..Visit::new(room.key) }
            .store(context.saves);
        context.saves.remove(HandoverState::KEY);
        if let Some(room_info) = room.info(own.host).with_host(winner.host, winner.term) {
            let (secret, chat) = (own.secret, room.chat);
            HandoverState { secret, room_info, entry: handover, chat }.store(context.saves);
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
        let gap = context.date.abs_diff(std::mem::replace(&mut self.last_awake, context.date));
        if gap > AWAY_AFTER / 2 || !self.relays.is_reached() {
            self.table.lobby_mut().presence.restart_timers(context.now);
        }
        self.listener.drop_lost_channels(context.now);
        for (relay, received) in self.relays.handle(event, context) {
            self.receive(relay, received, context.now);
        }
        let has_consent = matches!(event, Event::Lobby(LobbyAction::Follow));
        let followed = self.election.unverified(context.now).filter(|_| has_consent);
        match self.election.winner.or(followed) {
            Some(winner) => self.step_down(winner, context),
            None if matches!(event, Event::Lobby(LobbyAction::Leave)) => self.close_table(context),
            None => self.run_table(event, context),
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
