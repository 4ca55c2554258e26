use leptos::prelude::*;

use super::export::{copy_button, download_button};
use super::{tab_conflicts, unreadable};
use crate::ui::app::App;
use crate::ui::part::{Part, piece_of};
use crate::ui::widgets::paragraph;

/// What any page may need, and seldom does. It reads every kind of entry, which takes much code.
#[derive(Clone, Copy)]
pub struct RecoveryTools {
    export_button: fn(&'static str) -> AnyView,
    copy_button: fn(&'static str) -> AnyView,
    pub unreadable: fn(App) -> AnyView,
    pub clash: fn(App) -> AnyView,
    pub recover_displaced: fn(App),
}

pub static RECOVERY_TOOLS: Part<RecoveryTools> = part!(
    remedies: RecoveryTools,
    RecoveryTools {
        export_button: download_button,
        copy_button,
        unreadable: unreadable::notices,
        clash: tab_conflicts::latest,
        recover_displaced: tab_conflicts::recover,
    }
);

pub fn export_button(class: &'static str) -> AnyView {
    piece_of(RECOVERY_TOOLS, move |tools| {
        tools.map(|tools| (tools.export_button)(class)).into_any()
    })
}

/// Both ways to take the saves elsewhere, with the one that needs no file first.
pub fn moving_buttons() -> AnyView {
    piece_of(RECOVERY_TOOLS, |tools| match tools {
        Some(tools) => vec![(tools.copy_button)("primary"), (tools.export_button)("")].into_any(),
        None => paragraph(t!("part.failed_text")),
    })
}

pub fn backup_advice(chapter: u8) -> AnyView {
    view! {
        <div class="notice advice">
            {paragraph(t!("saves.chapter_done", chapter = chapter))} {export_button("")}
        </div>
    }
    .into_any()
}
