//! A game's screens use this to read the match and to make moves.

use leptos::prelude::*;

use super::mode::Place;
use super::signals::Seating;
use crate::engine::{Game, Lineup, PromptId, Seat, SeatSet, Viewer};
use crate::platform::driver::Driver;
use crate::platform::{board, network, page};
use crate::play::{Client, Millis, Registered, Seats};
use crate::ui::app::App;
use crate::ui::widgets::refresh;

/// The match on screen, live or in a replay: the game's view as a signal, and a way to move.
pub struct SessionHandle<G: Game> {
    /// The state that is the same for every game.
    pub seating: Seating,
    /// The view of whoever holds the device, or the public view.
    pub view: RwSignal<G::View>,
    /// The events that are being animated. The view and the log do not include them yet.
    pub animated: RwSignal<Vec<G::Event>>,
    /// The move that a hint or the tutorial suggests, which the controls then preselect.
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

    /// A handle that makes no moves, and shows whatever [`Self::show_position`] gives it.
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

    /// Makes a move for a person. Does nothing unless the table was already waiting for them when
    /// their finger came down.
    pub fn act(self, seat: Seat, action: G::Action) {
        self.act_from(page::pressed_at(), seat, action);
    }

    fn act_from(self, pressed_at: Millis, seat: Seat, action: G::Action) {
        if let Some(driver) = self.driver {
            driver.input(|client: &mut Client<G>| client.tap(pressed_at, seat, action));
        }
    }

    /// Lets cards be dragged onto the board, until the current reactive owner is cleaned up. A
    /// dropped card waits for confirmation, unless the player's settings say to play it at once. In
    /// a tutorial it always waits.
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

/// A game's callbacks for a card that is dragged and dropped on the board.
pub struct Dropping<Action: Send + Sync + 'static> {
    /// Adds a card to the pending move, given the card's `data-drag` and the target's `data-drop`.
    /// Returns false if the card cannot go there.
    pub put: Callback<(usize, usize), bool>,
    /// The pending move, once it is complete.
    pub draft: Signal<Option<Action>>,
    /// Cancels the pending move.
    pub clear: Callback<()>,
}
