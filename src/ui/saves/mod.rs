//! The screens for backups and imports, and the notices about problems with storage.

mod export;
mod in_app;
mod page;
mod preview;
mod recovery_tools;
mod tab_conflicts;
mod unreadable;
mod warnings;
mod words;

pub use in_app::in_app_advice;
use leptos::prelude::*;
pub use recovery_tools::{backup_advice, moving_buttons};
pub use warnings::{StorageWarnings, UnreadableSaves, watch_storage};
pub use words::load_error_message;

use super::part::Part;

pub static PAGES: Part = part!(saves, |_, _| Some(page::SavesPage().into_any()));
