//! Whether a table is local (on one device) or online, and whether it is a standalone game: a match
//! outside any series or campaign (the saved runs of matches). A game's screens ask this module
//! what to show, so that they need not tell those cases apart.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::lineup::change_seats;
use crate::engine::Lineup;
use crate::platform::page;
use crate::ui::app::App;
use crate::ui::connection::{OnlineTableHandle, OnlineWidget};
use crate::ui::route;
use crate::ui::widgets::paragraph;

/// How the table on this page is played: locally or online, and as a standalone game or not.
#[derive(Clone, Copy)]
pub struct TableMode {
    pub app: App,
    /// `None` at a local table.
    pub(super) connection: Option<OnlineTableHandle>,
    /// `None` if the match is part of a series or a campaign.
    pub standalone: Option<StandaloneMatchPage>,
}

/// The page's texts and links for a match that belongs to no series or campaign, such as one that a
/// friend has sent as a link.
#[derive(Clone, Copy)]
pub struct StandaloneMatchPage {
    pub title: StoredValue<String>,
    /// Where the header's back arrow leads.
    pub back_href: StoredValue<String>,
    /// Draws the notes under the match's result.
    pub notes: Callback<(), AnyView>,
    /// Draws the buttons under the result, in place of those that lead to the next match.
    pub next_steps: Callback<(), AnyView>,
}

impl TableMode {
    /// The mode of the current page, which is online if the page belongs to an online table.
    pub fn of_page(app: App) -> Self {
        Self { connection: app.connection(), ..Self::local(app) }
    }

    /// A local table, whatever the page. A replay is local even when it is opened at an online
    /// table.
    pub fn local(app: App) -> Self {
        Self { app, connection: None, standalone: None }
    }

    /// Whether this device decides what is played next.
    pub fn can_deal(self) -> bool {
        self.standalone.is_none() && self.connection.is_none_or(OnlineTableHandle::is_host)
    }

    /// Returns `content` at a local table, and `None` online.
    pub fn if_local<T>(self, content: impl FnOnce() -> T) -> Option<T> {
        self.connection.is_none().then(content)
    }

    /// The link to the table: `local`, or the online table's.
    pub fn table_href(self, local: String) -> String {
        self.connection.map_or(local, |_| route::ONLINE_TABLE.to_owned())
    }

    /// Where the header's back arrow leads. For a local series or campaign, that is the `local`
    /// argument.
    pub fn back_href(self, local: String) -> String {
        if let Some(standalone) = self.standalone {
            return standalone.back_href.get_value();
        }
        let online = if self.can_deal() { route::ONLINE } else { route::HOME };
        self.waiting_lobby_href().or(self.connection.map(|_| online.to_owned())).unwrap_or(local)
    }

    /// The address of the online lobby, if this is a tutorial that a guest plays while waiting there.
    pub(super) fn waiting_lobby_href(self) -> Option<String> {
        self.app.connection().filter(|_| self.connection.is_none())?;
        Some(page::hash().strip_suffix(route::LEARN)?.trim_end_matches('/').to_owned())
    }

    /// The test id of the button that starts a match: `local`, or online the same id in every game.
    pub fn deal_test_id(self, local: &'static str) -> &'static str {
        self.connection.map_or(local, |_| "start")
    }

    /// The buttons that lead on from a finished match. Those are `steps` if this device deals
    /// (starts the matches). A standalone game has its own buttons, and a guest is told that the
    /// host deals.
    pub fn next_steps(self, steps: impl FnOnce() -> AnyView) -> AnyView {
        match self.standalone {
            Some(standalone) => standalone.next_steps.run(()),
            None if self.can_deal() => steps(),
            None => paragraph(t!("online.host_deals")),
        }
    }

    /// The panel that shows who plays: `local`, or the online lobby.
    pub fn seats_panel(self, local: impl FnOnce() -> AnyView) -> AnyView {
        self.lobby(ViewFn::default()).unwrap_or_else(local)
    }

    /// The online lobby, with these `options` of the game's among its own. `None` at a local table.
    pub(super) fn lobby(self, options: ViewFn) -> Option<AnyView> {
        self.connection.map(|connection| connection.draw_widget.run(OnlineWidget::Lobby(options)))
    }

    /// A button for the page's header: `local`, or the online chat's.
    pub fn header_tool(self, local: impl FnOnce() -> AnyView) -> AnyView {
        self.connection
            .map_or_else(local, |connection| connection.draw_widget.run(OnlineWidget::ChatButton))
    }

    pub(super) fn open_lobby(self) {
        self.app
            .open_persistent_sheet(t!("online.table"), move || self.seats_panel(|| ().into_any()));
    }

    /// Opens the dialog that changes who plays from the next deal on.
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

    /// Whether there are enough players for a new deal. If an online table has too few, this opens
    /// its lobby, which says so.
    pub fn check_enough_players(self, sizes: RangeInclusive<u8>) -> bool {
        let are_enough = |connection: OnlineTableHandle| {
            connection.players().is_some_and(|all| all.validate(sizes).is_ok())
        };
        let are_enough = untrack(|| self.connection.is_none_or(are_enough));
        if !are_enough {
            self.open_lobby();
        }
        are_enough
    }
}
