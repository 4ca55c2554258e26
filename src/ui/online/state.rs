//! An online table's state as signals, for the lobby, the chat and the other shared online screens.
//! The host and its guests exchange messages through a server called a relay.

use std::cell::Cell;

use leptos::prelude::*;

use crate::engine::PromptId;
use crate::online::limits::RateLimiter;
use crate::online::{HostAnnouncement, TableCode};
use crate::platform::driver::Driver;
use crate::platform::network::WakeLock;
use crate::platform::sound::Sound;
use crate::platform::{network, page, timer};
use crate::play::{
    Applicant, CannotHost, Contact, Event, LobbyAction, LobbyClient, LobbyState, OpenedDeal,
    OutboxSender, Refusal, RelayStatus, ShuffleCheck, StateMachine,
};
use crate::save::online::{ChatMessage, Room, Visits, Who};
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::part::lazy_page;
use crate::ui::widgets::{set_if_changed, watch};

/// How long a new chat message is previewed in the header.
const CHAT_PREVIEW_MS: u32 = 5000;
/// How long connecting may take before the player is told about it.
const SLOW_CONNECTION_MS: u32 = 1200;

thread_local! {
    /// The deal that this page has opened as a guest, on its way to becoming the host.
    pub static INHERITED_DEAL: Cell<Option<OpenedDeal>> = const { Cell::new(None) };
}

/// The state that both a host and a guest have.
#[derive(Clone, Copy)]
pub struct OnlineState {
    pub app: App,
    pub driver: Driver,
    /// This device's identity at the table: the host, or a particular guest.
    pub who: Who,
    /// Who is at the table, and its options. `None` until the host has let this device join.
    pub lobby: RwSignal<Option<LobbyState>>,
    pub host_name: RwSignal<Option<String>>,
    pub relay: RwSignal<RelayStatus>,
    /// Whether the host's messages are arriving. The host itself counts as in touch whenever it is
    /// connected to a relay.
    pub contact: RwSignal<Contact>,
    /// Connecting has taken longer than [`SLOW_CONNECTION_MS`].
    pub is_connecting_slowly: RwSignal<bool>,
    /// Another device's unverified claim to be the new host. This device switches to that host only
    /// if the player agrees.
    pub unverified_host: RwSignal<Option<HostAnnouncement>>,
    /// This guest is allowed to take over as host, and has the data that it needs for that.
    pub could_host: RwSignal<bool>,
    /// The deal stands still, because the host cannot reach enough of the players.
    pub is_waiting: RwSignal<bool>,
    /// What the host may do, now that those players have been away for a minute.
    pub way_on: RwSignal<Option<WayOn>>,
    /// What this guest has found out about the deal of the finished match.
    pub shuffle_check: RwSignal<Option<ShuffleCheck>>,
    /// The table is waiting for the person at this device, and perhaps for others too.
    pub is_awaited: RwSignal<bool>,
    /// The id of the table's current request for a move, while only the person at this device has
    /// to answer it.
    own_turn: RwSignal<Option<PromptId>>,
    pub chat: ChatState,
    /// Keeps the screen on for as long as it is `Some`.
    pub wake_lock: StoredValue<Option<WakeLock>, LocalStorage>,
}

/// How a host can carry on without the players who are away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WayOn {
    WithBots,
    WithNewDeal,
}

/// The chat's messages, and the state of its input field.
#[derive(Clone, Copy, Default)]
pub struct ChatState {
    pub lines: RwSignal<Vec<ChatMessage>>,
    /// This device's messages that the host has not confirmed yet.
    pub unsent: RwSignal<Vec<ChatMessage>>,
    /// The game's rules forbid the person at this device to talk.
    pub is_silenced: RwSignal<bool>,
    /// How many messages have come from other people.
    pub received_count: RwSignal<usize>,
    /// The value of `received_count` when the chat was last open.
    pub read_count: RwSignal<usize>,
    /// The latest message, for a few seconds after one has arrived.
    pub preview: RwSignal<Option<ChatMessage>>,
    /// What has been typed and not sent.
    pub draft: RwSignal<String>,
    pub rate_limiter: StoredValue<RateLimiter>,
}

/// The state of the host's screens.
#[derive(Clone, Copy)]
pub struct HostState {
    pub online: OnlineState,
    pub room: RwSignal<Room>,
    /// The part of the invitation link that identifies the table. `None` until a relay has
    /// answered.
    pub address: RwSignal<Option<String>>,
    /// `None` after too many wrong tries.
    pub code: RwSignal<Option<TableCode>>,
    /// The first of the newcomers who are waiting to be let in.
    pub applicant: RwSignal<Option<Applicant>>,
    /// The name of a guest who was asked to host, and why they cannot.
    pub declined: RwSignal<Option<(String, CannotHost)>>,
}

