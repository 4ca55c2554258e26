//! The offer of a game's tutorial, its header, and the panel at its end.

use leptos::prelude::*;

use super::signals::TutorialSignals;
use super::{PromptLine, TableSignals, replay_button};
use crate::save::SeenTutorials;
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::widgets::{Button, Link, When, heading, paragraph};

pub fn tutorial_href(slug: &str) -> String {
    format!("#/{slug}/learn")
}

/// Records that the game's tutorial has been started or declined, so that it is not offered again.
pub(super) fn mark_tutorial_seen(app: App, slug: &str) {
    app.update_saved(SeenTutorials::KEY, |tutorials: &mut SeenTutorials| {
        tutorials.games.retain(|other| other != slug);
        tutorials.games.push(slug.to_owned());
    });
}

/// Offers the tutorial at the top of a local set-up screen, unless the player has played the game
/// (`is_known`) or has already answered the offer.
pub fn tutorial_offer(app: App, slug: &'static str, is_known: bool) -> AnyView {
    let seen = app.load::<SeenTutorials>(SeenTutorials::KEY).unwrap_or_default().games;
    let is_open = RwSignal::new(
        !is_known && app.connection().is_none() && seen.iter().all(|seen_slug| seen_slug != slug),
    );
    let decline = move || {
        mark_tutorial_seen(app, slug);
        is_open.set(false);
    };
    view! {
        <When test=is_open>
            <div class="notice advice" data-testid="lesson-offer">
                {heading(t!("lesson.offer", game = GameDescriptor::name_of(slug)))}
                {paragraph(t!("lesson.offer_text"))}
                <div class="actions">
                    <Button label=t!("lesson.decline") on_click=decline />
                    <Link href=tutorial_href(slug) label=t!("lesson.start") class="button primary" />
                </div>
            </div>
        </When>
    }
    .into_any()
}

/// The progress bar and the skip link, for the table's header.
pub(super) fn tutorial_header(tutorial: TutorialSignals) -> AnyView {
    view! {
        <div class="progress" style=("--done", move || tutorial.status.get().percent_done.to_string())></div>
        <Link href=format!("#/{}", tutorial.slug) label=t!("lesson.skip") class="button quiet" />
    }
    .into_any()
}

/// The panel that replaces the result at the end of a tutorial. `None` outside a tutorial.
pub fn tutorial_end_panel(signals: TableSignals, last_tip: String) -> Option<AnyView> {
    let TutorialSignals { slug, .. } = signals.tutorial?;
    let panel = view! {
        <div class="result" data-testid="result" data-passed="true">
            <PromptLine text=t!("lesson.done") />
            <div class="notes tall" tabindex="0">{paragraph(last_tip)}</div>
            <div class="actions">
                {replay_button(signals)}
                <Link href=format!("#/{slug}") label=t!("lesson.onward") class="button primary" />
            </div>
        </div>
    };
    Some(panel.into_any())
}
