//! The handle through which the table's components reach the match.

use leptos::prelude::*;

use super::{card, words};
use crate::engine::Seat;
use crate::games::time_bluff::{
    Action, Card, Event, PassDirection, Phase, Showdown, TimeBluff, View,
};
use crate::ui::table::{MatchHandle, ShowdownContent, TableSignals, flipping_card};

/// What every component of the table needs: the match as this screen sees it, the events that are
/// being animated, and a way to make moves.
#[derive(Clone, Copy)]
pub struct TableContext {
    pub signals: TableSignals,
    pub match_handle: MatchHandle<TimeBluff>,
}

impl TableContext {
    pub fn view(self) -> impl std::ops::Deref<Target = View> {
        self.match_handle.view.read()
    }

    pub fn phase(self) -> Phase {
        self.view().phase
    }

    /// The phase, if it waits for the viewer.
    pub fn own_phase(self) -> Option<Phase> {
        self.signals.mover().map(|_| self.phase())
    }

    pub fn act(self, seat: Seat, action: Action) {
        self.match_handle.act(seat, action);
    }

    /// Whether the board shows the panel that celebrates the winners, as it does at the end of a
    /// match that is neither a replay nor a tutorial.
    pub fn shows_winners(self) -> bool {
        self.phase() == Phase::Over
            && self.match_handle.signals.is_live
            && !self.signals.is_tutorial()
    }

    /// The direction in which a Vortex card is passing each player's hand to a neighbour, while
    /// that is being animated.
    pub fn hands_passing(self) -> Option<PassDirection> {
        match self.match_handle.animated_events.get().first() {
            Some(&Event::HandsPassed(direction)) => Some(direction),
            _ => None,
        }
    }

    /// The cards that have been flipped from the draw pile, while that is being animated.
    pub fn flips(self) -> Vec<Card> {
        let flipped =
            |event: Event| if let Event::Flipped(card) = event { Some(card) } else { None };
        self.match_handle.animated_events.get().into_iter().filter_map(flipped).collect()
    }

    /// Whether play is paused while hands are passed or cards are flipped.
    pub fn is_animating_cards(self) -> bool {
        self.hands_passing().is_some() || !self.flips().is_empty()
    }

    /// Describes the passing of hands or the flip that is being animated.
    pub fn animation_prompt(self) -> Option<String> {
        let flipped = || Some(t!("tb.event.flipped", card = words::card(*self.flips().last()?)));
        self.hands_passing().map(words::hands_pass).or_else(flipped)
    }

    /// Describes the challenged card that is being turned face up, for the shared animation.
    pub fn showing(self) -> Option<ShowdownContent> {
        let Some(Event::Shown(showdown)) = self.match_handle.animated_events.get().pop() else {
            return None;
        };
        let Showdown { claim, card: shown, .. } = showdown;
        // If the challenged card is a Vortex, it passes the hands before anyone takes the pile.
        let passes_hands_first =
            shown == Card::Vortex && !(showdown.is_true() && self.view().is_last(claim));
        Some(ShowdownContent {
            prompt: words::opening(showdown, &self.signals.lineup.read_value()),
            challenge: Some(showdown.challenge_result()),
            claim: words::card(Card::Clock(claim.hour)),
            verdict: words::verdict(showdown),
            taker: (!passes_hands_first).then(|| showdown.loser()),
            cards_under: self.view().pile(claim.pile).size.saturating_sub(1),
            cards: (move || flipping_card(card::face(shown), showdown.is_true())).into(),
        })
    }
}
