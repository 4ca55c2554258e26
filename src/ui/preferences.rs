//! The controls for the settings, and the code that puts the settings into effect.

use leptos::prelude::*;

use super::app::{App, use_app};
use super::text;
use super::widgets::{Choice, Switch, When};
use crate::platform::{board, page};
use crate::save::{Settings, Speed};

const SPEEDS: [Speed; 4] = [Speed::Relaxed, Speed::Normal, Speed::Fast, Speed::Instant];

/// Passes the speed and motion settings to the style sheets, as attributes of the root element.
pub fn apply(settings: Settings) {
    page::set_root_attribute("data-pace", &settings.speed.scale(100).to_string());
    page::set_root_attribute(
        "data-motion",
        if settings.reduce_motion { "reduced" } else { "full" },
    );
}

/// Switches to the language in the settings. If that needs a download, the page is rebuilt at once
/// as well as afterwards, so that it can say that the language is loading.
pub fn apply_language(app: App) {
    text::switch_language(app.settings.get_untracked().language, Box::new(move || app.rebuild()));
    if text::is_fetching() {
        app.rebuild();
    }
}

/// The controls for every setting but the language. The Settings page and the menu during a match
/// show them.
#[component]
pub fn Preferences() -> impl IntoView {
    let app = use_app();
    let settings = app.settings;
    let change =
        move |change: &dyn Fn(&mut Settings)| settings.set(app.update_saved(Settings::KEY, change));
    view! {
            <Choice
                label=t!("settings.speed")
                options=t_all!("settings.speeds")
                chosen=move || SPEEDS.iter().position(|&speed| speed == settings.get().speed).unwrap_or(0)
                on_choose=move |index: usize| change(&|saved| saved.speed = SPEEDS[index])
            />
            <Choice
                label=t!("settings.sound")
                options=vec![t!("settings.muted"), t!("settings.on")]
                chosen=move || usize::from(settings.get().sound)
                on_choose=move |index: usize| change(&|saved| saved.sound = index == 1)
            />
            <Choice
                label=t!("settings.motion")
                options=vec![t!("settings.as_device"), t!("settings.reduced")]
                chosen=move || usize::from(settings.get().reduce_motion)
                on_choose=move |index: usize| change(&|saved| saved.reduce_motion = index == 1)
            />
                    <Switch
                label=t!("settings.always_waits")
                is_on=move || settings.get().always_waits
                on_switch=move |is_on: bool| change(&|saved| saved.always_waits = is_on)
            />
    <Switch
                label=t!("settings.banter")
                is_on=move || settings.get().banter
                on_switch=move |is_on: bool| change(&|saved| saved.banter = is_on)
            />
            <Switch
                label=t!("settings.plays_on_drop")
                is_on=move || settings.get().plays_on_drop
                on_switch=move |is_on: bool| change(&|saved| saved.plays_on_drop = is_on)
            />
            <When test=board::can_vibrate()>
                <Switch
                    label=t!("settings.haptics")
                    is_on=move || settings.get().haptics
                    on_switch=move |is_on: bool| change(&|saved| saved.haptics = is_on)
                />
            </When>
        }
}
