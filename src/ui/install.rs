//! Playing offline, installing and updating.

use leptos::prelude::*;

use super::app::use_app;
use super::route;
use super::widgets::{
    Button, Link, Page, When, heading, icon, keyed, live, paragraph, span, steps,
};
use crate::platform::device::{self, Readiness, Status};
use crate::platform::{network, page};
use crate::save::take_time::Journey;

/// The home screen's line on the offline copy, with the offer to install.
#[component]
pub fn Footing() -> impl IntoView {
    let app = use_app();
    let is_empty = app.store.read_untracked().numbers(Journey::FAMILY).is_empty();
    let offer = live(move || match app.device.get() {
        _ if device::is_in_app() => ().into_any(),
        Status { can_install: true, .. } => install_button(""),
        Status { is_ios: true, is_installed: false, .. } => {
            view! { <Link href=route::INSTALL label=t!("install.short") icon="install" /> }
                .into_any()
        }
        Status { is_ios: true, .. } if is_empty => {
            view! { <Link href=route::SAVES label=t!("install.bring_over") /> }.into_any()
        }
        _ => ().into_any(),
    });
    view! { <div class="footing" translate="no">{readiness()} {offer}</div> }
}

fn readiness() -> AnyView {
    let app = use_app();
    let readiness = move || app.device.get().readiness;
    let draw = move || {
        let (mark, text) = match readiness() {
            Readiness::Fetching => ("download", t!("offline.fetching")),
            Readiness::Ready => ("check", t!("offline.ready")),
            Readiness::Unavailable => ("alert", t!("offline.unavailable")),
        };
        vec![icon(mark), span("text", text)].into_any()
    };
    let line = keyed(move || readiness() as usize, draw);
    view! { <div class="readiness caption" role="status">{line}</div> }.into_any()
}

fn install_button(class: &'static str) -> AnyView {
    view! { <Button label=t!("install.short") icon="install" class on_click=device::install /> }
        .into_any()
}

/// Not while a reload would lose what the storage has refused.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    let app = use_app();
    view! {
        <When test=move || app.device.get().has_update && !app.store.read().holds_anything()>
            <div class="notice advice" role="status" translate="no">
                {paragraph(t!("update.ready"))}
                <Button label=t!("update.take") class="primary" on_click=device::update />
            </div>
        </When>
    }
}

/// How to get from a browser inside another app to the real one.
pub fn in_app_advice() -> Option<AnyView> {
    device::is_in_app().then(|| {
        let news = RwSignal::new(String::new());
        let tell = move |is_copied: bool| {
            news.try_set(if is_copied { t!("in_app.copied") } else { page::address() });
        };
        let copy = move || network::copy(&page::address(), Box::new(tell));
        view! {
            <div class="notice advice" data-testid="in-app">
                {heading(t!("in_app.title"))} {paragraph(t!("in_app.why"))} {paragraph(t!("in_app.how"))}
                <Button label=t!("in_app.copy") on_click=copy />
                <p class="success" role="status" translate="no">{move || news.get()}</p>
            </div>
        }
        .into_any()
    })
}

/// Where a campaign is better started, if not here. On iOS, one that starts in the browser does not
/// follow into the installed app.
pub fn campaign_advice(has_campaign: bool) -> Option<AnyView> {
    in_app_advice().or_else(|| ios_advice(has_campaign))
}

fn ios_advice(has_campaign: bool) -> Option<AnyView> {
    let Status { is_ios, is_installed, .. } = use_app().device.get_untracked();
    let (text, label, href) = match (is_ios, is_installed, has_campaign) {
        (true, false, false) => (t!("install.first"), t!("install.how"), route::INSTALL),
        (true, false, true) => (t!("install.move"), t!("install.how"), route::INSTALL),
        (true, true, false) => (t!("install.from_safari"), t!("install.bring_over"), route::SAVES),
        _ => return None,
    };
    Some(
        view! { <div class="notice advice">{paragraph(text)} <Link href label /></div> }.into_any(),
    )
}

#[component]
pub fn InstallPage() -> impl IntoView {
    let app = use_app();
    let has_saves = !app.store.read_untracked().numbers(Journey::FAMILY).is_empty();
    let how = live(move || match app.device.get() {
        Status { is_installed: true, .. } => paragraph(t!("install.done")),
        _ if device::is_in_app() => in_app_advice().into_any(),
        Status { can_install: true, .. } => install_button("primary"),
        Status { is_ios: true, .. } if has_saves => view! {
            {paragraph(t!("install.apart"))}
            {super::saves::export_button("primary")}
            {steps([t_all!("install.ios"), vec![t!("install.then_import")]].concat())}
        }
        .into_any(),
        Status { is_ios: true, .. } => steps(t_all!("install.ios")),
        _ => paragraph(t!("install.by_menu")),
    });
    view! {
        <Page title=t!("install.title") back=route::HOME>
            <div class="panel">
                {heading(t!("install.heading"))} {paragraph(t!("install.why"))} {how}
            </div>
            <div class="panel">
                {heading(t!("offline.title"))} {readiness()} {paragraph(t!("offline.help"))}
            </div>
        </Page>
    }
}
