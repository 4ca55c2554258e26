use leptos::prelude::*;

use crate::ui::preferences::Preferences;
use crate::ui::route;
use crate::ui::widgets::Page;

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Page title=t!("settings.title") back=route::HOME>
            <div class="panel"><Preferences /></div>
        </Page>
    }
}