/// The state of a guest's screens.
#[derive(Clone, Copy)]
pub struct GuestState {
    pub online: OnlineState,
    /// Why the host has not let this guest in, or has sent them away.
    pub refusal: RwSignal<Option<Refusal>>,
    /// The relay that the link names, if it is not in the site's list of relays.
    pub unlisted_relay: RwSignal<Option<String>>,
    /// This device has never been let in.
    pub is_newcomer: RwSignal<bool>,
    /// The game that this guest plays or watches, as its slug (such as `take-time`).
    pub game: RwSignal<Option<String>>,
}

impl OnlineState {
    /// Runs `machine`, which is a host or a guest, until the current reactive owner is cleaned up.
    pub fn start(app: App, machine: Box<dyn StateMachine>, who: Who) -> Self {
        let online = Self {
            app,
            driver: app.start_driver(machine),
            who,
            lobby: RwSignal::default(),
            host_name: RwSignal::default(),
            relay: RwSignal::new(RelayStatus::Connecting),
            contact: RwSignal::new(Contact::Connecting),
            is_connecting_slowly: RwSignal::default(),
            unverified_host: RwSignal::default(),
            could_host: RwSignal::default(),
            is_waiting: RwSignal::default(),
            way_on: RwSignal::default(),
            shuffle_check: RwSignal::default(),
            is_awaited: RwSignal::default(),
            own_turn: RwSignal::default(),
            chat: ChatState::default(),
            wake_lock: StoredValue::new_local(Some(WakeLock::hold())),
        };
        watch(move || {
            set_if_changed(online.is_connecting_slowly, &false);
            if online.contact.get() == Contact::Connecting {
                timer::after(
                    SLOW_CONNECTION_MS,
                    Box::new(move || online.is_connecting_slowly.set(true)),
                );
            }
        });
        let ChatState { lines, received_count, preview, .. } = online.chat;
        watch(move || {
            preview
                .set(lines.read_untracked().last().cloned().filter(|_| received_count.get() > 0));
            received_count.track();
            timer::after(CHAT_PREVIEW_MS, Box::new(move || preview.set(None)));
        });
        online.announce_turns();
        online
    }

    /// Plays a sound when the player's turn comes, on any page, and shows a notification if the tab
    /// is hidden. Questions to everyone, such as whether to challenge a possible bluff, come too
    /// often to be announced.
    fn announce_turns(self) {
        let Self { app, own_turn, .. } = self;
        watch(move || {
            if own_turn.get().is_some() && !app.is_boss_screen_on.get_untracked() {
                app.play_sound(Sound::YourTurn);
            }
        });
        watch(move || {
            let is_unseen =
                own_turn.get().is_some() && app.is_hidden.get() && !app.is_boss_screen_on.get();
            if is_unseen
                && untrack(|| app.load::<Visits>(Visits::KEY)).is_some_and(|visits| visits.notifies)
            {
                network::notify(&t!("online.notice"), &t!("app.name"));
                on_cleanup(network::withdraw_notification);
            }
        });
    }

    pub fn act(self, action: LobbyAction) {
        self.driver.send(Event::Lobby(action));
    }

    /// Copies the state of `machine`'s game client, and of the lobby client, into the signals.
    pub fn copy(self, machine: &dyn StateMachine, LobbyClient { state, chat, .. }: &LobbyClient) {
        set_if_changed(self.lobby, state);
        set_if_changed(
            self.chat.is_silenced,
            &machine.client().is_some_and(|client| client.is_silenced()),
        );
        let seats = machine.client().and_then(|client| client.seats());
        set_if_changed(self.is_awaited, &seats.is_some_and(|seats| seats.mover().is_some()));
        set_if_changed(
            self.own_turn,
            &seats.filter(|seats| seats.is_own_turn()).map(|seats| seats.prompt),
        );
        set_if_changed(self.chat.lines, &chat.lines);
        set_if_changed(self.chat.unsent, &chat.unsent);
        set_if_changed(self.chat.received_count, &chat.received);
    }

    /// A page of the game called `slug`: the host's set-up page, or the one at the path `rest`
    /// under that.
    pub fn game_page(self, slug: &str, rest: &[&str]) -> Option<AnyView> {
        let game = GameDescriptor::by_slug(slug)?;
        page::set_root_attribute("data-world", game.slug);
        lazy_page(self.app, game.pages, &[game.setup_path, rest].concat())
    }
}

/// Sends the stored messages that are still owed to a table, such as that this device has left.
/// Sending continues after the page has changed.
pub fn send_outbox(mut app: App) {
    if let Some(sender) = OutboxSender::start(&mut app.store) {
        app.with_app_lifetime(|| app.start_driver(Box::new(sender)));
    }
}
