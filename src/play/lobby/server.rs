//! The server's side of the lobby: it lets guests in, gives out seats and passes the chat on.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::admission::{self, Applicant, Verdict};
use super::message::{
    CannotHost, Interruption, LobbyAction, LobbyRequest, LobbyState, LobbyUpdate, Refusal,
};
use super::presence::Presence;
use crate::engine::{Game, Seat, SeatSet, name};
use crate::play::Context;
use crate::save::Match;
use crate::save::online::{ChatMessage, Key, Member, Room, Visits, Who};

/// The people of an online table. Only the room is stored, as the rest depends on live connections.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Room", into = "Room")]
pub struct Lobby {
    pub room: Room,
    pub presence: Presence,
    /// The host's public key. The transport sets it.
    pub host_key: Option<Key>,
    /// Whether the host is connected to a relay, and to enough players. The transport sets it.
    pub is_reachable: bool,
    /// The newcomers who are waiting for the host's answer, in the order in which they came.
    pub applicants: Vec<Applicant>,
    /// The guest who has been asked to become the host.
    pub next_host: Option<Key>,
    /// The name of a guest who was asked to host, and why they cannot.
    pub declined: Option<(String, CannotHost)>,
    /// The table's save without its cards, as it was last sent to the guests.
    pub handover: String,
    /// Updates that are waiting to be sent, each to one client or, with `None`, to all.
    pub outbox: Vec<(Option<Who>, LobbyUpdate)>,
    pub interruption: Option<Interruption>,
    /// The state that the clients were last sent.
    published: Option<LobbyState>,
}

/// A guest who has just been let in, and needs to be told about the game.
pub struct Admitted {
    pub guest: Who,
    /// They have been away, and get their seat back if a bot is playing it.
    pub is_back: bool,
}

impl From<Room> for Lobby {
    fn from(room: Room) -> Self {
        let has_just_taken_over = room.secret.is_some() && room.openings == 1;
        Self {
            presence: Presence::default(),
            host_key: None,
            is_reachable: false,
            applicants: Vec::new(),
            next_host: None,
            declined: None,
            handover: String::new(),
            outbox: vec![(Some(Who::Host), LobbyUpdate::Chat(room.chat.clone()))],
            interruption: has_just_taken_over.then_some(Interruption::NewHost),
            published: None,
            room,
        }
    }
}

impl From<Lobby> for Room {
    fn from(lobby: Lobby) -> Self {
        lobby.room
    }
}

impl Lobby {
    /// Handles a client's request. The client `is_silenced` while the rules forbid its player to talk.
    pub fn receive(
        &mut self,
        client: Who,
        request: LobbyRequest,
        is_silenced: bool,
        context: &mut Context,
    ) -> Option<Admitted> {
        match (client, request) {
            (Who::Guest(guest), LobbyRequest::Join(name)) if !self.presence.is_connected(guest) => {
                self.applicants.retain(|applicant| applicant.key != guest);
                let was_away = self.presence.missing_since(guest).is_some();
                match admission::apply(&mut self.room, guest, name) {
                    Verdict::Admitted => return Some(self.admit(guest, was_away)),
                    Verdict::Refused(refusal) => self.refuse(guest, refusal),
                    Verdict::AskHost(applicant) => {
                        self.refuse(guest, applicant.refusal_meanwhile());
                        self.applicants.push(applicant);
                    }
                }
            }
            (Who::Guest(guest), _) if !self.presence.is_connected(guest) => {}
            (Who::Guest(guest), LobbyRequest::CannotHost(why)) => {
                self.end_handover(self.next_host.filter(|&asked| asked == guest)?, why);
            }
            (Who::Guest(guest), LobbyRequest::Say(..))
                if !self.presence.allow_chat(guest, context.now) => {}
            (_, LobbyRequest::Say(id, text)) if !is_silenced => {
                let line = ChatMessage::new(id, self.room.name_of(client)?, &text);
                if line.is_valid() && self.room.chat.iter().all(|earlier| earlier.id != id) {
                    self.outbox.push((None, LobbyUpdate::Said(line.clone())));
                    line.append_to(&mut self.room.chat);
                }
            }
            (Who::Host, LobbyRequest::Manage(action)) => return self.manage(action, context),
            _ => {}
        }
        None
    }

