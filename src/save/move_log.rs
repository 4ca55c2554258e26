//! The moves of a match in play, in a compact form because they are saved after every move. A
//! *table* is a game's whole state at one moment.

use serde::{Deserialize, Serialize};

use super::json;
use crate::engine::{Game, PromptId, Seat, SeatSet, Table, ValidationError, require};

/// Roughly how large the moves may grow. The whole log then fits in one packet to an online guest.
const MAX_BYTES: usize = 32 * 1024;
/// The most bytes that one number in `MoveLog::moves` takes as JSON.
const MOVE_BYTES: usize = 6;
const SEATS: usize = Seat::LIMIT as usize;

/// The moves of a match, with the position that they start from. The match's replay is built from
/// this when it ends. Deserialising a log also validates it, except that the moves are tested
/// against the rules only when they are replayed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", try_from = "UncheckedMoveLog<G>")]
pub struct MoveLog<G: Game> {
    /// The table before the first move in the log.
    pub opening: Table<G>,
    /// The table as it was dealt. It is set only once early moves have been dropped.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<Box<Table<G>>>,
    /// Each distinct action, stored once, since most moves are the same few answers.
    actions: Vec<G::Action>,
    /// The indices of the `actions` that a bot made while it stood in for a person.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stand_in_actions: Vec<u32>,
    /// One number for each move: its index in `actions` times `SEATS`, plus its seat.
    moves: Vec<u32>,
    /// The people's seats in which a bot has made a move, at any time since the deal.
    #[serde(skip_serializing_if = "is_empty")]
    pub stood_in: SeatSet,
}

/// The fields of a [`MoveLog`] as they were read, before validation.
#[derive(Deserialize)]
#[serde(bound = "")]
struct UncheckedMoveLog<G: Game> {
    opening: Table<G>,
    dealt: Option<Box<Table<G>>>,
    actions: Vec<G::Action>,
    #[serde(default)]
    stand_in_actions: Vec<u32>,
    moves: Vec<u32>,
    #[serde(default)]
    stood_in: SeatSet,
}

impl<G: Game> TryFrom<UncheckedMoveLog<G>> for MoveLog<G> {
    type Error = ValidationError;

    fn try_from(unchecked: UncheckedMoveLog<G>) -> Result<Self, ValidationError> {
        let UncheckedMoveLog { opening, dealt, actions, stand_in_actions, moves, stood_in } =
            unchecked;
        let is_short = moves.len() <= MAX_BYTES / MOVE_BYTES + 8;
        require(is_short && stand_in_actions.len() <= actions.len(), "moves")?;
        if let Some(dealt) = &dealt {
            dealt.validate()?;
        }
        opening.validate()?;
        Ok(Self { opening, dealt, actions, stand_in_actions, moves, stood_in })
    }
}

pub(super) fn is_empty(seats: &SeatSet) -> bool {
    seats.is_empty()
}

impl<G: Game> MoveLog<G> {
    /// An empty log that starts at the position of `table`.
    pub fn from(table: &Table<G>) -> Self {
        let (actions, stand_in_actions, moves, stood_in) = Default::default();
        Self {
            opening: table.without_log(),
            dealt: None,
            actions,
            stand_in_actions,
            moves,
            stood_in,
        }
    }

    /// The table as it was dealt. `None` if the log was started in the middle of the match.
    pub fn dealt(&self) -> Option<&Table<G>> {
        self.dealt.as_deref().or(Some(&self.opening)).filter(|table| table.prompt() == PromptId(0))
    }

    /// The table after the last move. `None` if a move is against the rules.
    pub fn played_out(&self) -> Option<Table<G>> {
        let mut table = self.opening.clone();
        for entry in self.moves() {
            let (seat, action) = entry?;
            table.answer(seat, action.clone()).ok()?;
        }
        Some(table)
    }

    /// Adds a move. If the log has grown too large, its first half is dropped.
    pub fn push_move(&mut self, seat: Seat, action: G::Action, is_stand_in: bool) {
        self.push(seat, action, is_stand_in);
        // Measuring the size is slow enough to delay a tap, so only every eighth move does it.
        let is_due = self.moves.len().is_multiple_of(8);
        if is_due
            && json(&(&self.actions, &self.stand_in_actions)).len() + MOVE_BYTES * self.moves.len()
                > MAX_BYTES
        {
            *self = self.later_half();
        }
    }

    fn later_half(&self) -> Self {
        let mut table = self.opening.clone();
        let mut moves = self
            .moves()
            .zip(self.stand_in_moves())
            .filter_map(|(entry, is_stand_in)| Some((entry?, is_stand_in)));
        for ((seat, action), _) in moves.by_ref().take(self.moves.len() / 2) {
            // Only a damaged save has illegal moves, and it yields no replay in any case.
            let _ = table.answer(seat, action.clone());
        }
        let dealt = self.dealt().cloned().map(Box::new);
        let mut half = Self { stood_in: self.stood_in, dealt, ..Self::from(&table) };
        for ((seat, action), is_stand_in) in moves {
            half.push(seat, action.clone(), is_stand_in);
        }
        half
    }

    fn push(&mut self, seat: Seat, action: G::Action, is_stand_in: bool) {
        let is_same = |(index, known): &(u32, &G::Action)| {
            **known == action && self.stand_in_actions.contains(index) == is_stand_in
        };
        let known = (0..).zip(&self.actions).find(is_same).map(|(index, _)| index);
        let index = known.unwrap_or(self.actions.len() as u32);
        if known.is_none() {
            self.actions.push(action);
            self.stand_in_actions.extend(is_stand_in.then_some(index));
        }
        if is_stand_in {
            self.stood_in = self.stood_in.with(seat);
        }
        self.moves.push(index * SEATS as u32 + seat.index() as u32);
    }

    /// For each move, whether a bot made it for a person.
    pub fn stand_in_moves(&self) -> impl Iterator<Item = bool> {
        self.moves.iter().map(|code| self.stand_in_actions.contains(&(code / SEATS as u32)))
    }

    /// The seat and the action of each move. An item is `None` if a damaged log lacks that action.
    pub fn moves(&self) -> impl Iterator<Item = Option<(Seat, &G::Action)>> {
        self.moves.iter().map(|&code| {
            let (index, seat) = (code as usize / SEATS, code as usize % SEATS);
            Seat::try_from(seat as u8).ok().zip(self.actions.get(index))
        })
    }
}
