//! A game's client, as its screens have it: the view to draw, and a way to move.

use leptos::prelude::*;

use super::place::Place;
use super::seating::Seating;
use crate::engine::{Game, Lineup, PromptId, Seat, SeatSet, Viewer};
use crate::platform::driver::Driver;
use crate::platform::page;
use crate::play::{Event, Registered, Seats, Tap};
use crate::ui::app::App;
use crate::ui::widgets::refresh;

pub struct SessionHandle<G: Game> {
    pub seating: Seating,
    /// The view of whoever holds the device.
    pub view: RwSignal<G::View>,
    /// The events that the table has stopped to watch. The view and the log stay as they were.
    pub animated: RwSignal<Vec<G::Event>>,
    /// A move that a hint or the tutorial has put forward, for the controls to take up.
    pub suggestion: RwSignal<Option<G::Action>>,
    /// `None` in a replay.
    pub(super) driver: Option<Driver>,
}

impl<G: Game> Clone for SessionHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for SessionHandle<G> {}

impl<G: Registered> SessionHandle<G> {
    pub(super) fn new(seating: Seating, view: G::View, driver: Option<Driver>) -> Self {
        let (animated, suggestion) = Default::default();
        Self { seating, view: RwSignal::new(view), animated, suggestion, driver }
    }

    /// For a game that is over. It shows what [`Self::look_back`] gives it.
    pub(super) fn past(app: App, lineup: Lineup, view: G::View) -> Self {
        let (everyone, none) = (SeatSet::all(lineup.players()), SeatSet::EMPTY);
        let seats = Seats {
            prompt: PromptId(0),
            awaited: none,
            is_over: true,
            automated: everyone.minus(lineup.people()),
            stand_ins: none,
            absent: none,
            here: everyone,
            lifted: None,
        };
        Self::new(Seating::still(Place::here(app), lineup, seats), view, None)
    }

    pub(super) fn look_back(self, view: &G::View, viewer: Viewer) {
        refresh(self.view, view);
        refresh(self.seating.viewer, &viewer);
    }

    /// Acts for a person. Does nothing unless the table was waiting for them at the tap's start.
    pub fn act(self, seat: Seat, action: G::Action) {
        if let Some(driver) = self.driver {
            driver.send(Event::Tap(Tap {
                pressed_at: page::pressed_at(),
                seat,
                action: Box::new(action),
            }));
        }
    }
}
