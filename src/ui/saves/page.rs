//! The page that exports and imports.

use leptos::ev::Event;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::preview::open_preview;
use super::{export_button, words};
use crate::platform::file::Picked;
use crate::save::Backup;
use crate::ui::app::use_app;
use crate::ui::route;
use crate::ui::widgets::{Page, heading, icon, live, paragraph, span, steps};

#[component]
pub fn SavesPage() -> impl IntoView {
    let app = use_app();
    app.store.write().survey();
    let (problem, news) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let pick = move |event: Event| {
        let Some(file) = Picked::from(&event) else { return };
        problem.set(String::new());
        news.set(String::new());
        spawn_local(async move {
            match read(&file).await {
                _ if news.is_disposed() => {}
                Ok(backup) => open_preview(app, backup, news),
                Err(cause) => problem.set(t!("import.refused", cause = cause)),
            }
        });
    };
    let safety = live(move || match app.device.get().is_persistent {
        true => paragraph(t!("saves.persistent")),
        false => paragraph(t!("saves.not_persistent")),
    });
    let device = app.device.get_untracked();
    let from_safari = (device.is_ios && device.is_installed)
        .then(|| vec![paragraph(t!("install.from_safari")), steps(t_all!("import.from_safari"))]);
    view! {
        <Page title=t!("saves.title") back=route::HOME>
            <div class="panel">
                {heading(t!("saves.export_title"))}
                {paragraph(t!("saves.export_help"))}
                <div class="caption">{safety}</div>
                {export_button("primary")}
            </div>
            <div class="panel">
                {heading(t!("import.title"))}
                {from_safari}
                {paragraph(t!("import.help"))}
                <label class="button">
                    {icon("upload")} {span("label", t!("import.pick"))}
                    <input type="file" class="unseen" on:change=pick />
                </label>
                <p class="problem" role="alert">{move || problem.get()}</p>
                <p class="success" role="status">{move || news.get()}</p>
            </div>
        </Page>
    }
}

async fn read(file: &Picked) -> Result<Backup, String> {
    let blame = |fault| words::fault(&file.name(), &fault);
    Backup::check_size(file.size()).map_err(blame)?;
    let bytes = file.read().await.ok_or_else(|| t!("fault.unopened", name = file.name()))?;
    if bytes.is_empty() {
        return Err(t!("fault.empty", name = file.name()));
    }
    Backup::read(&bytes).map_err(blame)
}
