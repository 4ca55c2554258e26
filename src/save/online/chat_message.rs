use serde::{Deserialize, Serialize};

use super::is_default;
use crate::engine::{Player, ValidationError, name, require};

/// One message in an online table's chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    /// A random number from the author, so that a message that arrives twice is stored once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: u32,
    /// The author's name.
    pub name: String,
    pub text: String,
}

impl ChatMessage {
    /// The longest text, in letters.
    pub const LIMIT: usize = 200;
    /// How many of a chat's latest messages are kept.
    pub const KEPT: usize = 50;

    /// A message without the spaces round its text.
    pub fn new(id: u32, name: &str, text: &str) -> Self {
        Self { id, name: name.to_owned(), text: text.trim().to_owned() }
    }

    /// Whether the name and the text are valid and within their limits.
    pub fn is_valid(&self) -> bool {
        name::is_storable(&self.name, Player::NAME_LIMIT)
            && name::is_storable(&self.text, Self::LIMIT)
    }

    /// Appends this message to `chat`, and drops the oldest ones beyond the limit.
    pub fn append_to(self, chat: &mut Vec<Self>) {
        chat.push(self);
        chat.drain(..chat.len().saturating_sub(Self::KEPT));
    }

    pub fn validate_all(chat: &[Self]) -> Result<(), ValidationError> {
        require(chat.len() <= Self::KEPT && chat.iter().all(Self::is_valid), "chat")
    }
}
