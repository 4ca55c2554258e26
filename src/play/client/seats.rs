//! Who is awaited, who is at this device, and whose cards it may show.

use crate::engine::{PromptId, Seat, SeatSet, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub prompt: PromptId,
    /// Empty while nobody here may move, as during an animation.
    pub awaited: SeatSet,
    pub is_over: bool,
    /// The seats that bots play, as their own or for a person.
    pub automated: SeatSet,
    pub stand_ins: SeatSet,
    /// The people at other devices who have lost touch.
    pub absent: SeatSet,
    /// The people at this device.
    pub here: SeatSet,
    /// A bot has moved for the person here because their time ran out, and they have not moved since.
    pub has_timed_out: bool,
    /// Who has lifted the curtain. Never saved, so that a reload brings it down.
    pub lifted: Option<Seat>,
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

    /// Whether several people are playing, so that nobody keeps the curtain up.
    pub fn is_passed_round(self) -> bool {
        self.present().len() > 1
    }

    /// Whose view the screen shows.
    pub fn viewer(self) -> Viewer {
        let holder = if self.here.len() > 1 { self.lifted } else { self.here.first() };
        holder.map_or(Viewer::Public, Viewer::Seat)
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
        self.mover().is_some() && self.awaited.is_within(self.here)
    }

    /// The person that the curtain names, while it is down.
    pub fn curtained(self) -> Option<Seat> {
        self.due().first().filter(|_| self.viewer() == Viewer::Public)
    }

    /// Whether someone is looking at their cards while another person is awaited.
    pub fn is_peeking(self) -> bool {
        self.viewer() != Viewer::Public && self.mover().is_none() && !self.due().is_empty()
    }
}
