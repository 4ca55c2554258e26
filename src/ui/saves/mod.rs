//! Looking after the saves: backups, imports, and trouble with storage.

mod clashes;
mod notices;
mod page;
mod preview;
mod trouble;
mod words;

use leptos::prelude::*;
pub use notices::backup_advice;
pub use trouble::{StorageWarnings, UnreadableSaves, look_after};
pub use words::fault;

use super::app::{App, use_app};
use super::part::{Part, piece_of};
use super::widgets::Button;
use crate::platform::file;
use crate::save::{Backup, Item};

pub static PAGES: Part = part!(saves, |_, _| Some(page::SavesPage().into_any()));

/// What any page may need, and seldom does. It reads every kind of entry, which takes much code.
#[derive(Clone, Copy)]
struct Remedies {
    export_button: fn(&'static str) -> AnyView,
    unreadable: fn(App) -> AnyView,
    clash: fn(App) -> AnyView,
    rescue: fn(App),
}

static REMEDIES: Part<Remedies> = part!(
    remedies: Remedies,
    Remedies {
        export_button: exporter,
        unreadable: notices::unreadable,
        clash: clashes::latest,
        rescue: clashes::bring_back,
    }
);

pub fn export_button(class: &'static str) -> AnyView {
    piece_of(REMEDIES, move |remedies| remedies.map(|it| (it.export_button)(class)).into_any())
}

fn exporter(class: &'static str) -> AnyView {
    let app = use_app();
    let export = move || {
        let items = Item::all(&app.store.read_untracked());
        file::download("tell-time-backup", &Backup::write(&items));
    };
    view! { <Button label=t!("saves.export") icon="download" class on_click=export /> }.into_any()
}
