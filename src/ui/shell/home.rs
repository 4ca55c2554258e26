//! The home screen. Its markup is in `index.html`, and this adds the notices and the game to continue.

use leptos::mount::mount_to;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::games::AllGames;
use crate::platform::{device, home, page};
use crate::save::{Settings, json};
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::games::ScreensList;
use crate::ui::install::{HomeFooter, in_app_advice};
use crate::ui::online;
use crate::ui::part::{Part, fetch_ahead, if_loaded};
use crate::ui::widgets::{PageNotices, watch};

/// The code that lists the saved games is downloaded separately, since it needs every game's rules.
static LIST_RESUMES: Part<fn(App)> = part!(resumes: fn(App), list_resumes);

/// Shows the home screen. The view is empty, since the screen is outside the tree that Leptos owns.
pub fn open(app: App) -> AnyView {
    page::set_title(&t!("app.name"));

    let dynamic_content = || {
        view! { {use_context().map(|PageNotices(draw)| draw(false))} <HomeFooter /> {in_app_advice()} }
            .into_any()
    };
    StoredValue::new_local(mount_to(home::open(), dynamic_content));
    // Prefetch the screens of the game that was played last, since it is the likeliest next tap.
    if let Some(game) = home::latest().split('/').nth(1).and_then(GameDescriptor::by_slug)
        && !device::saves_data()
    {
        fetch_ahead(game.pages);
    }
    watch(move || {
        app.other_tab_saved.track();
        untrack(|| refresh_resumes(app));
    });
    ().into_any()
}

/// Updates the game that "Continue" leads to. A device with no saves downloads no code for this.
pub fn refresh_resumes(app: App) {
    if app.store.read_untracked().keys().iter().all(|key| key == Settings::KEY) {
        return home::offer("null");
    }
    match if_loaded(LIST_RESUMES) {
        Some(list) => list(app),
        None => spawn_local(async move {
            if let Some(list) = LIST_RESUMES().await {
                list(app);
            }
        }),
    }
}

fn list_resumes(app: App) {
    let resumes = AllGames::unfinished(app).into_iter().chain(online::resumable_tables(app));
    home::offer(&json(&resumes.max_by_key(|resume| resume.played_at)));
}