    fn manage(&mut self, action: LobbyAction, context: &mut Context) -> Option<Admitted> {
        let room = &mut self.room;
        match action {
            LobbyAction::Name(typed) => {
                let name = name::tidy(&typed);
                room.rename_host(&name).ok()?;
                context.saves.update(Visits::KEY, |visits: &mut Visits| visits.name = name);
            }
            LobbyAction::AddBot(name, level) => room.add(&name, Who::Bot(level)).ok()?,
            LobbyAction::SetLevel(place, level) => {
                let is_bot = |member: &&mut Member| matches!(member.who, Who::Bot(_));
                room.members.get_mut(place.index()).filter(is_bot)?.who = Who::Bot(level);
            }
            LobbyAction::RemoveBot(place) => room.remove_bot(place),
            LobbyAction::Remove(guest) => self.remove(guest),
            LobbyAction::Sit(true) => room.seat(Who::Host),
            LobbyAction::Sit(false) => room.unseat_host(),
            LobbyAction::AllowHints(allows_hints) => room.allows_hints = allows_hints,
            LobbyAction::TimeTurns(limit) => room.turn_seconds = limit.filter(|&limit| limit > 0),
            // The table stays here until that guest announces that it is the host.
            LobbyAction::HandOver(guest) if self.next_host.is_none() => {
                (self.next_host, self.declined) = (Some(guest), None);
            }
            LobbyAction::Dismiss => self.declined = None,
            LobbyAction::Answer(guest, is_let_in) => return self.answer(guest, is_let_in),
            // The rest are for the lobby's client or for the transport.
            _ => {}
        }
        None
    }

    /// Call when the guest who has been asked to host does not do so.
    pub fn end_handover(&mut self, guest: Key, why: CannotHost) {
        self.next_host = None;
        self.declined = self.room.name_of(Who::Guest(guest)).map(|name| (name.to_owned(), why));
    }

    fn answer(&mut self, guest: Key, is_let_in: bool) -> Option<Admitted> {
        let applicant = self.applicants.extract_if(.., |waiting| waiting.key == guest).last()?;
        match is_let_in.then(|| applicant.let_in(&mut self.room)) {
            Some(Ok(())) => {
                if let Some(old_key) = applicant.namesake {
                    self.refuse(old_key, Refusal::Replaced);
                }
                return Some(self.admit(guest, true));
            }
            Some(Err(refusal)) => self.refuse(guest, refusal),
            // This is someone else with the same name, who can try another.
            None if applicant.namesake.is_some() => self.refuse(guest, Refusal::NameTaken),
            None => self.remove(guest),
        }
        None
    }

    fn admit(&mut self, key: Key, is_back: bool) -> Admitted {
        let guest = Who::Guest(key);
        self.presence.connect(key);
        self.published = None;
        if let Some(dealt) = &mut self.room.dealt {
            dealt.excused.retain(|&excused| excused != key);
        }
        self.outbox.push((Some(guest), LobbyUpdate::Game(self.room.game.clone())));
        self.outbox.push((Some(guest), LobbyUpdate::Chat(self.room.chat.clone())));
        if !self.handover.is_empty() {
            self.outbox.push((Some(guest), LobbyUpdate::Handover(self.handover.clone())));
        }
        Admitted { guest, is_back }
    }

    fn refuse(&mut self, guest: Key, refusal: Refusal) {
        self.disconnect(|key| key == guest);
        self.outbox.push((Some(Who::Guest(guest)), LobbyUpdate::Refused(refusal)));
    }

    fn remove(&mut self, guest: Key) {
        self.room.ban(guest);
        self.refuse(guest, Refusal::Removed);
    }

