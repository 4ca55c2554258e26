use leptos::prelude::*;

use crate::ui::app::use_app;
use crate::ui::games::{GAMES, GameEntry};
use crate::ui::route;
use crate::ui::table::resume_list;
use crate::ui::widgets::{Link, Page, heading, span};

#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    let mut unfinished = Vec::new();
    for resume in GAMES.iter().flat_map(|game| (game.unfinished)(app)) {
        resume.file_in(&mut unfinished);
    }
    let tools = view! {
        <Link href=route::SETTINGS label=t!("settings.title") icon="settings" class="button tool" />
    };
    view! {
        <Page title=t!("app.name") subtitle=t!("app.tagline") class="home" tools=tools.into_any()>
            {resume_list(t!("home.continue"), unfinished)}
            {heading(t!("home.games"))}
            <div class="games">{GAMES.into_iter().map(tile).collect_view()}</div>
            <Link href=route::ABOUT label=t!("home.about") class="button quiet" />
        </Page>
    }
}

fn tile(game: &'static GameEntry) -> AnyView {
    let blurb = (game.blurb)();
    view! {
        <div data-world=game.slug>
            <Link href=format!("#/{}", game.slug) label=blurb.name class="tile">
                {span("pitch", blurb.pitch)}
                {span("facts", blurb.facts)}
                <div class="cover" aria-hidden="true">{(game.cover)()}</div>
            </Link>
        </div>
    }
    .into_any()
}
