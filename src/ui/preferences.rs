//! The settings: their controls, on the Settings page and at any table, and their effect.

use leptos::prelude::*;

use super::app::{App, use_app};
use super::text;
use super::widgets::{Choice, Switch, When};
use crate::platform::{board, page};
use crate::save::{Settings, Speed};

const SPEEDS: [Speed; 4] = [Speed::Relaxed, Speed::Normal, Speed::Fast, Speed::Instant];

/// Hands the settings to the style sheets.
pub fn apply(settings: Settings) {
    page::set_root_attribute("data-pace", &settings.speed.scale(100).to_string());
    page::set_root_attribute(
        "data-motion",
        if settings.reduce_motion { "reduced" } else { "full" },
    );
}

/// Turns to the language in the settings. Meanwhile the page can say that it is on its way.
pub fn speak(app: App) {
    text::speak(app.settings.get_untracked().language, Box::new(move || app.rebuild()));
    if text::is_fetching() {
        app.rebuild();
    }
}

#[component]
pub fn Preferences() -> impl IntoView {
    let app = use_app();
    let settings = app.settings;
    let change =
        move |change: &dyn Fn(&mut Settings)| settings.set(app.amend(Settings::KEY, change));
    view! {
        <Choice
            label=t!("settings.speed")
            options=t_all!("settings.speeds")
            chosen=move || SPEEDS.iter().position(|&it| it == settings.get().speed).unwrap_or(0)
            on_choose=move |index: usize| change(&|it| it.speed = SPEEDS[index])
        />
        <Choice
            label=t!("settings.sound")
            options=vec![t!("settings.muted"), t!("settings.on")]
            chosen=move || usize::from(settings.get().sound)
            on_choose=move |index: usize| change(&|it| it.sound = index == 1)
        />
        <Choice
            label=t!("settings.motion")
            options=vec![t!("settings.as_device"), t!("settings.reduced")]
            chosen=move || usize::from(settings.get().reduce_motion)
            on_choose=move |index: usize| change(&|it| it.reduce_motion = index == 1)
        />
        <Switch
            label=t!("settings.banter")
            is_on=move || settings.get().banter
            on_switch=move |is_on: bool| change(&|it| it.banter = is_on)
        />
        <Switch
            label=t!("settings.plays_on_drop")
            is_on=move || settings.get().plays_on_drop
            on_switch=move |is_on: bool| change(&|it| it.plays_on_drop = is_on)
        />
        <When test=board::can_vibrate()>
            <Switch
                label=t!("settings.haptics")
                is_on=move || settings.get().haptics
                on_switch=move |is_on: bool| change(&|it| it.haptics = is_on)
            />
        </When>
    }
}
