//! The online table that this device hosts. The *host* is the device that runs the table, a *guest*
//! is any other device at it, and an *onlooker* watches without a seat.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::room_info::{MAX_BARRED, MAX_ONLOOKERS};
use super::{ChatMessage, Key, Member, RoomInfo, Secret, Who, is_default};
use crate::engine::{Lineup, LineupError, Player, Seat, Seed, ValidationError, name};
use crate::save::{Roster, SIZE_LIMIT, Saves, Stored};

/// Who sits in each seat of the match that has been dealt. A hand belongs to a guest's key, so it
/// does not pass to someone who later takes the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtSeats {
    /// The id of the match.
    pub id: u32,
    pub seats: Vec<Member>,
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
    /// A counter that rises with each deal, each result and each new host. If two devices both act
    /// as host, the one with the lower term gives way.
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
}

impl Room {
    pub const KEY: &str = "online:room";
    /// The key of a hosted series, which is separate from any series that is played locally.
    pub const SERIES: &str = "online:series";

    /// A room whose only member is the host. `host` is the host's name and `key` its private key.
    pub fn new(game: &str, entry: &str, sizes: RangeInclusive<u8>, host: String, key: Key) -> Self {
        Self {
            game: game.to_owned(),
            entry: entry.to_owned(),
            sizes: sizes.into_inner(),
            key,
            secret: None,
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
        Self { secret, term, members, onlookers, barred, allows_hints, turn_seconds, ..blank }
    }

    /// The part of the room that guests may know. `host` is the host's public key.
    pub fn info(&self, host: Key) -> RoomInfo {
        RoomInfo {
            game: self.game.clone(),
            sizes: self.sizes,
            host,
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
        saves.remove(Self::KEY);
        saves.remove(Self::SERIES);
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
            self.dealt = Some(DealtSeats { id, seats: seats.collect() });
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
