//! The buttons that export a backup, as a file or as text on the clipboard.

use leptos::prelude::*;

use crate::platform::{archive, file};
use crate::save::replay::EncodedReplay;
use crate::save::{Backup, SaveEntry};
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{Button, Clipboard, paragraph, watch};

/// The text of a backup file. `replays` are the bookmarked replays. It is `None` if they could not
/// be read, and the player is then told that the backup lacks them.
fn backup(app: App, replays: Option<&[EncodedReplay]>) -> String {
    if replays.is_none() {
        app.open_sheet(t!("saves.title"), || paragraph(t!("saves.without_replays")));
    }
    Backup::write(&SaveEntry::all(&app.store.read_untracked()), replays.unwrap_or_default())
}

pub fn download_button(class: &'static str) -> AnyView {
    let app = use_app();
    let export = move || {
        archive::read_kept(Box::new(move |replays| {
            file::download("tell-time-backup", &backup(app, replays.as_deref()));
        }));
    };
    view! { <Button label=t!("saves.export") icon="download" class on_click=export /> }.into_any()
}

pub fn copy_button(class: &'static str) -> AnyView {
    let (app, clipboard) = (use_app(), Clipboard::default());
    // Safari allows a write to the clipboard only during the tap itself, so the replays are read in
    // advance.
    let read_ahead = StoredValue::new(None::<Vec<EncodedReplay>>);
    watch(move || {
        app.last_import.track();
        app.other_tab_saved.track();
        read_ahead.set_value(None);
        archive::read_kept(Box::new(move |replays| _ = read_ahead.try_set_value(replays)));
    });
    let copy_with = move |replays: Option<&[EncodedReplay]>| {
        clipboard.copy(Backup::to_clipboard_text(&backup(app, replays)), t!("saves.copied"));
    };
    let copy = move || match &*read_ahead.read_value() {
        Some(replays) => copy_with(Some(replays)),
        None => archive::read_kept(Box::new(move |replays| copy_with(replays.as_deref()))),
    };
    view! { <Button label=t!("saves.copy") class test_id="copy-progress" on_click=copy /> {clipboard.outcome()} }.into_any()
}
