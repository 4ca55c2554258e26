//! Lists of saved games that can be resumed.

use leptos::prelude::*;

use crate::ui::entry::ResumeLink;
use crate::ui::widgets::{Link, heading, span};

/// Saved games under a heading, or nothing if there are none.
pub fn resume_list(title: String, saved: Vec<ResumeLink>) -> AnyView {
    resume_list_with_tools(title, saved.into_iter().map(|resume| (resume, None)).collect())
}

/// [`resume_list`], in which each game may have a button beside it.
pub fn resume_list_with_tools(title: String, saved: Vec<(ResumeLink, Option<AnyView>)>) -> AnyView {
    if saved.is_empty() {
        return ().into_any();
    }

    let entry = |(ResumeLink { title, detail, href, .. }, tool): (ResumeLink, Option<AnyView>)| {
        let link = view! { <Link href label=title icon="play" class="resume">{span("detail", detail)}</Link> };
        match tool {
            Some(tool) => view! { <div class="with-tool">{link} {tool}</div> }.into_any(),
            None => link.into_any(),
        }
    };
    view! {
        {heading(title)}
        <div class="resumes" translate="no">{saved.into_iter().map(entry).collect_view()}</div>
    }
    .into_any()
}
