//! Watches for trouble with the saves. What could not be saved is tried again, guarded, and spoken
//! of on every page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::remedies::{REMEDIES, Remedies, export_button};
use crate::platform::{page, timer};
use crate::ui::app::{App, Clash, use_app};
use crate::ui::part::piece_of;
use crate::ui::widgets::{When, paragraph, watch};

/// No event says that storage has room again, so it is tried this often, in milliseconds.
const RETRY: u32 = 1000;
/// How long another tab's write may take to show in this one.
const SETTLING: u32 = 3000;
/// How long the word on a move that was not made stays.
const GLIMPSE: u32 = 8000;

/// For as long as the app is open.
pub fn look_after(app: App) {
    let is_only_copy = |it: &Clash| matches!(it, Clash::Diverged(item) if !item.is_campaign());
    watch(move || {
        let store = app.store.read();
        page::warn_on_leaving(
            store.holds_anything() || app.clashes.read().iter().any(is_only_copy),
        );
        if store.is_behind() {
            timer::after(RETRY, Box::new(move || app.store.write().write_held()));
        } else if store.is_unsettled() {
            timer::after(SETTLING, Box::new(move || app.store.write().settle()));
        }
        if store.has_displaced() {
            spawn_local(async move {
                let remedies =
                    REMEDIES().await.filter(|_| app.store.read_untracked().has_displaced());
                remedies.into_iter().for_each(|it| (it.rescue)(app));
            });
        }
    });
    watch(move || {
        if app.clashes.read().contains(&Clash::Overtaken) {
            let forget = move || app.clashes.write().retain(|it| !matches!(it, Clash::Overtaken));
            timer::after(GLIMPSE, Box::new(forget));
        }
    });
}

#[component]
pub fn StorageWarnings() -> impl IntoView {
    let app = use_app();
    let clash = move |remedies: Option<Remedies>| remedies.map(|it| (it.clash)(app)).into_any();
    view! {
        <When test=move || app.store.read().is_behind()>
            <div class="notice slim" role="alert" translate="no">
                {paragraph(t!("storage.refused"))} {export_button("")}
            </div>
        </When>
        <When test=move || !app.clashes.read().is_empty()>{piece_of(REMEDIES, clash)}</When>
    }
}

#[component]
pub fn UnreadableSaves() -> impl IntoView {
    let app = use_app();
    let draw = move |remedies: Option<Remedies>| match remedies {
        Some(remedies) => (remedies.unreadable)(app),
        None => paragraph(t!("storage.unreadable_title")),
    };
    view! { <When test=move || !app.store.read().unreadable().is_empty()>{piece_of(REMEDIES, draw)}</When> }
}
