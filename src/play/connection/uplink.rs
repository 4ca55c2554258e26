//! Keeps a connection to a relay: it finds one on the site's list, and connects again when cut off.

use crate::online::{Broker, Incoming, Post, Relay};
use crate::play::event::{Effect, Millis, NetEvent};
use crate::play::machine::Context;

/// How often both ends look for packets to repeat, and for silence.
const TICK: Millis = 200;
/// Before a new round of tries: the first time, and at most.
const RETRY: (Millis, Millis) = (500, 4000);

#[derive(Clone, Debug, PartialEq)]
pub enum RelayStatus {
    Connecting,
    /// With the relay's name.
    Reached(String),
    /// With the names of those that were tried.
    Unreachable(Vec<String>),
    NotListed(String),
    NoList,
}

pub struct Uplink {
    pub status: RelayStatus,
    topics: Vec<String>,
    /// The relay that the link names. Until there is one, any will do.
    wanted: Option<String>,
    /// Those of this round, and how many of them have been tried.
    relays: Vec<Relay>,
    tried: usize,
    broker: Option<Broker>,
    /// When to start a new round, if none is under way.
    retry_at: Option<Millis>,
    delay: Millis,
    /// `None` once it has been closed.
    tick_at: Option<Millis>,
}

impl Uplink {
    pub fn new(topics: Vec<String>, wanted: Option<String>) -> Self {
        Self {
            status: RelayStatus::Connecting,
            topics,
            wanted,
            relays: Vec::new(),
            tried: 0,
            broker: None,
            retry_at: Some(0),
            delay: RETRY.0,
            tick_at: Some(0),
        }
    }

    pub fn is_reached(&self) -> bool {
        matches!(self.status, RelayStatus::Reached(_))
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.tick_at
    }

    /// Whatever cannot be sent now is dropped.
    pub fn publish(&mut self, posts: Vec<Post>, context: &mut Context) {
        if let Some(broker) = &mut self.broker {
            posts.into_iter().for_each(|post| broker.publish(post));
            context.effects.extend(broker.outgoing(context.now).into_iter().map(Effect::Send));
        }
    }

    pub fn close(&mut self, context: &mut Context) {
        if self.tick_at.take().is_some() {
            self.broker = None;
            context.effects.push(Effect::Disconnect);
        }
    }

    pub fn pass_time(&mut self, context: &mut Context) {
        let Some(tick_at) = &mut self.tick_at else { return };
        *tick_at = context.now + TICK;
        if self.broker.as_ref().is_some_and(|broker| broker.is_dead(context.now)) {
            self.try_next(context);
        } else if self.retry_at.take_if(|at| context.now >= *at).is_some() {
            // The list is read afresh each round, since the site's owner may be mending it.
            context.effects.push(Effect::FetchRelays);
        }
    }

    pub fn hear(&mut self, event: NetEvent, context: &mut Context) -> Vec<Incoming> {
        match event {
            _ if self.tick_at.is_none() => {}
            NetEvent::Relays(file) => self.start_round(file, context),
            NetEvent::Closed => self.try_next(context),
            NetEvent::Frame(frame) => {
                let Some(broker) = &mut self.broker else { return Vec::new() };
                let incoming = broker.receive(&frame, context.now);
                if incoming.iter().any(|it| matches!(it, Incoming::Ready)) {
                    self.keep_to_relay();
                }
                self.publish(Vec::new(), context);
                return incoming;
            }
        }
        Vec::new()
    }

    fn start_round(&mut self, file: Option<String>, context: &mut Context) {
        let listed = file.and_then(|file| Relay::list(&file)).filter(|it| !it.is_empty());
        let Some(mut relays) = listed else {
            return self.give_up(RelayStatus::NoList, context.now);
        };
        relays.retain(|relay| self.wanted.as_ref().is_none_or(|name| *name == relay.name));
        if relays.is_empty() {
            self.status = RelayStatus::NotListed(self.wanted.clone().unwrap_or_default());
            return self.close(context);
        }
        (self.relays, self.tried) = (relays, 0);
        self.try_next(context);
    }

    fn try_next(&mut self, context: &mut Context) {
        let Some(relay) = self.relays.get(self.tried) else {
            self.broker = None;
            context.effects.push(Effect::Disconnect);
            let names = self.relays.iter().map(|relay| relay.name.clone()).collect();
            return self.give_up(RelayStatus::Unreachable(names), context.now);
        };
        context.effects.push(Effect::Connect(relay.url.clone()));
        self.tried += 1;
        self.broker = Some(Broker::new(self.topics.clone(), context.chance.seed(), context.now));
        self.publish(Vec::new(), context);
    }

    fn give_up(&mut self, why: RelayStatus, now: Millis) {
        (self.status, self.retry_at) = (why, Some(now + self.delay));
        self.delay = (2 * self.delay).min(RETRY.1);
    }

    fn keep_to_relay(&mut self) {
        let relay = self.relays[self.tried - 1].clone();
        (self.wanted, self.delay) = (Some(relay.name.clone()), RETRY.0);
        self.status = RelayStatus::Reached(relay.name.clone());
        (self.relays, self.tried) = (vec![relay], 1);
    }
}
