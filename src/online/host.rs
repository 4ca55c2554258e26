//! The host's side of a table: who has which seat, who is away, and the chat. The game itself is
//! the caller's, which this passes [`Request`]s to.

use super::claim::Claim;
use super::door::{self, Applicant, Entry};
use super::invite::{Invite, Post, kind};
use super::limits::{PACKET_TO_GUEST, PACKET_TO_HOST, REMARKS, WRAPPING};
use super::message::{CannotHost, Gaze, Lobby, Refusal, Setback, ToGuest, ToHost};
use super::pipe::Message;
use super::presence::Presence;
use super::snapshot::{Ending, Move, Share, Snapshot, Step, TimeLeft};
use super::succession::Succession;
use super::switchboard::{Line, State, Switchboard, public};
use crate::engine::{BySeat, Chance, Lineup, Seat, SeatSet, Seed, Viewer};
use crate::save::online::{ChatMessage, Key, Member, Room, Who};

/// The longest that the table's clock waits for a guest's animation, in milliseconds.
const LONGEST_ANIMATION: u64 = 15_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A guest needs this [`Snapshot`].
    Snapshot(Viewer),
    Act(Seat, Move),
    /// This seat's guest wants it back from a bot, or has been away and is back.
    Back(Seat),
    /// A guest has asked for a hint in this deal.
    Hinted(u32),
}

pub struct Host {
    /// What has to be stored. The caller may change its members.
    pub room: Room,
    /// The seats that may not chat.
    pub silenced: SeatSet,
    /// How many lines of chat have come from guests.
    pub lines_heard: usize,
    /// The guest who was asked to host, by name, and why they cannot.
    pub declined: Option<(String, CannotHost)>,
    /// In the order of their coming. Each has a channel, so there are no more than of those.
    applicants: Vec<Applicant>,
    board: Switchboard,
    presence: Presence,
    succession: Succession,
    is_in_session: bool,
    setback: Option<Setback>,
    /// What guests were last told, and what one who arrives is.
    told: Option<Lobby>,
    overview: String,
    bequest: String,
    ending: Option<Message>,
}

impl Host {
    pub fn new(room: Room, seed: Seed, now: u64) -> Self {
        Self {
            silenced: SeatSet::EMPTY,
            lines_heard: 0,
            declined: None,
            applicants: Vec::new(),
            board: Switchboard::new(Invite::to(&room), room.key, Chance::new(seed)),
            presence: Presence::new(now),
            succession: Succession::new(room.key),
            is_in_session: false,
            setback: (room.secret.is_some() && room.openings == 1).then_some(Setback::NewHost),
            told: None,
            overview: String::new(),
            bequest: String::new(),
            ending: None,
            room,
        }
    }

    pub fn invite(&self) -> Invite {
        self.board.invite
    }

    /// What to subscribe to.
    pub fn topics(&self) -> Vec<String> {
        let invite = self.invite();
        vec![invite.host_topic(), invite.common_topic(), invite.farewell_topic(None)]
    }

    /// The host has been asleep, or without any relay.
    pub fn wake(&mut self, now: u64) {
        self.presence.wake(now);
    }

    /// `relay` has been reached, for the first time or again.
    pub fn greet(&mut self, relay: usize) {
        self.board.greet(relay);
    }

    pub fn receive(&mut self, packet: &[u8], relay: usize, now: u64) -> Vec<Request> {
        self.board.drop_lost(now);
        match packet.first() {
            _ if packet.len() > PACKET_TO_HOST => {}
            Some(&kind::CLAIM) => {
                let (invite, room) = (self.invite(), self.room.clone());
                let counts =
                    |rival: Key| has_majority(&room, &self.board, &self.presence, Some(rival));
                self.succession.hear(packet, &invite, &mut self.room, counts, now);
            }
            Some(&kind::FAREWELL) => {
                let seals = &mut self.succession.seals;
                let guest = self.room.guests().find(|&it| seals.is_farewell_of(it, packet));
                guest.inspect(|&it| self.room.strike_off(it)).inspect(|&it| self.board.hang_up(it));
            }
            _ => {
                let Some((guest, all)) = self.board.receive(packet, relay, now) else {
                    return Vec::new();
                };
                return all.into_iter().filter_map(|it| self.hear(guest, it, now)).collect();
            }
        }
        Vec::new()
    }

