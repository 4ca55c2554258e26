//! Keeps connections to the relays on the site's list: to all of them, or to one that works.

use super::link::Link;
use crate::online::limits::RELAYS;
use crate::online::{Incoming, Post, Relay};
use crate::play::event::{Effect, Millis, NetEvent};
use crate::play::machine::Context;

/// How often both ends look for packets to repeat, and for silence.
const TICK: Millis = 200;
/// How often the list is read again while nothing on it works. The site's owner may be mending it.
const REREAD: Millis = 4000;

#[derive(Clone, Debug, PartialEq)]
pub enum RelayStatus {
    Connecting,
    Reached,
    /// With the names of those that were tried.
    Unreachable(Vec<String>),
    NoList,
}

pub struct Uplink {
    topics: Vec<String>,
    /// The relay that the link names. It comes first, if it is listed.
    preferred: Option<String>,
    links: Vec<Link>,
    /// The one link that is wanted, unless all are.
    only: Option<usize>,
    /// When the list may next be asked for. `None` while it is on its way.
    read_at: Option<Millis>,
    failed_reads: u32,
    /// `None` once it has been closed.
    tick_at: Option<Millis>,
}

impl Uplink {
    /// To every relay.
    pub fn new(topics: Vec<String>, preferred: Option<String>) -> Self {
        let (links, only, failed_reads) = Default::default();
        Self { topics, preferred, links, only, read_at: Some(0), failed_reads, tick_at: Some(0) }
    }

    pub fn status(&self) -> RelayStatus {
        match &self.links[..] {
            [] if self.failed_reads > 1 => RelayStatus::NoList,
            _ if self.is_reached() => RelayStatus::Reached,
            all @ [_, ..] if all.iter().all(Link::is_down) => {
                RelayStatus::Unreachable(all.iter().map(|it| it.relay.name.clone()).collect())
            }
            _ => RelayStatus::Connecting,
        }
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn is_reached(&self) -> bool {
        self.links.iter().any(Link::is_ready)
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.tick_at
    }

    /// Lets go of every link but one, for as long as that works. `None` wants them all again.
    pub fn keep_to(&mut self, only: Option<usize>) {
        self.only = only;
    }

    pub fn close(&mut self, context: &mut Context) {
        self.tick_at = None;
        self.links.iter_mut().for_each(|link| link.close(context));
    }

    /// The page is in sight again.
    pub fn wake(&mut self, context: &mut Context) {
        self.links.iter_mut().for_each(|link| link.wake(context));
        (self.read_at, self.failed_reads) = (self.read_at.map(|_| 0), 0);
    }

    /// Asks each relay for a sign of life.
    pub fn ping(&mut self, now: Millis) {
        self.links.iter_mut().for_each(|link| link.ping(now));
    }

    /// Makes and drops connections, and sends what `next` gives for each relay. Call it after any event.
    pub fn flush(&mut self, mut next: impl FnMut(usize) -> Option<Post>, context: &mut Context) {
        let (Some(tick_at), now) = (self.tick_at, context.now) else { return };
        if self.links.iter().all(Link::is_down) && self.read_at.take_if(|at| now >= *at).is_some() {
            context.effects.push(Effect::FetchRelays);
        }
        let is_enough = |link: &Link| !link.has_failed() && !link.is_slow_to_open(now);
        let only = self.only.filter(|&only| self.links.get(only).is_some_and(is_enough));
        let is_reached = self.is_reached();
        let mut tick_at = if now >= tick_at { now + TICK } else { tick_at };
        for (index, link) in self.links.iter_mut().enumerate() {
            match only {
                Some(only) if only != index => link.rest(context),
                _ => link.maintain(&self.topics, is_reached, context),
            }
            tick_at =
                link.flush(&mut || next(index), context).map_or(tick_at, |it| it.min(tick_at));
        }
        self.tick_at = Some(tick_at);
    }

    /// What has come, with its relay.
    pub fn hear(&mut self, event: NetEvent, context: &mut Context) -> Vec<(usize, Incoming)> {
        match event {
            _ if self.tick_at.is_none() => {}
            NetEvent::Relays(file) => self.take_list(file, context),
            NetEvent::Closed(index) => self.links.get_mut(index).map_or((), |it| it.fail(context)),
            NetEvent::Frame(index, frame) => {
                let heard = self.links.get_mut(index).map(|link| link.receive(&frame, context));
                return heard.into_iter().flatten().map(|it| (index, it)).collect();
            }
        }
        Vec::new()
    }

    fn take_list(&mut self, file: Option<String>, context: &mut Context) {
        let mut relays = file.and_then(|file| Relay::list(&file)).unwrap_or_default();
        self.failed_reads = if relays.is_empty() { self.failed_reads.saturating_add(1) } else { 0 };
        self.read_at = Some(context.now + if self.failed_reads == 1 { TICK } else { REREAD });
        if let Some(place) = relays.iter().position(|it| Some(&it.name) == self.preferred.as_ref())
        {
            relays[..=place].rotate_right(1);
        }
        relays.truncate(RELAYS);
        if !relays.is_empty() && !relays.iter().eq(self.links.iter().map(|it| &it.relay)) {
            self.links.iter_mut().for_each(|link| link.close(context));
            self.links =
                relays.into_iter().zip(0..).map(|(it, index)| Link::new(it, index)).collect();
        }
    }
}
