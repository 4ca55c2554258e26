use serde::{Deserialize, Serialize};

use super::log::Log;
use super::{
    Audience, Chance, Events, Game, LoggedEvent, PromptStatus, Seat, SeatSet, Seed,
    ValidationError, Viewer,
};

/// Names the question that a table is asking. It changes when that question is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PromptId(pub u32);

/// A seat's answer. It quotes its prompt, so that a double tap or a late timer does nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Input<A> {
    pub prompt: PromptId,
    pub seat: Seat,
    pub action: A,
}

/// Why a table turned an input away. The table is unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection<R> {
    Stale,
    NotAwaited,
    Refused(R),
}

type Submitted<G> = Result<Events<<G as Game>::Event>, Rejection<<G as Game>::Refusal>>;

/// The one authority over a game: takes inputs, gives out views and events.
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

    pub fn submit(&mut self, input: Input<G::Action>) -> Submitted<G> {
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

    /// Answers the current prompt, for callers that cannot be late.
    pub fn answer(&mut self, seat: Seat, action: G::Action) -> Submitted<G> {
        self.submit(Input { prompt: self.prompt, seat, action })
    }

    /// The whole state, for a record of the game. No seat may be shown it while the game lasts.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the game will draw from next. It is as secret as the game.
    pub fn chance(&self) -> Chance {
        self.chance.clone()
    }

    /// A table that goes on just as this one will, with nothing in its log.
    pub fn without_past(&self) -> Self {
        Self { prompt: self.prompt, ..Self::with_game(self.game.clone(), self.chance.clone()) }
    }

    /// Goes on from another position, as a record has it.
    pub fn jump_to(&mut self, game: G) {
        (self.game, self.prompt) = (game, PromptId(self.prompt.0.wrapping_add(1)));
    }

    /// Adds a move of the past to the log.
    pub fn recall(&mut self, seat: Seat, events: &Events<G::Event>) {
        self.log.record(seat, events);
    }

    pub fn prompt(&self) -> PromptId {
        self.prompt
    }

    pub fn players(&self) -> u8 {
        self.game.players()
    }

    pub fn awaited(&self) -> SeatSet {
        self.game.awaited()
    }

    pub fn is_over(&self) -> bool {
        self.awaited().is_empty()
    }

    pub fn view(&self, viewer: Viewer) -> G::View {
        self.game.view(viewer)
    }

    pub fn history(&self, viewer: Viewer) -> Vec<LoggedEvent<G::Event>> {
        self.log.seen_by(viewer)
    }

    /// Every audience's events, each with the seat that caused it, oldest first.
    pub fn log(&self) -> impl Iterator<Item = (Seat, Audience, &G::Event)> {
        self.log.entries()
    }

    /// Checks a table that came from outside.
    pub fn check(&self) -> Result<(), ValidationError> {
        self.game.check()?;
        self.log.check(self.players(), |event| G::could_happen(event, self.players()))
    }
}
