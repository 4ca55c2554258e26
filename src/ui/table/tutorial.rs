//! The offer of a game's tutorial, its header, and the panel at its end.

use leptos::prelude::*;

use super::signals::TutorialSignals;
use super::{PromptLine, TableMode, TableSignals};
use crate::save::SeenTutorials;
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Link, paragraph, span};

/// Records that the game's tutorial has been started, so that it is no longer pressed on the player.
pub(super) fn mark_tutorial_seen(app: App, slug: &str) {
    app.update_saved(SeenTutorials::KEY, |tutorials: &mut SeenTutorials| {
        tutorials.games.retain(|other| other != slug);
        tutorials.games.push(slug.to_owned());
    });
}

/// The link to the game's tutorial. It stands out until the player has opened it or `has_played`.
pub fn tutorial_offer(app: App, slug: &'static str, has_played: bool) -> AnyView {
    let seen = app.load::<SeenTutorials>(SeenTutorials::KEY).unwrap_or_default().games;
    let (href, label) = (route::tutorial(slug), t!("lesson.start"));
    if has_played || seen.iter().any(|seen_slug| seen_slug == slug) {
        return view! { <Link href label class="button quiet" /> }.into_any();
    }
    view! {
        <div data-testid="lesson-offer">
            <Link href label icon="bulb" class="entry">{span("detail", t!("lesson.offer"))}</Link>
        </div>
    }
    .into_any()
}

/// The progress bar and the skip link, for a tutorial's header.
pub fn tutorial_header(mode: TableMode, slug: &str, percent_done: Signal<usize>) -> AnyView {
    view! {
        <div class="progress" style=("--done", move || percent_done.get().to_string())></div>
        <Link href=mode.back_href(route::game(slug)) label=t!("lesson.skip") class="button quiet" />
    }
    .into_any()
}

/// The panel that replaces the result at the end of a tutorial. Its button, labelled `onward`, deals
/// a real game, unless the learner is waiting at an online table. `None` outside a tutorial.
pub fn tutorial_end_panel(signals: TableSignals, tip: String, onward: String) -> Option<AnyView> {
    let TutorialSignals { slug, .. } = signals.tutorial?;
    let (href, label) = match signals.mode.waiting_lobby_href() {
        Some(href) => (href, t!("lesson.to_lobby")),
        None => (route::next_game(slug), onward),
    };
    let panel = view! {
        <div class="result brief" data-testid="result" data-passed="true">
            <PromptLine text=t!("lesson.done") />
            <div class="notes tall" tabindex="0">{paragraph(tip)}</div>
            <Link href label class="button primary" />
        </div>
    };
    Some(panel.into_any())
}
