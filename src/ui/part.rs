//! Code splitting. A *part* is a piece of the program that is downloaded when it is first needed.
//! `docs/development.md` says how a release is split.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::App;
use super::route;
use super::widgets::{Button, Link, Page, live, paragraph};
use crate::platform::page;

/// Draws the page at a path, which is given as its segments. `None` if there is no such page.
pub type Pages = fn(App, &[&str]) -> Option<AnyView>;

/// Downloads a part of the program, and gives the value that it exports, or `None` if the download
/// fails. The future is ready at once if the part has been downloaded before.
pub type Part<T = Pages> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

/// Declares a [`Part`] that exports `$export`. Code that only `$export` uses goes into a file
/// called `$name`. To export a second value from the same file, write `$name / $entry`, where
/// `$entry` is a new function name.
macro_rules! part {
    ($name:ident, $export:expr) => {
        part!($name: $crate::ui::part::Pages, $export)
    };
    ($name:ident: $type:ty, $export:expr) => {
        part!($name / $name: $type, $export)
    };
    ($name:ident / $entry:ident: $type:ty, $export:expr) => {{
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $entry() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($export)
        }
        // A debug build is not split.
        #[cfg(debug_assertions)]
        async fn $entry() -> Result<$type, ()> {
            Ok($export)
        }
        || Box::pin(async { $entry().await.ok() })
    }};
}

/// The value that `part` exports, if the part has already been downloaded.
pub fn if_loaded<T>(part: Part<T>) -> Option<T> {
    match part().as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(export) => export,
        Poll::Pending => None,
    }
}

/// Starts to download a part that will soon be needed.
pub fn fetch_ahead<T: 'static>(part: Part<T>) {
    spawn_local(async move { _ = part().await });
}

/// A bar that `public/fetching.js` fills as downloads come in. It shows only if they take a while.
pub fn download_progress() -> AnyView {
    view! { <progress class="download" aria-label=t!("part.waiting")></progress> }.into_any()
}

/// A view that shows only progress until `part` has been downloaded. `draw` then gets the part's export, or
/// `None` if the download failed.
pub fn lazy_view<T: Copy + Send + Sync + 'static>(
    part: Part<T>,
    draw: impl Fn(Option<T>) -> AnyView + Send + 'static,
) -> AnyView {
    let outcome = RwSignal::new(None);
    spawn_local(async move { _ = outcome.try_set(Some(part().await)) });
    live(move || outcome.get().map_or_else(download_progress, |export| untrack(|| draw(export))))
}

/// The part's page at `path`, or a loading page until the part has been downloaded.
pub fn lazy_page(app: App, part: Part, path: &[&str]) -> Option<AnyView> {
    lazy_page_with(app, part, |pages| pages(app, path))
}

/// The page that `draw` makes from the export of `part`. If the part has yet to be downloaded, this
/// gives a loading page, and rebuilds the app's page when the part arrives.
pub fn lazy_page_with<T: 'static>(
    app: App,
    part: Part<T>,
    draw: impl FnOnce(T) -> Option<AnyView>,
) -> Option<AnyView> {
    let mut fetch = part();
    if let Poll::Ready(export) = fetch.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return export.map_or_else(|| Some(failure_page(app)), draw);
    }
    let has_failed = RwSignal::new(false);
    spawn_local(async move {
        let has_loaded = fetch.await.is_some();
        // `try_set` gives its value back if the player has left this page in the meantime.
        if has_failed.try_set(!has_loaded).is_none() && has_loaded {
            app.rebuild();
        }
    });
    Some(live(move || if has_failed.get() { failure_page(app) } else { loading_page(app) }))
}

/// The loading page. It names no game, since the app may be disguised as meeting notes (see
/// `boss_key`). The style sheet shows the `overdue` block only after a delay.
fn loading_page(app: App) -> AnyView {
    view! {
        <main class="waiting" translate="no">
            <h1>{t!("part.waiting")}</h1>
            {download_progress()}
            <div class="overdue">{paragraph(t!("part.slow"))} {retry_buttons(app)}</div>
        </main>
    }
    .into_any()
}

fn failure_page(app: App) -> AnyView {
    view! {
        <Page title=t!("part.failed") back=route::HOME>{paragraph(t!("part.failed_text"))} {retry_buttons(app)}</Page>
    }
    .into_any()
}

fn retry_buttons(app: App) -> AnyView {
    // A reload also fetches a newer release, but would lose anything that is not yet saved.
    let retry =
        move || if app.store.read().has_unsaved_values() { app.rebuild() } else { page::reload() };
    view! {
        <Button label=t!("part.retry") class="primary" on_click=retry />
        <Link href=route::HOME label=t!("nav.home") />
    }
    .into_any()
}
