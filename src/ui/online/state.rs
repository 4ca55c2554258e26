//! An online table's state as signals, for the screens that no game has itself.

use leptos::prelude::*;

use crate::engine::PromptId;
use crate::online::HostAnnouncement;
use crate::online::limits::RateLimiter;
use crate::platform::driver::Driver;
use crate::platform::network::WakeLock;
use crate::platform::sound::Sound;
use crate::platform::{network, page, timer};
use crate::play::{
    Applicant, CannotHost, Contact, Event, LobbyAction, LobbyClient, LobbyState, OutboxSender,
    Refusal, RelayStatus, StateMachine,
};
use crate::save::online::{ChatMessage, Room, Visits, Who};
use crate::ui::app::App;
use crate::ui::entry::GameEntry;
use crate::ui::part::page_of;
use crate::ui::widgets::{refresh, watch};

/// Milliseconds: how long a line of chat stays in sight, and a connection takes before that is said.
const CHAT_PREVIEW_MS: u32 = 5000;
const SLOW_CONNECTION_MS: u32 = 1200;

/// What a host's and a guest's screens have in common.
#[derive(Clone, Copy)]
pub struct OnlineState {
    pub app: App,
    pub driver: Driver,
    /// Who this device is at the table.
    pub who: Who,
    pub lobby: RwSignal<Option<LobbyState>>,
    pub host_name: RwSignal<Option<String>>,
    pub relay: RwSignal<RelayStatus>,
    /// A host is in touch whenever it has a relay.
    pub contact: RwSignal<Contact>,
    /// It has been connecting for long enough to be noticed.
    pub is_connecting_slowly: RwSignal<bool>,
    pub unverified_host: RwSignal<Option<HostAnnouncement>>,
    /// This guest has what it takes to carry the table on.
    pub could_host: RwSignal<bool>,
    /// The table waits for the person at this device, alone or among others.
    pub is_awaited: RwSignal<bool>,
    /// The prompt of their turn, while it is that.
    own_turn: RwSignal<Option<PromptId>>,
    pub chat: ChatState,
    /// Holds the screen awake for as long as it is `Some`.
    pub wake_lock: StoredValue<Option<WakeLock>, LocalStorage>,
}

#[derive(Clone, Copy, Default)]
pub struct ChatState {
    pub lines: RwSignal<Vec<ChatMessage>>,
    pub unsent: RwSignal<Vec<ChatMessage>>,
    /// The person at this device may not chat.
    pub is_silenced: RwSignal<bool>,
    /// How many lines have come from others, and how many had when the chat was last open.
    pub received_count: RwSignal<usize>,
    pub read_count: RwSignal<usize>,
    /// The latest of them, for a few seconds.
    pub preview: RwSignal<Option<ChatMessage>>,
    /// What has been typed and not sent.
    pub draft: RwSignal<String>,
    pub rate_limiter: StoredValue<RateLimiter>,
}

#[derive(Clone, Copy)]
pub struct HostState {
    pub online: OnlineState,
    pub room: RwSignal<Room>,
    /// The end of the table's link, once a relay has answered.
    pub address: RwSignal<Option<String>>,
    /// The first of those who are waiting to be let in.
    pub applicant: RwSignal<Option<Applicant>>,
    /// The guest who was asked to host, by name, and why they cannot.
    pub declined: RwSignal<Option<(String, CannotHost)>>,
}

#[derive(Clone, Copy)]
pub struct GuestState {
    pub online: OnlineState,
    pub refusal: RwSignal<Option<Refusal>>,
    /// The relay that the link names, if the site does not list it.
    pub unlisted_relay: RwSignal<Option<String>>,
    /// This device has never been let in.
    pub is_newcomer: RwSignal<bool>,
    /// The slug of the game that this guest plays or watches.
    pub game: RwSignal<Option<String>>,
}

impl OnlineState {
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
            is_awaited: RwSignal::default(),
            own_turn: RwSignal::default(),
            chat: ChatState::default(),
            wake_lock: StoredValue::new_local(Some(WakeLock::hold())),
        };
        watch(move || {
            refresh(online.is_connecting_slowly, &false);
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

    /// Tells the player of their turn, on any page of the app or none. A window or a discussion asks
    /// everyone, and comes too often for that.
    fn announce_turns(self) {
        let Self { app, own_turn, .. } = self;
        watch(move || {
            if own_turn.get().is_some() && !app.is_boss_screen_on.get_untracked() {
                app.play(Sound::Turn);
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

    /// Copies what the clients of `machine` know into the signals.
    pub fn copy(self, machine: &dyn StateMachine, LobbyClient { state, chat, .. }: &LobbyClient) {
        refresh(self.lobby, state);
        refresh(
            self.chat.is_silenced,
            &machine.client().is_some_and(|client| client.is_silenced()),
        );
        let seats = machine.client().and_then(|client| client.seats());
        refresh(self.is_awaited, &seats.is_some_and(|seats| seats.mover().is_some()));
        refresh(
            self.own_turn,
            &seats.filter(|seats| seats.is_own_turn()).map(|seats| seats.prompt),
        );
        refresh(self.chat.lines, &chat.lines);
        refresh(self.chat.unsent, &chat.unsent);
        refresh(self.chat.received_count, &chat.received);
    }

    /// The game's own page: the one that it deals from, or the one at `rest` under that.
    pub fn game_page(self, slug: &str, rest: &[&str]) -> Option<AnyView> {
        let game = GameEntry::named(slug)?;
        page::set_root_attribute("data-world", game.slug);
        page_of(self.app, game.pages, &[game.deals_from, rest].concat())
    }
}

/// Sends off this device's last words to any table, however long that takes.
pub fn send_outbox(mut app: App) {
    if let Some(sender) = OutboxSender::start(&mut app.store) {
        app.with_app_lifetime(|| app.start_driver(Box::new(sender)));
    }
}
