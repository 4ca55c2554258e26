//! The boss key: one key or one tap swaps the page for dull meeting notes, and back.

use leptos::ev;
use leptos::prelude::*;

use crate::platform::{page, sound, storage::TabFlag};
use crate::ui::app::use_app;
use crate::ui::widgets::{Button, When, paragraph, sections, watch};

const DISGUISED: TabFlag = TabFlag("tell-time:disguised");

pub fn button() -> AnyView {
    let app = use_app();
    let hide = move || app.is_disguised.set(true);
    view! { <Button label=t!("office.boss.key") icon="notes" class="tool" on_click=hide /> }
        .into_any()
}

/// Tells the style sheet, and the page that a reload brings.
fn note(is_disguised: bool) {
    DISGUISED.set(is_disguised);
    page::set_root_attribute("data-disguised", &is_disguised.to_string());
}

#[component]
pub fn Disguise() -> impl IntoView {
    let app = use_app();
    app.is_disguised.set(DISGUISED.is_set());
    let keys = window_event_listener(ev::keydown, move |event| {
        let key = page::command_key(&event).unwrap_or_default();
        // Escape is the sheet's own way to close, and a second press then brings the notes.
        if key == "B" || key == "ESCAPE" && app.sheet.read().is_none() {
            app.close_sheet();
            app.is_disguised.set(!app.is_disguised.get());
        }
    });
    let own_title = StoredValue::new(String::new());
    watch(move || {
        note(app.is_disguised.get());
        if app.is_disguised.get() {
            sound::hush();
            own_title.set_value(page::title());
            page::set_title(&t!("office.boss.tab"));
            page::set_icon("notes.svg");
        } else if !own_title.read_value().is_empty() {
            page::set_title(&own_title.read_value());
            page::set_icon(page::ICON);
        }
    });
    let address = page::hash();
    on_cleanup(move || {
        keys.remove();
        // A host or another tab can have this page built again, and the notes stay up through that.
        if page::hash() != address {
            note(false);
            app.is_disguised.set(false);
            page::set_icon(page::ICON);
        }
    });
    view! {
        <When test=move || app.is_disguised.get()>
            <main class="disguise" data-testid="disguise">
                <h1>{t!("office.boss.title")}</h1>
                <Button
                    label=t!("office.boss.back")
                    icon="notes"
                    class="tool"
                    on_click=move || app.is_disguised.set(false)
                />
                {paragraph(t!("office.boss.intro"))}
                {sections(vec![
                    (t!("office.boss.agenda_title"), t_all!("office.boss.agenda")),
                    (t!("office.boss.actions_title"), t_all!("office.boss.actions")),
                ])}
            </main>
        </When>
    }
}
