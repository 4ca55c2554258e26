//! Trouble with storage, which stays on show until it is dealt with.

use leptos::prelude::*;

use super::{Button, Link, When, confirm, heading, live, paragraph};
use crate::platform::page;
use crate::save::{SIZE_LIMIT, Unreadable};
use crate::ui::app::{App, use_app};

#[component]
pub fn StorageWarning() -> impl IntoView {
    let app = use_app();
    view! {
        <When test=move || app.store.read().is_behind()>
            <div class="notice slim" role="alert">{t!("storage.refused")}</div>
        </When>
    }
}

#[component]
pub fn UnreadableSaves() -> impl IntoView {
    let app = use_app();
    live(move || {
        let faults = app.store.read().unreadable();
        faults.into_iter().map(|(key, fault)| notice(app, key, fault)).collect_view().into_any()
    })
}

fn notice(app: App, key: String, fault: Unreadable) -> AnyView {
    let text = app.store.read_untracked().raw(&key).unwrap_or_default();
    let file = format!("tell-time-{}.txt", key.replace(':', "-"));
    let report = t!("storage.unreadable", key = key, cause = cause(fault));
    let ask = move || {
        let key = key.clone();
        let delete = move || {
            app.store.write().remove(&key);
            app.rebuild();
        };
        confirm(app, t!("storage.delete"), t!("storage.delete_cost"), t!("common.delete"), delete);
    };
    view! {
        <div class="notice" role="alert">
            {heading(t!("storage.unreadable_title"))}
            {paragraph(report)}
            <div class="actions">
                <Link href=page::data_url(&text) download=file label=t!("storage.download") />
                <Button label=t!("common.delete") on_click=ask />
            </div>
        </div>
    }
    .into_any()
}

fn cause(fault: Unreadable) -> String {
    match fault {
        Unreadable::TooLarge => t!("storage.too_large", limit = SIZE_LIMIT / 1024),
        Unreadable::CutShort => t!("storage.cut_short"),
        Unreadable::NotJson => t!("storage.not_json"),
        Unreadable::Newer(version) => t!("storage.newer", version = version),
        Unreadable::Misshapen(path) => t!("storage.misshapen", path = path),
        Unreadable::Damaged(damage) => t!("storage.damaged", part = damage.0),
    }
}
