//! The messages about an online table's people. A guest needs them before it knows which game is played.

use serde::{Deserialize, Serialize};

use crate::engine::{Level, Player, Seat, Seed, name};
use crate::save::online::{ChatMessage, Key, Revision, RoomInfo, SealedChanges, SealedDeal};
use crate::save::{json, read};

/// What a person can do in the lobby of an online table. Those from `AddBot` on are for the host alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    Say(String),
    /// A guest asks to join under this name, or the host changes its own.
    Name(String),
    /// A guest leaves, or the host closes the table.
    Leave,
    /// Agrees to go over to a new host that this device cannot verify.
    Follow,
    /// A guest who has been asked to host says why it cannot.
    CannotHost(CannotHost),
    AddBot(String, Level),
    SetLevel(Seat, Level),
    RemoveBot(Seat),
    /// Removes the guest with this key, for good.
    Remove(Key),
    /// The host takes a seat, or gives it up to be a screen that shows the table to everyone.
    Sit(bool),
    AllowHints(bool),
    /// Sets how many seconds a person has for a move.
    TimeTurns(Option<u8>),
    /// Asks this guest to become the host.
    HandOver(Key),
    /// Stops waiting for the players who have been away for a minute.
    CarryOn,
    /// Puts away the notice that a guest cannot host.
    Dismiss,
    /// Lets a waiting newcomer in, or turns them away.
    Answer(Key, bool),
}

/// What a client asks of the lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LobbyRequest {
    /// Asks to be let in under this name. A guest who is already a member keeps the name that it has.
    Join(Option<String>),
    /// A line of chat, with its id.
    Say(u32, String),
    CannotHost(CannotHost),
    Deal(DealRequest),
    /// An action of the host's. It is never sent between devices, and so cannot come from a guest.
    #[serde(skip)]
    Manage(LobbyAction),
}

/// A player's answer to a [`DealUpdate`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DealRequest {
    /// The copy with this revision has been stored.
    Stored(Revision),
    /// The copy has not been stored, because the player has voted in this later election.
    Promised(u32),
    /// The commitment to the player's part in the shuffle with this number, and then the part itself.
    Commitment(u32, Seed),
    Part(u32, Seed),
}

/// What the host tells its players in order to shuffle a deal together, and to keep it safe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DealUpdate {
    Sealed(SealedDeal),
    Changed(SealedChanges),
    /// Whether the table is waiting, because the host cannot reach enough of the players.
    Waiting(bool),
    /// Asks for a commitment to a part in the shuffle with this number.
    Commit(u32),
    /// Asks for the part, now that these are all the commitments.
    Reveal(u32, Vec<Seed>),
    /// The host asks this guest to take its place, and gives it the key to the latest copy, if any.
    Appointed(Option<Seed>),
}

impl DealUpdate {
    pub fn into_text(self) -> String {
        json(&LobbyUpdate::Deal(self))
    }
}

/// What the lobby tells a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LobbyUpdate {
    Refused(Refusal),
    #[serde(rename = "lobby")]
    State(LobbyState),
    /// The series or campaign as a save without its cards, for whoever may have to become the host.
    #[serde(rename = "bequest")]
    Handover(String),
    /// The whole chat so far.
    Chat(Vec<ChatMessage>),
    /// One more line of chat.
    Said(ChatMessage),
    /// The slug of the table's game. It is the first thing that a guest is told on being let in.
    Game(String),
    Deal(DealUpdate),
}

impl LobbyUpdate {
    /// Reads and validates an update from the host with this public key.
    pub fn from_text(text: &str, host: Key) -> Option<Self> {
        read(text).ok().filter(|update| match update {
            Self::State(LobbyState { room, .. }) => room.host == host,
            Self::Refused(Refusal::NeedsName(_, host)) => {
                name::is_storable(host, Player::NAME_LIMIT)
            }
            Self::Chat(lines) => ChatMessage::validate_all(lines).is_ok(),
            Self::Said(line) => line.is_valid(),
            Self::Deal(DealUpdate::Sealed(copy)) => copy.is_valid(),
            Self::Deal(DealUpdate::Reveal(_, all)) => all.len() <= usize::from(Seat::LIMIT) + 1,
            _ => true,
        })
    }
}

/// Who is at the table. Every client is sent the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyState {
    #[serde(rename = "charter")]
    pub room: RoomInfo,
    /// The guests who have lost their connection.
    pub away: Vec<Key>,
    /// The id of the match that has been dealt, if any.
    pub deal: Option<u32>,
    /// Whether that match is not over.
    pub is_in_play: bool,
    #[serde(rename = "setback")]
    pub interruption: Option<Interruption>,
}

/// Why the last match was stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Interruption {
    GivenUp,
    TooFew,
    NewHost,
    /// The host could not open the deal after a reload, and has stopped waiting for the players.
    DealLost,
}

/// Why a guest has not been let in, or has to go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// A newcomer has to give a name. The fields are the game's slug and the host's name.
    NeedsName(String, String),
    BadName,
    NameTaken,
    /// Another guest has that name, and the host is being asked whether this is the same person.
    SeatTaken,
    /// The host has removed someone before, and so is being asked about each newcomer.
    AwaitsHost,
    /// There is no room even to watch.
    Full,
    Removed,
    Closed,
    /// The same guest has connected from another tab or browser.
    Replaced,
    /// The guest's release speaks an older protocol than the host's.
    GuestIsOld,
    HostIsOld,
}

impl Refusal {
    /// Whether there is no point in staying connected.
    pub fn is_final(&self) -> bool {
        use Refusal::*;
        !matches!(self, NeedsName(..) | BadName | NameTaken | SeatTaken | AwaitsHost)
    }
}

/// Why a guest who has been asked to host cannot do so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CannotHost {
    /// The guest's device is already hosting a table of its own.
    HostsAnother,
    /// The guest's device could not read the save, or fetch the code that reads it.
    Failed,
}
