//! An online table, as the parts that all tables share know it. `ui::online` is at the far end, so
//! that a game's screens hold none of the protocol, and load without it.

use leptos::prelude::*;

use crate::engine::Lineup;
use crate::platform::driver::Driver;
use crate::play::LobbyState;
use crate::play::Seats;

#[derive(Clone, Copy)]
pub struct Connection {
    pub driver: Driver,
    /// The key of the entry that a host plays from. `None` for a guest.
    pub save_key: StoredValue<Option<String>>,
    pub lobby: RwSignal<Option<LobbyState>>,
    /// The host has closed the table, or another tab or device has taken it up.
    pub has_stopped_hosting: RwSignal<bool>,
    pub draw_widget: Callback<OnlineWidget, AnyView>,
}

/// What being online adds to a game's screens.
pub enum OnlineWidget {
    /// The invitation, who is here, and the way out.
    Lobby,
    ChatButton,
    /// What holds the table up.
    Banner(RwSignal<Seats>, StoredValue<Lineup>),
}

impl Connection {
    pub fn is_host(self) -> bool {
        self.save_key.read_value().is_some()
    }

    /// Who plays the next game. Reactive.
    pub fn players(self) -> Option<Lineup> {
        self.lobby.read().as_ref().map(|lobby| lobby.room.lineup())
    }
}
