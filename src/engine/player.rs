//! Who sits at a table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BySeat, Seat, SeatSet, ValidationError, name, require};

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
pub enum PlayerKind {
    Person,
    Bot(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub kind: PlayerKind,
}

impl Player {
    /// The longest name, in letters as people count them.
    pub const NAME_LIMIT: usize = 16;
}

/// The players, clockwise.
pub type Lineup = BySeat<Player>;

/// Why a lineup cannot sit down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineupError {
    Size,
    /// The name at this index is not fit to show.
    BadName(usize),
    SameName(String),
}

impl Lineup {
    pub fn people(&self) -> SeatSet {
        self.iter()
            .filter(|(_, player)| player.kind == PlayerKind::Person)
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        self.iter().find(|(_, player)| player.name == name).map(|(seat, _)| seat)
    }

    /// The seat of the player whom a reader would take `name` for.
    pub fn namesake(&self, name: &str) -> Option<Seat> {
        let is_alike = |(_, player): &(Seat, &Player)| name::key(&player.name) == name::key(name);
        self.seat_of(name).or_else(|| self.iter().find(is_alike).map(|(seat, _)| seat))
    }

    /// Why these players cannot sit down together.
    pub fn fault(&self, sizes: RangeInclusive<u8>) -> Option<LineupError> {
        self.fault_by(sizes, name::is_fit, name::key)
    }

    /// Checks the players of a game that has been saved or sent. They need not pass
    /// [`Self::fault`], which may be stricter than it was when they sat down.
    pub fn check(&self, sizes: RangeInclusive<u8>) -> Result<(), ValidationError> {
        require(self.fault_by(sizes, name::is_storable, str::to_owned).is_none(), "seats")
    }

    fn fault_by(
        &self,
        sizes: RangeInclusive<u8>,
        is_fit: fn(&str, usize) -> bool,
        key: fn(&str) -> String,
    ) -> Option<LineupError> {
        if !sizes.contains(&self.players()) {
            return Some(LineupError::Size);
        }
        let mut taken = Vec::new();
        for (index, Player { name, .. }) in self.values().iter().enumerate() {
            if !is_fit(name, Player::NAME_LIMIT) {
                return Some(LineupError::BadName(index));
            }
            taken.push(key(name));
            if taken[..index].contains(&taken[index]) {
                return Some(LineupError::SameName(name.clone()));
            }
        }
        None
    }

    /// Where whoever has `seat` is in `after`, which follows one edit of the seats: a player is
    /// known by name, or through a change of name by their place.
    pub fn follow(&self, seat: Seat, after: &Self) -> Option<Seat> {
        let others = |lineup: &Self| -> Vec<String> {
            lineup.iter().filter(|it| it.0 != seat).map(|it| it.1.name.clone()).collect()
        };
        let name = &self.values().get(seat.index())?.name;
        let has_stayed = after.values().get(seat.index()).is_some_and(|now| {
            now.name == *name || self.players() == after.players() && others(self) == others(after)
        });
        if has_stayed { Some(seat) } else { after.seat_of(name) }
    }
}
