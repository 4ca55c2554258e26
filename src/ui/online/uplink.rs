//! Keeps a connection to a relay: it finds one on the site's list, and connects again when cut off.

use std::time::Duration;

use leptos::prelude::*;

use super::refresh;
use crate::online::{Broker, Incoming, Post, Relay};
use crate::platform::network::{self, Socket, now};
use crate::platform::random;
use crate::ui::text::list;

const TICK: Duration = Duration::from_millis(200);
/// Milliseconds before a new round of tries: the first time, and at most.
const RETRY: (u64, u64) = (500, 4000);

#[derive(Clone, PartialEq)]
pub enum Reach {
    Connecting,
    /// With the relay's name.
    Reached(String),
    /// With the names of those that were tried.
    Unreachable(Vec<String>),
    NotListed(String),
    NoList,
}

pub enum News {
    Reached,
    Packet(Vec<u8>),
    Tick,
}

#[derive(Clone, Copy)]
pub struct Uplink {
    state: StoredValue<State, LocalStorage>,
    reach: RwSignal<Reach>,
    hear: Callback<News>,
}

struct State {
    topics: Vec<String>,
    /// The relay that the link names. Until there is one, any will do.
    wanted: Option<String>,
    /// Those of this round, and how many of them have been tried.
    relays: Vec<Relay>,
    tried: usize,
    line: Option<(Socket, Broker)>,
    /// When to start a new round, if none is under way.
    retry_at: Option<u64>,
    delay: u64,
    is_closed: bool,
}

impl Uplink {
    pub fn open(
        topics: Vec<String>,
        wanted: Option<String>,
        reach: RwSignal<Reach>,
        hear: Callback<News>,
    ) -> Self {
        let (relays, line, retry_at) = (Vec::new(), None, None);
        let state = State {
            topics,
            wanted,
            relays,
            tried: 0,
            line,
            retry_at,
            delay: RETRY.0,
            is_closed: false,
        };
        let uplink = Self { state: StoredValue::new_local(state), reach, hear };
        let ticks = set_interval_with_handle(move || uplink.tick(), TICK);
        on_cleanup(move || ticks.into_iter().for_each(|ticks| ticks.clear()));
        uplink.start_round();
        uplink
    }

    /// Whatever cannot be sent now is dropped.
    pub fn publish(self, posts: Vec<Post>) {
        if let Some((socket, broker)) = &mut self.state.write_value().line {
            posts.into_iter().for_each(|post| broker.publish(post));
            broker.outgoing(now()).iter().for_each(|frame| socket.send(frame));
        }
    }

    pub fn close(self) {
        let mut state = self.state.write_value();
        (state.is_closed, state.line, state.retry_at) = (true, None, None);
    }

    fn tick(self) {
        let (is_dead, is_due) = self.state.with_value(|state| {
            let is_dead = state.line.as_ref().is_some_and(|(_, broker)| broker.is_dead(now()));
            (is_dead, state.retry_at.is_some_and(|at| now() >= at))
        });
        if is_dead {
            self.try_next();
        } else if is_due {
            self.start_round();
        }
        self.hear.run(News::Tick);
    }

    /// The list is read afresh each round, since the site's owner may be mending it.
    fn start_round(self) {
        self.state.write_value().retry_at = None;
        let choose = move |file: Option<Vec<u8>>| {
            let wanted = self.state.try_with_value(|it| (!it.is_closed).then(|| it.wanted.clone()));
            let Some(wanted) = wanted.flatten() else { return };
            let listed = file.and_then(|file| Relay::list(&file)).filter(|it| !it.is_empty());
            let Some(mut relays) = listed else { return self.give_up(Reach::NoList) };
            relays.retain(|relay| wanted.as_ref().is_none_or(|name| *name == relay.name));
            if relays.is_empty() {
                self.close();
                return self.reach.set(Reach::NotListed(wanted.unwrap_or_default()));
            }
            self.state.update_value(|state| (state.relays, state.tried) = (relays, 0));
            self.try_next();
        };
        network::fetch_fresh("relays.json", Box::new(choose));
    }

    fn try_next(self) {
        let mut state = self.state.write_value();
        state.line = None;
        while let Some(relay) = state.relays.get(state.tried).cloned() {
            state.tried += 1;
            if let Some(socket) =
                Socket::open(&relay.url, Box::new(move |frame| self.receive(frame)))
            {
                state.line =
                    Some((socket, Broker::new(state.topics.clone(), random::seed(), now())));
                drop(state);
                return self.publish(Vec::new());
            }
        }
        let names = state.relays.iter().map(|relay| relay.name.clone()).collect();
        drop(state);
        self.give_up(Reach::Unreachable(names));
    }

    fn give_up(self, why: Reach) {
        self.state.update_value(|state| {
            state.retry_at = Some(now() + state.delay);
            state.delay = (2 * state.delay).min(RETRY.1);
        });
        refresh(self.reach, &why);
    }

    fn receive(self, frame: Option<Vec<u8>>) {
        let Some(frame) = frame else { return self.try_next() };
        let read = |state: &mut State| Some(state.line.as_mut()?.1.receive(&frame, now()));
        let incoming = self.state.try_update_value(read).flatten().unwrap_or_default();
        self.publish(Vec::new());
        for incoming in incoming {
            let news = match incoming {
                Incoming::Packet(packet) => News::Packet(packet),
                Incoming::Ready => {
                    self.reach.set(Reach::Reached(self.settle()));
                    News::Reached
                }
            };
            self.hear.run(news);
        }
    }

    /// Keeps to the relay that has answered, and gives its name.
    fn settle(self) -> String {
        let mut state = self.state.write_value();
        let relay = state.relays[state.tried - 1].clone();
        (state.wanted, state.delay) = (Some(relay.name.clone()), RETRY.0);
        (state.relays, state.tried) = (vec![relay.clone()], 1);
        relay.name
    }
}

impl Reach {
    /// What is wrong, in words.
    pub fn trouble(&self) -> Option<String> {
        match self {
            Self::Connecting | Self::Reached(_) => None,
            Self::Unreachable(names) => Some(t!("online.unreachable", names = list(names))),
            Self::NotListed(name) => Some(t!("online.not_listed", name = name)),
            Self::NoList => Some(t!("online.no_list")),
        }
    }
}
