//! The frame round the games: routing, the modal dialog, and the pages that belong to no game.

mod about;
mod friends;
mod home;
mod router;
mod settings;
mod sheet;

use std::cell::Cell;

use leptos::ev;
use leptos::prelude::*;

use super::app::{App, use_app};
use super::preferences::apply_language;
use super::widgets::{PageNotices, live, on_change, renewed, watch};
use super::{install, online, saves, text};
use crate::platform::{device, page, sound};
use crate::save::{Saves, Settings};

/// The root component. It creates the [`App`], and draws the page at the current address.
#[component]
pub fn Shell() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    provide_context(PageNotices(notices));
    APP.set(Some(app));
    text::translate_document();
    listen(app);
    saves::watch_storage(app);
    online::resume_background_work(app);
    watch(move || super::preferences::apply(app.settings.get()));
    let language = move || app.settings.get().language;
    on_change(language, move || apply_language(app));

    let page = renewed(move || {
        let hash = app.hash.get();
        untrack(|| router::page_at(app, &hash))
    });
    view! { {page} <sheet::SheetDialog /> }
}

thread_local! {
    /// Set once the shell is mounted, for callbacks that run outside any component.
    static APP: Cell<Option<App>> = const { Cell::new(None) };
}

pub fn is_mounted() -> bool {
    APP.get().is_some()
}

/// The notices at the top of a page. A page with a match on it (`is_table`) has little room, so it
/// shows only the urgent ones.
fn notices(is_table: bool) -> AnyView {
    let others = || view! { <install::UpdateOffer /> <saves::UnreadableSaves /> };
    let host_notices = use_app().host_notices;
    let hosted =
        live(move || host_notices.get().and_then(|draw| untrack(|| draw.try_run(()))).into_any());
    view! { <saves::StorageWarnings /> {hosted} {(!is_table).then(others)} }.into_any()
}

/// Rebuilds the page, when a language or recovered saves arrive after it was first drawn.
pub fn redraw() {
    if let Some(app) = APP.get() {
        app.rebuild();
    }
}

/// Listens to the window's events for as long as the app is open.
fn listen(app: App) {
    let on = |name: &str, handle: Box<dyn Fn(ev::Event)>| {
        window_event_listener_untyped(name, handle);
    };
    on("hashchange", Box::new(move |_| app.rebuild()));
    on(device::CHANGED, Box::new(move |_| app.device.set(device::DeviceStatus::now())));
    on("pagehide", Box::new(move |_| app.store.write().write_held()));
    on("storage", Box::new(move |_| sync_with_storage(app)));
    on(
        "visibilitychange",
        Box::new(move |_| {
            app.is_hidden.set(page::is_hidden());
            // A tab that was frozen has missed the other tabs' events.
            sync_with_storage(app);
            // The home screen's list of games to continue is stored, and the next visit shows it
            // before this program has loaded.
            if page::is_hidden() {
                home::refresh_resumes(app);
            }
        }),
    );
    on(
        "click",
        Box::new(move |_| {
            if app.settings.get_untracked().sound {
                sound::wake();
            }
        }),
    );
}

/// Retries any write that storage refused, and reloads whatever other tabs have saved.
fn sync_with_storage(app: App) {
    app.store.write().write_held();
    let is_stale = |key: &str| app.store.read_untracked().is_stale(key);
    if is_stale(Settings::KEY) {
        app.load_settings();
    }
    if is_stale(&app.active_save_key.get_value()) {
        app.rebuild();
    } else if !page::is_hidden() {
        app.other_tab_saved.notify();
    }
}
