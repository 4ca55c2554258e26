//! The handle through which the table's components reach the match, in the two shedding games
//! (Bluff and Escape Tom's Office).

use leptos::prelude::*;

use super::{HasSkin, Skin};
use crate::engine::Seat;
use crate::games::shedding::{Action, Phase, Shedding, View};
use crate::ui::table::{MatchHandle, TableSignals};

/// What every component of a shedding game's table needs: the match as this screen sees it, and a
/// way to make moves. It has no type parameter, so that both games share the components' code.
#[derive(Clone, Copy)]
pub struct TableContext {
    pub skin: &'static Skin,
    pub signals: TableSignals,
    pub view: RwSignal<View>,
    /// The move that a hint or the tutorial suggests.
    pub suggestion: RwSignal<Option<Action>>,
    /// Makes a move for a seat.
    pub act: Callback<(Seat, Action)>,
}

impl TableContext {
    pub fn of<K: HasSkin>(match_handle: MatchHandle<Shedding<K>>) -> Self {
        let act =
            Callback::new(move |(seat, action): (Seat, Action)| match_handle.act(seat, action));
        let MatchHandle { signals, view, suggestion, .. } = match_handle;
        Self { skin: K::SKIN, signals, view, suggestion, act }
    }

    pub fn view(self) -> impl std::ops::Deref<Target = View> {
        self.view.read()
    }

    /// Whether it is the viewer's turn to play.
    pub fn is_own_turn(self) -> bool {
        matches!(self.view().phase, Phase::Turn(_)) && self.signals.mover().is_some()
    }
}
