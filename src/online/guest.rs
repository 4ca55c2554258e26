//! A guest's side of a table: it keeps what it is told, and follows the table from host to host.

use super::chat::Chat;
use super::claim::{Claim, Seals};
use super::dialer::{Dialer, Heard};
use super::invite::{Invite, Post, kind};
use super::limits::PACKET_TO_GUEST;
use super::message::{Gaze, Lobby, PROTOCOL, Refusal, ToGuest, ToHost};
use super::snapshot::{Ending, Share, Snapshot, Step, TimeLeft};
use crate::engine::{Player, Seed, name};
use crate::save::online::{ChatMessage, HandoverState, Key, Member, RoomInfo, Who};
use crate::save::{json, read};

/// What the host has said of the game.
#[derive(Debug, PartialEq)]
pub enum Notice {
    Overview(String),
    Snapshot(Snapshot),
    Step(Step),
    Time(Option<TimeLeft>),
    Ending(Ending),
}

pub struct Guest {
    pub refusal: Option<Refusal>,
    /// `None` until this page has been let in.
    pub lobby: Option<Lobby>,
    pub snapshot: Option<Snapshot>,
    pub chat: Chat,
    /// The host has asked this guest to take its place.
    pub is_appointed: bool,
    /// Changes whenever the [legacy](Self::legacy) may have.
    pub revision: u32,
    /// The latest that it knows, from this page or an earlier one.
    charter: Option<RoomInfo>,
    bequest: String,
    /// The best claim that another has made to the table, and whether that is one of its people.
    rival: Option<(Claim, bool)>,
    overview: String,
    share: Option<Share>,
    time: Option<TimeLeft>,
    ending: Option<Ending>,
    name: Option<String>,
    gaze: Gaze,
    dialer: Dialer,
    seals: Seals,
}

impl Guest {
    /// A `legacy` of the same table knows better than the link who hosts it.
    pub fn new(invite: Invite, key: Key, legacy: Option<HandoverState>, seed: Seed) -> Self {
        let mut guest = Self {
            refusal: None,
            lobby: None,
            snapshot: None,
            chat: Chat::default(),
            is_appointed: false,
            revision: 0,
            charter: None,
            bequest: String::new(),
            rival: None,
            overview: String::new(),
            share: None,
            time: None,
            ending: None,
            name: None,
            gaze: Gaze::Table,
            dialer: Dialer::new(invite, key, seed),
            seals: Seals::new(key),
        };
        let is_own = |it: &HandoverState| {
            it.secret == invite.secret && it.charter.name_of(guest.who()).is_some()
        };
        if let Some(HandoverState { charter, entry, chat, .. }) = legacy.filter(is_own) {
            guest.dialer.turn_to(charter.host);
            guest.chat.replace(chat);
            (guest.charter, guest.bequest) = (Some(charter), entry);
        }
        guest
    }

    /// With the host that it is looking for.
    pub fn invite(&self) -> Invite {
        self.dialer.invite
    }

    pub fn who(&self) -> Who {
        Who::Guest(self.seals.public)
    }

    pub fn charter(&self) -> Option<&RoomInfo> {
        self.charter.as_ref()
    }

    /// The table's series or campaign, as an entry without its deal. Empty until it has come.
    pub fn bequest(&self) -> &String {
        &self.bequest
    }

    /// What to subscribe to.
    pub fn topics(&self) -> Vec<String> {
        self.dialer.topics()
    }

    /// What has been said of the game so far, for a table that has only now been set up.
    pub fn so_far(&self) -> Vec<Notice> {
        let notices = [
            Some(Notice::Overview(self.overview.clone())),
            self.snapshot.clone().map(Notice::Snapshot),
            Some(Notice::Time(self.time)),
            self.ending.clone().map(Notice::Ending),
        ];
        notices.into_iter().flatten().collect()
    }

    /// The relay at which the host is heard, if it is.
    pub fn route(&self, now: u64) -> Option<usize> {
        self.dialer.route(now)
    }

    pub fn is_turned_away(&self) -> bool {
        self.refusal.as_ref().is_some_and(Refusal::is_final)
    }

