//! The online table that this device hosts. The *host* is the device that runs the table, a *guest*
//! is any other device at it, and an *onlooker* watches without a seat.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::room_info::{MAX_BARRED, MAX_ONLOOKERS};
use super::{ChatMessage, DealRecord, Key, Member, RoomInfo, Secret, Who, is_default};
use crate::engine::{Lineup, LineupError, Player, Seat, Seed, ValidationError, name};
use crate::save::{Roster, SIZE_LIMIT, Saves, Stored, json};

/// Who sits in each seat of the match that has been dealt. A hand belongs to a guest's key, so it
/// does not pass to someone who later takes the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtSeats {
    /// The id of the match.
    pub id: u32,
    pub seats: Vec<Member>,
    /// The absent guests without whom the host has chosen to play on. Until they are back, they have no
    /// share of the deal's key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub excused: Vec<Key>,
}

impl DealtSeats {
    /// Gives the seat of `old`, with its hand, to `new`.
    pub fn replace(&mut self, old: Who, new: Who) {
        for member in self.seats.iter_mut().filter(|member| member.who == old) {
            member.who = new;
        }
    }
}

/// What the host stores about its online table: the keys, who is there, the chat and the settings.
/// The game itself is saved under another storage key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// The game's name in addresses and saves.
    pub game: String,
    /// The storage key of the table's series (run of matches) or Take Time campaign.
    pub entry: String,
    /// The fewest and the most players.
    pub sizes: (u8, u8),
    /// The host's private key.
    pub key: Key,
    /// The secret of the invitation link, if this host took the table over. The first host derives
    /// the secret from its key instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: Option<Secret>,
    /// See [`RoomInfo`] for these three.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_host: Option<Key>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub election: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub term: u32,
    /// The server that relays packets between host and guests. It is the first that answered, and
    /// the invitation link names it.
    pub relay: Option<String>,
    /// A counter that changes whenever a tab starts to host the table. Any other tab that sees the
    /// change stops hosting.
    pub openings: u32,
    /// The players of the next match, in seat order.
    pub members: Vec<Member>,
    /// Those who only watch, in the order in which they arrived.
    #[serde(default, skip_serializing_if = "is_default")]
    pub onlookers: Vec<Member>,
    /// The public keys of the guests that the host has removed, the latest first.
    pub barred: Vec<Key>,
    pub dealt: Option<DealtSeats>,
    pub chat: Vec<ChatMessage>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub allows_hints: bool,
    /// How long a person has for a move before a bot makes it. `None` means no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn_seconds: Option<u8>,
    /// The digits that a friend can type in place of opening the link, and how many wrong tries there
    /// have been. `None` until the table is first hosted here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub code: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrong_codes: u8,
    /// The storage key of the campaign that the table played before it switched to another game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_campaign: Option<String>,
    /// Whether the table has been closed before. Relays may still say that it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_reopened: bool,
    /// Roughly when the table was opened or last had a guest, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "is_default")]
    pub used_at: u64,
}

impl Room {
    pub const KEY: &str = "online:room";
    /// The key of a hosted series, which is separate from any series that is played locally.
    pub const SERIES: &str = "online:series";

    /// A table that has had no guest for this many milliseconds may be put away for another.
    const IDLE_AFTER: u64 = 60 * 60 * 1000;

    /// Whether the room with this stored `text` plays from the save at `key`. Every table asks that, so it
    /// does without the code that reads a whole room.
    pub fn is_playing(text: &str, key: &str) -> bool {
        json::parse(text).is_ok_and(|room| room["data"]["entry"] == key)
    }

    /// A room whose only member is the host. `host` is the host's name and `key` its private key.
    pub fn new(game: &str, entry: &str, sizes: RangeInclusive<u8>, host: String, key: Key) -> Self {
        Self {
            game: game.to_owned(),
            entry: entry.to_owned(),
            sizes: sizes.into_inner(),
            key,
            secret: None,
            first_host: None,
            election: 0,
            term: 0,
            relay: None,
            openings: 0,
            members: vec![Member::new(&host, Who::Host)],
            onlookers: Vec::new(),
            barred: Vec::new(),
            dealt: None,
            chat: Vec::new(),
            allows_hints: false,
            turn_seconds: None,
            code: None,
            wrong_codes: 0,
            earlier_campaign: None,
            is_reopened: false,
            used_at: 0,
        }
    }

    /// The room for a device that takes over the table described by `info`. `key` is the new host's
    /// private key.
    pub fn from_info(info: RoomInfo, entry: &str, key: Key, secret: Secret) -> Self {
        let RoomInfo { term, members, onlookers, barred, allows_hints, turn_seconds, .. } = info;
        let (min_players, max_players) = info.sizes;
        let sizes = min_players..=max_players;
        let blank = Self::new(&info.game, entry, sizes, String::new(), key);
        let secret = Some(secret);
        let RoomInfo { first_host, election, .. } = info;
        Self {
            secret,
            first_host,
            election,
            term,
            members,
            onlookers,
            barred,
            allows_hints,
            turn_seconds,
            ..blank
        }
    }