    /// Forgets the connections of the chosen guests. They keep their seats, but have to join again.
    pub fn disconnect(&mut self, is_chosen: impl Fn(Key) -> bool) {
        self.applicants.retain(|applicant| !is_chosen(applicant.key));
        self.presence.disconnect(is_chosen);
    }

    /// Notes who is missing, drops onlookers who are gone, and gives a free seat to one who is waiting.
    pub fn update_presence(&mut self, now: u64) {
        let Self { room, presence, .. } = self;
        presence.update(room.guests(), now);
        let waiting_key = |onlooker: &Member| onlooker.key().filter(|_| !onlooker.is_screen);
        room.onlookers
            .retain(|member| waiting_key(member).is_none_or(|key| !presence.is_gone(key)));
        let mut waiting = room.onlookers.iter().filter_map(waiting_key);
        if let Some(next) = waiting.find(|&guest| presence.is_connected(guest)) {
            room.seat(Who::Guest(next));
        }
    }

    /// Ties the seats of a match to the members' keys. `None` clears the table.
    pub fn seat_match(&mut self, dealt: Option<&Match<impl Game>>) {
        let Some(dealt) = dealt else { return self.room.dealt = None };
        self.room.deal(dealt.id, &dealt.lineup);
        self.interruption = None;
    }

    /// Whether the members are the right number for a game that needs so many `players`.
    pub fn has_enough(&self, players: RangeInclusive<u8>) -> bool {
        self.room.lineup().validate(players).is_ok()
    }

    /// Call when a match has been dropped before its end, so that the guests are told why.
    pub fn note_abandoned_match(&mut self, players: RangeInclusive<u8>) {
        let why =
            if self.has_enough(players) { Interruption::GivenUp } else { Interruption::TooFew };
        self.interruption = Some(why);
    }

    pub fn set_handover(&mut self, save: String) {
        if save != self.handover {
            self.outbox.push((None, LobbyUpdate::Handover(save.clone())));
            self.handover = save;
            // With a higher term, those who have this save win an election against any who missed it.
            let has_guests = self.presence.connected().next().is_some();
            self.room.term = self.room.term.saturating_add(has_guests.into());
        }
    }

    /// The lobby's state, if the clients have not been sent it yet. `deal` is the current match's id.
    pub fn state_if_changed(&mut self, deal: Option<u32>, is_in_play: bool) -> Option<LobbyState> {
        let state = LobbyState {
            room: self.room.info(self.host_key?),
            away: self.room.guests().filter(|&guest| self.presence.is_away(guest)).collect(),
            deal,
            is_in_play,
            interruption: self.interruption,
        };
        (self.published.as_ref() != Some(&state)).then(|| self.published.insert(state).clone())
    }

    /// The seats of the match whose people have left, been removed, or are no longer waited for.
    pub fn vacated_seats(&self) -> SeatSet {
        self.seats_where(|guest| self.room.has_given_up_seat(guest))
    }

    /// The seats of the match whose people are away, or have left.
    pub fn absent_seats(&self) -> SeatSet {
        self.seats_where(|guest| self.presence.is_away(guest) || self.room.has_given_up_seat(guest))
    }

    /// The seats of the match whose people have been away for too long to wait for.
    pub fn gone_seats(&self) -> SeatSet {
        self.seats_where(|guest| self.presence.is_gone(guest))
    }

    /// The seats of the next match whose people are not connected.
    pub fn missing_members(&self) -> SeatSet {
        guest_seats(&self.room.members, |guest| !self.presence.is_connected(guest))
    }

    fn seats_where(&self, is_chosen: impl Fn(Key) -> bool) -> SeatSet {
        guest_seats(self.room.dealt.as_ref().map_or(&[], |dealt| &dealt.seats), is_chosen)
    }
}

fn guest_seats(members: &[Member], is_chosen: impl Fn(Key) -> bool) -> SeatSet {
    let is_chosen = |seat: &Seat| members[seat.index()].key().is_some_and(&is_chosen);
    Seat::all(Seat::LIMIT).take(members.len()).filter(is_chosen).collect()
}
