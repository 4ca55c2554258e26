use serde::{Deserialize, Serialize};

use super::is_default;
use crate::engine::{Player, ValidationError, name, require};

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    /// Drawn by whoever wrote it, so that a line that is sent twice is filed once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: u32,
    pub name: String,
    pub text: String,
}

impl ChatMessage {
    /// The longest line, in letters, and the most lines that are kept.
    pub const LIMIT: usize = 200;
    pub const KEPT: usize = 50;

    pub fn is_fit(&self) -> bool {
        name::is_storable(&self.name, Player::NAME_LIMIT)
            && name::is_storable(&self.text, Self::LIMIT)
    }

    pub fn file_in(self, chat: &mut Vec<Self>) {
        chat.push(self);
        chat.drain(..chat.len().saturating_sub(Self::KEPT));
    }

    pub fn check_all(chat: &[Self]) -> Result<(), ValidationError> {
        require(chat.len() <= Self::KEPT && chat.iter().all(Self::is_fit), "chat")
    }
}
