//! From an address to its page.

use leptos::prelude::*;

use super::{about, home, settings};
use crate::platform::{self, page};
use crate::save::link::address;
use crate::ui::app::App;
use crate::ui::entry::GameEntry;
use crate::ui::part::page_of;
use crate::ui::widgets::missing_page;
use crate::ui::{games, history, install, online, saves};

enum Route<'a> {
    Home,
    Settings,
    About,
    Saves,
    History,
    Install,
    /// With the rest of the path.
    Daily(Vec<&'a str>),
    /// With the whole path.
    Online(Vec<&'a str>),
    /// A game, and the rest of the path for it to read.
    Game(&'static GameEntry, Vec<&'a str>),
    Unknown,
}

impl<'a> Route<'a> {
    fn parse(path: &'a str) -> Self {
        let steps: Vec<&str> = path.split('/').filter(|step| !step.is_empty()).collect();
        match steps.as_slice() {
            [] => Self::Home,
            ["settings"] => Self::Settings,
            ["about"] => Self::About,
            ["saves"] => Self::Saves,
            ["history"] => Self::History,
            ["install"] => Self::Install,
            ["daily", rest @ ..] => Self::Daily(rest.to_vec()),
            ["online" | "join", ..] => Self::Online(steps),
            [slug, rest @ ..] => {
                let game = GameEntry::named(slug);
                game.map_or(Self::Unknown, |game| Self::Game(game, rest.to_vec()))
            }
        }
    }
}

pub fn page_at(app: App, hash: &str) -> AnyView {
    let path = address::tidy(hash);
    let route = Route::parse(&path);
    page::set_root_attribute(
        "data-world",
        match &route {
            Route::Game(game, _) => game.slug,
            Route::Daily(_) => games::DAILY.0.slug,
            _ => "shell",
        },
    );
    if !matches!(route, Route::Home) {
        platform::home::close();
    }
    if !matches!(route, Route::Saves) {
        app.imported.set(None);
    }
    if !matches!(route, Route::Online(_)) {
        app.look_away();
    }
    match route {
        Route::Home => Some(home::open(app)),
        Route::Settings => Some(settings::SettingsPage().into_any()),
        Route::About => Some(about::About().into_any()),
        Route::Saves => page_of(app, saves::PAGES, &[]),
        Route::History => page_of(app, history::PAGES, &[]),
        Route::Install => Some(install::InstallPage().into_any()),
        Route::Daily(rest) => page_of(app, games::DAILY.1, &rest),
        Route::Online(path) => page_of(app, online::PAGES, &path),
        Route::Game(game, rest) => page_of(app, game.pages, &rest),
        Route::Unknown => None,
    }
    .unwrap_or_else(|| missing_page(t!("missing.address")))
}
