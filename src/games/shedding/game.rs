//! The [`Game`] implementation that Bluff and Escape Tom's Office share.

use serde::{Deserialize, Serialize};

use super::round::{MoveContext, Round};
use super::{Action, Event, Refusal, SheddingGame, View};
use crate::engine::{
    Chance, Events, Game, PromptStatus, Seat, SeatSet, ValidationError, Viewer, require,
};

/// What is decided before a shedding game is dealt. `O` is that game's own options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup<O> {
    pub options: O,
    pub players: u8,
    /// The seat that has the first turn. `None` picks one at random.
    pub starter: Option<Seat>,
}

/// The whole state of a shedding game, in which players race to get rid of their cards. `K`
/// supplies the rules of the particular game: Bluff or Escape Tom's Office.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Shedding<K: SheddingGame> {
    pub(super) rules: K,
    pub(super) round: Round,
}

impl<K: SheddingGame> Game for Shedding<K> {
    type Setup = Setup<K::Options>;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(Setup { options, players, starter }: Self::Setup, chance: &mut Chance) -> Self {
        let rules = K::new(options, players, chance);
        Self { round: Round::deal(&rules, players, starter, chance), rules }
    }

    fn players(&self) -> u8 {
        self.round.hands.players()
    }

    fn awaited(&self) -> SeatSet {
        self.round.phase.awaited()
    }

    fn view(&self, viewer: Viewer) -> View {
        self.round.view(&self.rules, viewer)
    }

    fn allows(view: &View, action: &Action) -> Result<(), Refusal> {
        view.allows(action)
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> PromptStatus {
        self.round.apply(seat, action, &mut MoveContext { rules: &mut self.rules, chance, events })
    }

    fn validate(&self) -> Result<(), ValidationError> {
        require(K::PLAYERS.contains(&self.players()), "players")?;
        self.rules.validate(self.players())?;
        self.round.validate(&self.rules)
    }

    fn is_valid_event(event: &Event, players: u8) -> bool {
        match event {
            Event::Shown(showdown) => showdown.is_valid(players),
            Event::Won(seat) => seat.exists_for(players),
            _ => true,
        }
    }

    fn is_valid_view(view: &View, viewer: Viewer, players: u8) -> bool {
        let is_seated = view.viewer == viewer && view.players() == players;
        if !is_seated || !K::PLAYERS.contains(&players) {
            return false;
        }
        let rules = K::new(K::Options::default(), players, &mut Chance::new(0.into()));
        view.is_valid(&rules.deck(players), rules.turn_rules(None).rank_count)
    }
}