    /// The part of the room that guests may know. `host` is the host's public key.
    pub fn info(&self, host: Key) -> RoomInfo {
        RoomInfo {
            game: self.game.clone(),
            sizes: self.sizes,
            host,
            first_host: self.first_host,
            election: self.election,
            term: self.term,
            members: self.members.clone(),
            onlookers: self.onlookers.clone(),
            barred: self.barred.clone(),
            allows_hints: self.allows_hints,
            turn_seconds: self.turn_seconds,
        }
    }

    pub fn lineup(&self) -> Lineup {
        self.members.iter().map(Member::player).collect()
    }

    /// Deletes the room from storage, along with its series. A campaign stays on this device as
    /// `save_without_match`, so that an unfinished match does not count as a failure.
    pub fn delete(&self, save_without_match: &str, saves: &mut dyn Saves) {
        if self.entry != Self::SERIES && !save_without_match.is_empty() {
            let _ = saves.commit(&self.entry, save_without_match.to_owned());
            saves.keep_spare(&self.entry, SIZE_LIMIT);
        }
        for key in [Self::KEY, Self::SERIES, DealRecord::HOST_KEY] {
            saves.remove(key);
        }
    }

    /// Whether nobody has come for a long while, and no deal is waiting for them.
    pub fn is_idle(&self, date: u64, saves: &mut dyn Saves) -> bool {
        let record = saves.load::<DealRecord>(DealRecord::HOST_KEY);
        date.abs_diff(self.used_at) > Self::IDLE_AFTER
            && record.is_none_or(|record| !record.is_in_play)
    }

    /// Clears the table, and remembers its campaign if it has one.
    pub(super) fn leave_game(&mut self) {
        let entry = std::mem::replace(&mut self.entry, Self::SERIES.to_owned());
        if entry != Self::SERIES {
            self.earlier_campaign = Some(entry);
        }
        self.dealt = None;
    }

    /// Stores the room with another `game`, whose save is at `entry`. If that has too few seats, first
    /// the bots and then the last people to have come give theirs up.
    pub fn switch_game(
        mut self,
        game: &str,
        entry: &str,
        sizes: RangeInclusive<u8>,
        saves: &mut dyn Saves,
    ) {
        self.leave_game();
        (self.game, self.entry, self.sizes) =
            (game.to_owned(), entry.to_owned(), sizes.into_inner());
        let (_, seats) = self.sizes;
        while self.members.len() > seats.into() {
            let last = |is_chosen: fn(Who) -> bool| {
                self.members.iter().rposition(|member| is_chosen(member.who))
            };
            match (last(|who| matches!(who, Who::Bot(_))), last(|who| who != Who::Host)) {
                (Some(bot), _) => _ = self.members.remove(bot),
                (None, Some(guest)) => self.onlookers.insert(0, self.members.remove(guest)),
                (None, None) => break,
            }
        }
        if let Some(mut record) = saves.load::<DealRecord>(DealRecord::HOST_KEY) {
            record.clear();
            record.store(DealRecord::HOST_KEY, saves);
        }
        let _ = saves.save(Self::KEY, &self);
    }

    /// The public keys of the people who get a share of the deal's key: those with a seat in the match,
    /// or in the next one if none has been dealt. `host` is the host's.
    pub fn holders(&self, host: Key) -> Vec<Key> {
        let seats = self.dealt.as_ref().map_or(&self.members, |dealt| &dealt.seats);
        let key = |member: &Member| match member.who {
            Who::Host => Some(host),
            _ => member.key().filter(|&guest| !self.has_given_up_seat(guest)),
        };
        seats.iter().filter_map(key).collect()
    }

    /// Whether the guest has left or been removed, or the host has chosen to play on without them.
    pub fn has_given_up_seat(&self, guest: Key) -> bool {
        self.name_of(Who::Guest(guest)).is_none()
            || self.dealt.as_ref().is_some_and(|dealt| dealt.excused.contains(&guest))
    }

    pub fn roster(&self) -> Roster {
        let former_names = self.members.iter().map(|member| member.former_name.clone()).collect();
        Roster { lineup: self.lineup(), former_names }
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().chain(&self.onlookers)
    }

    pub fn guests(&self) -> impl Iterator<Item = Key> {
        self.everyone().filter_map(Member::key)
    }

    pub fn name_of(&self, who: Who) -> Option<&str> {
        self.everyone().find(|member| member.who == who).map(|member| member.name.as_str())
    }

    pub fn has_free_seat(&self) -> bool {
        let (_, max_players) = self.sizes;
        self.members.len() < usize::from(max_players)
    }

    /// Whether there is no space for anyone else, not even to watch.
    pub fn is_full(&self) -> bool {
        !self.has_free_seat() && self.onlookers.len() >= MAX_ONLOOKERS
    }

