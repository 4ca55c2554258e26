//! Screens that are fetched when first opened. `docs/development.md` says how the page is cut.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::App;
use super::route;
use super::widgets::{Button, Link, Page, live, paragraph};
use crate::platform::page;

/// The page at the rest of an address, if there is one.
pub type Pages = fn(App, &[&str]) -> Option<AnyView>;

/// Gives what a part offers, at once if it has been fetched before. `None` if that fails.
pub type Part<T = Pages> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

/// A [`Part`] in the file called `$name`, which holds all that only its `$offer` uses. A second
/// offer in the same file is `$name / $entry`.
macro_rules! part {
    ($name:ident, $offer:expr) => {
        part!($name: $crate::ui::part::Pages, $offer)
    };
    ($name:ident: $type:ty, $offer:expr) => {
        part!($name / $name: $type, $offer)
    };
    ($name:ident / $entry:ident: $type:ty, $offer:expr) => {{
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $entry() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($offer)
        }
        // A draft is not cut.
        #[cfg(debug_assertions)]
        async fn $entry() -> Result<$type, ()> {
            Ok($offer)
        }
        || Box::pin(async { $entry().await.ok() })
    }};
}

/// What `part` offers, if it has come already.
pub fn at_hand<T>(part: Part<T>) -> Option<T> {
    match part().as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(offer) => offer,
        Poll::Pending => None,
    }
}

/// A piece of a page, which is drawn once `part` has come or failed to.
pub fn piece_of<T: Copy + Send + Sync + 'static>(
    part: Part<T>,
    draw: impl Fn(Option<T>) -> AnyView + Send + 'static,
) -> AnyView {
    let outcome = RwSignal::new(None);
    spawn_local(async move { _ = outcome.try_set(Some(part().await)) });
    live(move || outcome.get().map(|offer| untrack(|| draw(offer))).into_any())
}

/// The part's page at `path`, or a stand-in until the part has come.
pub fn page_of(app: App, part: Part, path: &[&str]) -> Option<AnyView> {
    page_with(app, part, |pages| pages(app, path))
}

/// The page that `draw` makes with what `part` offers, or a stand-in until the part has come.
pub fn page_with<T: 'static>(
    app: App,
    part: Part<T>,
    draw: impl FnOnce(T) -> Option<AnyView>,
) -> Option<AnyView> {
    let mut fetch = part();
    if let Poll::Ready(offer) = fetch.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return offer.map_or_else(|| Some(failure(app)), draw);
    }
    let has_failed = RwSignal::new(false);
    spawn_local(async move {
        let has_come = fetch.await.is_some();
        // The signal is gone if the player has moved on meanwhile.
        if has_failed.try_set(!has_come).is_none() && has_come {
            app.rebuild();
        }
    });
    Some(live(move || if has_failed.get() { failure(app) } else { waiting(app) }))
}

/// It names no game, since the boss key may be down. The style sheet holds back what is overdue.
fn waiting(app: App) -> AnyView {
    view! {
        <main class="waiting" translate="no">
            <h1>{t!("part.waiting")}</h1>
            <div class="overdue">{paragraph(t!("part.slow"))} {ways_on(app)}</div>
        </main>
    }
    .into_any()
}

fn failure(app: App) -> AnyView {
    view! {
        <Page title=t!("part.failed") back=route::HOME>{paragraph(t!("part.failed_text"))} {ways_on(app)}</Page>
    }
    .into_any()
}

fn ways_on(app: App) -> AnyView {
    // A reload also brings a newer release, but would lose what is not saved.
    let retry =
        move || if app.store.read().has_unsaved_values() { app.rebuild() } else { page::reload() };
    view! {
        <Button label=t!("part.retry") class="primary" on_click=retry />
        <Link href=route::HOME label=t!("nav.home") />
    }
    .into_any()
}