    /// The next packet for `relay`, if any is due.
    pub fn post(&mut self, relay: usize, now: u64) -> Option<Post> {
        if !self.succession.takes_turn(&self.room, relay, now) {
            return self.board.post(relay, now);
        }
        let has_majority = has_majority(&self.room, &self.board, &self.presence, None);
        Some(self.succession.claim(&self.board.invite, &self.room, has_majority))
    }

    /// Notes who has come and gone, and tells the guests. Call it after each change, and a few times
    /// a second.
    pub fn settle(&mut self, now: u64) {
        self.board.drop_lost(now);
        self.applicants.retain(|applicant| self.board.line(applicant.key).is_some());
        self.succession.forget_hearsay(now);
        self.presence.update(self.room.guests().filter(|&it| !self.board.is_here(it)), now);
        let has_gone = |it: &Member| it.key().is_some_and(|key| self.presence.is_gone(key));
        self.room.onlookers.retain(|it| it.is_screen || !has_gone(it));
        let waiting = self.room.onlookers.iter().filter(|it| !it.is_screen).filter_map(Member::key);
        let next = waiting.filter(|&it| self.board.is_here(it)).take(1).last();
        next.into_iter().for_each(|guest| self.room.seat(Who::Guest(guest)));
        self.tell_lobby();
    }

    fn hear(&mut self, guest: Key, message: ToHost, now: u64) -> Option<Request> {
        let (who, line) = (Who::Guest(guest), self.board.line(guest)?);
        let seat = self.room.seat_of(who).filter(|_| self.is_in_session);
        match (line.state == State::Admitted, message) {
            (false, ToHost::Join(name)) => {
                self.applicants.retain(|applicant| applicant.key != guest);
                match door::enter(&mut self.room, guest, name) {
                    Entry::Admitted => {
                        let was_away = self.presence.is_missing(guest);
                        self.show_in(guest, now);
                        return seat.filter(|_| was_away).map(Request::Back);
                    }
                    Entry::Waits(applicant) => {
                        line.refuse(applicant.refusal());
                        self.applicants.push(applicant);
                    }
                    Entry::Refused(refusal) => line.refuse(refusal),
                }
            }
            (true, ToHost::CannotHost(why)) => {
                self.succession.heir.take_if(|heir| *heir == guest)?;
                self.declined = Some((self.room.name_of(who)?.to_owned(), why));
            }
            (_, ToHost::Watching(gaze)) => line.gaze = (gaze, now),
            (true, ToHost::Act(made)) => return Some(Request::Act(seat?, made)),
            (true, ToHost::Back) => return Some(Request::Back(seat?)),
            (true, ToHost::Hinted(deal)) if self.room.allows_hints => {
                return seat.map(|_| Request::Hinted(deal));
            }
            (true, ToHost::Say(id, text)) if line.remarks.admits(REMARKS, now) => {
                self.lines_heard += usize::from(self.say(who, id, &text));
            }
            _ => {}
        }
        None
    }

    pub fn applicants(&self) -> &[Applicant] {
        &self.applicants
    }

    /// Lets an applicant in, or turns them away. One who was taken for another guest can then try
    /// another name.
    pub fn answer(&mut self, guest: Key, is_let_in: bool, now: u64) -> Option<Request> {
        let applicant =
            self.applicants.extract_if(.., |applicant| applicant.key == guest).last()?;
        match is_let_in.then(|| applicant.let_in(&mut self.room)) {
            Some(Ok(())) => {
                if let Some(old_line) = applicant.namesake.and_then(|old| self.board.line(old)) {
                    old_line.refuse(Refusal::Replaced);
                }
                self.show_in(guest, now);
                return self
                    .room
                    .seat_of(Who::Guest(guest))
                    .filter(|_| self.is_in_session)
                    .map(Request::Back);
            }
            Some(Err(refusal)) => self.board.line(guest)?.refuse(refusal),
            None if applicant.namesake.is_some() => {
                self.board.line(guest)?.refuse(Refusal::NameTaken)
            }
            None => self.remove(guest),
        }
        None
    }

