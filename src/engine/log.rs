//! Game events, who may see each of them, and the log in which a table (one running game) keeps
//! them.

use serde::{Deserialize, Serialize};

use super::{Seat, ValidationError, Viewer, require};

/// The most events that a table's log keeps. Older ones are dropped, to bound the size of a save.
pub const LOG_LIMIT: usize = 400;

/// Who may see an event.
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

/// The events that one action caused, in order, each with its audience.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Events<E>(Vec<(Audience, E)>);

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Events<E> {
    /// Adds an event that everyone sees.
    pub fn push_public(&mut self, event: E) {
        self.0.push((Audience::All, event));
    }

    /// Adds an event that only `seat` sees.
    pub fn push_private(&mut self, seat: Seat, event: E) {
        self.0.push((Audience::Only(seat), event));
    }

    /// Every event, including the private ones.
    pub fn all(&self) -> impl Iterator<Item = &E> {
        self.0.iter().map(|(_, event)| event)
    }

    /// Every event with its audience.
    pub fn with_audiences(&self) -> impl Iterator<Item = (Audience, &E)> {
        self.0.iter().map(|(to, event)| (*to, event))
    }

    pub fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = &E> {
        self.0.iter().filter(move |(to, _)| to.includes(viewer)).map(|(_, event)| event)
    }
}

/// An event from a table's log, as it is given to a viewer who may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedEvent<E> {
    /// The seat whose action caused the event.
    pub by: Seat,
    pub event: E,
}

/// A stored event, with the seat that caused it (`by`) and its audience (`to`).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LogEntry<E> {
    by: Seat,
    to: Audience,
    event: E,
}

/// A table's latest events, public and private, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Log<E>(Vec<LogEntry<E>>);

impl<E: Clone> Log<E> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Appends the events that an action of the seat `by` caused, and drops any beyond
    /// [`LOG_LIMIT`].
    pub fn record(&mut self, by: Seat, events: &Events<E>) {
        self.0.extend(events.0.iter().cloned().map(|(to, event)| LogEntry { by, to, event }));
        self.0.drain(..self.0.len().saturating_sub(LOG_LIMIT));
    }

    pub fn seen_by(&self, viewer: Viewer) -> Vec<LoggedEvent<E>> {
        let seen = self.0.iter().filter(|entry| entry.to.includes(viewer));
        seen.map(|entry| LoggedEvent { by: entry.by, event: entry.event.clone() }).collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = (Seat, Audience, &E)> {
        self.0.iter().map(|entry| (entry.by, entry.to, &entry.event))
    }

    /// Validates a log that was loaded or received. `could_happen` validates one event.
    pub fn validate(
        &self,
        players: u8,
        could_happen: impl Fn(&E) -> bool,
    ) -> Result<(), ValidationError> {
        let is_valid =
            |entry: &LogEntry<E>| entry.by.exists_for(players) && could_happen(&entry.event);
        require(self.0.iter().all(is_valid) && self.0.len() <= LOG_LIMIT, "log")
    }
}
