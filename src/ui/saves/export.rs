use leptos::prelude::*;

use crate::platform::file;
use crate::save::{Backup, Item};
use crate::ui::app::use_app;
use crate::ui::widgets::Button;

pub fn exporter(class: &'static str) -> AnyView {
    let app = use_app();
    let export = move || {
        let items = Item::all(&app.store.read_untracked());
        file::download("tell-time-backup", &Backup::write(&items));
    };
    view! { <Button label=t!("saves.export") icon="download" class on_click=export /> }.into_any()
}