    /// `relay` has been reached, for the first time or again.
    pub fn wake(&mut self, relay: usize) {
        self.dialer.wake(relay);
    }

    pub fn send(&mut self, message: &ToHost) {
        match message {
            ToHost::Join(name) => self.name.clone_from(name),
            ToHost::CannotHost(_) => self.is_appointed = false,
            &ToHost::Watching(gaze) if gaze == self.gaze => return,
            &ToHost::Watching(gaze) => self.gaze = gaze,
            _ => {}
        }
        self.dialer.send(json(message));
    }

    pub fn say(&mut self, id: u32, text: &str) {
        let name = self.charter.as_ref().and_then(|it| it.name_of(self.who())).unwrap_or_default();
        self.chat.write(ChatMessage { id, name: name.to_owned(), text: text.trim().to_owned() });
    }

    /// Sends the lines of chat that are waiting, if the host could take them.
    pub fn send_chat(&mut self, now: u64) {
        if self.lobby.is_some() && self.route(now).is_some() {
            self.chat.due(now).iter().for_each(|line| self.send(line));
        }
    }

    pub fn receive(&mut self, packet: &[u8], relay: usize, now: u64) -> Vec<Notice> {
        let mut notices = Vec::new();
        match packet.split_first() {
            _ if packet.len() > PACKET_TO_GUEST || self.is_turned_away() => {}
            Some((&kind::AWAKE, _)) => self.wake(relay),
            Some((&kind::CLOSED, word)) if self.invite().is_closed_by(word) => {
                self.refusal = Some(Refusal::Closed);
            }
            Some((&kind::CLAIM, _)) => self.weigh(packet),
            _ => {
                for heard in self.dialer.receive(packet, relay, now) {
                    self.take_in(heard, &mut notices);
                }
            }
        }
        notices
    }

    fn take_in(&mut self, heard: Heard, notices: &mut Vec<Notice>) {
        match heard {
            Heard::Messages(texts) => {
                notices.extend(texts.iter().filter_map(|text| self.hear(read(text).ok()?)));
            }
            Heard::OtherProtocol(..PROTOCOL) => self.refusal = Some(Refusal::HostIsOld),
            Heard::OtherProtocol(_) => self.refusal = Some(Refusal::GuestIsOld),
            Heard::Welcome(unconfirmed) => {
                self.share = None;
                self.dialer.send(json(&ToHost::Join(self.name.clone())));
                // A move quotes its prompt and a line has its id, so neither counts twice.
                let is_worth_repeating = |text: &String| {
                    matches!(read(text), Ok(ToHost::Act(_) | ToHost::Say(..) | ToHost::Hinted(_)))
                };
                unconfirmed
                    .into_iter()
                    .filter(is_worth_repeating)
                    .for_each(|it| self.dialer.send(it));
                self.dialer.send(json(&ToHost::Watching(self.gaze)));
            }
        }
    }

    fn hear(&mut self, message: ToGuest) -> Option<Notice> {
        match message {
            ToGuest::Overview(overview) => {
                self.overview.clone_from(&overview);
                return Some(Notice::Overview(overview));
            }
            ToGuest::Snapshot(snapshot) => {
                return Some(Notice::Snapshot(self.snapshot.insert(snapshot).clone()));
            }
            ToGuest::Share(share) => return self.share.replace(share).and(None),
            ToGuest::Step(step) => {
                let step = step.with(self.share.take())?;
                self.snapshot.as_mut()?.advance(&step);
                return Some(Notice::Step(step));
            }
            ToGuest::Time(time) => {
                self.time = time;
                return Some(Notice::Time(time));
            }
            ToGuest::Ending(ending) => {
                return Some(Notice::Ending(self.ending.insert(ending).clone()));
            }
            ToGuest::Refused(Refusal::NeedsName(_, host))
                if !name::is_storable(&host, Player::NAME_LIMIT) => {}
            ToGuest::Refused(refusal) => self.refusal = Some(refusal),
            ToGuest::Lobby(lobby) => self.enter(lobby),
            ToGuest::Bequest(bequest) => self.bequest = bequest,
            ToGuest::Chat(chat) => self.chat.replace(chat),
            ToGuest::Said(remark) => self.chat.file(remark, true),
            ToGuest::Appointed => self.is_appointed = true,
        }
        self.revision = self.revision.wrapping_add(1);
        None
    }

