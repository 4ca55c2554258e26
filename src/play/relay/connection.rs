//! The connection to one relay. It keeps to the relay's rate limit, and reconnects with backoff.

use crate::online::limits::{PACKET_RATE, RateLimiter};
use crate::online::{MqttClient, MqttEvent, Publication, Relay};
use crate::play::{Context, Effect, Millis};

/// The delay before reconnecting. It doubles with each failure, up to a limit that is longer for a spare relay.
const FIRST_BACKOFF: Millis = 250;
const LONGEST_BACKOFF: Millis = 4000;
const LONGEST_SPARE_BACKOFF: Millis = 15_000;
/// A connection that has lasted this long resets the backoff.
const STEADY_AFTER: Millis = 5000;
/// If a connection takes longer than this to open, the other relays are tried as well.
const SLOW_TO_OPEN_AFTER: Millis = 5000;
/// When a hidden page comes back, a socket that has been silent for this many milliseconds is replaced.
const STALE_AFTER: u64 = 5000;

/// A socket to one relay, or the wait before the next try to open one.
pub struct RelayConnection {
    pub relay: Relay,
    pub mqtt: Option<MqttClient>,
    /// The relay's index in the list, which is also how the browser knows the socket.
    index: usize,
    failures: u32,
    /// When the socket was last opened, or failed.
    changed_at: Millis,
    /// When the relay was last heard, by the loop's clock and by the date, which keeps running in sleep.
    heard_at: Millis,
    heard_date: u64,
    rate: RateLimiter,
}

impl RelayConnection {
    pub fn new((index, relay): (usize, Relay)) -> Self {
        let (mqtt, failures, changed_at, heard_at, heard_date, rate) = Default::default();
        Self { relay, mqtt, index, failures, changed_at, heard_at, heard_date, rate }
    }

    pub fn is_ready(&self) -> bool {
        self.mqtt.as_ref().is_some_and(MqttClient::is_ready)
    }

    /// Whether the connection works, or can still be expected to.
    pub fn is_healthy(&self, now: Millis) -> bool {
        let is_slow_to_open = self.mqtt.is_some() && now > self.changed_at + SLOW_TO_OPEN_AFTER;
        self.is_ready() || self.failures == 0 && !is_slow_to_open
    }

    /// Whether a retry has failed too. A single failure is not worth telling the player about.
    pub fn is_down(&self) -> bool {
        self.failures > 1 && !self.is_ready()
    }

    pub fn has_heard_since(&self, then: Millis) -> bool {
        self.is_ready() && self.heard_at > then
    }

    /// Drops a dead socket, and opens one when the backoff is over. A relay `is_spare` while another works.
    pub fn maintain(&mut self, topics: &[String], is_spare: bool, context: &mut Context) {
        if self.mqtt.as_ref().is_some_and(|mqtt| mqtt.is_dead(context.now)) {
            self.fail(context);
        }
        let longest = if is_spare { LONGEST_SPARE_BACKOFF } else { LONGEST_BACKOFF };
        let retries = self.failures.checked_sub(1);
        let backoff = retries.map_or(0, |retries| longest.min(FIRST_BACKOFF << retries.min(8)));
        if self.mqtt.is_none() && context.now >= self.changed_at + backoff {
            context.effects.push(Effect::Connect(self.index, self.relay.url.clone()));
            self.mqtt = Some(MqttClient::new(topics.to_vec(), context.chance.seed(), context.now));
            self.changed_at = context.now;
        }
    }

    pub fn fail(&mut self, context: &mut Context) {
        let was_steady = self.is_ready() && context.now > self.changed_at + STEADY_AFTER;
        self.failures = if was_steady { 1 } else { self.failures.saturating_add(1) };
        self.changed_at = context.now;
        self.close(context);
    }

    pub fn close(&mut self, context: &mut Context) {
        if self.mqtt.take().is_some() {
            context.effects.push(Effect::Disconnect(self.index));
        }
    }

    /// Closes the socket and forgets its failures, so that the next try comes at once.
    pub fn reset(&mut self, context: &mut Context) {
        self.close(context);
        self.failures = 0;
    }

    /// Call when a hidden page comes back. Its socket may have died without the browser saying so.
    pub fn reset_if_stale(&mut self, context: &mut Context) {
        if !self.is_ready() || context.date.abs_diff(self.heard_date) > STALE_AFTER {
            self.reset(context);
        }
    }

    pub fn receive(&mut self, frame: &[u8], context: &Context) -> Vec<MqttEvent> {
        (self.heard_at, self.heard_date) = (context.now, context.date);
        self.mqtt.as_mut().map(|mqtt| mqtt.receive(frame, context.now)).unwrap_or_default()
    }

    /// Publishes what `next_packet` gives. If the rate limit stops that, returns when it could go on.
    pub fn flush(
        &mut self,
        next_packet: &mut dyn FnMut() -> Option<Publication>,
        context: &mut Context,
    ) -> Option<Millis> {
        let (mqtt, now) = (self.mqtt.as_mut()?, context.now);
        while mqtt.is_ready()
            && now >= self.rate.next_allowed_at(PACKET_RATE)
            && let Some(packet) = next_packet()
        {
            self.rate.allow(PACKET_RATE, now);
            mqtt.publish(packet);
        }
        let frames = mqtt.outgoing(now).into_iter();
        context.effects.extend(frames.map(|frame| Effect::Send(self.index, frame)));
        Some(self.rate.next_allowed_at(PACKET_RATE)).filter(|&at| at > now)
    }
}
