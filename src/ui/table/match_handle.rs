//! A game's client, as its screens have it: the view to draw, and a way to move.

use leptos::prelude::*;

use super::mode::Place;
use super::signals::Seating;
use crate::engine::{Game, Lineup, PromptId, Seat, SeatSet, Viewer};
use crate::platform::driver::Driver;
use crate::platform::{board, network, page};
use crate::play::{Client, Millis, Registered, Seats};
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

    /// For a game that is over. It shows what [`Self::show_position`] gives it.
    pub(super) fn for_replay(
        app: App,
        lineup: Lineup,
        view: G::View,
        was_played_here: bool,
    ) -> Self {
        let (everyone, none) = (SeatSet::all(lineup.players()), SeatSet::EMPTY);
        let seats = Seats {
            prompt: PromptId(0),
            awaited: none,
            is_over: true,
            automated: everyone.minus(lineup.people()),
            stand_ins: none,
            absent: none,
            here: if was_played_here { everyone } else { none },
            has_timed_out: false,
            revealed: None,
        };
        Self::new(Seating::detached(Place::here(app), &lineup, seats), view, None)
    }

    pub(super) fn show_position(self, view: &G::View, viewer: Viewer) {
        refresh(self.view, view);
        refresh(self.seating.viewer, &viewer);
    }

    /// False in a replay.
    pub fn is_live(self) -> bool {
        self.driver.is_some()
    }

    /// Acts for a person. Does nothing unless the table was waiting for them at the tap's start.
    pub fn act(self, seat: Seat, action: G::Action) {
        self.act_from(page::pressed_at(), seat, action);
    }

    fn act_from(self, pressed_at: Millis, seat: Seat, action: G::Action) {
        if let Some(driver) = self.driver {
            driver.input(|client: &mut Client<G>| client.tap(pressed_at, seat, action));
        }
    }

    /// Lets the cards be dragged, for as long as the current owner lives. A drop only chooses,
    /// unless the player has asked for it to play. A tutorial always shows the confirm button.
    pub fn take_drops(self, Dropping { put, draft, clear }: Dropping<G::Action>) {
        let seating = self.seating;
        let dropped = window_event_listener_untyped(board::DROPPED, move |event| {
            let [card, place] = board::last_drop()[..] else { return };
            let Some(seat) = seating.mover().filter(|_| put.run((card.into(), place.into())))
            else {
                return;
            };
            event.prevent_default();
            let plays = seating.place.app.settings.get().plays_on_drop && !seating.is_tutorial();
            match draft.get().filter(|_| plays) {
                Some(action) => {
                    clear.run(());
                    self.act_from(network::uptime_ms(), seat, action);
                }
                None => seating.has_dropped.set(true),
            }
        });
        on_cleanup(move || dropped.remove());
    }
}

/// How a game's controls take a card that is dropped.
pub struct Dropping<Action: Send + Sync + 'static> {
    /// Makes a card, by its `data-drag`, part of the move at a place. False if it cannot go there.
    pub put: Callback<(usize, usize), bool>,
    /// The move that is being put together, once it is whole.
    pub draft: Signal<Option<Action>>,
    /// Forgets that move.
    pub clear: Callback<()>,
}