    /// The seat that `who` will have in the next match.
    pub fn next_seat_of(&self, who: Who) -> Option<Seat> {
        find(&self.members, who)
    }

    /// The seat that `who` has in the match that has been dealt.
    pub fn seat_of(&self, who: Who) -> Option<Seat> {
        find(&self.dealt.as_ref()?.seats, who)
    }

    /// Why `who` cannot have that name, if there is a reason. `who` is `None` for a newcomer.
    pub fn name_error(&self, name: &str, who: Option<Who>) -> Option<LineupError> {
        let is_alike = |member: &&Member| {
            Some(member.who) != who && name::key(&member.name) == name::key(name)
        };
        match name::is_valid_new_name(name, Player::NAME_LIMIT) {
            true => self.everyone().find(is_alike).map(|_| LineupError::SameName(name.to_owned())),
            false => Some(LineupError::BadName(0)),
        }
    }

    pub fn rename_host(&mut self, name: &str) -> Result<(), LineupError> {
        self.name_error(name, Some(Who::Host)).map_or(Ok(()), Err)?;
        let everyone = self.members.iter_mut().chain(&mut self.onlookers);
        for host in everyone.filter(|member| member.who == Who::Host) {
            let old_name = std::mem::replace(&mut host.name, name.to_owned());
            host.former_name.get_or_insert(old_name);
        }
        Ok(())
    }

    /// Gives `who` a seat. If none is free, a guest becomes an onlooker.
    pub fn add(&mut self, name: &str, who: Who) -> Result<(), LineupError> {
        self.name_error(name, None).map_or(Ok(()), Err)?;
        let list = match who {
            _ if self.has_free_seat() => &mut self.members,
            Who::Guest(_) if !self.is_full() => &mut self.onlookers,
            _ => return Err(LineupError::Size),
        };
        list.push(Member::new(name, who));
        Ok(())
    }

    /// Moves an onlooker to a seat, if one is free.
    pub fn seat(&mut self, who: Who) {
        if self.has_free_seat() {
            let seated = self.onlookers.extract_if(.., |member| member.who == who);
            self.members.extend(seated.map(|member| Member { is_screen: false, ..member }));
        }
    }

    /// Makes the host an onlooker, so that its device can be a shared screen for everyone.
    pub fn unseat_host(&mut self) {
        let host = self.members.extract_if(.., |member| member.who == Who::Host);
        self.onlookers.extend(host.map(|member| Member { is_screen: true, ..member }));
    }

    pub fn remove_bot(&mut self, place: Seat) {
        if self.members.get(place.index()).is_some_and(|member| matches!(member.who, Who::Bot(_))) {
            self.members.remove(place.index());
        }
    }

    /// Transfers a guest's place, and their hand in the current match, to a new key.
    pub fn change_key(&mut self, old: Key, new: Key) {
        let dealt = self.dealt.iter_mut().flat_map(|dealt| &mut dealt.seats);
        for member in self.members.iter_mut().chain(&mut self.onlookers).chain(dealt) {
            if member.key() == Some(old) {
                member.who = Who::Guest(new);
            }
        }
    }

    /// Removes a guest, who may join again.
    pub fn remove_guest(&mut self, guest: Key) {
        self.members.retain(|member| member.key() != Some(guest));
        self.onlookers.retain(|member| member.key() != Some(guest));
    }

    /// Removes a guest, and refuses their key from now on.
    pub fn ban(&mut self, guest: Key) {
        self.remove_guest(guest);
        self.barred.insert(0, guest);
        self.barred.truncate(MAX_BARRED);
    }

    /// Records who sits where in the match `id`, by matching the names in `lineup` with the
    /// members. Does nothing if that is already recorded.
    pub fn deal(&mut self, id: u32, lineup: &Lineup) {
        let names = || lineup.values().iter().map(|player| &player.name);
        let is_done = |dealt: &DealtSeats| {
            dealt.id == id && dealt.seats.iter().map(|seat| &seat.name).eq(names())
        };
        if !self.dealt.as_ref().is_some_and(is_done) {
            for member in
                self.members.iter_mut().filter(|member| names().any(|name| *name == member.name))
            {
                member.former_name = None;
            }
            let nobody = |name: &String| Member::new(name, Who::Guest(Seed([0; 32])));
            let member =
                |name: &String| self.members.iter().find(|member| member.name == *name).cloned();
            let seats = names().map(|name: &String| member(name).unwrap_or_else(|| nobody(name)));
            self.dealt = Some(DealtSeats { id, seats: seats.collect(), excused: Vec::new() });
        }
    }
}

fn find(members: &[Member], who: Who) -> Option<Seat> {
    Seat::all(Seat::LIMIT).zip(members).find(|(_, member)| member.who == who).map(|(seat, _)| seat)
}

impl Stored for Room {
    fn validate(&self) -> Result<(), ValidationError> {
        self.info(Seed([0; 32])).validate()?;
        ChatMessage::validate_all(&self.chat)
    }
}
