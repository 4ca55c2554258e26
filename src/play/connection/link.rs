//! The connection to one relay. It keeps to the relay's rate, and backs off while that fails.

use crate::online::limits::{Meter, POSTS};
use crate::online::{Broker, Incoming, Post, Relay};
use crate::play::event::{Effect, Millis};
use crate::play::machine::Context;

/// Before the first retry, and at most before any: while no relay works, and while another does.
const FIRST_RETRY: Millis = 250;
const LAST_RETRY: (Millis, Millis) = (4000, 15_000);
/// A connection that has lasted this long has not failed for the reasons that the last did.
const STEADY: Millis = 5000;
/// A connection that takes longer than this to open goes on trying, but no longer alone.
const USUAL_OPENING: Millis = 5000;
/// A socket that has had nothing for this long is not trusted after the page was hidden.
const STALE: u64 = 5000;

pub struct Link {
    pub relay: Relay,
    /// Its place in the list, which the driver knows its socket by.
    index: usize,
    broker: Option<Broker>,
    failures: u32,
    /// When it last connected, or failed.
    changed_at: Millis,
    /// When it last heard the relay: by the loop's clock, and by the date, which runs on in sleep.
    heard: (Millis, u64),
    meter: Meter,
}

impl Link {
    pub fn new(relay: Relay, index: usize) -> Self {
        let (broker, failures, changed_at, heard, meter) = Default::default();
        Self { relay, index, broker, failures, changed_at, heard, meter }
    }

    pub fn is_ready(&self) -> bool {
        self.broker.as_ref().is_some_and(Broker::is_ready)
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0 && !self.is_ready()
    }

    pub fn is_slow_to_open(&self, now: Millis) -> bool {
        self.broker.is_some() && !self.is_ready() && now > self.changed_at + USUAL_OPENING
    }

    /// One failure is nothing to speak of. This says whether a retry has failed too.
    pub fn is_down(&self) -> bool {
        self.failures > 1 && !self.is_ready()
    }

    pub fn has_heard_since(&self, then: Millis) -> bool {
        self.is_ready() && self.heard.0 > then
    }

    /// Drops a connection that is dead, and makes one when it is time to.
    pub fn maintain(&mut self, topics: &[String], is_spare: bool, context: &mut Context) {
        if self.broker.as_ref().is_some_and(|broker| broker.is_dead(context.now)) {
            self.fail(context);
        }
        let longest = if is_spare { LAST_RETRY.1 } else { LAST_RETRY.0 };
        let delay =
            self.failures.checked_sub(1).map_or(0, |it| longest.min(FIRST_RETRY << it.min(8)));
        if self.broker.is_none() && context.now >= self.changed_at + delay {
            context.effects.push(Effect::Connect(self.index, self.relay.url.clone()));
            self.broker = Some(Broker::new(topics.to_vec(), context.chance.seed(), context.now));
            self.changed_at = context.now;
        }
    }

    pub fn fail(&mut self, context: &mut Context) {
        let was_steady = self.is_ready() && context.now > self.changed_at + STEADY;
        self.failures = if was_steady { 1 } else { self.failures.saturating_add(1) };
        self.changed_at = context.now;
        self.close(context);
    }

    pub fn close(&mut self, context: &mut Context) {
        if self.broker.take().is_some() {
            context.effects.push(Effect::Disconnect(self.index));
        }
    }

    /// Lets the next try come at once, with none held against it.
    pub fn rest(&mut self, context: &mut Context) {
        self.close(context);
        self.failures = 0;
    }

    /// The page is in sight again. A socket that it had may be dead without knowing.
    pub fn wake(&mut self, context: &mut Context) {
        if !self.is_ready() || context.date.abs_diff(self.heard.1) > STALE {
            self.rest(context);
        }
    }

    pub fn ping(&mut self, now: Millis) {
        self.broker.iter_mut().for_each(|broker| broker.ping(now));
    }

    pub fn receive(&mut self, frame: &[u8], context: &Context) -> Vec<Incoming> {
        self.heard = (context.now, context.date);
        self.broker.as_mut().map(|broker| broker.receive(frame, context.now)).unwrap_or_default()
    }

    /// Sends what `next` gives, as far as the rate allows. Returns when it could go on.
    pub fn flush(
        &mut self,
        next: &mut dyn FnMut() -> Option<Post>,
        context: &mut Context,
    ) -> Option<Millis> {
        let (broker, now) = (self.broker.as_mut()?, context.now);
        while broker.is_ready()
            && now >= self.meter.opens_at(POSTS)
            && let Some(post) = next()
        {
            self.meter.admits(POSTS, now);
            broker.publish(post);
        }
        let frames = broker.outgoing(now).into_iter();
        context.effects.extend(frames.map(|frame| Effect::Send(self.index, frame)));
        Some(self.meter.opens_at(POSTS)).filter(|&it| it > now)
    }
}
