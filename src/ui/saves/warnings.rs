//! Watches for progress that could not be saved. It retries the write, asks before the page is
//! closed, and shows a warning on every page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::recovery_tools::{RECOVERY_TOOLS, RecoveryTools, export_button};
use crate::platform::{page, timer};
use crate::ui::app::{App, TabConflict, use_app};
use crate::ui::part::lazy_view;
use crate::ui::widgets::{When, paragraph, watch};

/// How often a refused write is retried, since no event says that storage has space again.
const RETRY_MS: u32 = 1000;
/// How long another tab's write may take to become visible in this tab.
const SETTLING_MS: u32 = 3000;
/// How long to show the notice that a move was dropped because another tab had saved first.
const OVERTAKEN_NOTICE_MS: u32 = 8000;

/// Starts watching the store. Call this once, when the app starts.
pub fn watch_storage(app: App) {
    let is_only_copy = |conflict: &TabConflict| match conflict {
        TabConflict::Diverged(entry) => !entry.is_campaign(),
        _ => false,
    };
    watch(move || {
        let store = app.store.read();
        page::warn_on_leaving(
            store.has_unsaved_values() || app.tab_conflicts.read().iter().any(is_only_copy),
        );
        if store.has_refused_writes() {
            timer::after(RETRY_MS, Box::new(move || app.store.write().write_held()));
        } else if store.is_unsettled() {
            timer::after(SETTLING_MS, Box::new(move || app.store.write().settle()));
        }
        if store.has_displaced() {
            spawn_local(async move {
                let tools =
                    RECOVERY_TOOLS().await.filter(|_| app.store.read_untracked().has_displaced());
                if let Some(tools) = tools {
                    (tools.recover_displaced)(app);
                }
            });
        }
    });
    watch(move || {
        if app.tab_conflicts.read().contains(&TabConflict::Overtaken) {
            let forget = move || {
                app.tab_conflicts
                    .write()
                    .retain(|conflict| !matches!(conflict, TabConflict::Overtaken))
            };
            timer::after(OVERTAKEN_NOTICE_MS, Box::new(forget));
        }
    });
}

/// Warns that storage has refused a write, or that two tabs have changed the same save.
#[component]
pub fn StorageWarnings() -> impl IntoView {
    let app = use_app();
    let conflict =
        move |tools: Option<RecoveryTools>| tools.map(|tools| (tools.conflict)(app)).into_any();
    view! {
        <When test=move || app.store.read().has_refused_writes()>
            <div class="notice slim" role="alert" translate="no">
                {paragraph(t!("storage.refused"))} {export_button("")}
            </div>
        </When>
        <When test=move || !app.tab_conflicts.read().is_empty()>{lazy_view(RECOVERY_TOOLS, conflict)}</When>
    }
}

/// Shows a notice for each stored value that cannot be read.
#[component]
pub fn UnreadableSaves() -> impl IntoView {
    let app = use_app();
    let draw = move |tools: Option<RecoveryTools>| match tools {
        Some(tools) => (tools.unreadable)(app),
        None => paragraph(t!("storage.unreadable_title")),
    };
    view! { <When test=move || !app.store.read().unreadable().is_empty()>{lazy_view(RECOVERY_TOOLS, draw)}</When> }
}
