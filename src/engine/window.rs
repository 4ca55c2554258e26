//! The challenge window that follows a face-down play.

use serde::{Deserialize, Serialize};

use super::{Damage, Seat, SeatSet, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Believe,
    Challenge,
    /// The time ran out, which counts as believing.
    Silence,
}

impl Answer {
    pub fn challenge_if(doubts: bool) -> Self {
        if doubts { Self::Challenge } else { Self::Believe }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    /// Whose play it is.
    pub player: Seat,
    /// Who has yet to answer.
    pub waiting: SeatSet,
}

/// Where an answer leaves a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    StillOpen(Window),
    Stands,
    Challenged(Seat),
}

impl Window {
    pub fn open(player: Seat, players: u8) -> Self {
        Self { player, waiting: SeatSet::all(players).without(player) }
    }

    /// The first challenge that is received counts.
    pub fn answered(self, seat: Seat, answer: Answer) -> Closing {
        let waiting = self.waiting.without(seat);
        match answer {
            Answer::Challenge => Closing::Challenged(seat),
            _ if waiting.is_empty() => Closing::Stands,
            _ => Closing::StillOpen(Self { waiting, ..self }),
        }
    }

    pub fn check(self, players: u8) -> Result<(), Damage> {
        let others = Self::open(self.player, players).waiting;
        let is_waiting = !self.waiting.is_empty() && self.waiting.is_within(others);
        require(self.player.is_among(players) && is_waiting, "window")
    }
}
