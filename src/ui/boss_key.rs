//! The boss key: one key or one tap replaces the page with dull meeting notes, and a second brings
//! the page back.

use leptos::ev;
use leptos::prelude::*;

use crate::platform::{page, sound, storage::TabFlag};
use crate::ui::app::use_app;
use crate::ui::widgets::{Button, When, paragraph, sections, watch};

const IS_BOSS_SCREEN_ON: TabFlag = TabFlag("tell-time:disguised");

pub fn button() -> AnyView {
    let app = use_app();
    let hide = move || app.is_boss_screen_on.set(true);
    view! { <Button label=t!("office.boss.key") icon="notes" class="tool" on_click=hide /> }
        .into_any()
}

/// Records whether the notes are showing, for the style sheet and for after a reload.
fn record_state(is_boss_screen_on: bool) {
    IS_BOSS_SCREEN_ON.set(is_boss_screen_on);
    page::set_root_attribute("data-disguised", &is_boss_screen_on.to_string());
}

/// The fake meeting notes. While this is mounted, the B and Escape keys toggle the notes.
#[component]
pub fn BossScreen() -> impl IntoView {
    let app = use_app();
    app.is_boss_screen_on.set(IS_BOSS_SCREEN_ON.is_set());
    let keys = window_event_listener(ev::keydown, move |event| {
        let key = page::command_key(&event).unwrap_or_default();
        // While a dialog is open, Escape only closes that. A second press then shows the notes.
        if key == "B" || key == "ESCAPE" && app.sheet.read().is_none() {
            app.close_sheet();
            app.is_boss_screen_on.set(!app.is_boss_screen_on.get());
        }
    });
    let own_title = StoredValue::new(String::new());
    watch(move || {
        record_state(app.is_boss_screen_on.get());
        if app.is_boss_screen_on.get() {
            sound::stop_all();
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
        // A host or another tab can cause a rebuild of the same page, which must not hide the
        // notes.
        if page::hash() != address {
            record_state(false);
            app.is_boss_screen_on.set(false);
            page::set_icon(page::ICON);
        }
    });
    view! {
        <When test=move || app.is_boss_screen_on.get()>
            <main class="disguise" data-testid="disguise">
                <h1>{t!("office.boss.title")}</h1>
                <Button
                    label=t!("office.boss.back")
                    icon="notes"
                    class="tool"
                    on_click=move || app.is_boss_screen_on.set(false)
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