    fn enter(&mut self, lobby: Lobby) {
        if lobby.charter.check().is_ok() && lobby.charter.host == self.invite().host {
            // A new game's snapshot follows, and the old one stays on show until then.
            self.snapshot.take_if(|_| lobby.deal.is_none());
            self.charter = Some(lobby.charter.clone());
            (self.lobby, self.refusal, self.rival) = (Some(lobby), None, None);
        }
    }

    fn weigh(&mut self, packet: &[u8]) {
        let invite = self.invite();
        let Some((claim, is_sealed)) = Claim::read(packet, &invite, &mut self.seals) else {
            return;
        };
        let is_believed =
            is_sealed && self.charter.as_ref().is_some_and(|it| it.may_host(claim.host));
        let is_news = match &self.charter {
            _ if claim.host == self.seals.public => false,
            _ if claim.host == invite.host => claim.is_closed,
            Some(known) => {
                claim.outranks(known.term, known.host) && !known.barred.contains(&claim.host)
            }
            None => true,
        };
        let is_outdone = |(best, was_believed): (Claim, bool)| {
            was_believed && (!is_believed || best.outranks(claim.term, claim.host))
        };
        if is_news && is_believed && claim.host == invite.host {
            self.refusal = Some(Refusal::Closed);
        } else if is_news && !self.rival.is_some_and(is_outdone) {
            self.rival = Some((claim, is_believed));
        }
    }

    /// A claim to the table that this device cannot check, while its own host is not heard.
    pub fn hearsay(&self, now: u64) -> Option<Claim> {
        self.rival.filter(|it| !it.1 && self.route(now).is_none()).map(|it| it.0)
    }

    /// Goes over to the host that has claimed the table, if this one is not heard. Hearsay needs the
    /// player's `consent`.
    pub fn follow(&mut self, consent: bool, now: u64) {
        let is_quiet = self.route(now).is_none();
        let Some((claim, _)) = self.rival.take_if(|it| is_quiet && (it.1 || consent)) else {
            return;
        };
        self.charter = self.charter.take().and_then(|it| it.under(claim.host, claim.term));
        self.refusal = claim.is_closed.then_some(Refusal::Closed);
        self.revision = self.revision.wrapping_add(1);
        self.dialer.turn_to(claim.host);
    }

    /// Whether this guest has what it takes to carry the table on.
    pub fn could_host(&self) -> bool {
        let may_host = self.charter.as_ref().is_some_and(|it| it.may_host(self.seals.public));
        may_host && !self.bequest.is_empty() && self.refusal.is_none()
    }

    pub fn legacy(&self) -> Option<HandoverState> {
        let (secret, charter) = (self.invite().secret, self.charter.clone()?);
        Some(HandoverState {
            secret,
            charter,
            entry: self.bequest.clone(),
            chat: self.chat.lines.clone(),
        })
    }

    /// The legacy with this guest as its host.
    pub fn inheritance(&self) -> Option<HandoverState> {
        let mut legacy = self.legacy().filter(|_| self.could_host())?;
        legacy.charter =
            legacy.charter.under(self.seals.public, legacy.charter.term.saturating_add(1))?;
        self.chat.unsent.iter().for_each(|it| it.clone().file_in(&mut legacy.chat));
        Some(legacy)
    }

    pub fn farewell(&mut self) -> Post {
        let heirs = self.charter.iter().flat_map(RoomInfo::everyone).filter_map(Member::key);
        let readers: Vec<Key> = [self.invite().host].into_iter().chain(heirs).collect();
        self.seals.farewell(&self.dialer.invite, &readers)
    }

    /// The next packet for `relay`, if any is due.
    pub fn post(&mut self, relay: usize, now: u64) -> Option<Post> {
        (!self.is_turned_away()).then(|| self.dialer.post(relay, now))?
    }
}
