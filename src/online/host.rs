//! The host's side of a table: who has which seat, who is away, and the chat. The game itself is
//! the caller's, which this passes [`Request`]s to.

use super::invite::{Invite, Post, closing_word, kind};
use super::limits::{REMARKS, SILENCE};
use super::message::{Lobby, Refusal, ToGuest, ToHost};
use super::snapshot::{Ending, Move, Snapshot, Step, TimeLeft};
use super::switchboard::{State, Switchboard};
use crate::engine::name::tidy;
use crate::engine::{Chance, Lineup, LineupFault, Seat, SeatSet, Seed};
use crate::save::online::{Key, Remark, Room, Who};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// This seat's guest has arrived, and needs its [`Snapshot`].
    Snapshot(Seat),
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
    board: Switchboard,
    is_in_session: bool,
    overview: String,
    /// The lobby as the guests were last told it.
    told: Option<Lobby>,
    now: u64,
    /// Nobody is away before this, since it is the host that has been.
    grace_until: u64,
}

impl Host {
    pub fn new(room: Room, seed: Seed, now: u64) -> Self {
        Self {
            board: Switchboard::new(room.key, Chance::new(seed)),
            room,
            silenced: SeatSet::EMPTY,
            is_in_session: false,
            overview: String::new(),
            told: None,
            now,
            grace_until: now + SILENCE,
        }
    }

    pub fn invite(&self) -> Invite {
        self.board.invite
    }

    /// The relay has been reached, for the first time or again.
    pub fn wake(&mut self, now: u64) {
        self.grace_until = now + SILENCE;
        self.board.announce(vec![kind::AWAKE], false);
    }

    pub fn receive(&mut self, packet: &[u8], now: u64) -> Vec<Request> {
        self.pass_time(now);
        let Some((guest, messages)) = self.board.receive(packet, now) else { return Vec::new() };
        let absent = self.told.as_ref().map(|lobby| lobby.absent).unwrap_or_default();
        let mut requests = Vec::new();
        for request in messages.into_iter().filter_map(|message| self.hear(guest, message)) {
            let returned = match request {
                Request::Snapshot(seat) => absent.contains(seat).then_some(Request::Back(seat)),
                _ => None,
            };
            requests.extend([request].into_iter().chain(returned));
        }
        requests
    }

    /// What is due to be published. Call it after each change, and a few times a second.
    pub fn posts(&mut self, now: u64) -> Vec<Post> {
        self.pass_time(now);
        self.tell_lobby();
        self.board.posts(now)
    }

    fn pass_time(&mut self, now: u64) {
        if now > self.now + SILENCE / 2 {
            self.grace_until = now + SILENCE;
        }
        self.now = now;
        self.board.drop_lost(now);
    }

    fn hear(&mut self, guest: Key, message: ToHost) -> Option<Request> {
        let (who, line) = (Who::Guest(guest), self.board.line(guest)?);
        let seat = self.room.seat_of(who).filter(|_| self.is_in_session);
        match (line.state == State::Seated, message) {
            (false, ToHost::Join(name)) => match self.admit(guest, name) {
                Ok(()) => return self.greet(guest).and(seat).map(Request::Snapshot),
                Err(refusal) => self.board.line(guest)?.refuse(refusal),
            },
            (_, ToHost::Watching(is_watching)) => line.is_watching = is_watching,
            (true, ToHost::Act(made)) => return Some(Request::Act(seat?, made)),
            (true, ToHost::Back) => return Some(Request::Back(seat?)),
            (true, ToHost::Hinted(deal)) if self.room.allows_hints => {
                return seat.map(|_| Request::Hinted(deal));
            }
            (true, ToHost::Say(text)) if line.remarks.admits(REMARKS, self.now) => {
                self.say(who, &text)
            }
            (true, ToHost::Leave) => {
                line.state = State::Parting;
                self.room.members.retain(|member| member.who != who);
            }
            _ => {}
        }
        None
    }

    fn admit(&mut self, guest: Key, name: Option<String>) -> Result<(), Refusal> {
        let (room, who) = (&mut self.room, Who::Guest(guest));
        match name {
            _ if room.barred.contains(&guest) => Err(Refusal::Removed),
            _ if room.place_of(who).is_some() => Ok(()),
            _ if room.is_full() => Err(Refusal::Full),
            None => Err(Refusal::NeedsName(room.game.clone(), room.members[0].name.clone())),
            Some(name) => room.add(&tidy(&name), who).map_err(|fault| match fault {
                LineupFault::SameName(_) => Refusal::NameTaken,
                LineupFault::BadName(_) | LineupFault::Size => Refusal::BadName,
            }),
        }
    }

