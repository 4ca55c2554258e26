//! The ways into a game's tutorial, and out of it.

use leptos::prelude::*;

use super::seating::Coach;
use super::{PromptLine, Seating, replay_button};
use crate::save::SeenTutorials;
use crate::ui::app::App;
use crate::ui::entry::GameEntry;
use crate::ui::widgets::{Button, Link, When, heading, paragraph};

pub fn tutorial_href(slug: &str) -> String {
    format!("#/{slug}/learn")
}

pub(super) fn settle(app: App, slug: &str) {
    app.amend(SeenTutorials::KEY, |tutorials: &mut SeenTutorials| {
        tutorials.games.retain(|other| other != slug);
        tutorials.games.push(slug.to_owned());
    });
}

/// For the top of a set-up screen, until the game `is_known` or the offer has been answered.
pub fn tutorial_offer(app: App, slug: &'static str, is_known: bool) -> AnyView {
    let settled = app.load::<SeenTutorials>(SeenTutorials::KEY).unwrap_or_default().games;
    let is_open = RwSignal::new(
        !is_known && app.connection().is_none() && settled.iter().all(|it| it != slug),
    );
    let decline = move || {
        settle(app, slug);
        is_open.set(false);
    };
    view! {
        <When test=is_open>
            <div class="notice advice" data-testid="lesson-offer">
                {heading(t!("lesson.offer", game = GameEntry::name_of(slug)))}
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

/// In a table's header, in place of the log and the menu.
pub(super) fn way_out(coach: Coach) -> AnyView {
    view! {
        <div class="progress" style=("--done", move || coach.status.get().percent_done.to_string())></div>
        <Link href=format!("#/{}", coach.slug) label=t!("lesson.skip") class="button quiet" />
    }
    .into_any()
}

/// In place of a result, if the game was a tutorial. `parting` is the last thing to learn.
pub fn graduation(seating: Seating, parting: String) -> Option<AnyView> {
    let Coach { slug, .. } = seating.coach?;
    let panel = view! {
        <div class="result" data-testid="result" data-passed="true">
            <PromptLine text=t!("lesson.done") />
            <div class="notes tall" tabindex="0">{paragraph(parting)}</div>
            <div class="actions">
                {replay_button(seating)}
                <Link href=format!("#/{slug}") label=t!("lesson.onward") class="button primary" />
            </div>
        </div>
    };
    Some(panel.into_any())
}
