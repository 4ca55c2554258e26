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

/// Gives a part's pages, at once if it has been fetched before. `None` if that fails.
pub type Part = fn() -> Pin<Box<dyn Future<Output = Option<Pages>>>>;

/// A [`Part`] in the file called `$name`, which holds all that only its `$pages` use.
macro_rules! part {
    ($name:ident, $pages:expr) => {{
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$crate::ui::part::Pages, wasm_split_helpers::SplitLoaderError> {
            Ok($pages)
        }
        || Box::pin(async { $name().await.ok() })
    }};
}

/// The part's page at `path`, or a stand-in until the part has come.
pub fn page_of(app: App, part: Part, path: &[&str]) -> Option<AnyView> {
    let mut fetch = part();
    if let Poll::Ready(pages) = fetch.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return pages.map_or_else(|| Some(failure(app)), |pages| pages(app, path));
    }
    let has_failed = RwSignal::new(false);
    spawn_local(async move {
        let has_come = fetch.await.is_some();
        // The signal is gone if the player has moved on meanwhile.
        if has_failed.try_set(!has_come).is_none() && has_come {
            app.rebuild();
        }
    });
    Some(live(move || if has_failed.get() { failure(app) } else { waiting() }))
}

/// It names no game, since the boss key may be down.
fn waiting() -> AnyView {
    view! { <main class="waiting"><h1>{t!("part.waiting")}</h1></main> }.into_any()
}

fn failure(app: App) -> AnyView {
    // A reload also brings a newer release, but would lose what the storage has refused.
    let retry = move || if app.store.read().is_behind() { app.rebuild() } else { page::reload() };
    view! {
        <Page title=t!("part.failed") back=route::HOME>
            {paragraph(t!("part.failed_text"))}
            <Button label=t!("part.retry") class="primary" on_click=retry />
            <Link href=route::HOME label=t!("nav.home") />
        </Page>
    }
    .into_any()
}
