use leptos::prelude::*;

use crate::ui::entry::Resume;
use crate::ui::widgets::{Link, heading, span};

/// Saved games under a heading, or nothing if there are none.
pub fn resume_list(title: String, saved: Vec<Resume>) -> AnyView {
    if saved.is_empty() {
        return ().into_any();
    }
    let entry = |Resume { title, detail, href, .. }: Resume| {
        view! { <Link href label=title icon="play" class="resume">{span("detail", detail)}</Link> }
    };
    view! {
        {heading(title)}
        <div class="resumes" translate="no">{saved.into_iter().map(entry).collect_view()}</div>
    }
    .into_any()
}
