//! Chooses the page for an address.

use leptos::prelude::*;

use super::{about, friends, home, settings};
use crate::games::AllGames;
use crate::platform::{self, page};
use crate::save::link::address;
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::games::{DailyPages, ScreensList};
use crate::ui::part::{Part, lazy_page};
use crate::ui::widgets::missing_page;
use crate::ui::{history, install, online, saves};

/// The kind of page that an address leads to.
enum Route<'a> {
    Home,
    Settings,
    About,
    Saves,
    Friends,
    History,
    Install,
    /// A page of an online table, with all the segments of its path.
    Online(Vec<&'a str>),
    /// One of a game's pages, which may be a page of its daily challenge.
    Game {
        game: &'static GameDescriptor,
        pages: Part,
        /// The path after its first segment, which `pages` interprets.
        rest: Vec<&'a str>,
    },
    Unknown,
}

impl<'a> Route<'a> {
    fn parse(path: &'a str) -> Self {
        let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        match segments.as_slice() {
            [] => Self::Home,
            ["settings"] => Self::Settings,
            ["about"] => Self::About,
            ["saves"] => Self::Saves,
            ["friends"] => Self::Friends,
            ["history"] => Self::History,
            ["install"] => Self::Install,
            ["daily", rest @ ..] => match AllGames::daily_pages() {
                Some(DailyPages { game, pages }) => Self::Game { game, pages, rest: rest.to_vec() },
                None => Self::Unknown,
            },
            ["online" | "join", ..] => Self::Online(segments),
            [slug, rest @ ..] => match GameDescriptor::by_slug(slug) {
                Some(game) => Self::Game { game, pages: game.pages, rest: rest.to_vec() },
                None => Self::Unknown,
            },
        }
    }
}

/// Draws the page at the address `hash`, after clearing up what belonged to any other kind of page.
pub fn page_at(app: App, hash: &str) -> AnyView {
    let path = address::tidy(hash);
    let route = Route::parse(&path);
    page::set_root_attribute(
        "data-world",
        match &route {
            Route::Game { game, .. } => game.slug,
            _ => "shell",
        },
    );
    if !matches!(route, Route::Home) {
        platform::home::close();
    }
    if !matches!(route, Route::Saves) {
        app.last_import.set(None);
    }
    if !matches!(route, Route::Online(_)) {
        app.leave_online_page();
    }
    match route {
        Route::Home => Some(home::open(app)),
        Route::Settings => Some(settings::SettingsPage().into_any()),
        Route::About => Some(about::About().into_any()),
        Route::Saves => lazy_page(app, saves::PAGES, &[]),
        Route::Friends => lazy_page(app, friends::PAGES, &[]),
        Route::History => lazy_page(app, history::PAGES, &[]),
        Route::Install => Some(install::InstallPage().into_any()),
        Route::Online(path) => lazy_page(app, online::PAGES, &path),
        Route::Game { pages, rest, .. } => lazy_page(app, pages, &rest),
        Route::Unknown => None,
    }
    .unwrap_or_else(|| missing_page(t!("missing.address")))
}
