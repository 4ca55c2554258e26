use leptos::prelude::*;

use super::signals::{LogExtent, LogLine};
use super::{Seating, badge};
use crate::ui::widgets::{live, paragraph, span};

/// What the viewer has seen happen, latest first.
#[component]
pub fn LogLines(seating: Seating) -> impl IntoView {
    let entry = move |line: LogLine| {
        view! { <li>{badge(seating.lineup.read_value().values(), line.by)} {span("text", line.text)}</li> }
    };
    live(move || {
        let lines = seating.log.run((seating.viewer(), LogExtent::Whole));
        if lines.is_empty() {
            return paragraph(t!("log.empty"));
        }
        view! { <ul class="log">{lines.into_iter().map(entry).collect_view()}</ul> }.into_any()
    })
}

/// Tells screen readers each public move.
#[component]
pub fn Announcer(seating: Seating) -> impl IntoView {
    view! { <p class="unseen" role="status">{move || seating.announcement.get()}</p> }
}
