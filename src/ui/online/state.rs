//! An online table's state as signals, for the screens that no game has itself.

use leptos::prelude::*;

use crate::online::limits::Meter;
use crate::online::{Lobby, Refusal};
use crate::platform::driver::Driver;
use crate::platform::page;
use crate::play::{Event, LobbyAction, Machine, RelayStatus};
use crate::save::online::{Remark, Room};
use crate::ui::app::App;
use crate::ui::entry::GameEntry;
use crate::ui::part::page_of;
use crate::ui::text::list;
use crate::ui::widgets::refresh;

/// What a host's and a guest's screens have in common.
#[derive(Clone, Copy)]
pub struct OnlineState {
    pub app: App,
    pub driver: Driver,
    pub lobby: RwSignal<Option<Lobby>>,
    relay: RwSignal<RelayStatus>,
    /// For a guest: the host is away.
    pub is_waiting_for_host: RwSignal<bool>,
    /// The person at this device may not chat.
    pub is_silenced: RwSignal<bool>,
    pub chat: RwSignal<Vec<Remark>>,
    /// How many lines have come since the chat was last open.
    pub unread: RwSignal<usize>,
    /// What has been typed and not sent. It outlasts the page, which each deal builds again.
    pub draft: RwSignal<String>,
    pub meter: StoredValue<Meter>,
}

#[derive(Clone, Copy)]
pub struct HostState {
    pub online: OnlineState,
    pub room: RwSignal<Room>,
    /// The end of the table's link, once a relay has answered.
    pub address: RwSignal<Option<String>>,
}

#[derive(Clone, Copy)]
pub struct GuestState {
    pub online: OnlineState,
    pub refusal: RwSignal<Option<Refusal>>,
    /// The relay has been reached for a while, and the host has not.
    pub is_unanswered: RwSignal<bool>,
    /// The slug of the game in which this guest has a seat.
    pub game: RwSignal<Option<String>>,
}

impl OnlineState {
    pub fn start(app: App, machine: Box<dyn Machine>) -> Self {
        let (lobby, is_waiting_for_host, is_silenced, chat, unread, draft, meter) =
            Default::default();
        let (driver, relay) = (app.drive(machine), RwSignal::new(RelayStatus::Connecting));
        Self {
            app,
            driver,
            lobby,
            relay,
            is_waiting_for_host,
            is_silenced,
            chat,
            unread,
            draft,
            meter,
        }
    }

    pub fn act(self, action: LobbyAction) {
        self.driver.send(Event::Lobby(action));
    }

    pub fn copy(
        self,
        machine: &dyn Machine,
        lobby: &Option<Lobby>,
        relay: &RelayStatus,
        chat: &[Remark],
    ) {
        refresh(self.lobby, lobby);
        refresh(self.relay, relay);
        let is_dealt = lobby.as_ref().is_some_and(|lobby| lobby.deal.is_some());
        refresh(
            self.is_silenced,
            &(is_dealt && machine.session().is_some_and(|it| it.is_silenced())),
        );
        if *self.chat.read_untracked() != chat {
            *self.unread.write() +=
                usize::from(!self.chat.read_untracked().is_empty() || chat.len() == 1);
            self.chat.set(chat.to_vec());
        }
    }

    /// What is wrong with the relay, in words. Reactive.
    pub fn trouble(self) -> Option<String> {
        match &*self.relay.read() {
            RelayStatus::Connecting | RelayStatus::Reached(_) => None,
            RelayStatus::Unreachable(names) => Some(t!("online.unreachable", names = list(names))),
            RelayStatus::NotListed(name) => Some(t!("online.not_listed", name = name)),
            RelayStatus::NoList => Some(t!("online.no_list")),
        }
    }

    /// The game's own page: the one that it deals from, or the one at `rest` under that.
    pub fn game_page(self, slug: &str, rest: &[&str]) -> Option<AnyView> {
        let game = GameEntry::named(slug)?;
        page::set_root_attribute("data-world", game.slug);
        page_of(self.app, game.pages, &[game.deals_from, rest].concat())
    }
}
