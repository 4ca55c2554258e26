//! What passes between a session and its connection to other devices.

use crate::engine::{BySeat, Lineup, Seat, SeatSet};
use crate::online::{Ending, Notice, Request, Setback, Share, Snapshot, Step, TimeLeft, ToHost};
use crate::save::Roster;

/// How an online table stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineState {
    /// For a host, a relay is reached. For a guest, the host is heard and has the game open.
    pub is_up: bool,
    pub is_any_guest_watching: bool,
    /// Someone's screen has yet to show the latest move.
    pub is_any_player_behind: bool,
    pub seated: Seated,
    /// Who plays the next game, and which of them are away.
    pub roster: Option<(Roster, SeatSet)>,
    pub allows_hints: bool,
    pub turn_seconds: Option<u8>,
}

/// The people of the game that has been dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seated {
    /// The host's, if it plays.
    pub own: Option<Seat>,
    /// Those who have lost touch, those who have for too long to wait, and those who have left.
    pub absent: SeatSet,
    pub gone: SeatSet,
    pub vacated: SeatSet,
}

pub enum FromLine {
    State(LineState),
    Guest(Request),
    Host(Notice),
}

pub enum ToLine {
    SitDown(u32, Lineup),
    ClearTable(Option<Setback>),
    Silence(SeatSet),
    Overview(String),
    Bequest(String),
    Show(Snapshot, Option<TimeLeft>),
    Step(Step, BySeat<Option<Share>>),
    Time(Option<TimeLeft>),
    End(Ending),
    Tell(ToHost),
}
