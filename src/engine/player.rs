//! The players at a table: their names, and whether each is a person or a bot.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BySeat, Rival, Seat, SeatSet, ValidationError, name, require};

/// How a bot plays: at one of three plain levels, or as one of the rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Expert,
    Rival(Rival),
}

impl Level {
    pub const PLAIN: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    /// The plain level that is nearest to this one. A rival plays at it in a game without bluffing.
    pub fn plain(self) -> Self {
        match self {
            Self::Rival(rival) => Self::PLAIN[rival.rung() / 3],
            plain => plain,
        }
    }
}

/// Whether a seat is played by a person or by a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerKind {
    Person,
    Bot(Level),
}

impl PlayerKind {
    pub fn rival(self) -> Option<Rival> {
        if let Self::Bot(Level::Rival(rival)) = self { Some(rival) } else { None }
    }

    /// The bot's [plain level](Level::plain). `None` for a person.
    pub fn plain_level(self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(level.plain()) } else { None }
    }
}

/// The person or bot in one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub kind: PlayerKind,
}

impl Player {
    /// The maximum length of a name, in graphemes.
    pub const NAME_LIMIT: usize = 16;
}

impl From<Rival> for Player {
    fn from(rival: Rival) -> Self {
        Self { name: rival.name().to_owned(), kind: PlayerKind::Bot(Level::Rival(rival)) }
    }
}

/// The players at a table, one for each seat, clockwise.
pub type Lineup = BySeat<Player>;

/// Why a list of players cannot start a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineupError {
    /// The game does not support this number of players.
    Size,
    /// The name at this seat index is blank, is too long or has a control character.
    BadName(usize),
    /// This name looks the same as an earlier player's.
    SameName(String),
}

impl Lineup {
    /// The seats that are played by people, not bots.
    pub fn people(&self) -> SeatSet {
        self.iter()
            .filter(|(_, player)| player.kind == PlayerKind::Person)
            .map(|(seat, _)| seat)
            .collect()
    }

    /// The seat of the player with exactly this name.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        self.iter().find(|(_, player)| player.name == name).map(|(seat, _)| seat)
    }

    /// The seat of the player whose name looks the same as `name`, preferring an exact match.
    pub fn seat_with_similar_name(&self, name: &str) -> Option<Seat> {
        let is_alike = |(_, player): &(Seat, &Player)| name::key(&player.name) == name::key(name);
        self.seat_of(name).or_else(|| self.iter().find(is_alike).map(|(seat, _)| seat))
    }

    /// Why these players cannot start a new game that takes `sizes` players. `None` if they can.
    pub fn error(&self, sizes: RangeInclusive<u8>) -> Option<LineupError> {
        self.find_error(sizes, name::is_valid_new_name, name::key)
    }

    /// Whether one person plays, with bots in all the other seats.
    pub fn is_solo(&self) -> bool {
        self.people().len() == 1
    }

    /// Validates the players of a game that was loaded or received. This is more lenient than
    /// [`Self::error`], because the rules for names may have been tightened since that game began.
    pub fn validate(&self, sizes: RangeInclusive<u8>) -> Result<(), ValidationError> {
        require(self.find_error(sizes, name::is_storable, str::to_owned).is_none(), "seats")
    }

    fn find_error(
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

    /// Finds where the player in `seat` sits in `after`, which is this lineup after one edit. A
    /// player is recognised by name, or by seat if the edit only renamed them. `None` if they have
    /// left.
    pub fn seat_after_edit(&self, seat: Seat, after: &Self) -> Option<Seat> {
        let others = |lineup: &Self| -> Vec<String> {
            lineup
                .iter()
                .filter(|&(other, _)| other != seat)
                .map(|(_, player)| player.name.clone())
                .collect()
        };
        let name = &self.values().get(seat.index())?.name;
        let has_stayed = after.values().get(seat.index()).is_some_and(|now| {
            now.name == *name || self.players() == after.players() && others(self) == others(after)
        });
        if has_stayed { Some(seat) } else { after.seat_of(name) }
    }
}