    fn show_in(&mut self, guest: Key, now: u64) -> Option<()> {
        self.board.line(guest)?.state = State::Admitted;
        self.told = None;
        self.settle(now);
        let line = self.board.line(guest)?;
        line.send(&ToGuest::Chat(self.room.chat.clone()));
        line.send(&ToGuest::Overview(self.overview.clone()));
        (!self.bequest.is_empty()).then(|| line.send(&ToGuest::Bequest(self.bequest.clone())))
    }

    /// The lobby as of the last call to [`Self::settle`].
    pub fn lobby(&self) -> &Option<Lobby> {
        &self.told
    }

    fn tell_lobby(&mut self) {
        let away: Vec<Key> = self.presence.away().collect();
        let lobby = Lobby {
            charter: self.room.charter(self.invite().host),
            deal: self.room.dealt.as_ref().map(|dealt| dealt.id),
            absent: self.dealt_seats(|key| away.contains(&key) || self.has_left(key)),
            away,
            is_in_session: self.is_in_session,
            setback: self.setback,
        };
        if self.told.as_ref() != Some(&lobby) {
            self.send_to_all(&ToGuest::Lobby(lobby.clone()));
            self.told = Some(lobby);
        }
    }

    fn dealt_seats(&self, is_meant: impl Fn(Key) -> bool) -> SeatSet {
        let seats = Seat::all(Seat::LIMIT).zip(self.room.dealt.iter().flat_map(|it| &it.seats));
        seats.filter(|it| it.1.key().is_some_and(&is_meant)).map(|it| it.0).collect()
    }

    fn has_left(&self, guest: Key) -> bool {
        self.room.guests().all(|it| it != guest)
    }

    /// The seats of the game whose people have left, or been removed.
    pub fn vacated(&self) -> SeatSet {
        self.dealt_seats(|key| self.has_left(key))
    }

    /// Those whose people have been away for too long to be waited for.
    pub fn gone(&self) -> SeatSet {
        self.dealt_seats(|key| self.presence.is_gone(key))
    }

    /// The places among the members of those who are not in touch.
    pub fn missing(&self) -> SeatSet {
        let places = Seat::all(Seat::LIMIT).zip(&self.room.members);
        places
            .filter(|it| it.1.key().is_some_and(|key| self.presence.is_missing(key)))
            .map(|it| it.0)
            .collect()
    }

    pub fn is_any_guest_watching(&self) -> bool {
        self.board.admitted().any(|line| line.gaze.0 != Gaze::Elsewhere)
    }

    /// Whether a player's screen has yet to show the latest move.
    pub fn is_any_player_behind(&self, now: u64) -> bool {
        let is_behind =
            |it: &&Line| it.gaze.0 == Gaze::Animation && now < it.gaze.1 + LONGEST_ANIMATION;
        self.board.admitted().filter(is_behind).any(|it| viewer(&self.room, it) != Viewer::Public)
    }

    pub fn sit_down(&mut self, deal: u32, lineup: &Lineup) {
        self.room.deal(deal, lineup);
        (self.is_in_session, self.setback, self.ending) = (true, None, None);
        self.board.admitted_mut().for_each(|line| line.needs_snapshot = true);
        self.tell_lobby();
    }

    /// There is no game any more.
    pub fn clear_table(&mut self, setback: Option<Setback>) {
        (self.room.dealt, self.silenced, self.is_in_session) = (None, SeatSet::EMPTY, false);
        (self.setback, self.ending) = (setback.or(self.setback), None);
    }

    /// A snapshot that a guest is waiting for.
    pub fn wanted(&self) -> Option<Request> {
        let line = self.board.admitted().find(|line| line.needs_snapshot && self.is_in_session)?;
        Some(Request::Snapshot(viewer(&self.room, line)))
    }

    pub fn show(&mut self, snapshot: Snapshot, time: Option<TimeLeft>) {
        let (wanted, snapshot) = (snapshot.viewer, ToGuest::Snapshot(snapshot));
        let is_for = |it: &&mut Line| it.needs_snapshot && viewer(&self.room, it) == wanted;
        for line in self.board.admitted_mut().filter(is_for) {
            line.needs_snapshot = false;
            line.send(&snapshot);
            line.send(&ToGuest::Time(time));
            self.ending.iter().for_each(|ending| line.forward(ending));
        }
    }

