use leptos::prelude::*;

use crate::save::Language;
use crate::ui::app::use_app;
use crate::ui::entry::GameEntry;
use crate::ui::games::GAMES;
use crate::ui::install::{Footing, in_app_advice};
use crate::ui::table::resume_list;
use crate::ui::widgets::{Link, Page, heading, live, span};
use crate::ui::{online, route, text};

#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    let unfinished = live(move || {
        app.elsewhere.track();
        let mut latest_first = Vec::new();
        let games = GAMES.iter().flat_map(|game| untrack(|| (game.unfinished)(app)));
        for resume in games.chain(untrack(|| online::unfinished(app))) {
            resume.file_in(&mut latest_first);
        }
        resume_list(t!("home.continue"), latest_first)
    });
    let tools = view! {
        <Link href=route::SETTINGS label=t!("settings.title") icon="settings" class="button tool" />
    };
    view! {
        <Page title=t!("app.name") subtitle=t!("app.tagline") class="home" is_still=true tools=tools.into_any()>
            <Footing />
            {in_app_advice()}
            {unfinished}
            {heading(t!("home.games"))}
            <div class="games">{GAMES.iter().copied().map(tile).collect_view()}</div>
            <Link href=route::HISTORY label=t!("history.title") icon="chart" />
            <div class="actions">
                <Link href=route::SAVES label=t!("saves.title") class="button quiet" />
                <Link href=route::ABOUT label=t!("home.about") class="button quiet" />
            </div>
            {(text::language() != Language::En).then(|| span("caption centred", t!("language.by_model")))}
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
