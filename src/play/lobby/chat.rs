//! The chat as one device has it. A line that is written here is sent until the server has echoed it.

use super::message::LobbyRequest;
use crate::online::limits::Rate;
use crate::save::online::ChatMessage;

/// How fast the server accepts lines from one guest.
pub const CHAT_RATE: Rate = Rate { burst: 5, millis_each: 1000 };
/// The most lines that can be waiting to reach the server.
pub const UNSENT_LINES: usize = 10;
/// Milliseconds before lines that have not been echoed are sent again.
const RESEND_AFTER: u64 = 3000;

/// The table's latest lines, and this device's own that are still on their way.
#[derive(Default)]
pub struct Chat {
    pub lines: Vec<ChatMessage>,
    pub unsent: Vec<ChatMessage>,
    /// How many lines have come from others, not counting those from before this device first joined.
    pub received: usize,
    /// Whether this device has had the table's chat before, even on a page that has since been reloaded.
    has_history: bool,
    /// How many of the `unsent` lines are in flight, and since when.
    in_flight: usize,
    sent_at: u64,
}

impl Chat {
    pub(super) fn write(&mut self, line: ChatMessage) {
        if line.is_valid() && self.unsent.len() < UNSENT_LINES {
            self.unsent.push(line);
        }
    }

    /// The requests for the lines that are due to be sent, or sent again.
    pub(super) fn due(&mut self, now: u64) -> impl Iterator<Item = LobbyRequest> {
        let start = if now > self.sent_at + RESEND_AFTER { 0 } else { self.in_flight };
        if start < self.unsent.len() {
            (self.in_flight, self.sent_at) = (self.unsent.len(), now);
        }
        self.unsent.iter().skip(start).map(|line| LobbyRequest::Say(line.id, line.text.clone()))
    }

    pub fn replace(&mut self, all: Vec<ChatMessage>) {
        let before = std::mem::take(&mut self.lines);
        for line in all {
            let is_new = self.has_history && !before.contains(&line);
            self.add(line, is_new);
        }
        (self.has_history, self.in_flight) = (true, 0);
    }

    pub(super) fn add(&mut self, line: ChatMessage, is_new: bool) {
        if let Some(own) = self.unsent.iter().position(|unsent| unsent.id == line.id) {
            self.unsent.remove(own);
            self.in_flight = self.in_flight.saturating_sub(1);
        } else if is_new {
            self.received += 1;
        }
        line.append_to(&mut self.lines);
    }
}
