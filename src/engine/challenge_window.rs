//! The challenge window: the period after a face-down play in which each other player says whether
//! they believe the claim or challenge it.

use serde::{Deserialize, Serialize};

use super::{Seat, SeatSet, ValidationError, require};

/// The length in milliseconds of each step of the animation for a challenge: announcing it, turning
/// the cards over, showing who was right, and sweeping the pile away.
pub const SHOWDOWN_STEPS_MS: [u32; 4] = [800, 500, 1200, 500];

/// A player's response to another player's claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Believe,
    Challenge,
    /// The time ran out, which counts as believing.
    #[serde(rename = "silence")]
    TimedOut,
}

impl Answer {
    pub fn challenge_if(challenges: bool) -> Self {
        if challenges { Self::Challenge } else { Self::Believe }
    }
}

/// An open challenge window: the other players are being asked whether they believe a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeWindow {
    /// The player who made the claim.
    pub player: Seat,
    /// The seats whose answer is still needed.
    pub waiting: SeatSet,
    /// The seat that has challenged, if any. Its challenge waits until the seats with priority (see
    /// [`ChallengePriority`]) have answered.
    #[serde(rename = "caller")]
    pub challenger: Option<Seat>,
}

/// Which challenge counts when several players challenge the same claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengePriority {
    /// The challenge that is received first.
    FirstReceived,
    /// The first challenger clockwise from the claiming player, however quickly the others
    /// answered.
    Clockwise,
}

/// The state of a challenge window after one more answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowOutcome {
    /// More answers are needed.
    StillOpen(ChallengeWindow),
    /// Nobody challenged, so the claim is accepted.
    Stands,
    /// This seat's challenge counts.
    Challenged(Seat),
}

impl ChallengeWindow {
    /// Opens a window on `player`'s claim, which waits for every other seat.
    pub fn open(player: Seat, players: u8) -> Self {
        Self { player, waiting: SeatSet::all(players).without(player), challenger: None }
    }

    /// Applies `seat`'s answer. After a challenge, the window waits only for the seats that have
    /// priority over the challenger.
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
            self.challenger = Some(seat);
        }
        match self.challenger {
            _ if !self.waiting.is_empty() => WindowOutcome::StillOpen(self),
            Some(challenger) => WindowOutcome::Challenged(challenger),
            None => WindowOutcome::Stands,
        }
    }

    /// Validates a window that was loaded or received.
    pub fn validate(self, players: u8) -> Result<(), ValidationError> {
        let others = Self::open(self.player, players).waiting;
        let is_waiting = !self.waiting.is_empty() && self.waiting.is_subset_of(others);
        let is_challenger_seated =
            self.challenger.is_none_or(|challenger| others.contains(challenger));
        require(self.player.exists_for(players) && is_waiting && is_challenger_seated, "window")
    }
}
