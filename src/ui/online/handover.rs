//! Lets a guest take over as host, or keep a copy of the table's campaign (a team's progress
//! through Take Time). Both need the code that reads every game's saves, so that code is downloaded
//! separately, when first needed.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::{INHERITED_DEAL, OnlineState};
use crate::games::AllGames;
use crate::platform::{device, page};
use crate::play::CannotHost;
use crate::play::{LobbyAction, OpenedDeal, RelayGuest};
use crate::save::online::{HandoverState, TakeOverError};
use crate::ui::app::App;
use crate::ui::part::{Part, lazy_view};
use crate::ui::route;
use crate::ui::widgets::{Button, Link, paragraph};

/// The functions in the separate download.
#[derive(Clone, Copy)]
struct HandoverOps {
    /// Stores the table as this device's own, for the host's page to start from.
    take_over: fn(App, &RelayGuest) -> Result<Option<OpenedDeal>, TakeOverError>,
    /// Whether the table's save is a valid campaign.
    is_campaign: fn(&HandoverState) -> bool,
    /// Saves a copy of the campaign on this device, and returns its key.
    keep: fn(App, &HandoverState) -> Option<String>,
    /// If this device has a copy of the campaign, brings that copy up to date.
    update: fn(App, &HandoverState),
}

const HANDOVER_OPS: Part<HandoverOps> = part!(heir: HandoverOps, HandoverOps {
    take_over: |app, guest| guest.take_over(page::now(), &mut app.store.write()),
    is_campaign: |state| state.validated_entry::<AllGames>().is_some_and(|entry| entry.is_campaign()),
    keep: |app, state| state.adopt(&mut app.store.write()),
    update: |app, state| state.update_own_campaign(&mut app.store.write()),
});

/// Makes this guest the host, and goes to the host's page. If that fails, the current host is told.
pub fn take_over(online: OnlineState) {
    let app = online.app;
    spawn_local(async move {
        let take =
            |ops: HandoverOps| online.driver.read(|guest: &RelayGuest| (ops.take_over)(app, guest));
        let (why, text) = match HANDOVER_OPS().await.map(take) {
            Some(Some(Ok(deal))) => {
                let href = if deal.is_some() { route::ONLINE_TABLE } else { route::ONLINE };
                INHERITED_DEAL.set(deal);
                return page::replace_hash(href);
            }
            Some(None) => return,
            Some(Some(Err(TakeOverError::NotNow))) => {
                return online.act(LobbyAction::CannotHost(CannotHost::Failed));
            }
            Some(Some(Err(TakeOverError::HostsAnother))) => {
                (CannotHost::HostsAnother, t!("online.one_table_text"))
            }
            Some(Some(Err(TakeOverError::Unreadable))) => {
                (CannotHost::Failed, t!("online.garbled"))
            }
            None => (CannotHost::Failed, t!("part.failed_text")),
        };
        online.act(LobbyAction::CannotHost(why));
        app.open_persistent_sheet(t!("online.cannot_host"), move || {
            let own_table = view! { <Link href=route::ONLINE label=t!("online.yours") /> };
            view! { {paragraph(text.clone())} {(why == CannotHost::HostsAnother).then_some(own_table)} }
        });
    });
}

/// If this device has a copy of the table's campaign, updates it with the table's progress.
pub fn update_own_campaign(online: OnlineState) {
    let Some(state) = online.driver.read(|guest: &RelayGuest| guest.handover_state()).flatten()
    else {
        return;
    };
    spawn_local(async move {
        if let Some(ops) = HANDOVER_OPS().await {
            (ops.update)(online.app, &state);
        }
    });
}

/// The button that saves a copy of the table's campaign. Empty unless the table plays a campaign
/// and this guest has a seat.
pub fn campaign_offer(online: OnlineState) -> AnyView {
    let state = move || {
        let state = online.driver.read(|guest: &RelayGuest| guest.handover_state())??;
        state.room_info.members.iter().any(|member| member.who == online.who).then_some(state)
    };
    let outcome = RwSignal::new(String::new());
    lazy_view(HANDOVER_OPS, move |ops| {
        let Some(ops) = ops.filter(|ops| state().as_ref().is_some_and(ops.is_campaign)) else {
            return ().into_any();
        };
        let keep = move || {
            device::persist();
            let key = state().and_then(|state| (ops.keep)(online.app, &state));
            outcome.set(if key.is_some() { t!("online.kept") } else { t!("online.garbled") });
        };
        view! {
            <Button label=t!("online.keep") icon="download" on_click=keep />
            <p class="caption" role="status">{move || outcome.get()}</p>
        }
        .into_any()
    })
}
