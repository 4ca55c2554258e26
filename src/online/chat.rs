//! The chat as a guest has it. A line of its own waits, and is sent again, until the host has filed it.

use super::limits::UNSENT;
use super::message::ToHost;
use crate::save::online::ChatMessage;

/// Milliseconds before lines that have not come back are sent again.
const RESEND: u64 = 3000;

#[derive(Default)]
pub struct Chat {
    pub lines: Vec<ChatMessage>,
    pub unsent: Vec<ChatMessage>,
    /// How many lines have come from others. Those from before this guest first came are not news.
    pub heard: usize,
    /// Whether it has had the table's chat before, on this page or an earlier one.
    pub(super) is_known: bool,
    /// How many of `unsent` are on their way, and since when.
    sent: (usize, u64),
}

impl Chat {
    pub(super) fn write(&mut self, remark: ChatMessage) {
        if remark.is_fit() && self.unsent.len() < UNSENT {
            self.unsent.push(remark);
        }
    }

    /// What is due to be sent.
    pub(super) fn due(&mut self, now: u64) -> Vec<ToHost> {
        let (count, since) = self.sent;
        let start = if now > since + RESEND { 0 } else { count };
        if start < self.unsent.len() {
            self.sent = (self.unsent.len(), now);
        }
        self.unsent.iter().skip(start).map(|it| ToHost::Say(it.id, it.text.clone())).collect()
    }

    pub(super) fn replace(&mut self, all: Vec<ChatMessage>) {
        let before = std::mem::take(&mut self.lines);
        for remark in all {
            let is_news = self.is_known && !before.contains(&remark);
            self.file(remark, is_news);
        }
        (self.is_known, self.sent) = (true, (0, 0));
    }

    pub(super) fn file(&mut self, remark: ChatMessage, is_news: bool) {
        let own = self.unsent.iter().position(|it| it.id == remark.id);
        if let Some(own) = own {
            self.unsent.remove(own);
            self.sent.0 = self.sent.0.saturating_sub(1);
        }
        if remark.is_fit() {
            self.heard += usize::from(is_news && own.is_none());
            remark.file_in(&mut self.lines);
        }
    }
}
