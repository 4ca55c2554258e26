//! What the game loop is told by the browser, and what it asks the browser to do.

use super::lobby::LobbyAction;
use crate::engine::{Seat, SeatSet};
use crate::save::Speed;
use crate::save::replay::EncodedReplay;

/// Milliseconds from any fixed moment. Setting the device's clock does not change them.
pub type Millis = u64;
/// Matches a job for the bots' worker with its answer.
pub type JobId = u32;

/// Something that has happened, and that the game loop has to handle.
pub enum Event {
    /// The loop's deadline has come. After a tap, this event waits until the page has been painted.
    Time,
    Attention(Attention),
    /// The worker's answer to a job, or `None` if the job has failed.
    WorkerAnswer(JobId, Option<String>),
    /// The screen has just given its [`Client`](super::Client) a move or a change to pass on. Those have
    /// the types of one game, and so cannot be part of this event.
    Input,
    Gesture(Gesture),
    Lobby(LobbyAction),
    Net(NetEvent),
}

impl Event {
    /// Whether a person at this device has caused the event, by doing something at the table.
    pub fn is_tap(&self) -> bool {
        matches!(self, Self::Input | Self::Gesture(_))
    }
}

/// Whether the people at this device can see the table, and how fast they like it to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attention {
    /// The app is showing the table, and not another of its pages.
    pub is_at_table: bool,
    /// The browser tab is in the background, or the screen is off.
    pub is_hidden: bool,
    /// Something lies over the page, such as a dialog.
    pub is_covered: bool,
    pub speed: Speed,
    /// A lone person wants to answer every claim, with no countdown.
    pub always_waits: bool,
}

impl Attention {
    pub const AWAY: Self = Self {
        is_at_table: false,
        is_hidden: false,
        is_covered: false,
        speed: Speed::Normal,
        always_waits: false,
    };

    pub fn sees_table(self) -> bool {
        self.is_at_table && !self.is_hidden
    }
}

/// What a person can do at the table of any game, besides making a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// On a shared device, shows this seat's hand, or with `None` hides every hand again.
    Curtain(Option<Seat>),
    /// Opens or closes a question to the people round the device.
    Ask(Option<WhoQuestion>),
    /// Sets which people's seats are played by bots for now.
    StandIns(SeatSet),
    /// Plays the rest of this game with the simple bots, which need no worker.
    UseSimpleBots,
    /// Asks for a hint, or puts it away.
    Hint(bool),
    /// The tutorial's current text has been read.
    Read,
    /// Jumps to the end of the animation, or to the step that it is held at.
    Skip,
    /// Keeps the animation from going past this step, until it is released.
    HoldAt(usize),
    Release,
}

/// A question to the people who share a device, during a challenge window. It stops the countdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhoQuestion {
    /// Which of them wants to look at their hand.
    WhoPeeks,
    /// Which of them is challenging.
    WhoCalls,
}

/// News from the network. A socket is known by its relay's index in the list of relays.
pub enum NetEvent {
    /// The text of the site's `relays.json`, if it could be fetched.
    Relays(Option<String>),
    Frame(usize, Vec<u8>),
    /// The socket has closed, or has failed to open.
    Closed(usize),
}

/// Something that the game loop asks the browser to do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Start the bots' worker, ahead of its first job.
    PrepareWorker(&'static str),
    /// Give the worker a job. Each gets exactly one [`Event::WorkerAnswer`].
    Think {
        id: JobId,
        job: String,
    },
    /// Keep the replay of a finished game in IndexedDB, where it cannot crowd out a save.
    Archive(EncodedReplay),
    /// Tell the player that their move was not made, because another tab had moved on.
    Overtaken,
    FetchRelays,
    /// Open a socket to this URL, in place of any other with that index.
    Connect(usize, String),
    Send(usize, Vec<u8>),
    Disconnect(usize),
}
