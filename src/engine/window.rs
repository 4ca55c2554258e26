//! The challenge window that follows a face-down play.

use serde::{Deserialize, Serialize};

use super::{Seat, SeatSet, ValidationError, require};

/// The beats of a play being turned over, in milliseconds: the call, the cards, the verdict, and
/// the pile swept away.
pub const SHOWDOWN: [u32; 4] = [1100, 600, 1400, 500];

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
    /// Who has challenged, while a seat with priority over them has yet to answer.
    pub caller: Option<Seat>,
}

/// Which of several challenges counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengePriority {
    FirstReceived,
    /// The first clockwise from the player, however quickly the others spoke.
    Clockwise,
}

/// Where an answer leaves a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowOutcome {
    StillOpen(Window),
    Stands,
    Challenged(Seat),
}

impl Window {
    pub fn open(player: Seat, players: u8) -> Self {
        Self { player, waiting: SeatSet::all(players).without(player), caller: None }
    }

    pub fn answered(
        mut self,
        seat: Seat,
        answer: Answer,
        priority: ChallengePriority,
        players: u8,
    ) -> WindowOutcome {
        self.waiting = self.waiting.without(seat);
        if answer == Answer::Challenge {
            let earlier = self.player.lap(players).take_while(|&other| other != seat);
            self.waiting = self
                .waiting
                .and(earlier.filter(|_| priority == ChallengePriority::Clockwise).collect());
            self.caller = Some(seat);
        }
        match self.caller {
            _ if !self.waiting.is_empty() => WindowOutcome::StillOpen(self),
            Some(caller) => WindowOutcome::Challenged(caller),
            None => WindowOutcome::Stands,
        }
    }

    pub fn check(self, players: u8) -> Result<(), ValidationError> {
        let others = Self::open(self.player, players).waiting;
        let is_waiting = !self.waiting.is_empty() && self.waiting.is_within(others);
        let is_caller_seated = self.caller.is_none_or(|caller| others.contains(caller));
        require(self.player.is_among(players) && is_waiting && is_caller_seated, "window")
    }
}
