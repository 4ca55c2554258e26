//! The notices about entries (values in the browser's storage) that cannot be read. Each notice
//! stays until the player restores or deletes its entry.

use leptos::prelude::*;

use super::words;
use crate::platform::file;
use crate::save::{LoadError, SaveEntry, Saves};
use crate::ui::app::App;
use crate::ui::text::join_facts;
use crate::ui::widgets::{Button, When, confirm, heading, live, paragraph};

pub fn notices(app: App) -> AnyView {
    let errors = Memo::new(move |_| app.store.read().unreadable());
    live(move || {
        errors
            .get()
            .into_iter()
            .map(|(key, error)| notice(app, key, error))
            .collect_view()
            .into_any()
    })
}

fn notice(app: App, key: String, error: LoadError) -> AnyView {
    let report = words::load_error_message(&key, &error);
    let is_newer = matches!(error, LoadError::Newer(_));
    let (title, consequence) = match is_newer {
        true => (t!("storage.newer_title"), t!("storage.untouched")),
        false => (t!("storage.unreadable_title"), t!("storage.set_aside")),
    };
    let last_good = SaveEntry::last_good(&app.store.read_untracked(), &key).filter(|_| !is_newer);
    let key = StoredValue::new(key);
    let download = move || {
        // Another tab may have deleted the entry since the notice was drawn.
        if let Some(text) = app.store.read_untracked().raw(&key.read_value()) {
            file::download(&format!("tell-time-{}", key.read_value().replace(':', "-")), &text);
        }
    };
    let ask = move || {
        let key = key.get_value();
        let delete = move || {
            app.store.write().remove_from_disk(&key);
            app.rebuild();
        };
        confirm(app, t!("storage.delete"), t!("storage.delete_cost"), t!("common.delete"), delete);
    };
    view! {
        <div class="notice" role="alert" translate="no">
            {heading(title)}
            {paragraph(format!("{report} {consequence}"))}
            <When test=move || app.store.read().is_unsaved(&key.read_value())>{paragraph(t!("storage.in_the_way"))}</When>
            {last_good.map(|copy| restore_offer(app, copy))}
            <div class="actions">
                <Button label=t!("storage.download") on_click=download />
                <Button label=t!("common.delete") on_click=ask />
            </div>
        </div>
    }
    .into_any()
}

fn restore_offer(app: App, copy: SaveEntry) -> AnyView {
    let facts = join_facts(&[words::title(&copy), words::detail(&copy)]);
    let restore = move || {
        // Another tab may have restored it already, and played on.
        if !app.store.read_untracked().is_stale(&copy.key) {
            app.store.write().put(&copy.key, copy.text.clone());
        }
        app.load_settings();
        app.rebuild();
    };
    view! {
        {paragraph(t!("storage.last_good", copy = facts))}
        <Button label=t!("storage.restore") class="primary" on_click=restore />
    }
    .into_any()
}
