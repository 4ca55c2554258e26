//! Runs a game loop in the browser: it tells it the time, and carries out its effects.

use std::any::Any;
use std::time::Duration;

use leptos::prelude::*;

use super::network::{self, Socket};
use super::storage::SharedStore;
use super::{archive, page, random, thinker};
use crate::online::limits::RELAYS;
use crate::play::{Effect, Event, GameLoop, Millis, NetEvent, StateMachine};
use crate::save::replay::{KeptReplay, ReplaySummary};

/// It stops when its owner is cleaned up.
#[derive(Clone, Copy)]
pub struct Driver {
    /// Whether the page that is on show is this loop's table.
    pub is_at_table: RwSignal<bool>,
    game_loop: StoredValue<GameLoop, LocalStorage>,
    sockets: StoredValue<[Option<Socket>; RELAYS], LocalStorage>,
    alarm: StoredValue<Alarm, LocalStorage>,
    listeners: StoredValue<Vec<Callback<()>>>,
    store: SharedStore,
    on_overtaken: Callback<()>,
}

#[derive(Clone, Copy)]
enum Alarm {
    Off,
    At(Millis, TimeoutHandle),
    /// A tap has yet to be painted, and whatever else is due waits for that.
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
            alarm: StoredValue::new_local(Alarm::Off),
            listeners: StoredValue::new(Vec::new()),
            store,
            on_overtaken,
        }
    }

    /// Reads the state machine or its client, whichever is a `T`.
    pub fn read<T: Any, R>(self, read: impl FnOnce(&T) -> R) -> Option<R> {
        self.game_loop.try_read_value()?.find().map(read)
    }

    /// Calls `listener` now and after each event, for as long as it lives. It may send none.
    pub fn listen(self, listener: Callback<()>) {
        untrack(|| listener.run(()));
        self.listeners.write_value().push(listener);
    }

    /// Calls `give` on the state machine or its client, whichever is a `T`, and sends [`Event::Input`].
    pub fn input<T: Any>(self, give: impl FnOnce(&mut T)) {
        if self.game_loop.try_update_value(|game_loop| game_loop.find_mut().map(give)).is_some() {
            self.send(Event::Input);
        }
    }

    pub fn send(self, event: Event) {
        untrack(|| self.handle(event));
    }

    fn handle(mut self, event: Event) {
        let is_tap = event.is_tap();
        let Some(mut game_loop) = self.game_loop.try_write_value() else { return };
        let effects = game_loop.handle(event, network::now(), page::now(), &mut self.store);
        drop(game_loop);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        self.listeners.write_value().retain(|listener| listener.try_run(()).is_some());
        let (alarm, deadline) =
            (self.alarm.get_value(), self.game_loop.read_value().next_deadline());
        // A page that is hidden is not painted.
        match (alarm, page::is_hidden()) {
            (Alarm::AfterPaint, false) => {}
            (_, false) if is_tap => self.await_paint(),
            // A hidden page's old timer may be held back for a minute, and a new one for a second.
            (Alarm::At(at, _), is_hidden)
                if Some(at) == deadline && !(is_hidden && at + 2000 < network::now()) => {}
            _ => self.set_alarm(),
        }
    }

    fn replace_alarm(self, alarm: Alarm) {
        if let Some(Alarm::At(_, timeout)) =
            self.alarm.try_update_value(|it| std::mem::replace(it, alarm))
        {
            timeout.clear();
        }
    }

    /// A timer that is set in a frame's callback rings after that frame.
    fn await_paint(self) {
        self.replace_alarm(Alarm::AfterPaint);
        request_animation_frame(move || self.set_alarm());
    }

    fn set_alarm(self) {
        let ring = move || {
            self.replace_alarm(Alarm::Off);
            self.send(Event::Time);
        };
        let deadline = self.game_loop.try_with_value(GameLoop::next_deadline).flatten();
        let alarm = deadline.and_then(|at| {
            let wait = Duration::from_millis(at.saturating_sub(network::now()));
            Some(Alarm::At(at, set_timeout_with_handle(ring, wait).ok()?))
        });
        self.replace_alarm(alarm.unwrap_or(Alarm::Off));
    }

    fn carry_out(self, effect: Effect) {
        let tell = move |news: NetEvent| self.send(Event::Net(news));
        match effect {
            Effect::PrepareWorker => thinker::prepare(),
            Effect::Think { id, job } => {
                thinker::think(&job, Box::new(move |it| self.send(Event::WorkerAnswer(id, it))));
            }
            Effect::Archive(KeptReplay { key, summary, replay }) => {
                archive::keep(&key, &summary, &replay, ReplaySummary::MAX_RECENT);
            }
            Effect::Overtaken => self.on_overtaken.run(()),
            Effect::FetchRelays => {
                network::fetch_fresh("relays.json", Box::new(move |it| tell(NetEvent::Relays(it))));
            }
            Effect::Connect(number, url) => {
                let hear = move |frame: Option<Vec<u8>>| {
                    tell(frame.map_or(NetEvent::Closed(number), |it| NetEvent::Frame(number, it)))
                };
                self.sockets.write_value()[number] = Some(Socket::open(&url, Box::new(hear)));
            }
            Effect::Send(number, bytes) => {
                self.sockets.read_value()[number].iter().for_each(|it| it.send(&bytes))
            }
            Effect::Disconnect(number) => self.sockets.write_value()[number] = None,
        }
    }
}
