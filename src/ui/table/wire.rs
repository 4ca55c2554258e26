//! A table's line to other devices. `ui::online` is at the far end of it, so that a game's screens
//! hold none of the protocol, and load without it.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::Seating;
use crate::engine::{Lineup, Seat, SeatSet};
use crate::online::{Ending, Lobby, Notice, Request, Scene, Step, ToHost};
use crate::platform::random;
use crate::save::online::{Room, Visits};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Button, Link, missing_page, paragraph};

/// It exists only while the page's address is an online one.
#[derive(Clone, Copy)]
pub struct Wire {
    /// The key of the entry that a host plays from. `None` for a guest.
    pub entry: StoredValue<Option<String>>,
    pub lobby: RwSignal<Option<Lobby>>,
    /// For a host: bots and timers wait. For a guest: the host is away.
    pub is_stalled: RwSignal<bool>,
    /// The person at this device may not chat.
    pub is_silenced: RwSignal<bool>,
    /// For a guest: the host's latest [`Order::Aside`], the last game to end, and the game as it stands.
    pub aside: RwSignal<String>,
    pub ending: RwSignal<Option<Ending>>,
    pub scene: Callback<(), Option<Scene>>,
    /// The table that is on show.
    pub listener: StoredValue<Option<Callback<Heard>>>,
    pub order: Callback<Order>,
    pub draw: Callback<Fitting, AnyView>,
}

pub enum Order {
    SitDown(u32, Lineup),
    StandUp,
    ClearTable,
    Show(Scene),
    End(SeatSet, Ending),
    Steps(Vec<(Seat, Step)>),
    /// Public, and for the game's own screens to read.
    Aside(String),
    Silence(SeatSet),
    /// A guest's message.
    Tell(ToHost),
}

pub enum Heard {
    FromGuest(Request),
    FromHost(Notice),
}

/// What being online adds to a game's screens.
pub enum Fitting {
    /// The invitation, who is here, and the way out.
    Lobby,
    ChatButton,
    /// What holds the table up, or else the latest chat.
    Banner(Box<Seating>),
}

impl Wire {
    pub fn is_host(self) -> bool {
        self.entry.read_value().is_some()
    }

    /// Who plays the next game. Reactive.
    pub fn players(self) -> Option<Lineup> {
        self.lobby.read().as_ref().map(|lobby| lobby.players.clone())
    }

    /// Reactive.
    pub fn allows_hints(self) -> bool {
        self.lobby.read().as_ref().is_some_and(|lobby| lobby.allows_hints)
    }

    /// Where the arrow at a table leads.
    pub fn back_href(self) -> String {
        if self.is_host() { route::ONLINE } else { route::HOME }.to_owned()
    }

    pub fn open_lobby(self, app: App) {
        app.open_sheet(t!("online.table"), move || self.draw.run(Fitting::Lobby));
    }

    /// The players for a new deal. If they are too few, it opens the lobby, which says so.
    pub fn next_lineup(self, app: App, sizes: RangeInclusive<u8>) -> Option<Lineup> {
        let lineup = untrack(|| self.players()).filter(|lineup| lineup.check(sizes).is_ok());
        if lineup.is_none() {
            self.open_lobby(app);
        }
        lineup
    }
}

/// The page in place of a table with no game. Anyone but a guest is being sent to the set-up.
pub fn no_game(app: App) -> AnyView {
    app.wire().filter(|wire| !wire.is_host()).map(|_| missing_page(t!("online.garbled"))).into_any()
}

/// Opens an online table for `game`. `prepare` gives the key of the entry to play it in.
pub fn open_table_button(
    app: App,
    game: &'static str,
    sizes: RangeInclusive<u8>,
    prepare: Callback<(), Option<String>>,
) -> AnyView {
    let open = move || {
        if app.load::<Room>(Room::KEY).is_some() {
            return app.open_sheet(t!("online.one_table"), || {
                let onward = view! { <Link href=route::ONLINE label=t!("online.yours") class="button primary" /> };
                view! { {paragraph(t!("online.one_table_text"))} {onward} }
            });
        }
        let Some(entry) = prepare.run(()) else { return };
        let name = app.load::<Visits>(Visits::KEY).map(|it| it.name).filter(|it| !it.is_empty());
        let name = name.unwrap_or_else(|| t!("online.host"));
        app.save(Room::KEY, &Room::new(game, &entry, sizes.clone(), name, random::seed()));
        app.go(route::ONLINE);
    };
    view! { <Button label=t!("online.open") icon="online" test_id="open-table" on_click=open /> }
        .into_any()
}
