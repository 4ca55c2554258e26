//! Looking after the saves: backups, imports, and trouble with storage.

mod notices;
mod page;
mod preview;
mod words;

use leptos::prelude::*;
pub use notices::{StorageWarning, UnreadableSaves, backup_advice};
pub use words::fault;

use super::app::use_app;
use super::part::Part;
use super::widgets::Button;
use crate::platform::file;
use crate::save::{Backup, Item};

pub static PAGES: Part = part!(saves, |_, _| Some(page::SavesPage().into_any()));

pub fn export_button(class: &'static str) -> AnyView {
    let app = use_app();
    let export = move || {
        let items = Item::all(&app.store.read_untracked());
        file::download("tell-time-backup", &Backup::write(&items));
    };
    view! { <Button label=t!("saves.export") icon="download" class on_click=export /> }.into_any()
}
