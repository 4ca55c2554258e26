//! The About page: credits, supported browsers, and what happens to the player's data.

use leptos::prelude::*;

use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::widgets::{Page, heading, paragraph, paragraphs};

#[component]
pub fn About() -> impl IntoView {
    view! {
        <Page title=t!("about.title") back=route::HOME is_translatable=true>
            <div class="panel prose">
                {paragraph(t!("about.unofficial"))}
                {heading(t!("about.makers"))}
                {paragraphs(GameDescriptor::all().map(|game| (game.summary)().credit).collect())}
                {paragraph(t!("about.font"))}
                {heading(t!("about.browsers"))}
                {paragraph(t!("about.browsers_text"))}
                {heading(t!("about.data"))}
                {paragraph(t!("about.data_text"))}
            </div>
        </Page>
    }
}
