//! What goes through a channel, as JSON.

use serde::{Deserialize, Serialize};

use super::snapshot::{Ending, Move, Share, Snapshot, Step, TimeLeft};
use crate::engine::SeatSet;
use crate::save::online::{ChatMessage, Key, RoomInfo};

/// Goes up with any change to these messages, or to a view, action or event that they carry. A
/// test holds it to a recording.
pub const PROTOCOL: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToHost {
    /// Asks for a seat. A guest that has one keeps its name.
    Join(Option<String>),
    Act(Move),
    /// A line of chat, with its id.
    Say(u32, String),
    Watching(Gaze),
    /// Takes the seat back from a bot.
    Back,
    /// Has asked for a hint in this deal.
    Hinted(u32),
    /// Has been asked to host, and cannot.
    CannotHost(CannotHost),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CannotHost {
    /// Its device has a table of its own open.
    HostsAnother,
    /// Its device could not read the game, or fetch the program for it.
    Failed,
}

/// What a guest has before their eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gaze {
    Elsewhere,
    Table,
    /// An earlier move, such as a play being turned over. The table's clock waits for that.
    Animation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToGuest {
    Refused(Refusal),
    Lobby(Lobby),
    /// The series or campaign that the game belongs to, as its screens know it.
    Overview(String),
    /// The same as an entry, for whoever carries the table on.
    Bequest(String),
    Snapshot(Snapshot),
    /// What this guest alone knows of the step that follows.
    Share(Share),
    Step(Step),
    /// The time for an answer or a move has started or stopped. The guest counts the seconds itself.
    Time(Option<TimeLeft>),
    /// The moves of the game, once it is over.
    Ending(Ending),
    /// All of the chat, and one more line of it.
    Chat(Vec<ChatMessage>),
    Said(ChatMessage),
    /// This guest is to be the host.
    Appointed,
}

/// Why a guest is not at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// There is room, at this game's table, with this host.
    NeedsName(String, String),
    BadName,
    NameTaken,
    /// Another guest has that name. The host is being asked whether this is the same person.
    SeatTaken,
    /// The host has removed someone, and is now asked about each newcomer.
    AwaitsHost,
    /// There is no room even to watch.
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
        !matches!(
            self,
            Self::NeedsName(..)
                | Self::BadName
                | Self::NameTaken
                | Self::SeatTaken
                | Self::AwaitsHost
        )
    }
}

/// Who is at the table. It is the same for all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub charter: RoomInfo,
    pub away: Vec<Key>,
    /// The game that has been dealt, and the seats in it whose people are away.
    pub deal: Option<u32>,
    pub absent: SeatSet,
    /// Whether the host has taken that game up, which a page that has just loaded has yet to do.
    pub is_in_session: bool,
    pub setback: Option<Setback>,
}

/// Why the last game has gone from the table before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setback {
    GivenUp,
    TooFew,
    NewHost,
}
