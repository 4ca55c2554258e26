//! The page on which the player exports and imports backups.

use leptos::ev::Event;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::export::{copy_button, download_button};
use super::in_app::in_app_advice;
use super::preview::open_preview;
use super::words;
use crate::games::AllGames;
use crate::platform::file::PickedFile;
use crate::save::import::ImportReport;
use crate::save::{Backup, SaveEntry};
use crate::ui::app::use_app;
use crate::ui::route;
use crate::ui::widgets::{Button, Page, heading, icon, live, paragraph, span};

#[component]
pub fn SavesPage() -> impl IntoView {
    let app = use_app();
    app.store.write().validate_all();
    let (problem, is_reading) = (RwSignal::new(String::new()), RwSignal::new(false));
    let pick = move |event: Event| {
        let Some(file) = PickedFile::from(&event) else { return };
        problem.set(String::new());
        app.last_import.set(None);
        is_reading.set(true);
        spawn_local(async move {
            let backup = read(&file).await;
            match backup {
                _ if is_reading.try_set(false).is_some() => {}
                Ok(backup) => open_preview(app, backup),
                Err(cause) => problem.set(t!("import.refused", cause = cause)),
            }
        });
    };
    let news = move || match app.last_import.get() {
        _ if is_reading.get() => t!("import.reading"),
        Some(ImportReport { stored: count @ 1.., .. }) => t!("import.done", count = count),
        _ => String::new(),
    };
    let trouble = move || app.last_import.get().map_or_else(|| problem.get(), not_imported);
    let safety = live(move || match app.device.get().is_persistent {
        true => paragraph(t!("saves.persistent")),
        false => paragraph(t!("saves.not_persistent")),
    });
    let pasted = RwSignal::new(String::new());
    let read_pasted = move || {
        app.last_import.set(None);
        problem.set(String::new());
        match Backup::read_pasted::<AllGames>(&pasted.read()) {
            Ok(backup) => open_preview(app, backup),
            Err(error) => problem.set(t!(
                "import.refused",
                cause = words::load_error_message(&t!("import.pasted"), &error)
            )),
        }
    };
    let is_empty = !SaveEntry::has_progress_in(&app.store.read_untracked());

    let export = view! {
        <div class="panel">
            {heading(t!("saves.export_title"))}
            {paragraph(t!("saves.export_help"))}
            <div class="caption">{safety}</div>
            {download_button(if is_empty { "" } else { "primary" })}
            {copy_button("")}
        </div>
    };
    let import = view! {
        <div class="panel">
            {heading(t!("import.title"))}
            <label class="field">
                {span("caption", t!("import.paste_help"))}
                <textarea
                    rows="3"
                    spellcheck="false"
                    autocomplete="off"
                    data-testid="paste-progress"
                    on:input=move |event| pasted.set(event_target_value(&event))
                ></textarea>
            </label>
            <Button
                label=t!("import.read_pasted")
                class=if is_empty { "primary" } else { "" }
                disabled=move || pasted.read().trim().is_empty()
                on_click=read_pasted
            />
            <label class="button">
                {icon("upload")} {span("label", t!("import.pick"))}
                <input type="file" class="unseen" on:change=pick />
            </label>
            {span("caption", t!("import.help"))}
            <p class="success" role="status">{news}</p>
            <p class="problem" role="alert">{trouble}</p>
        </div>
    };
    let mut panels = vec![export.into_any(), import.into_any()];
    if is_empty {
        panels.reverse();
    }
    view! { <Page title=t!("saves.title") back=route::HOME>{in_app_advice()} {panels}</Page> }
}

/// Says how many of a backup's saved items could not be stored, and why. Empty if all were stored.
fn not_imported(ImportReport { refused, protected, .. }: ImportReport) -> String {
    let causes = [
        (refused > 0).then(|| t!("import.no_room", count = refused)),
        (protected > 0).then(|| t!("import.protected", count = protected)),
    ];
    causes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Reads the backup in `file`. The error is a message for the player.
async fn read(file: &PickedFile) -> Result<Backup, String> {
    let explain = |error| words::load_error_message(&file.name(), &error);
    Backup::check_size(file.size()).map_err(explain)?;
    let text = file.read().await.ok_or_else(|| t!("fault.unopened", name = file.name()))?;
    if text.is_empty() {
        return Err(t!("fault.empty", name = file.name()));
    }
    Backup::read::<AllGames>(&text).map_err(explain)
}
