//! The code for exporting and repairing saves, which is downloaded only when it is first needed.

use leptos::prelude::*;

use super::export::{copy_button, download_button};
use super::{tab_conflicts, unreadable};
use crate::ui::app::App;
use crate::ui::part::{Part, lazy_view};
use crate::ui::widgets::paragraph;

/// The functions in that download. Any page may need them but seldom does, and they are large
/// because they read every type of entry (value in the browser's storage).
#[derive(Clone, Copy)]
pub struct RecoveryTools {
    export_button: fn(&'static str) -> AnyView,
    copy_button: fn(&'static str) -> AnyView,
    /// Draws the notices about entries that cannot be read.
    pub unreadable: fn(App) -> AnyView,
    /// Draws the notice about the latest conflict between two tabs.
    pub conflict: fn(App) -> AnyView,
    /// Stores what this tab could not save before another tab wrote to the same key.
    pub recover_displaced: fn(App),
}

pub static RECOVERY_TOOLS: Part<RecoveryTools> = part!(
    remedies: RecoveryTools,
    RecoveryTools {
        export_button: download_button,
        copy_button,
        unreadable: unreadable::notices,
        conflict: tab_conflicts::latest,
        recover_displaced: tab_conflicts::recover,
    }
);

/// The button that downloads a backup, with the CSS class `class`.
pub fn export_button(class: &'static str) -> AnyView {
    lazy_view(RECOVERY_TOOLS, move |tools| {
        tools.map(|tools| (tools.export_button)(class)).into_any()
    })
}

/// The two buttons for moving progress to another browser: copy as text, and download a file.
pub fn moving_buttons() -> AnyView {
    lazy_view(RECOVERY_TOOLS, |tools| match tools {
        Some(tools) => vec![(tools.copy_button)("primary"), (tools.export_button)("")].into_any(),
        None => paragraph(t!("part.failed_text")),
    })
}

/// Suggests a backup after a Take Time team has finished `chapter` (a group of four puzzles).
pub fn backup_advice(chapter: u8) -> AnyView {
    view! {
        <div class="notice advice">
            {paragraph(t!("saves.chapter_done", chapter = chapter))} {export_button("")}
        </div>
    }
    .into_any()
}
