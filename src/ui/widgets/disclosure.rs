//! Content that stays out of the way until it is asked for.

use leptos::prelude::*;

use super::{When, icon, span};

/// A button that shows and hides `content`. Hidden content is not in the document.
pub fn disclosure(label: String, content: impl Into<ViewFn>) -> AnyView {
    draw(label, content.into())
}

fn draw(label: String, content: ViewFn) -> AnyView {
    let is_open = RwSignal::new(false);
    view! {
        <button
            type="button"
            class="button discloses"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())
        >
            {span("label", label)}
            {icon("back")}
        </button>
        <When test=is_open>{content.run()}</When>
    }
    .into_any()
}
