//! A game's client, as its screens have it: the view to draw, and a way to move.

use leptos::prelude::*;

use super::place::Place;
use super::seating::Seating;
use crate::engine::{Game, Lineup, PromptId, Seat, SeatSet, Viewer};
use crate::platform::driver::Driver;
use crate::platform::network;
use crate::platform::{board, page};
use crate::play::{Event, Gesture, Registered, Seats, Tap};
use crate::ui::app::App;
use crate::ui::widgets::{refresh, watch};

pub struct SessionHandle<G: Game> {
    pub seating: Seating,
    /// The view of whoever holds the device.
    pub view: RwSignal<G::View>,
    /// The events that the table has stopped to watch. The view and the log stay as they were.
    pub animated: RwSignal<Vec<G::Event>>,
    /// A move that a hint or the tutorial has put forward, for the controls to take up.
    pub suggestion: RwSignal<Option<G::Action>>,
    /// The move that has been dropped, while it does not count yet.
    pub dropped: RwSignal<Option<G::Action>>,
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
        let (animated, suggestion, dropped) = Default::default();
        Self { seating, view: RwSignal::new(view), animated, suggestion, dropped, driver }
    }

    /// For a game that is over. It shows what [`Self::look_back`] gives it.
    pub(super) fn past(app: App, lineup: Lineup, view: G::View, was_played_here: bool) -> Self {
        let (everyone, none) = (SeatSet::all(lineup.players()), SeatSet::EMPTY);
        let seats = Seats {
            prompt: PromptId(0),
            awaited: none,
            is_over: true,
            automated: everyone.minus(lineup.people()),
            stand_ins: none,
            absent: none,
            here: if was_played_here { everyone } else { none },
            lifted: None,
        };
        Self::new(Seating::still(Place::here(app), &lineup, seats), view, None)
    }

    pub(super) fn look_back(self, view: &G::View, viewer: Viewer) {
        refresh(self.view, view);
        refresh(self.seating.viewer, &viewer);
    }

    /// False in a replay.
    pub fn is_live(self) -> bool {
        self.driver.is_some()
    }

    /// Acts for a person. Does nothing unless the table was waiting for them at the tap's start.
    pub fn act(self, seat: Seat, action: G::Action) {
        self.send(Event::Tap(Tap {
            pressed_at: page::pressed_at(),
            seat,
            action: Box::new(action),
        }));
    }

    /// Lets the cards be dragged, for as long as the current owner lives.
    pub fn take_drops(self, Dropping { put, draft }: Dropping<G::Action>) {
        let lifted = window_event_listener_untyped(board::LIFTED, move |_| self.take_back());
        let dropped = window_event_listener_untyped(board::DROPPED, move |event| {
            let [card, place] = board::last_drop()[..] else { return };
            if self.seating.mover().is_some() && put.run((card.into(), place.into())) {
                event.prevent_default();
                draft.get().into_iter().for_each(|action| self.drop(action));
            }
        });
        on_cleanup(move || [lifted, dropped].into_iter().for_each(WindowListenerHandle::remove));
        // What counts is always what the screen shows.
        watch(move || {
            if self.dropped.get().is_some_and(|action| Some(action) != draft.get()) {
                self.take_back();
            }
        });
    }

    /// Makes the viewer's move, with a moment in which to take it back.
    pub fn drop(self, action: G::Action) {
        if let Some(seat) = self.seating.mover() {
            let action = Box::new(action);
            self.send(Event::Drop(Tap { pressed_at: network::now(), seat, action }));
        }
    }

    fn take_back(self) {
        self.seating.send(Gesture::TakeBack);
    }

    fn send(self, event: Event) {
        if let Some(driver) = self.driver {
            driver.send(event);
        }
    }
}

/// How a game's controls take a card that is dropped.
pub struct Dropping<Action: Send + Sync + 'static> {
    /// Makes a card, by its `data-drag`, part of the move at a place. False if it cannot go there.
    pub put: Callback<(usize, usize), bool>,
    /// The move that is being put together, once it is whole.
    pub draft: Signal<Option<Action>>,
}
