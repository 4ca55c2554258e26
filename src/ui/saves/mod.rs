//! Looking after the saves: backups, imports, and trouble with storage.

mod clashes;
mod export;
mod in_app;
mod notices;
mod page;
mod preview;
mod remedies;
mod trouble;
mod words;

pub use in_app::in_app_advice;
use leptos::prelude::*;
pub use remedies::{backup_advice, moving_buttons};
pub use trouble::{StorageWarnings, UnreadableSaves, look_after};
pub use words::fault;

use super::part::Part;

pub static PAGES: Part = part!(saves, |_, _| Some(page::SavesPage().into_any()));
