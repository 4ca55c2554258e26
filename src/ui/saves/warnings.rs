//! Watches for trouble with the saves. What could not be saved is tried again, guarded, and spoken
//! of on every page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::recovery_tools::{RECOVERY_TOOLS, RecoveryTools, export_button};
use crate::platform::{page, timer};
use crate::ui::app::{App, Clash, use_app};
use crate::ui::part::piece_of;
use crate::ui::widgets::{When, paragraph, watch};

/// No event says that storage has room again, so it is tried this often, in milliseconds.
const RETRY_MS: u32 = 1000;
/// How long another tab's write may take to show in this one.
const SETTLING_MS: u32 = 3000;
/// How long the word on a move that was not made stays.
const OVERTAKEN_NOTICE_MS: u32 = 8000;

/// For as long as the app is open.
pub fn look_after(app: App) {
    let is_only_copy =
        |clash: &Clash| matches!(clash, Clash::Diverged(entry) if !entry.is_campaign());
    watch(move || {
        let store = app.store.read();
        page::warn_on_leaving(
            store.holds_anything() || app.clashes.read().iter().any(is_only_copy),
        );
        if store.is_behind() {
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
        if app.clashes.read().contains(&Clash::Overtaken) {
            let forget =
                move || app.clashes.write().retain(|clash| !matches!(clash, Clash::Overtaken));
            timer::after(OVERTAKEN_NOTICE_MS, Box::new(forget));
        }
    });
}

#[component]
pub fn StorageWarnings() -> impl IntoView {
    let app = use_app();
    let clash =
        move |tools: Option<RecoveryTools>| tools.map(|tools| (tools.clash)(app)).into_any();
    view! {
        <When test=move || app.store.read().is_behind()>
            <div class="notice slim" role="alert" translate="no">
                {paragraph(t!("storage.refused"))} {export_button("")}
            </div>
        </When>
        <When test=move || !app.clashes.read().is_empty()>{piece_of(RECOVERY_TOOLS, clash)}</When>
    }
}

#[component]
pub fn UnreadableSaves() -> impl IntoView {
    let app = use_app();
    let draw = move |tools: Option<RecoveryTools>| match tools {
        Some(tools) => (tools.unreadable)(app),
        None => paragraph(t!("storage.unreadable_title")),
    };
    view! { <When test=move || !app.store.read().unreadable().is_empty()>{piece_of(RECOVERY_TOOLS, draw)}</When> }
}
