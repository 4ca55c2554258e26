//! Who sits at a table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BySeat, Seat, SeatSet};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Person,
    Bot(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub kind: Kind,
}

impl Player {
    /// The longest name, in characters.
    pub const NAME_LIMIT: usize = 16;
}

/// The players, clockwise.
pub type Lineup = BySeat<Player>;

/// Why a lineup cannot sit down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineupFault {
    Size,
    /// The name at this index is not fit to show.
    BadName(usize),
    SameName(String),
}

impl Lineup {
    pub fn people(&self) -> SeatSet {
        self.iter()
            .filter(|(_, player)| player.kind == Kind::Person)
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        self.iter().find(|(_, player)| player.name == name).map(|(seat, _)| seat)
    }

    pub fn fault(&self, sizes: RangeInclusive<u8>) -> Option<LineupFault> {
        if !sizes.contains(&self.players()) {
            return Some(LineupFault::Size);
        }
        let players = self.values();
        players.iter().enumerate().find_map(|(index, Player { name, .. })| {
            if !is_fit_name(name, Player::NAME_LIMIT) {
                return Some(LineupFault::BadName(index));
            }
            let taken = players[..index].iter().any(|other| other.name.eq_ignore_ascii_case(name));
            taken.then(|| LineupFault::SameName(name.clone()))
        })
    }
}

/// Whether `name` shows something, on one line, in at most `limit` characters.
pub fn is_fit_name(name: &str, limit: usize) -> bool {
    let is_invisible = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    !name.chars().all(is_invisible)
        && name.chars().count() <= limit
        && !name.contains(char::is_control)
}
