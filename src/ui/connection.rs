//! The interface between a game's screens and an online table. `ui::online` implements it, so that
//! a game's screens can be downloaded without the networking code.

use leptos::prelude::*;

use crate::engine::Lineup;
use crate::platform::driver::Driver;
use crate::play::LobbyState;
use crate::play::Seats;

/// A handle to the online table that this device hosts or has joined.
#[derive(Clone, Copy)]
pub struct OnlineTableHandle {
    pub driver: Driver,
    /// The key of the save that the host plays from. `None` for a guest.
    pub save_key: StoredValue<Option<String>>,
    /// `None` until the host has let this device join.
    pub lobby: RwSignal<Option<LobbyState>>,
    /// This device was the host, and has closed the table or lost it to another tab or device.
    pub has_stopped_hosting: RwSignal<bool>,
    pub draw_widget: Callback<OnlineWidget, AnyView>,
}

/// A widget that an online table adds to a game's screens.
pub enum OnlineWidget {
    /// The invitation, the members, and the button to leave. A host also gets the table's options, after
    /// these of the game's.
    Lobby(ViewFn),
    ChatButton,
    /// The chat's messages and its input field.
    Chat,
    /// Says what is holding the game up, such as a lost connection.
    Banner(RwSignal<Seats>, StoredValue<Lineup>),
}

impl OnlineTableHandle {
    pub fn is_host(self) -> bool {
        self.save_key.read_value().is_some()
    }

    /// Who plays the next game. Reactive.
    pub fn players(self) -> Option<Lineup> {
        self.lobby.read().as_ref().map(|lobby| lobby.room.lineup())
    }
}
