//! Runs a [`GameLoop`] in the browser: passes it events and the time, and carries out its effects.
//!
//! The loop runs one state machine, such as a game on this device or one end of an online game. The
//! machine's client, if it has one, holds the state of this device's screen.

use std::any::Any;
use std::time::Duration;

use leptos::prelude::*;

use super::network::{self, Socket};
use super::storage::SharedStore;
use super::{archive, bot_worker, page, random};
use crate::online::limits::RELAYS;
use crate::play::{Effect, Event, GameLoop, Millis, NetEvent, StateMachine};
use crate::save::replay::{EncodedReplay, ReplaySummary};

/// A copyable handle to a running game loop, with its timer and sockets. The loop stops when the
/// reactive owner that started it is cleaned up.
#[derive(Clone, Copy)]
pub struct Driver {
    /// Whether the current page shows this loop's game.
    pub is_at_table: RwSignal<bool>,
    game_loop: StoredValue<GameLoop, LocalStorage>,
    sockets: StoredValue<[Option<Socket>; RELAYS], LocalStorage>,
    wake_up: StoredValue<WakeUp, LocalStorage>,
    listeners: StoredValue<Vec<Callback<()>>>,
    store: SharedStore,
    /// Called when a move is dropped because another tab had saved first.
    on_overtaken: Callback<()>,
}

/// When the loop is next sent [`Event::Time`].
#[derive(Clone, Copy)]
enum WakeUp {
    Off,
    At(Millis, TimeoutHandle),
    /// The result of a tap has yet to be painted. The timer is set after that paint.
    AfterPaint,
}

impl Driver {
    pub fn start(
        machine: Box<dyn StateMachine>,
        store: SharedStore,
        on_overtaken: Callback<()>,
    ) -> Self {
        Self {
            is_at_table: RwSignal::new(false),
            game_loop: StoredValue::new_local(GameLoop::new(machine, random::seed())),
            sockets: StoredValue::new_local(Default::default()),
            wake_up: StoredValue::new_local(WakeUp::Off),
            listeners: StoredValue::new(Vec::new()),
            store,
            on_overtaken,
        }
    }

    /// Reads the state machine or its client, whichever is a `T`. `None` if neither is, or if the
    /// loop has stopped.
    pub fn read<T: Any, R>(self, read: impl FnOnce(&T) -> R) -> Option<R> {
        self.game_loop.try_read_value()?.find().map(read)
    }

    /// Calls `listener` at once and after each event, until the listener is disposed of. A listener
    /// must not send events.
    pub fn listen(self, listener: Callback<()>) {
        untrack(|| listener.run(()));
        self.listeners.write_value().push(listener);
    }

    /// Calls `update` on the state machine or its client, whichever is a `T`, and then sends
    /// [`Event::Input`].
    pub fn input<T: Any>(self, update: impl FnOnce(&mut T)) {
        if self.game_loop.try_update_value(|game_loop| game_loop.find_mut().map(update)).is_some() {
            self.send(Event::Input);
        }
    }

    /// Has the loop handle `event` at once. Does nothing if the loop has stopped.
    pub fn send(self, event: Event) {
        untrack(|| self.handle(event));
    }

    fn handle(mut self, event: Event) {
        let is_tap = event.is_tap();
        let Some(mut game_loop) = self.game_loop.try_write_value() else { return };
        let effects = game_loop.handle(event, network::uptime_ms(), page::now(), &mut self.store);
        drop(game_loop);
        for effect in effects {
            self.run_effect(effect);
        }
        self.listeners.write_value().retain(|listener| listener.try_run(()).is_some());
        let (wake_up, deadline) =
            (self.wake_up.get_value(), self.game_loop.read_value().next_deadline());
        // A hidden page is never painted, so it must not wait for a frame.
        match (wake_up, page::is_hidden()) {
            (WakeUp::AfterPaint, false) => {}
            (_, false) if is_tap => self.await_paint(),
            // Keep a timer that is already set for the deadline, unless it is overdue on a hidden
            // page. On such a page, browsers may delay an old timer by a minute, but a new one only
            // by a second.
            (WakeUp::At(at, _), is_hidden)
                if Some(at) == deadline && !(is_hidden && at + 2000 < network::uptime_ms()) => {}
            _ => self.schedule_wake_up(),
        }
    }

    fn replace_wake_up(self, wake_up: WakeUp) {
        if let Some(WakeUp::At(_, timeout)) =
            self.wake_up.try_update_value(|current| std::mem::replace(current, wake_up))
        {
            timeout.clear();
        }
    }

    /// Sets the timer from the next frame's callback, so that it fires after that frame is painted.
    fn await_paint(self) {
        self.replace_wake_up(WakeUp::AfterPaint);
        request_animation_frame(move || self.schedule_wake_up());
    }

    fn schedule_wake_up(self) {
        let fire = move || {
            self.replace_wake_up(WakeUp::Off);
            self.send(Event::Time);
        };
        let deadline = self.game_loop.try_with_value(GameLoop::next_deadline).flatten();
        let wake_up = deadline.and_then(|at| {
            let wait = Duration::from_millis(at.saturating_sub(network::uptime_ms()));
            Some(WakeUp::At(at, set_timeout_with_handle(fire, wait).ok()?))
        });
        self.replace_wake_up(wake_up.unwrap_or(WakeUp::Off));
    }

    fn run_effect(self, effect: Effect) {
        let send_net_event = move |event: NetEvent| self.send(Event::Net(event));
        match effect {
            Effect::PrepareWorker(game) => bot_worker::prepare(game),
            Effect::Think { id, job } => {
                bot_worker::submit(
                    &job,
                    Box::new(move |answer| self.send(Event::WorkerAnswer(id, answer))),
                );
            }
            Effect::Archive(EncodedReplay { key, summary, replay }) => {
                archive::store(&key, &summary, &replay, ReplaySummary::MAX_RECENT);
            }
            Effect::Overtaken => self.on_overtaken.run(()),
            Effect::FetchRelays => {
                network::fetch_fresh(
                    "relays.json",
                    Box::new(move |text| send_net_event(NetEvent::Relays(text))),
                );
            }
            Effect::Connect(relay, url) => {
                let on_frame = move |frame: Option<Vec<u8>>| {
                    send_net_event(
                        frame
                            .map_or(NetEvent::Closed(relay), |bytes| NetEvent::Frame(relay, bytes)),
                    )
                };
                self.sockets.write_value()[relay] = Some(Socket::open(&url, Box::new(on_frame)));
            }
            Effect::Send(relay, bytes) => {
                if let Some(socket) = &self.sockets.read_value()[relay] {
                    socket.send(&bytes);
                }
            }
            Effect::Disconnect(relay) => self.sockets.write_value()[relay] = None,
        }
    }
}
