use leptos::prelude::*;

use super::{card, words};
use crate::engine::Seat;
use crate::games::time_bluff::{
    Action, Card, Event, PassDirection, Phase, Showdown, TimeBluff, View,
};
use crate::ui::table::{Seating, SessionHandle, Showing, turning};

/// What the parts of the table share.
#[derive(Clone, Copy)]
pub struct Play {
    pub seating: Seating,
    pub session: SessionHandle<TimeBluff>,
}

impl Play {
    pub fn view(self) -> impl std::ops::Deref<Target = View> {
        self.session.view.read()
    }

    pub fn phase(self) -> Phase {
        self.view().phase
    }

    /// The phase, if it waits for the viewer.
    pub fn own_phase(self) -> Option<Phase> {
        self.seating.mover().map(|_| self.phase())
    }

    pub fn act(self, seat: Seat, action: Action) {
        self.session.act(seat, action);
    }

    /// Whether the match has ended at a real table, which gives the board over to its winner.
    pub fn is_on_stage(self) -> bool {
        self.phase() == Phase::Over && self.session.is_live() && !self.seating.is_tutorial()
    }

    /// The way that the hands are passing, while the table watches that.
    pub fn swirl(self) -> Option<PassDirection> {
        match self.session.animated.get().first() {
            Some(&Event::HandsPassed(direction)) => Some(direction),
            _ => None,
        }
    }

    /// The cards that have come off the draw pile, while the table watches that.
    pub fn flips(self) -> Vec<Card> {
        let flipped =
            |event: Event| if let Event::Flipped(card) = event { Some(card) } else { None };
        self.session.animated.get().into_iter().filter_map(flipped).collect()
    }

    /// Whether the table has stopped for a swirl or a flip.
    pub fn is_interlude(self) -> bool {
        self.swirl().is_some() || !self.flips().is_empty()
    }

    pub fn interlude_prompt(self) -> Option<String> {
        let flipped = || Some(t!("tb.event.flipped", card = words::card(*self.flips().last()?)));
        self.swirl().map(words::hands_pass).or_else(flipped)
    }

    pub fn showing(self) -> Option<Showing> {
        let Some(Event::Shown(showdown)) = self.session.animated.get().pop() else { return None };
        let Showdown { claim, card: shown, .. } = showdown;
        // A Vortex passes the hands before anyone takes the pile.
        let swirls_first =
            shown == Card::Vortex && !(showdown.is_true() && self.view().is_last(claim));
        Some(Showing {
            opening: words::opening(showdown, &self.seating.lineup.read_value()),
            call: Some(showdown.challenge_result()),
            claim: words::card(Card::Clock(claim.hour)),
            verdict: words::verdict(showdown),
            taker: (!swirls_first).then(|| showdown.loser()),
            under: self.view().pile(claim.pile).size.saturating_sub(1),
            cards: (move || turning(card::face(shown), showdown.is_true())).into(),
        })
    }
}
