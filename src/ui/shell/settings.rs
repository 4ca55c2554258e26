use leptos::prelude::*;

use crate::ui::preferences::Preferences;
use crate::ui::route;
use crate::ui::widgets::{Link, Page};

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Page title=t!("settings.title") back=route::HOME>
            <div class="panel"><Preferences /></div>
            <Link href=route::SAVES label=t!("saves.title") icon="download" />
            <Link href=route::INSTALL label=t!("install.title") icon="install" />
        </Page>
    }
}
