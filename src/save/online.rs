//! What a device keeps of online tables. These entries hold keys, so a backup leaves them out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::engine::{
    Damage, Level, Lineup, LineupFault, Player, PlayerKind, Seat, Seed, name, require,
};

/// An X25519 key, private or public.
pub type Key = Seed;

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
}

/// Who has each seat of a game. A hand stays with a key, whoever takes its name afterwards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub id: u32,
    pub seats: Vec<Member>,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub name: String,
    pub text: String,
}

impl Remark {
    /// The longest line, in letters, and the most lines that are kept.
    pub const LIMIT: usize = 200;
    pub const KEPT: usize = 50;

    pub fn is_fit(&self) -> bool {
        name::is_storable(&self.name, Player::NAME_LIMIT)
            && name::is_storable(&self.text, Self::LIMIT)
    }

    pub fn file_in(self, chat: &mut Vec<Self>) {
        chat.push(self);
        chat.drain(..chat.len().saturating_sub(Self::KEPT));
    }
}

/// The table that this device hosts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// The game's slug, and the key of the entry that it is saved in.
    pub game: String,
    pub entry: String,
    /// The fewest and the most players.
    pub sizes: (u8, u8),
    /// The host's private key, which the whole link follows from.
    pub key: Key,
    /// The relay's name, once one has answered.
    pub relay: Option<String>,
    /// Changes whenever a tab takes the table up, which makes any other let go.
    pub openings: u32,
    /// Who plays the next game, the host first.
    pub members: Vec<Member>,
    /// Guests that the host has removed.
    pub barred: Vec<Key>,
    pub dealt: Option<Dealt>,
    pub chat: Vec<Remark>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub allows_hints: bool,
}

impl Room {
    pub const KEY: &str = "online:room";
    /// Where a hosted series is saved, apart from the one that is played at this device.
    pub const SERIES: &str = "online:series";
    const MOST_BARRED: usize = 64;

    pub fn new(game: &str, entry: &str, sizes: RangeInclusive<u8>, host: String, key: Key) -> Self {
        Self {
            game: game.to_owned(),
            entry: entry.to_owned(),
            sizes: sizes.into_inner(),
            key,
            relay: None,
            openings: 0,
            members: vec![Member { name: host, who: Who::Host }],
            barred: Vec::new(),
            dealt: None,
            chat: Vec::new(),
            allows_hints: false,
        }
    }

    pub fn lineup(&self) -> Lineup {
        let kind = |who| {
            if let Who::Bot(level) = who { PlayerKind::Bot(level) } else { PlayerKind::Person }
        };
        self.members.iter().map(|it| Player { name: it.name.clone(), kind: kind(it.who) }).collect()
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= self.sizes.1.into()
    }

    /// Where `who` is among the members.
    pub fn place_of(&self, who: Who) -> Option<Seat> {
        find(&self.members, who)
    }

    /// Where `who` sits in the game that has been dealt.
    pub fn seat_of(&self, who: Who) -> Option<Seat> {
        find(&self.dealt.as_ref()?.seats, who)
    }

    /// Makes `change` to the members, unless they could then not sit down together.
    fn amend(&mut self, change: impl FnOnce(&mut Vec<Member>)) -> Result<(), LineupFault> {
        let before = self.members.clone();
        change(&mut self.members);
        let Some(fault) = self.lineup().fault(1..=self.sizes.1) else { return Ok(()) };
        self.members = before;
        Err(fault)
    }

    pub fn rename_host(&mut self, name: &str) -> Result<(), LineupFault> {
        self.amend(|members| name.clone_into(&mut members[0].name))
    }

    pub fn add(&mut self, name: &str, who: Who) -> Result<(), LineupFault> {
        self.amend(|members| members.push(Member { name: name.to_owned(), who }))
    }

    /// Removes anyone but the host, and says who that was.
    pub fn remove(&mut self, place: Seat) -> Option<Who> {
        let who = self.members.get(place.index()).filter(|it| it.who != Who::Host)?.who;
        self.members.remove(place.index());
        if let Who::Guest(key) = who {
            self.barred.insert(0, key);
            self.barred.truncate(Self::MOST_BARRED);
        }
        Some(who)
    }

    /// Gives the seats of a game to the members with those names, unless that has been done.
    pub fn deal(&mut self, id: u32, lineup: &Lineup) {
        let names = || lineup.values().iter().map(|player| &player.name);
        let is_done =
            |it: &Dealt| it.id == id && it.seats.iter().map(|seat| &seat.name).eq(names());
        if !self.dealt.as_ref().is_some_and(is_done) {
            let nobody =
                |name: &String| Member { name: name.clone(), who: Who::Guest(Seed([0; 32])) };
            let member = |name: &String| self.members.iter().find(|it| it.name == *name).cloned();
            let seats = names().map(|name: &String| member(name).unwrap_or_else(|| nobody(name)));
            self.dealt = Some(Dealt { id, seats: seats.collect() });
        }
    }
}

fn find(members: &[Member], who: Who) -> Option<Seat> {
    Seat::all(Seat::LIMIT).zip(members).find(|(_, member)| member.who == who).map(|it| it.0)
}

impl Stored for Room {
    fn check(&self) -> Result<(), Damage> {
        let fits = self.sizes.1 <= Seat::LIMIT && self.lineup().check(1..=self.sizes.1).is_ok();
        require(fits && self.place_of(Who::Host) == Some(Seat::FIRST), "seats")?;
        require(self.chat.len() <= Remark::KEPT && self.chat.iter().all(Remark::is_fit), "chat")
    }
}

/// A table that this device has a seat at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// The end of its link: the relay, a slash and the code.
    pub address: String,
    /// The guest's private key, which is for this table alone.
    pub key: Key,
    pub host: String,
    /// Milliseconds since 1970.
    pub joined_at: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visits {
    /// The name that was last used online.
    pub name: String,
    /// Latest first.
    pub tables: Vec<Visit>,
}

impl Visits {
    pub const KEY: &str = "online:visits";
    const KEPT: usize = 8;

    pub fn forget(&mut self, address: &str) {
        self.tables.retain(|visit| visit.address != address);
    }

    pub fn note(&mut self, visit: Visit) {
        self.forget(&visit.address);
        self.tables.insert(0, visit);
        self.tables.truncate(Self::KEPT);
    }
}

impl Stored for Visits {
    fn check(&self) -> Result<(), Damage> {
        require(self.tables.len() <= Self::KEPT, "tables")
    }
}
