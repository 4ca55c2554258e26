//! The frame round the games: routing, the sheet, and the pages that belong to no game.

mod about;
mod home;
mod settings;
mod sheet;

use std::cell::Cell;

use leptos::ev;
use leptos::prelude::*;

use super::app::App;
use super::part::page_of;
use super::route::Route;
use super::widgets::{missing_page, on_change, renewed, watch};
use super::{history, install, online, saves, text};
use crate::platform::{device, page, sound};
use crate::save::Settings;

#[component]
pub fn Shell() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    APP.set(Some(app));
    text::label_document();
    listen(app);
    saves::look_after(app);
    watch(move || super::preferences::apply(app.settings.get()));
    let language = move || app.settings.get().language;
    on_change(language, move || speak(app));

    let page = renewed(move || {
        let hash = app.hash.get();
        untrack(|| page_at(app, &hash))
    });
    view! { {page} <sheet::SheetHost /> }
}

thread_local! {
    static APP: Cell<Option<App>> = const { Cell::new(None) };
}

/// Builds the page again, in a language that has come late.
pub fn redraw() {
    APP.get().into_iter().for_each(App::rebuild);
}

/// Turns to the language in the settings. Meanwhile the page can say that it is on its way.
fn speak(app: App) {
    text::speak(app.settings.get_untracked().language, Box::new(redraw));
    if text::is_fetching() {
        app.rebuild();
    }
}

fn page_at(app: App, hash: &str) -> AnyView {
    let route = Route::parse(hash);
    page::set_root_attribute(
        "data-world",
        match &route {
            Route::Game(game, _) => game.slug,
            _ => "shell",
        },
    );
    if !matches!(route, Route::Saves) {
        app.imported.set(None);
    }
    if !matches!(route, Route::Online(_)) {
        app.go_offline();
    }
    match route {
        Route::Home => Some(home::Home().into_any()),
        Route::Settings => Some(settings::SettingsPage().into_any()),
        Route::About => Some(about::About().into_any()),
        Route::Saves => page_of(app, saves::PAGES, &[]),
        Route::History => page_of(app, history::PAGES, &[]),
        Route::Install => Some(install::InstallPage().into_any()),
        Route::Online(path) => page_of(app, online::PAGES, &path),
        Route::Game(game, rest) => page_of(app, game.pages, &rest),
        Route::Unknown => None,
    }
    .unwrap_or_else(|| missing_page(t!("missing.address")))
}

/// Follows the browser for as long as the page is open.
fn listen(app: App) {
    let on = |name: &str, handle: Box<dyn Fn(ev::Event)>| {
        window_event_listener_untyped(name, handle);
    };
    on("hashchange", Box::new(move |_| app.rebuild()));
    on(device::CHANGED, Box::new(move |_| app.device.set(device::Status::now())));
    on("resize", Box::new(move |_| app.is_wide.set(page::is_wide())));
    on("pagehide", Box::new(move |_| app.store.write().write_held()));
    on("storage", Box::new(move |_| catch_up(app)));
    on(
        "visibilitychange",
        Box::new(move |_| {
            app.is_hidden.set(page::is_hidden());
            // A tab that was frozen has missed the other tabs' events.
            catch_up(app);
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

/// Takes in what other tabs have saved.
fn catch_up(app: App) {
    app.store.write().write_held();
    let is_stale = |key: &str| app.store.read_untracked().is_stale(key);
    if is_stale(Settings::KEY) {
        app.load_settings();
    }
    if is_stale(&app.followed.get_value()) {
        app.rebuild();
    } else if !page::is_hidden() {
        app.elsewhere.notify();
    }
}
