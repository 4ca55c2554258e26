//! What happens when two tabs have changed the same save.

use leptos::prelude::*;

use super::words;
use crate::platform::page;
use crate::save::SaveEntry;
use crate::save::import::{RecoveryReport, recover_displaced};
use crate::ui::app::{App, TabConflict};
use crate::ui::widgets::{Button, live, paragraph};

/// Stores what this tab could not save before another tab wrote to the same key, and queues a
/// notice for each save that the two tabs have played differently.
pub fn recover(app: App) {
    let RecoveryReport { diverged, moved } = recover_displaced(&mut app.store.write());
    app.tab_conflicts.write().extend(diverged.into_iter().map(TabConflict::Diverged));
    app.load_settings();
    // If the Take Time campaign on this page has moved to another storage key, the page's address
    // is changed to match.
    let (hash, address) = (page::hash() + "/", |key: &str| format!("#/{}/", key.replace(':', "/")));
    let follow =
        |(old, new): &(String, String)| Some(address(new) + hash.strip_prefix(&address(old))?);
    match moved.iter().find_map(follow) {
        Some(hash) => page::replace_hash(hash.trim_end_matches('/')),
        None => app.rebuild(),
    }
}

/// The notice about the most recent conflict, if there is one.
pub fn latest(app: App) -> AnyView {
    live(move || {
        app.tab_conflicts.read().last().map(|conflict| notice(app, conflict.clone())).into_any()
    })
}

fn notice(app: App, conflict: TabConflict) -> AnyView {
    let (text, label, only_copy) = match &conflict {
        TabConflict::Overtaken => (t!("clash.overtaken"), t!("common.close"), None),
        TabConflict::Diverged(entry) if entry.is_campaign() => {
            (t!("clash.copied", name = words::title(entry)), t!("common.close"), None)
        }
        TabConflict::Diverged(entry) => (
            t!("clash.diverged", name = words::title(entry)),
            t!("clash.drop"),
            Some(entry.clone()),
        ),
    };
    let conflict = StoredValue::new(conflict);
    let close = move || app.tab_conflicts.write().retain(|other| *other != *conflict.read_value());
    let keep = only_copy.map(|SaveEntry { key, text, .. }| {
        let keep = move || {
            app.store.write().put(&key, text.clone());
            close();
            app.rebuild();
        };
        view! { <Button label=t!("clash.keep") on_click=keep /> }
    });
    view! {
        <div class="notice slim" role="alert" translate="no">
            {paragraph(text)} {keep} <Button label on_click=close />
        </div>
    }
    .into_any()
}
