//! What goes through a channel, as JSON.

use serde::{Deserialize, Serialize};

use super::snapshot::{Ending, Move, Snapshot, Step, TimeLeft};
use crate::engine::{Damage, Lineup, Seat, SeatSet, require};
use crate::save::online::Remark;

/// Goes up with any change to these messages, or to a view, action or event that they carry. A
/// test holds it to a recording.
pub const PROTOCOL: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToHost {
    /// Asks for a seat. A guest that has one keeps its name.
    Join(Option<String>),
    Act(Move),
    Say(String),
    /// Whether the page is in sight.
    Watching(bool),
    /// Takes the seat back from a bot.
    Back,
    /// Has asked for a hint in this deal.
    Hinted(u32),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToGuest {
    Refused(Refusal),
    Lobby(Lobby),
    /// The series or campaign that the game belongs to, as its screens know it.
    Overview(String),
    Snapshot(Snapshot),
    Step(Step),
    /// A window's time has started or stopped. The guest counts the seconds itself.
    Time(TimeLeft),
    /// The moves of the game, once it is over.
    Ending(Ending),
    /// All of the chat, and one more line of it.
    Chat(Vec<Remark>),
    Said(Remark),
}

/// Why a guest has no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// There is room, at this game's table, with this host.
    NeedsName(String, String),
    BadName,
    NameTaken,
    Full,
    Removed,
    Closed,
    /// The same guest has connected from another tab.
    Replaced,
    GuestIsOld,
    HostIsOld,
}

impl Refusal {
    /// Whether there is no use in staying connected.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::NeedsName(..) | Self::BadName | Self::NameTaken)
    }
}

/// Who is at the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// The game's slug.
    pub game: String,
    /// Who plays the next game, the host first.
    pub players: Lineup,
    pub you: Seat,
    pub away: SeatSet,
    /// The game that has been dealt, and the seats in it whose people are away.
    pub deal: Option<u32>,
    pub absent: SeatSet,
    /// Whether the host has taken that game up, which a page that has just loaded has yet to do.
    pub is_in_session: bool,
    pub allows_hints: bool,
}

impl Lobby {
    pub(super) fn check(&self) -> Result<(), Damage> {
        self.players.check(1..=Seat::LIMIT)?;
        require(self.you.is_among(self.players.players()), "seats")
    }
}
