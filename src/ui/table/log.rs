//! The log of a match's events, on screen and for screen readers.

use leptos::prelude::*;

use super::signals::{LogExtent, LogLine};
use super::{TableSignals, badge};
use crate::ui::widgets::{live, paragraph, span};

/// Lists the events seen by the player whose view is on screen, latest first.
#[component]
pub fn LogLines(signals: TableSignals, extent: LogExtent) -> impl IntoView {
    let entry = move |line: LogLine| {
        view! { <li>{badge(signals.lineup.read_value().values(), line.by)} {span("text", line.text)}</li> }
    };
    live(move || {
        let lines = signals.log.run((signals.viewer(), extent));
        if lines.is_empty() {
            return paragraph(t!("log.empty"));
        }
        view! { <ul class="log">{lines.into_iter().map(entry).collect_view()}</ul> }.into_any()
    })
}

/// An invisible live region, from which screen readers read out each move.
#[component]
pub fn Announcer(signals: TableSignals) -> impl IntoView {
    view! { <p class="unseen" role="status">{move || signals.announcement.get()}</p> }
}
