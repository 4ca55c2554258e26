//! Who the table is waiting for, who is at this device, and whose cards the screen may show.

use crate::engine::{PromptId, Seat, SeatSet, Viewer};
use crate::play::update::usual_viewer;

/// The state of a match's seats, as one screen sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub prompt: PromptId,
    /// The seats that may move. Empty while the screen has to wait, as during an animation.
    pub awaited: SeatSet,
    pub is_over: bool,
    /// The seats that bots play, as their own or for a person.
    pub automated: SeatSet,
    /// The people's seats that bots are playing for now.
    pub stand_ins: SeatSet,
    /// The people at other devices who have lost their connection.
    pub absent: SeatSet,
    /// The people at this device.
    pub here: SeatSet,
    /// A bot has moved for the person here because their time ran out, and they have not moved since.
    pub has_timed_out: bool,
    /// On a shared device, a "curtain" hides every hand until someone asks to see their own. This is that
    /// person. It is never saved, so a reload hides their hand again.
    pub revealed: Option<Seat>,
}

impl Seats {
    /// The people that the table is waiting for, at any device.
    pub fn people_due(self) -> SeatSet {
        self.awaited.minus(self.automated)
    }

    /// The people at this device who are playing their own seats.
    pub fn present(self) -> SeatSet {
        self.here.minus(self.stand_ins)
    }

    /// Whether several people are playing at this device, so that a hand is hidden again after each move.
    pub fn is_passed_round(self) -> bool {
        self.present().len() > 1
    }

    /// Whose view the screen shows.
    pub fn viewer(self) -> Viewer {
        self.revealed.map_or(usual_viewer(self.here), Viewer::Seat)
    }

    /// The people at this device that the table is waiting for.
    pub fn due(self) -> SeatSet {
        self.awaited.and(self.present())
    }

    /// The viewer's seat, if it is theirs to move.
    pub fn mover(self) -> Option<Seat> {
        self.viewer().seat().filter(|&seat| self.due().contains(seat))
    }

    /// Whether the table waits for the viewer alone, and not for everyone as in a window.
    pub fn is_own_turn(self) -> bool {
        self.mover().is_some() && self.awaited.is_subset_of(self.here)
    }

    /// The person to pass the device to, while every hand is hidden.
    pub fn curtained(self) -> Option<Seat> {
        self.due().first().filter(|_| self.viewer() == Viewer::Public)
    }

    /// Whether someone is looking at their cards while another person is awaited.
    pub fn is_peeking(self) -> bool {
        self.viewer() != Viewer::Public && self.mover().is_none() && !self.due().is_empty()
    }
}