    fn greet(&mut self, guest: Key) -> Option<()> {
        self.board.line(guest)?.state = State::Seated;
        self.told = None;
        self.tell_lobby();
        let line = self.board.line(guest)?;
        line.send(&ToGuest::Chat(self.room.chat.clone()));
        line.send(&ToGuest::Overview(self.overview.clone()));
        Some(())
    }

    /// The lobby as the host sees it.
    pub fn lobby(&self) -> Lobby {
        let is_here = |key: Key| self.board.seated().any(|line| line.guest == key);
        let away = |all: &mut dyn Iterator<Item = Who>| {
            let is_away = |who| matches!(who, Who::Guest(key) if !is_here(key) && self.now > self.grace_until);
            Seat::all(Seat::LIMIT).zip(all).filter(|it| is_away(it.1)).map(|it| it.0).collect()
        };
        Lobby {
            game: self.room.game.clone(),
            players: self.room.lineup(),
            you: Seat::FIRST,
            away: away(&mut self.room.members.iter().map(|member| member.who)),
            deal: self.room.dealt.as_ref().map(|dealt| dealt.id),
            absent: away(&mut self.room.dealt.iter().flat_map(|it| &it.seats).map(|it| it.who)),
            is_in_session: self.is_in_session,
            allows_hints: self.room.allows_hints,
        }
    }

    /// The lobby as of the last call to [`Self::posts`].
    pub fn told(&self) -> &Option<Lobby> {
        &self.told
    }

    fn tell_lobby(&mut self) {
        let lobby = self.lobby();
        if self.told.as_ref() == Some(&lobby) {
            return;
        }
        for line in self.board.live().filter(|line| line.state == State::Seated) {
            if let Some(you) = self.room.place_of(Who::Guest(line.guest)) {
                line.send(&ToGuest::Lobby(Lobby { you, ..lobby.clone() }));
            }
        }
        self.told = Some(lobby);
    }

    pub fn is_any_guest_watching(&self) -> bool {
        self.board.seated().any(|line| line.is_watching)
    }

    pub fn sit_down(&mut self, deal: u32, lineup: &Lineup) {
        self.room.deal(deal, lineup);
        self.is_in_session = true;
        self.tell_lobby();
    }

    /// There is no game any more.
    pub fn clear_table(&mut self) {
        (self.room.dealt, self.silenced, self.is_in_session) = (None, SeatSet::EMPTY, false);
    }

    pub fn show(&mut self, snapshot: Snapshot) {
        self.send_to(snapshot.seat, &ToGuest::Snapshot(snapshot));
    }

    pub fn step(&mut self, seat: Seat, step: Step) {
        self.send_to(seat, &ToGuest::Step(step));
    }

    /// Tells `seat`, or else everyone.
    pub fn time(&mut self, seat: Option<Seat>, time: TimeLeft) {
        match seat {
            Some(seat) => self.send_to(seat, &ToGuest::Time(time)),
            None => self.send_to_all(&ToGuest::Time(time)),
        }
    }

    pub fn end(&mut self, seat: Seat, ending: Ending) {
        self.send_to(seat, &ToGuest::Ending(ending));
    }

    fn send_to(&mut self, seat: Seat, message: &ToGuest) {
        let is_theirs = |key: Key| self.room.seat_of(Who::Guest(key)) == Some(seat);
        let line =
            self.board.live().find(|line| line.state == State::Seated && is_theirs(line.guest));
        line.into_iter().for_each(|line| line.send(message));
    }

    fn send_to_all(&mut self, message: &ToGuest) {
        self.board.live().filter(|it| it.state == State::Seated).for_each(|it| it.send(message));
    }

    pub fn set_overview(&mut self, overview: String) {
        if overview != self.overview {
            self.send_to_all(&ToGuest::Overview(overview.clone()));
            self.overview = overview;
        }
    }

    pub fn say(&mut self, who: Who, text: &str) {
        let is_silenced = self.room.seat_of(who).is_some_and(|seat| self.silenced.contains(seat));
        let Some(place) = self.room.place_of(who).filter(|_| !is_silenced) else { return };
        let name = self.room.members[place.index()].name.clone();
        let remark = Remark { name, text: text.trim().to_owned() };
        if remark.is_fit() {
            self.send_to_all(&ToGuest::Said(remark.clone()));
            remark.file_in(&mut self.room.chat);
        }
    }

    /// Takes a bot or a guest off the list. A guest is told, and cannot come back.
    pub fn remove(&mut self, place: Seat) {
        if let Some(Who::Guest(guest)) = self.room.remove(place) {
            self.board.line(guest).into_iter().for_each(|line| line.refuse(Refusal::Removed));
        }
    }

    /// Tells those who are here, and leaves word with the broker for those who are not.
    pub fn close(&mut self) {
        self.board.live().for_each(|line| line.refuse(Refusal::Closed));
        self.board.announce([&[kind::CLOSED], &closing_word(self.room.key)[..]].concat(), true);
    }
}
