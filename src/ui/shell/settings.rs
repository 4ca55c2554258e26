//! The Settings page.

use leptos::prelude::*;

use crate::save::{Language, Settings};
use crate::ui::app::use_app;
use crate::ui::preferences::{Preferences, apply_language};
use crate::ui::widgets::{Choice, Link, Page, span};
use crate::ui::{route, text};

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Page title=t!("settings.title") back=route::HOME>
            <div class="panel"><Preferences /></div>
            <div class="panel">{language_picker()}</div>
            <Link href=route::SAVES label=t!("saves.title") icon="download" />
            <Link href=route::INSTALL label=t!("install.title") icon="install" />
        </Page>
    }
}

/// The choice of language. Option 0 follows the browser, and the rest are [`Language::ALL`].
fn language_picker() -> AnyView {
    let app = use_app();
    let options = [t!("language.browser")]
        .into_iter()
        .chain(Language::ALL.map(|language| language.name().to_owned()))
        .collect();
    let chosen = move || app.settings.get().language.map_or(0, |language| language as usize + 1);
    let choose = move |index: usize| {
        let language = index.checked_sub(1).map(|index| Language::ALL[index]);
        // Choosing a language again retries its failed download.
        if text::has_fetch_failed() && language == app.settings.get().language {
            return apply_language(app);
        }
        app.settings
            .set(app.update_saved(Settings::KEY, |saved: &mut Settings| saved.language = language));
    };
    view! {
        <Choice label=t!("language.title") options chosen on_choose=choose />
        {span("caption", t!("language.by_model"))}
        {span("caption", t!("language.others"))}
        <p class="success" role="status">{text::is_fetching().then(|| t!("language.fetching"))}</p>
        <p class="problem" role="alert">{text::has_fetch_failed().then(|| t!("language.failed"))}</p>
    }
    .into_any()
}