    pub fn step(&mut self, step: Step, shares: &BySeat<Option<Share>>) {
        let step = public(&ToGuest::Step(step));
        for line in self.board.admitted_mut().filter(|line| !line.needs_snapshot) {
            let seat = viewer(&self.room, line).seat();
            let share = seat.and_then(|seat| shares.values().get(seat.index())?.clone());
            share.into_iter().for_each(|share| line.send(&ToGuest::Share(share)));
            line.forward(&step);
        }
    }

    pub fn time(&mut self, time: Option<TimeLeft>) {
        self.send_to_all(&ToGuest::Time(time));
    }

    pub fn end(&mut self, ending: Ending) {
        let ending = self.ending.insert(public(&ToGuest::Ending(ending)));
        self.board.admitted_mut().filter(|it| !it.needs_snapshot).for_each(|it| it.forward(ending));
    }

    fn send_to_all(&mut self, message: &ToGuest) {
        let message = public(message);
        self.board.admitted_mut().for_each(|line| line.forward(&message));
    }

    pub fn set_overview(&mut self, overview: String) {
        if overview != self.overview {
            self.send_to_all(&ToGuest::Overview(overview.clone()));
            self.overview = overview;
        }
    }

    pub fn bequest(&self) -> &str {
        &self.bequest
    }

    pub fn set_bequest(&mut self, bequest: String) {
        // A guest would never confirm a packet that is too large, and all else would wait for it.
        let escapes = bequest.matches(['"', '\\']).count();
        if bequest != self.bequest && bequest.len() + escapes < PACKET_TO_GUEST - WRAPPING {
            self.send_to_all(&ToGuest::Bequest(bequest.clone()));
            self.bequest = bequest;
            // So a guest who has missed some of the evening cannot outrank those who have not.
            let is_news = self.board.admitted().next().is_some();
            self.room.term = self.room.term.saturating_add(is_news.into());
        }
    }

    /// Returns whether the line is new, and has been filed.
    pub fn say(&mut self, who: Who, id: u32, text: &str) -> bool {
        let is_silenced = self.room.seat_of(who).is_some_and(|seat| self.silenced.contains(seat));
        let name = self.room.name_of(who).unwrap_or_default().to_owned();
        let remark = ChatMessage { id, name, text: text.trim().to_owned() };
        let is_filed =
            !is_silenced && remark.is_fit() && self.room.chat.iter().all(|it| it.id != id);
        if is_filed {
            self.send_to_all(&ToGuest::Said(remark.clone()));
            remark.file_in(&mut self.room.chat);
        }
        is_filed
    }

    /// The guest is told, and cannot come back.
    pub fn remove(&mut self, guest: Key) {
        self.room.bar(guest);
        self.board.line(guest).into_iter().for_each(|line| line.refuse(Refusal::Removed));
    }

    /// Asks a guest to host. The table stays here until that one has claimed it.
    pub fn appoint(&mut self, guest: Key) {
        (self.succession.heir, self.declined) = (Some(guest), None);
        self.board.line(guest).into_iter().for_each(|line| line.send(&ToGuest::Appointed));
    }

    /// The host that this one has to give way to.
    pub fn successor(&self) -> Option<Claim> {
        self.succession.successor
    }

    /// A claim to the table that cannot be checked.
    pub fn hearsay(&self) -> Option<Claim> {
        self.succession.hearsay()
    }

    /// What tells everyone, now or later, that the table is closed.
    pub fn closing(&mut self) -> Post {
        self.succession.closing(&self.board.invite, &self.room)
    }
}

fn viewer(room: &Room, line: &Line) -> Viewer {
    room.seat_of(Who::Guest(line.guest)).map_or(Viewer::Public, Viewer::Seat)
}

/// Whether the host and those in touch with it are most of the people, without a `rival`.
fn has_majority(room: &Room, board: &Switchboard, presence: &Presence, rival: Option<Key>) -> bool {
    let guests = || room.members.iter().filter_map(Member::key);
    let here = guests().filter(|&it| Some(it) != rival && board.is_here(it)).count();
    presence.is_settled() && here > 0 && 2 * (here + 1) > guests().count() + 1
}
