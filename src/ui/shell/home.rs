//! What the program adds to the home screen in `index.html`.

use leptos::mount::mount_to;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::games::AllGames;
use crate::platform::{home, page};
use crate::save::Settings;
use crate::ui::app::App;
use crate::ui::entry::GameEntry;
use crate::ui::games::ScreensList;
use crate::ui::install::{HomeFooter, in_app_advice};
use crate::ui::part::{Part, at_hand};
use crate::ui::widgets::{PageNotices, watch};
use crate::ui::{online, text};

static LISTER: Part<fn(App)> = part!(resumes: fn(App), list_resumes);

pub fn open(app: App) -> AnyView {
    page::set_title(&t!("app.name"));
    let words = |key: String| text::message(&key, &[]);
    let lively = || {
        view! { {use_context().map(|PageNotices(draw)| draw(false))} <HomeFooter /> {in_app_advice()} }
            .into_any()
    };
    StoredValue::new_local(mount_to(home::open(&words), lively));
    // The likeliest next tap is on the latest game.
    if let Some(game) = home::latest().split('/').nth(1).and_then(GameEntry::named) {
        spawn_local(async { _ = (game.pages)().await });
    }
    watch(move || {
        app.elsewhere.track();
        untrack(|| refresh_resumes(app));
    });
    ().into_any()
}

/// Brings the list up to date. A device with nothing saved fetches nothing for it.
pub fn refresh_resumes(app: App) {
    if app.store.read_untracked().keys().iter().all(|key| key == Settings::KEY) {
        return home::list("[]");
    }
    match at_hand(LISTER) {
        Some(list) => list(app),
        None => spawn_local(async move { LISTER().await.into_iter().for_each(|list| list(app)) }),
    }
}

fn list_resumes(app: App) {
    let mut latest_first = Vec::new();
    AllGames::unfinished(app)
        .into_iter()
        .chain(online::unfinished(app))
        .for_each(|it| it.file_in(&mut latest_first));
    home::list(&serde_json::to_string(&latest_first).unwrap_or_default());
}
