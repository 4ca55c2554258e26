//! Where a table is: in one room, or online. A game's screens ask this what to show, and never
//! which of the two it is.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::lineup::change_seats;
use crate::engine::Lineup;
use crate::platform::random;
use crate::save::Saves;
use crate::save::online::{Room, Visits};
use crate::ui::app::App;
use crate::ui::connection::{Connection, OnlineWidget};
use crate::ui::route;
use crate::ui::widgets::{Button, Link, paragraph};

#[derive(Clone, Copy)]
pub struct Place {
    pub app: App,
    pub(super) connection: Option<Connection>,
    pub occasion: Option<StandaloneGame>,
}

/// What a single game is played for, where it belongs to no series or campaign.
#[derive(Clone, Copy)]
pub struct StandaloneGame {
    pub title: StoredValue<String>,
    pub back_href: StoredValue<String>,
    /// What its end says, and offers in place of the steps to the next game.
    pub notes: Callback<(), AnyView>,
    pub steps: Callback<(), AnyView>,
}

impl Place {
    pub fn of(app: App) -> Self {
        Self { connection: app.connection(), ..Self::here(app) }
    }

    /// For a replay, even one that is opened at an online table.
    pub fn here(app: App) -> Self {
        Self { app, connection: None, occasion: None }
    }

    /// Whether this device decides what is played next.
    pub fn deals(self) -> bool {
        self.occasion.is_none() && self.connection.is_none_or(Connection::is_host)
    }

    /// `content`, if it is for people who are all in one room and they are.
    pub fn in_one_room<T>(self, content: impl FnOnce() -> T) -> Option<T> {
        self.connection.is_none().then(content)
    }

    /// The address of the table, which in one room is `local`.
    pub fn table_href(self, local: String) -> String {
        self.connection.map_or(local, |_| route::ONLINE_TABLE.to_owned())
    }

    /// The same for the page that its arrow leads to.
    pub fn back_href(self, local: String) -> String {
        if let Some(standalone) = self.occasion {
            return standalone.back_href.get_value();
        }
        let online = if self.deals() { route::ONLINE } else { route::HOME };
        self.connection.map_or(local, |_| online.to_owned())
    }

    /// Online, the button that deals is the one that starts the table.
    pub fn deal_test_id(self, local: &'static str) -> &'static str {
        self.connection.map_or(local, |_| "start")
    }

    /// The `steps` to the next game, or a word on who takes them.
    pub fn next_steps(self, steps: impl FnOnce() -> AnyView) -> AnyView {
        match self.occasion {
            Some(standalone) => standalone.steps.run(()),
            None if self.deals() => steps(),
            None => paragraph(t!("online.host_deals")),
        }
    }

    /// The panel that says who plays.
    pub fn seats_panel(self, local: impl FnOnce() -> AnyView) -> AnyView {
        self.connection
            .map_or_else(local, |connection| connection.draw_widget.run(OnlineWidget::Lobby))
    }

    /// A button in the header, whose place the chat takes.
    pub fn header_tool(self, local: impl FnOnce() -> AnyView) -> AnyView {
        self.connection
            .map_or_else(local, |connection| connection.draw_widget.run(OnlineWidget::ChatButton))
    }

    pub(super) fn open_lobby(self) {
        self.app
            .open_persistent_sheet(t!("online.table"), move || self.seats_panel(|| ().into_any()));
    }

    /// Opens the sheet that changes who plays from the next deal on.
    pub fn change_seats(
        self,
        lineup: Lineup,
        sizes: RangeInclusive<u8>,
        on_save: impl Fn(Lineup) + Copy + Send + Sync + 'static,
    ) {
        match self.connection {
            Some(_) => self.open_lobby(),
            None => change_seats(self.app, lineup, sizes, on_save),
        }
    }

    /// Whether a new deal has enough players. If not, it opens the lobby, which says so.
    pub fn confirm_players(self, sizes: RangeInclusive<u8>) -> bool {
        let are_enough = |connection: Connection| {
            connection.players().is_some_and(|all| all.validate(sizes).is_ok())
        };
        let are_enough = untrack(|| self.connection.is_none_or(are_enough));
        if !are_enough {
            self.open_lobby();
        }
        are_enough
    }
}

/// Clears the entry for an online game that is part of no campaign, and gives its key.
pub fn spare_entry(app: App) -> String {
    app.store.write().remove(Room::SERIES);
    Room::SERIES.to_owned()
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
        let name = app
            .load::<Visits>(Visits::KEY)
            .map(|visits| visits.name)
            .filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| t!("online.host"));
        app.save(Room::KEY, &Room::new(game, &entry, sizes.clone(), name, random::seed()));
        app.go(route::ONLINE);
    };
    view! { <Button label=t!("online.open") icon="online" test_id="open-table" on_click=open /> }
        .into_any()
}
