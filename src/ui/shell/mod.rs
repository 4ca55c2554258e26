//! The frame round the games: routing, the sheet, and the pages that belong to no game.

mod about;
mod home;
mod settings;
mod sheet;

use leptos::ev;
use leptos::prelude::*;

use super::app::App;
use super::route::Route;
use super::widgets::{live, missing_page, watch};
use crate::platform::{page, sound};
use crate::save::{KEY_PREFIX, Settings};

#[component]
pub fn Shell() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    listen(app);
    watch(move || super::preferences::apply(app.settings.get()));

    let page = live(move || {
        let hash = app.hash.get();
        untrack(|| page_at(app, &hash))
    });
    view! { {page} <sheet::SheetHost /> }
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
    match route {
        Route::Home => Some(home::Home().into_any()),
        Route::Settings => Some(settings::SettingsPage().into_any()),
        Route::About => Some(about::About().into_any()),
        Route::Game(game, rest) => (game.page)(app, &rest),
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
    on("visibilitychange", Box::new(move |_| app.is_hidden.set(page::is_hidden())));
    on(
        "click",
        Box::new(move |_| {
            if app.settings.get_untracked().sound {
                sound::wake();
            }
        }),
    );
    on(
        "storage",
        Box::new(move |event| {
            let key = wasm_bindgen::JsCast::unchecked_into::<ev::StorageEvent>(event).key();
            let concerns = |wanted: &str| {
                key.as_ref().is_none_or(|key| key.strip_prefix(KEY_PREFIX) == Some(wanted))
            };
            if concerns(Settings::KEY) {
                app.settings.set(app.load(Settings::KEY).unwrap_or_default());
            }
            if concerns(&app.followed.get_value()) {
                app.rebuild();
            }
        }),
    );
}
