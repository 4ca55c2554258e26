//! Runs one game: checks each move, applies it, and logs its events.

use serde::{Deserialize, Serialize};

use super::log::Log;
use super::{
    Audience, Chance, Events, Game, LoggedEvent, PromptStatus, Seat, SeatSet, Seed,
    ValidationError, Viewer,
};

/// Identifies a prompt: the decision that a table is waiting for from one or more seats. The id
/// changes once that decision has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PromptId(pub u32);

/// A move that is submitted to a table. It names the prompt that it answers, so that a double tap
/// or a late timer is rejected as stale.
#[derive(Clone, Debug, PartialEq)]
pub struct Input<A> {
    pub prompt: PromptId,
    pub seat: Seat,
    pub action: A,
}

/// Why a table rejected an input. The table is left unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection<R> {
    /// The input answers a prompt that is not the current one.
    Stale,
    /// The table is not waiting for that seat.
    NotAwaited,
    /// The game's rules forbid the action, for this reason.
    Refused(R),
}

/// The events that an accepted input caused, or why the input was rejected.
type SubmitResult<G> = Result<Events<<G as Game>::Event>, Rejection<<G as Game>::Refusal>>;

/// One running game, with its random number generator and its event log. A table holds the secret
/// state: it accepts inputs, and gives out views and events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: Game> {
    game: G,
    chance: Chance,
    prompt: PromptId,
    log: Log<G::Event>,
}

impl<G: Game> Table<G> {
    pub fn deal(setup: G::Setup, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        Self::with_game(G::deal(setup, &mut chance), chance)
    }

    /// A table for a game that was dealt some other way, such as from a given deck.
    pub fn with_game(game: G, chance: Chance) -> Self {
        Self { game, chance, prompt: PromptId(0), log: Log::new() }
    }

    /// Applies `input` if it is current and legal, and returns the events that it caused.
    pub fn submit(&mut self, input: Input<G::Action>) -> SubmitResult<G> {
        let Input { prompt, seat, action } = input;
        if prompt != self.prompt {
            return Err(Rejection::Stale);
        }
        if !self.awaited().contains(seat) {
            return Err(Rejection::NotAwaited);
        }
        G::allows(&self.view(Viewer::Seat(seat)), &action).map_err(Rejection::Refused)?;

        let mut events = Events::default();
        if self.game.apply(seat, action, &mut self.chance, &mut events) == PromptStatus::Settled {
            self.prompt = PromptId(self.prompt.0.wrapping_add(1));
        }
        self.log.record(seat, &events);
        Ok(events)
    }

    /// Submits `action` for whichever prompt is current. For callers whose move cannot be stale.
    pub fn answer(&mut self, seat: Seat, action: G::Action) -> SubmitResult<G> {
        self.submit(Input { prompt: self.prompt, seat, action })
    }

    /// The whole state, secrets included, for a replay. No seat may be shown it while the game
    /// lasts.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// A copy of the random number generator. It predicts later shuffles, so it is as secret as the
    /// game state.
    pub fn chance(&self) -> Chance {
        self.chance.clone()
    }

    /// A copy of this table with an empty event log. It plays on exactly as this one does.
    pub fn without_log(&self) -> Self {
        Self { prompt: self.prompt, ..Self::with_game(self.game.clone(), self.chance.clone()) }
    }

    /// Replaces the game state with a position from a replay, and starts a new prompt.
    pub fn jump_to(&mut self, game: G) {
        (self.game, self.prompt) = (game, PromptId(self.prompt.0.wrapping_add(1)));
    }

    /// Appends the events of an earlier move by `seat` to the log, without changing the game.
    pub fn append_to_log(&mut self, seat: Seat, events: &Events<G::Event>) {
        self.log.record(seat, events);
    }

    pub fn prompt(&self) -> PromptId {
        self.prompt
    }

    pub fn players(&self) -> u8 {
        self.game.players()
    }

    /// The seats that may act now.
    pub fn awaited(&self) -> SeatSet {
        self.game.awaited()
    }

    pub fn is_over(&self) -> bool {
        self.awaited().is_empty()
    }

    pub fn view(&self, viewer: Viewer) -> G::View {
        self.game.view(viewer)
    }

    /// The logged events that `viewer` may see, oldest first.
    pub fn history(&self, viewer: Viewer) -> Vec<LoggedEvent<G::Event>> {
        self.log.seen_by(viewer)
    }

    /// All logged events, oldest first, each with the seat that caused it and its audience.
    pub fn log(&self) -> impl Iterator<Item = (Seat, Audience, &G::Event)> {
        self.log.entries()
    }

    /// Validates a table that was loaded or received.
    pub fn validate(&self) -> Result<(), ValidationError> {
        self.game.validate()?;
        self.log.validate(self.players(), |event| G::is_valid_event(event, self.players()))
    }
}
