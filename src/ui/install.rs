//! The page and the notices about installing the app, playing offline and updating.

use leptos::prelude::*;

use super::app::use_app;
use super::route;
pub use super::saves::in_app_advice;
use super::saves::moving_buttons;
use super::widgets::{
    Button, Link, Page, When, heading, icon, live, memo_view, numbered_list, paragraph, paragraphs,
    span,
};
use crate::platform::device::{self, DeviceStatus, OfflineCopy};
use crate::save::SaveEntry;

/// The foot of the home screen: whether the app is ready to work offline, and an offer to install
/// it.
#[component]
pub fn HomeFooter() -> impl IntoView {
    let app = use_app();
    let offer = live(move || match app.device.get() {
        _ if device::is_in_app() => ().into_any(),
        DeviceStatus { can_install: true, .. } => install_button(""),
        DeviceStatus { is_ios: true, is_installed: false, .. } => {
            view! { <Link href=route::INSTALL label=t!("install.short") icon="install" /> }
                .into_any()
        }
        _ => ().into_any(),
    });
    view! { {move_in_offer()} <div class="footing" translate="no">{offline_status()} {offer}</div> }
}

fn has_progress() -> bool {
    SaveEntry::has_progress_in(&use_app().store.read_untracked())
}

/// Offers to import progress from the browser, in an installed app that has none yet.
fn move_in_offer() -> Option<AnyView> {
    (use_app().device.get_untracked().is_installed && !has_progress()).then(|| {
        view! {
            <div class="notice advice" data-testid="move-in">
                {paragraph(t!("install.move_in"))}
                <Link href=route::SAVES label=t!("install.bring_over") class="button primary" />
            </div>
        }
        .into_any()
    })
}

/// A status line on whether the app has been downloaded for offline use.
fn offline_status() -> AnyView {
    let app = use_app();
    let draw = move |(offline_copy, altered): &(OfflineCopy, String)| {
        let (mark, text) = match offline_copy {
            _ if !altered.is_empty() => ("alert", t!("offline.altered", file = altered)),
            OfflineCopy::Fetching => ("download", t!("offline.fetching")),
            OfflineCopy::Ready => ("check", t!("offline.ready")),
            OfflineCopy::Unavailable => ("alert", t!("offline.unavailable")),
        };
        vec![icon(mark), span("text", text)].into_any()
    };
    let line = memo_view(move || (app.device.get().offline_copy, device::altered_file()), draw);
    view! { <div class="readiness caption" role="status">{line}</div> }.into_any()
}

fn install_button(class: &'static str) -> AnyView {
    view! { <Button label=t!("install.short") icon="install" class on_click=device::install /> }
        .into_any()
}

/// Offers to reload into a new release. It is hidden while a reload would lose unsaved progress.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    let app = use_app();
    view! {
        <When test=move || app.device.get().has_update && !app.store.read().has_unsaved_values()>
            <div class="notice advice" role="status" translate="no">
                {paragraph(t!("update.ready"))}
                <Button label=t!("update.take") class="primary" on_click=device::update />
            </div>
        </When>
    }
}

/// Advises the player to start a campaign (a long run of matches) elsewhere, if their progress
/// would be stranded here. That is so in another app's built-in browser, and on iOS, where the
/// installed app does not share the browser's storage.
pub fn campaign_advice(has_campaign: bool) -> Option<AnyView> {
    in_app_advice().or_else(|| ios_advice(has_campaign))
}

fn ios_advice(has_campaign: bool) -> Option<AnyView> {
    let DeviceStatus { is_ios, is_installed, .. } = use_app().device.get_untracked();
    let text = match (is_ios, is_installed) {
        (_, true) => return move_in_offer(),
        (true, _) if has_campaign => t!("install.move"),
        (true, _) => t!("install.first"),
        (false, _) => return None,
    };
    let (href, label) = (route::INSTALL, t!("install.how"));
    Some(
        view! { <div class="notice advice">{paragraph(text)} <Link href label /></div> }.into_any(),
    )
}

/// Explains how to install the app on this device.
#[component]
pub fn InstallPage() -> impl IntoView {
    let app = use_app();
    let must_move = device::installs_apart() && has_progress();
    // The offline copy's progress must not draw this again, and wipe what has been said about a copy.
    let ways = move || app.device.with(|now| (now.is_installed, now.can_install, now.is_ios));
    let how = memo_view(ways, move |&(is_installed, can_install, is_ios)| {
        if is_installed {
            paragraph(t!("install.done"))
        } else if device::is_in_app() {
            in_app_advice().into_any()
        } else if can_install {
            install_button("primary")
        } else {
            let mut how = if is_ios { t_all!("install.ios") } else { vec![t!("install.by_menu")] };
            how.extend(must_move.then(|| t!("install.then_import")));
            view! {
                {must_move.then(|| view! { {paragraph(t!("install.apart"))} {moving_buttons()} })}
                {if how.len() > 1 { numbered_list(how) } else { paragraphs(how) }}
                {is_ios.then(|| span("caption", t!("install.maybe_in_app")))}
            }
            .into_any()
        }
    });
    view! {
        <Page title=t!("install.title") back=route::HOME>
            <div class="panel">
                {heading(t!("install.heading"))} {paragraph(t!("install.why"))} {how}
            </div>
            <div class="panel">
                {heading(t!("offline.title"))} {offline_status()} {paragraph(t!("offline.help"))}
            </div>
        </Page>
    }
}
