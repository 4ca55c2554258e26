//! Keeps connections open to the relays on the site's list: to all of them, or to the one that is needed.

use super::connection::RelayConnection;
use crate::online::limits::RELAYS;
use crate::online::{MqttEvent, Publication, Relay};
use crate::play::{Context, Effect, Event, Millis, NetEvent};

/// How often the game loop wakes to look for time-outs and for packets to send again.
const TICK: Millis = 200;
/// How often the list is fetched again while no relay on it works, in case the site's owner has mended it.
const REFETCH_INTERVAL: Millis = 4000;

/// Whether this device can reach any relay.
#[derive(Clone, Debug, PartialEq)]
pub enum RelayStatus {
    Connecting,
    Reached,
    /// None of the relays with these names answers.
    Unreachable(Vec<String>),
    /// The site's list of relays cannot be fetched, or is empty.
    NoList,
}

/// One device's connections to the relays, all subscribed to the same topics.
#[derive(Default)]
pub struct RelayPool {
    pub connections: Vec<RelayConnection>,
    /// The index of the one relay that is needed. The others are closed for as long as that one works.
    pub only: Option<usize>,
    topics: Vec<String>,
    /// The name of the relay in the table's link. It goes first, if the list has it.
    pub preferred: Option<String>,
    /// When the list may next be fetched. `None` while a fetch is in progress.
    fetch_at: Option<Millis>,
    failed_fetches: u32,
    is_page_hidden: bool,
    /// `None` once the pool has been closed.
    tick_at: Option<Millis>,
}

impl RelayPool {
    pub fn new(topics: Vec<String>, preferred: Option<String>) -> Self {
        Self { topics, preferred, fetch_at: Some(0), tick_at: Some(0), ..Self::default() }
    }

    pub fn status(&self) -> RelayStatus {
        match &self.connections[..] {
            [] if self.failed_fetches > 1 => RelayStatus::NoList,
            _ if self.is_reached() => RelayStatus::Reached,
            all @ [_, ..] if all.iter().all(RelayConnection::is_down) => RelayStatus::Unreachable(
                all.iter().map(|failed| failed.relay.name.clone()).collect(),
            ),
            _ => RelayStatus::Connecting,
        }
    }

    pub fn is_reached(&self) -> bool {
        self.connections.iter().any(RelayConnection::is_ready)
    }

    pub fn is_closed(&self) -> bool {
        self.tick_at.is_none()
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.tick_at
    }

    pub fn close(&mut self, context: &mut Context) {
        self.tick_at = None;
        for connection in &mut self.connections {
            connection.close(context);
        }
    }

    pub fn ping(&mut self, now: Millis) {
        for mqtt in self.connections.iter_mut().filter_map(|connection| connection.mqtt.as_mut()) {
            mqtt.ping(now);
        }
    }

    /// Returns what the relays have sent, each with its relay's index. Call [`Self::flush`] afterwards.
    pub fn handle(&mut self, event: &Event, context: &mut Context) -> Vec<(usize, MqttEvent)> {
        match event {
            _ if self.is_closed() => {}
            Event::Attention(attention) => {
                if std::mem::replace(&mut self.is_page_hidden, attention.is_hidden)
                    && !attention.is_hidden
                {
                    (self.fetch_at, self.failed_fetches) = (self.fetch_at.map(|_| 0), 0);
                    for connection in &mut self.connections {
                        connection.reset_if_stale(context);
                    }
                }
            }
            Event::Net(NetEvent::Relays(file)) => self.receive_list(file.as_deref(), context),
            &Event::Net(NetEvent::Closed(index)) if index < self.connections.len() => {
                self.connections[index].fail(context)
            }
            &Event::Net(NetEvent::Frame(index, ref frame)) if index < self.connections.len() => {
                let received = self.connections[index].receive(frame, context);
                return received.into_iter().map(|event| (index, event)).collect();
            }
            _ => {}
        }
        Vec::new()
    }

    /// Opens and closes connections, and publishes what `next_packet` gives for each relay.
    pub fn flush(
        &mut self,
        mut next_packet: impl FnMut(usize) -> Option<Publication>,
        context: &mut Context,
    ) {
        let (Some(tick_at), now) = (self.tick_at, context.now) else { return };
        if self.connections.iter().all(RelayConnection::is_down)
            && self.fetch_at.take_if(|at| now >= *at).is_some()
        {
            context.effects.push(Effect::FetchRelays);
        }
        let only = self.only.filter(|&only| {
            self.connections.get(only).is_some_and(|needed| needed.is_healthy(now))
        });
        let is_reached = self.is_reached();
        let mut tick_at = if now >= tick_at { now + TICK } else { tick_at };
        for (index, connection) in self.connections.iter_mut().enumerate() {
            match only {
                Some(only) if only != index => connection.reset(context),
                _ => connection.maintain(&self.topics, is_reached, context),
            }
            let more_at = connection.flush(&mut || next_packet(index), context);
            tick_at = tick_at.min(more_at.unwrap_or(tick_at));
        }
        self.tick_at = Some(tick_at);
    }

    fn receive_list(&mut self, file: Option<&str>, context: &mut Context) {
        let mut relays = file.and_then(Relay::list).unwrap_or_default();
        self.failed_fetches =
            if relays.is_empty() { self.failed_fetches.saturating_add(1) } else { 0 };
        self.fetch_at =
            Some(context.now + if self.failed_fetches == 1 { TICK } else { REFETCH_INTERVAL });
        let is_preferred = |relay: &Relay| Some(&relay.name) == self.preferred.as_ref();
        if let Some(preferred) = relays.iter().position(is_preferred) {
            relays[..=preferred].rotate_right(1);
        }
        relays.truncate(RELAYS);
        if !relays.is_empty() && !relays.iter().eq(self.connections.iter().map(|old| &old.relay)) {
            let new = relays.into_iter().enumerate().map(RelayConnection::new).collect();
            for mut old in std::mem::replace(&mut self.connections, new) {
                old.close(context);
            }
        }
    }
}
