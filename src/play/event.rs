//! What the loop is told, and what it asks for.

use std::any::Any;

use super::client::Question;
use crate::engine::{Level, Seat, SeatSet};
use crate::online::CannotHost;
use crate::save::Speed;
use crate::save::online::Key;

/// Milliseconds from any fixed moment. Setting the device's clock does not change them.
pub type Millis = u64;
pub type JobId = u32;

pub enum Event {
    /// The deadline has come. After a tap, this waits until the page has been painted.
    Time,
    Attention(Attention),
    /// The worker's answer to a job, or `None` if it has failed.
    Thought(JobId, Option<String>),
    Tap(Tap),
    Gesture(Gesture),
    /// The [`Change`](crate::save::Change) of the game at this table.
    Change(Box<dyn Any>),
    Lobby(LobbyAction),
    Net(NetEvent),
}

impl Event {
    /// Whether a person at this device has caused it, at the table.
    pub fn is_tap(&self) -> bool {
        matches!(self, Self::Tap(_) | Self::Gesture(_) | Self::Change(_))
    }
}

/// What the people at this device are looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attention {
    pub is_at_table: bool,
    pub is_hidden: bool,
    /// Something lies over the page, such as a sheet.
    pub is_covered: bool,
    pub speed: Speed,
}

impl Attention {
    pub const AWAY: Self =
        Self { is_at_table: false, is_hidden: false, is_covered: false, speed: Speed::Normal };

    pub fn sees_table(self) -> bool {
        self.is_at_table && !self.is_hidden
    }
}

/// A person's move.
pub struct Tap {
    /// When the finger came down, which settles the prompt that it answers.
    pub pressed_at: Millis,
    pub seat: Seat,
    /// The action of the game at this table.
    pub action: Box<dyn Any>,
}

/// What a person can do at any game's table, besides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Lifts the curtain for a seat, or brings it down.
    Curtain(Option<Seat>),
    /// Opens or closes a question to the people round the device.
    Ask(Option<Question>),
    /// Starts or stops believing ahead.
    Trust(bool),
    StandIns(SeatSet),
    /// Plays the rest of this game with the simple bots, which need no worker.
    UseSimpleBots,
    /// Asks for a hint, or puts it away.
    Hint(bool),
    /// The tutorial's text has been read.
    Read,
    /// Jumps to the end of the animation, or to the beat that it is held at.
    Skip,
    /// Keeps the animation from going past this beat, until it is released.
    HoldAt(usize),
    Release,
}

/// Each end of an online table ignores those that are for the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    Say(String),
    /// A guest asks for a seat under this name, or the host changes its own.
    Name(String),
    /// A guest leaves, or the host closes the table.
    Leave,
    AddBot(String, Level),
    SetLevel(Seat, Level),
    RemoveBot(Seat),
    /// A guest is known by its key, since others may have come and gone.
    Remove(Key),
    /// The host takes a seat, or gives it up to show the table to all.
    Sit(bool),
    AllowHints(bool),
    /// Sets the seconds that a person has for a move.
    TimeTurns(Option<u8>),
    /// Asks a guest to be the host.
    HandOver(Key),
    /// A guest who has been asked to host says why it cannot.
    CannotHost(CannotHost),
    /// The host has read that.
    Dismiss,
    /// The host lets an applicant in, or does not.
    Answer(Key, bool),
    /// Goes over to a new host that this device does not know.
    Follow,
}

/// A socket is known by a small number.
pub enum NetEvent {
    /// The text of the site's list of relays, if it could be had.
    Relays(Option<String>),
    Frame(usize, Vec<u8>),
    /// The socket has closed, or has failed to open.
    Closed(usize),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Start the worker, ahead of its first job.
    PrepareWorker,
    /// Each job gets one [`Event::Thought`].
    Think {
        id: JobId,
        job: String,
    },
    /// Keep a finished game, where it cannot crowd out a save.
    Archive {
        key: String,
        summary: String,
        record: String,
    },
    /// Tell the player that another tab had moved on, and that their move was not made.
    Overtaken,
    FetchRelays,
    /// Open a socket to this address, in place of any other with that number.
    Connect(usize, String),
    Send(usize, Vec<u8>),
    Disconnect(usize),
}
