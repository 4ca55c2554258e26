//! The protocol between a client and its server. The same messages pass as typed values within one
//! device, and as JSON between devices. Whatever is marked `serde(skip)` never leaves the device, and so
//! can never come from a guest either.

use serde::{Deserialize, Serialize};

use super::game_loop::TableGame;
use super::lobby::{LobbyRequest, LobbyUpdate};
use super::update::Update;
use crate::engine::{Game, Lineup, PromptId, Seat, SeatSet, Seed};
use crate::save::{Change, MoveLog, Origin, Overview, Speed, json, read};

/// The protocol's version. Raise it with any change to these messages, or to a view, action or event
/// that they carry. A test compares them with a recording.
pub const PROTOCOL: u32 = 6;
/// How many of the latest events are stored with the table, to be shown after a reload.
pub(super) const STORED_EVENTS: usize = 24;

/// What a client sends to the server.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
pub enum ClientMessage<G: TableGame> {
    /// A move. It quotes the match's id and the prompt, so that a late or repeated move does nothing.
    Act {
        deal: u32,
        prompt: PromptId,
        seat: Seat,
        action: G::Action,
    },
    Watching(ScreenState),
    /// Sets which people's seats are played by bots. A guest can only take its own seat back, or give a bot
    /// that of someone who is absent.
    StandIns(SeatSet),
    /// Someone has been given a hint in the match with this id.
    Hinted(u32),
    #[serde(skip)]
    Host(HostCommand<G>),
    /// Between devices, this is sent as the request alone, which needs no game's code to write.
    #[serde(skip)]
    Lobby(LobbyRequest),
}

/// What only the client on the server's own device may ask for.
pub enum HostCommand<G: TableGame> {
    /// A change between moves, such as a new deal.
    Change(Change<G>),
    /// Gives a server that has found nothing in storage a save to start from.
    StartFrom(Box<G::Save>),
    UseSimpleBots,
    /// Sets how long the bots pause.
    SetSpeed(Speed),
    TutorialTextRead,
    /// The screen has shown the reveal at the end of the match, so a reload need not show it again.
    FinaleWatched,
}

/// What a client's screen is showing, which decides whether the table's timers run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenState {
    /// Not the table: the page is hidden, or another is open.
    Elsewhere,
    Table,
    /// The animation of a move, whose result is not on screen yet.
    Animation,
    /// People who share the device are choosing who acts, or one of them is looking at their hand.
    Conferring,
}

/// What the server sends to a client.
#[allow(clippy::large_enum_variant, reason = "a message is moved once, and never stored")]
#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
pub enum ServerMessage<G: TableGame> {
    /// The series or campaign that the match belongs to. `None` if the server has no save.
    Overview(Option<Overview<G>>),
    /// The whole match, for a client that has just connected or after a new deal. `None` between matches.
    Snapshot(Option<Snapshot<G>>),
    /// One move, or some other change to the match.
    Step(Update<G>),
    /// The client's move was not made, because it came too late or is against the rules.
    Rejected,
    /// A countdown has started, stopped or ended. The client counts the seconds in between itself.
    Time(Option<TimeLeft>),
    Status(TableStatus),
    Ending(Ending<G>),
    /// A change could not be saved, because another tab had written first. It `is_lost` unless the store
    /// has kept it aside.
    #[serde(skip)]
    Overtaken {
        is_lost: bool,
    },
    /// The change that the host has asked for has been made.
    #[serde(skip)]
    Changed,
    /// Between devices, this is sent as the update alone, which needs no game's code to read.
    #[serde(skip)]
    Lobby(LobbyUpdate),
}

/// All that one client may know of a match.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Snapshot<G: Game> {
    /// The match's id.
    pub deal: u32,
    /// The seats that the client plays.
    pub seats: SeatSet,
    pub lineup: Lineup,
    /// The current state. Its events are the log so far.
    pub latest: Update<G>,
}

/// The time that is left for a challenge window or a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLeft {
    pub prompt: PromptId,
    /// The full length of the countdown.
    pub seconds: u8,
    pub millis: u32,
    pub is_running: bool,
}

/// What a client needs to know about the table, apart from the match itself.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct TableStatus {
    pub allows_hints: bool,
    /// The seats whose people have lost their connection, or left.
    pub absent: SeatSet,
    /// Everyone is at this device, so a dialog that covers the table pauses it.
    #[serde(skip)]
    pub is_local: bool,
    /// No bot may give a hint or stand in.
    #[serde(skip)]
    pub is_unaided: bool,
    /// One person plays a bluffing game against bots at this device.
    #[serde(skip)]
    pub is_bluffing_alone: bool,
    /// Nobody is watching, or the host is offline. The animations on the server's own device then wait.
    #[serde(skip)]
    pub is_unattended: bool,
    #[serde(skip)]
    pub bot_delay: Option<BotDelay>,
    #[serde(skip)]
    pub tutorial: Option<TutorialStatus>,
}

/// Says that the table is waiting for a bot whose worker is slow or has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotDelay {
    pub seat: Seat,
    pub has_failed: bool,
    /// The players may go on with the simple bots, which need no worker.
    pub offers_simple_bots: bool,
}

/// How far a tutorial has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TutorialStatus {
    /// The index of the current step.
    pub step: usize,
    /// The index of the text to show, if this step has one.
    pub text: Option<usize>,
    /// The text asks for no move, and the tutorial waits until it has been read.
    pub is_reading: bool,
    /// The learner may not move yet, even if the game is waiting for them.
    pub holds_learner: bool,
    pub percent_done: usize,
}

/// Every move of a finished match, which has no secrets any more. It makes the replay.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Ending<G: Game> {
    pub deal: u32,
    pub origin: Origin,
    #[serde(rename = "trail")]
    pub move_log: MoveLog<G>,
    /// Each device's part in the seed of the deal.
    pub shuffle: Vec<Seed>,
    /// The code of the link that the deal came from, if it did.
    #[serde(skip)]
    pub link: Option<String>,
    /// This device has already counted the match in its statistics.
    #[serde(skip)]
    pub is_counted: bool,
}

impl<G: TableGame> ClientMessage<G> {
    /// Reads a guest's message. The server checks the rest, just as it does for its own device.
    pub fn from_text(text: &str) -> Option<Self> {
        read(text).or_else(|_| read(text).map(Self::Lobby)).ok()
    }

    /// `None` for a message that cannot be sent to another device.
    pub fn to_text(&self) -> Option<String> {
        match self {
            Self::Host(_) | Self::Lobby(_) => None,
            message => Some(json(message)),
        }
    }
}

impl<G: TableGame> ServerMessage<G> {
    /// Reads and validates a host's message, for a guest with these `seats` among so many `players`.
    /// No screen panics on a message that this returns.
    pub fn from_text(text: &str, seats: SeatSet, players: u8) -> Option<Self> {
        read(text).ok().filter(|message| match message {
            Self::Snapshot(Some(Snapshot { seats, lineup, latest, .. })) => {
                lineup.validate(G::PLAYERS).is_ok()
                    && seats.len() <= 1
                    && seats.is_subset_of(lineup.people())
                    && latest.is_valid(*seats, lineup.players())
            }
            Self::Step(update) => G::PLAYERS.contains(&players) && update.is_valid(seats, players),

            Self::Ending(ending) => ending.shuffle.len() <= usize::from(Seat::LIMIT) + 1,
            // An overview and a move log are validated as they are deserialised.
            _ => true,
        })
    }

    pub fn to_text(&self) -> String {
        if let Self::Lobby(update) = self { json(update) } else { json(self) }
    }
}
