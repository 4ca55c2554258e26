//! Who is at a table, and on what terms. Everyone there may know all of it.

use serde::{Deserialize, Serialize};

use super::{Key, is_default};
use crate::engine::{Level, Lineup, Player, PlayerKind, Seat, ValidationError, name, require};

pub(super) const MAX_BARRED: usize = 64;
pub(super) const MAX_ONLOOKERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Host,
    /// By its public key.
    Guest(Key),
    Bot(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub who: Who,
    /// It hosts with no seat, or once did, and is not waiting for one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_screen: bool,
    /// The name that the tally knows it by, if it has taken another since the last deal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_name: Option<String>,
}

impl Member {
    pub fn new(name: &str, who: Who) -> Self {
        Self { name: name.to_owned(), who, is_screen: false, former_name: None }
    }

    pub fn key(&self) -> Option<Key> {
        if let Who::Guest(key) = self.who { Some(key) } else { None }
    }

    pub fn player(&self) -> Player {
        let kind = match self.who {
            Who::Bot(level) => PlayerKind::Bot(level),
            Who::Host | Who::Guest(_) => PlayerKind::Person,
        };
        Player { name: self.name.clone(), kind }
    }
}

/// The public part of a [`Room`](super::Room), which has the fields' meanings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRoomInfo")]
pub struct RoomInfo {
    pub game: String,
    pub sizes: (u8, u8),
    /// The host's public key.
    pub host: Key,
    pub term: u32,
    pub members: Vec<Member>,
    pub onlookers: Vec<Member>,
    pub barred: Vec<Key>,
    pub allows_hints: bool,
    pub turn_seconds: Option<u8>,
}

/// The fields of a [`RoomInfo`] as they were read, before validation.
#[derive(Deserialize)]
struct UncheckedRoomInfo {
    game: String,
    sizes: (u8, u8),
    host: Key,
    term: u32,
    members: Vec<Member>,
    onlookers: Vec<Member>,
    barred: Vec<Key>,
    allows_hints: bool,
    turn_seconds: Option<u8>,
}

impl TryFrom<UncheckedRoomInfo> for RoomInfo {
    type Error = ValidationError;

    fn try_from(unchecked: UncheckedRoomInfo) -> Result<Self, ValidationError> {
        let info = Self {
            game: unchecked.game,
            sizes: unchecked.sizes,
            host: unchecked.host,
            term: unchecked.term,
            members: unchecked.members,
            onlookers: unchecked.onlookers,
            barred: unchecked.barred,
            allows_hints: unchecked.allows_hints,
            turn_seconds: unchecked.turn_seconds,
        };
        info.check()?;
        Ok(info)
    }
}

impl RoomInfo {
    /// Who plays the next game.
    pub fn lineup(&self) -> Lineup {
        self.members.iter().map(Member::player).collect()
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().chain(&self.onlookers)
    }

    pub fn name_of(&self, who: Who) -> Option<&str> {
        self.everyone().find(|member| member.who == who).map(|member| member.name.as_str())
    }

    pub fn host_name(&self) -> &str {
        self.name_of(Who::Host).unwrap_or_default()
    }

    /// Players may, and so may a device that has hosted before. One who only watches may not.
    pub fn may_host(&self, key: Key) -> bool {
        let screens = self.onlookers.iter().filter(|member| member.is_screen);
        key == self.host
            || self.members.iter().chain(screens).any(|member| member.key() == Some(key))
    }

    /// The same table under another host, of whom the last one is a guest.
    pub fn under(&self, host: Key, term: u32) -> Option<Self> {
        let mut info = Self { host, term, ..self.clone() };
        for member in info.members.iter_mut().chain(&mut info.onlookers) {
            let key = if member.who == Who::Host { Some(self.host) } else { member.key() };
            member.who = match key {
                Some(key) if key == host => Who::Host,
                Some(key) => Who::Guest(key),
                None => member.who,
            };
        }
        self.may_host(host).then_some(info)
    }

    pub fn check(&self) -> Result<(), ValidationError> {
        let (_, max_players) = self.sizes;
        let hosts = self.everyone().filter(|member| member.who == Who::Host).count();
        require(max_players <= Seat::LIMIT && hosts == 1, "seats")?;
        self.lineup().check(0..=max_players)?;
        let is_named = |member: &Member| name::is_storable(&member.name, Player::NAME_LIMIT);
        let mut former_names = self.everyone().filter_map(|member| member.former_name.as_ref());
        require(former_names.all(|former| name::is_storable(former, Player::NAME_LIMIT)), "seats")?;
        // Screens come on top of those who wait for a seat.
        let has_room = self.onlookers.len() <= MAX_ONLOOKERS + usize::from(Seat::LIMIT);
        require(has_room && self.onlookers.iter().all(is_named), "onlookers")?;
        require(self.barred.len() <= MAX_BARRED && self.turn_seconds != Some(0), "terms")
    }
}
