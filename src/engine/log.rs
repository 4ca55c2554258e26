use serde::{Deserialize, Serialize};

use super::{Seat, ValidationError, Viewer, require};

/// The most events that a table remembers, so that no game can outgrow its save.
pub const LOG_LIMIT: usize = 400;

/// Who learns of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    All,
    Only(Seat),
}

impl Audience {
    pub fn includes(self, viewer: Viewer) -> bool {
        match self {
            Self::All => true,
            Self::Only(seat) => viewer == Viewer::Seat(seat),
        }
    }
}

/// What one action brought about, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Events<E>(Vec<(Audience, E)>);

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Events<E> {
    pub fn announce(&mut self, event: E) {
        self.0.push((Audience::All, event));
    }

    pub fn whisper(&mut self, seat: Seat, event: E) {
        self.0.push((Audience::Only(seat), event));
    }

    /// Those of every audience.
    pub fn all(&self) -> impl Iterator<Item = &E> {
        self.0.iter().map(|(_, event)| event)
    }

    pub fn addressed(&self) -> impl Iterator<Item = (Audience, &E)> {
        self.0.iter().map(|(to, event)| (*to, event))
    }

    pub fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = &E> {
        self.0.iter().filter(move |(to, _)| to.includes(viewer)).map(|(_, event)| event)
    }
}

/// An event as a viewer learns of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedEvent<E> {
    /// The seat whose action caused it.
    pub by: Seat,
    pub event: E,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry<E> {
    by: Seat,
    to: Audience,
    event: E,
}

/// Every audience's events, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Log<E>(Vec<Entry<E>>);

impl<E: Clone> Log<E> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn record(&mut self, by: Seat, events: &Events<E>) {
        self.0.extend(events.0.iter().cloned().map(|(to, event)| Entry { by, to, event }));
        self.0.drain(..self.0.len().saturating_sub(LOG_LIMIT));
    }

    pub fn seen_by(&self, viewer: Viewer) -> Vec<LoggedEvent<E>> {
        let seen = self.0.iter().filter(|entry| entry.to.includes(viewer));
        seen.map(|entry| LoggedEvent { by: entry.by, event: entry.event.clone() }).collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = (Seat, Audience, &E)> {
        self.0.iter().map(|entry| (entry.by, entry.to, &entry.event))
    }

    pub fn check(
        &self,
        players: u8,
        could_happen: impl Fn(&E) -> bool,
    ) -> Result<(), ValidationError> {
        let is_sound = |entry: &Entry<E>| entry.by.is_among(players) && could_happen(&entry.event);
        require(self.0.iter().all(is_sound) && self.0.len() <= LOG_LIMIT, "log")
    }
}
