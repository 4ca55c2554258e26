//! Who is at an online table, and its settings. None of this is secret from the guests. The *host*
//! is the device that runs the table, and a *guest* is any other device at it.

use serde::{Deserialize, Serialize};

use super::{Key, is_default};
use crate::engine::{Level, Lineup, Player, PlayerKind, Seat, ValidationError, name, require};

pub(super) const MAX_BARRED: usize = 64;
pub(super) const MAX_ONLOOKERS: usize = 8;

/// Identifies a participant at an online table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Host,
    /// A guest, with their public key.
    Guest(Key),
    Bot(Level),
}

/// A player or an onlooker (who only watches) at an online table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub who: Who,
    /// Whether this device is a screen for everyone to watch. Such a device is or was the host, has
    /// no seat, and is not waiting for one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_screen: bool,
    /// The name under which this player's wins are counted, if they have changed it since the last
    /// deal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_name: Option<String>,
}

impl Member {
    pub fn new(name: &str, who: Who) -> Self {
        Self { name: name.to_owned(), who, is_screen: false, former_name: None }
    }

    /// The public key, if this member is a guest.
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

/// The public part of a [`Room`](super::Room), which the host sends to its guests. Deserialising it
/// also validates it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRoomInfo")]
pub struct RoomInfo {
    /// The game's name in addresses and saves.
    pub game: String,
    /// The fewest and the most players.
    pub sizes: (u8, u8),
    /// The host's public key.
    pub host: Key,
    /// The public key of the first host, which stays in the table's link. `None` until there is another.
    #[serde(skip_serializing_if = "is_default")]
    pub first_host: Option<Key>,
    /// A counter that rises whenever most of the players vote for a host. If two devices both act as
    /// host, the one with the lower election gives way, or else the one with the lower term.
    #[serde(skip_serializing_if = "is_default")]
    pub election: u32,
    /// A counter that rises with each deal, each result and each new host.
    pub term: u32,
    /// The players of the next match, in seat order.
    pub members: Vec<Member>,
    pub onlookers: Vec<Member>,
    /// The public keys of the guests that the host has removed.
    pub barred: Vec<Key>,
    pub allows_hints: bool,
    /// How long a person has for a move before a bot makes it. `None` means no limit.
    pub turn_seconds: Option<u8>,
}

/// The fields of a [`RoomInfo`] as they were read, before validation.
#[derive(Deserialize)]
struct UncheckedRoomInfo {
    game: String,
    sizes: (u8, u8),
    host: Key,
    #[serde(default)]
    first_host: Option<Key>,
    #[serde(default)]
    election: u32,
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
            first_host: unchecked.first_host,
            election: unchecked.election,
            term: unchecked.term,
            members: unchecked.members,
            onlookers: unchecked.onlookers,
            barred: unchecked.barred,
            allows_hints: unchecked.allows_hints,
            turn_seconds: unchecked.turn_seconds,
        };
        info.validate()?;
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

    /// The public keys of everyone at the table, with the host's first.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        [self.host].into_iter().chain(self.everyone().filter_map(Member::key))
    }

    /// Whether the device with this public key may be the host. Players and shared screens may, and
    /// other onlookers may not.
    pub fn may_host(&self, key: Key) -> bool {
        let screens = self.onlookers.iter().filter(|member| member.is_screen);
        key == self.host
            || self.members.iter().chain(screens).any(|member| member.key() == Some(key))
    }

    /// This table with the device `host` as its host, and the previous host as a guest. `None` if
    /// that device may not host.
    pub fn with_host(&self, host: Key, election: u32, term: u32) -> Option<Self> {
        let first_host = self.first_host.or(Some(self.host));
        let mut info = Self { host, first_host, election, term, ..self.clone() };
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

    pub fn validate(&self) -> Result<(), ValidationError> {
        let (_, max_players) = self.sizes;
        let hosts = self.everyone().filter(|member| member.who == Who::Host).count();
        require(max_players <= Seat::LIMIT && hosts == 1, "seats")?;
        self.lineup().validate(0..=max_players)?;
        let is_named = |member: &Member| name::is_storable(&member.name, Player::NAME_LIMIT);
        let mut former_names = self.everyone().filter_map(|member| member.former_name.as_ref());
        require(former_names.all(|former| name::is_storable(former, Player::NAME_LIMIT)), "seats")?;
        // Shared screens do not count towards the limit on onlookers.
        let has_room = self.onlookers.len() <= MAX_ONLOOKERS + usize::from(Seat::LIMIT);
        require(has_room && self.onlookers.iter().all(is_named), "onlookers")?;
        require(self.barred.len() <= MAX_BARRED && self.turn_seconds != Some(0), "terms")
    }
}
