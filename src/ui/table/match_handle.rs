//! A game's screens use this to read the match and to make moves.

use leptos::prelude::*;

use super::mode::TableMode;
use super::signals::TableSignals;
use crate::engine::{Game, Lineup, PromptId, Seat, SeatSet, Viewer};
use crate::platform::driver::Driver;
use crate::platform::{board, network, page};
use crate::play::{Client, Millis, Seats, TableGame};
use crate::ui::app::App;
use crate::ui::widgets::set_if_changed;

/// The match on screen, live or in a replay: its view (what one player may know of it) as a signal,
/// and a way to make moves.
pub struct MatchHandle<G: Game> {
    /// The state that is the same for every game.
    pub signals: TableSignals,
    /// The view of whoever holds the device, or else the public view, which shows no hidden card.
    pub view: RwSignal<G::View>,
    /// The events that are being animated. The view and the log do not include them yet.
    pub animated_events: RwSignal<Vec<G::Event>>,
    /// The move that a hint or the tutorial suggests, which the controls then preselect.
    pub suggestion: RwSignal<Option<G::Action>>,
    /// `None` in a replay.
    pub(super) driver: Option<Driver>,
}

impl<G: Game> Clone for MatchHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for MatchHandle<G> {}

impl<G: TableGame> MatchHandle<G> {
    pub(super) fn new(signals: TableSignals, view: G::View, driver: Option<Driver>) -> Self {
        let (animated_events, suggestion) = Default::default();
        Self { signals, view: RwSignal::new(view), animated_events, suggestion, driver }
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
        Self::new(TableSignals::detached(TableMode::local(app), &lineup, seats), view, None)
    }

    pub(super) fn show_position(self, view: &G::View, viewer: Viewer) {
        set_if_changed(self.view, view);
        set_if_changed(self.signals.viewer, &viewer);
    }

    /// Makes a move for a person. Does nothing unless the table was already waiting for that person
    /// when the tap began.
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
    pub fn enable_card_drops(
        self,
        DropHandlers { add_card, pending_move, clear }: DropHandlers<G::Action>,
    ) {
        let signals = self.signals;
        signals.take_back.set_value(Some(clear));
        let dropped = window_event_listener_untyped(board::DROPPED, move |event| {
            let [card, place] = board::last_drop()[..] else { return };
            let Some(seat) = signals.mover().filter(|_| add_card.run((card.into(), place.into())))
            else {
                return;
            };
            event.prevent_default();
            let plays = signals.mode.app.settings.get().plays_on_drop && !signals.is_tutorial();
            match pending_move.get().filter(|_| plays) {
                Some(action) => {
                    clear.run(());
                    self.act_from(network::uptime_ms(), seat, action);
                }
                None => signals.has_pending_drop.set(true),
            }
        });
        on_cleanup(move || dropped.remove());
    }
}

/// A game's callbacks for a card that is dragged and dropped on the board.
pub struct DropHandlers<Action: Send + Sync + 'static> {
    /// Adds a card to the pending move, given the card's `data-drag` and the target's `data-drop`.
    /// Returns false if the card cannot go there.
    pub add_card: Callback<(usize, usize), bool>,
    /// The pending move, once it is complete.
    pub pending_move: Signal<Option<Action>>,
    /// Cancels the pending move.
    pub clear: Callback<()>,
}
