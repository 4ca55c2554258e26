use leptos::prelude::*;

use super::export::{copier, exporter};
use super::{clashes, notices};
use crate::ui::app::App;
use crate::ui::part::{Part, piece_of};
use crate::ui::widgets::paragraph;

/// What any page may need, and seldom does. It reads every kind of entry, which takes much code.
#[derive(Clone, Copy)]
pub struct Remedies {
    export_button: fn(&'static str) -> AnyView,
    copy_button: fn(&'static str) -> AnyView,
    pub unreadable: fn(App) -> AnyView,
    pub clash: fn(App) -> AnyView,
    pub rescue: fn(App),
}

pub static REMEDIES: Part<Remedies> = part!(
    remedies: Remedies,
    Remedies {
        export_button: exporter,
        copy_button: copier,
        unreadable: notices::unreadable,
        clash: clashes::latest,
        rescue: clashes::bring_back,
    }
);

pub fn export_button(class: &'static str) -> AnyView {
    piece_of(REMEDIES, move |remedies| remedies.map(|it| (it.export_button)(class)).into_any())
}

/// Both ways to take the saves elsewhere, with the one that needs no file first.
pub fn moving_buttons() -> AnyView {
    piece_of(REMEDIES, |remedies| match remedies {
        Some(remedies) => {
            vec![(remedies.copy_button)("primary"), (remedies.export_button)("")].into_any()
        }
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
