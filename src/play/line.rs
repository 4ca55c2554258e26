//! What passes between a session and its connection to other devices.

use crate::engine::{Lineup, Seat, SeatSet};
use crate::online::{Ending, Notice, Request, Snapshot, Step, TimeLeft, ToHost};

/// How an online table stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineState {
    /// For a host, the relay is reached. For a guest, the host is heard and has the game open.
    pub is_up: bool,
    pub is_any_guest_watching: bool,
    /// The seats whose people have lost touch.
    pub absent: SeatSet,
    /// Who plays the next game.
    pub roster: Option<Lineup>,
    pub allows_hints: bool,
}

pub enum FromLine {
    State(LineState),
    Guest(Request),
    Host(Notice),
}

pub enum ToLine {
    SitDown(u32, Lineup),
    ClearTable,
    Silence(SeatSet),
    Overview(String),
    Show(Snapshot),
    Step(Seat, Step),
    /// For one seat, or for all.
    Time(Option<Seat>, TimeLeft),
    End(Seat, Ending),
    Tell(ToHost),
}
