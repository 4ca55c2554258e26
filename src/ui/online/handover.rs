//! A guest who takes a table over, or keeps its campaign. Either reads a save of any game, so that
//! is a part of its own.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::OnlineState;
use crate::games::AllGames;
use crate::platform::{device, page};
use crate::play::CannotHost;
use crate::play::{LobbyAction, RelayGuest};
use crate::save::online::{HandoverState, TakeOverError};
use crate::ui::app::App;
use crate::ui::part::{Part, piece_of};
use crate::ui::route;
use crate::ui::widgets::{Button, Link, paragraph};

#[derive(Clone, Copy)]
struct HandoverOps {
    take_over: fn(App, &RelayGuest) -> Result<(), TakeOverError>,
    is_campaign: fn(&HandoverState) -> bool,
    keep: fn(App, &HandoverState) -> Option<String>,
    update: fn(App, &HandoverState),
}

const HANDOVER_OPS: Part<HandoverOps> = part!(heir: HandoverOps, HandoverOps {
    take_over: |app, guest| guest.take_over(&mut app.store.write()),
    is_campaign: |state| state.validated_entry::<AllGames>().is_some_and(|entry| entry.is_campaign()),
    keep: |app, state| state.adopt(&mut app.store.write()),
    update: |app, state| state.update_own_campaign(&mut app.store.write()),
});

pub fn take_over(online: OnlineState) {
    let app = online.app;
    spawn_local(async move {
        let take =
            |ops: HandoverOps| online.driver.read(|guest: &RelayGuest| (ops.take_over)(app, guest));
        let (why, text) = match HANDOVER_OPS().await.map(take) {
            Some(Some(Ok(()))) => return page::replace_hash(route::ONLINE),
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

/// Keeps this device's copy of the table's campaign, if it has one, as far on as the table is.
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

/// Offers a player a copy of the campaign, if the table has one.
pub fn campaign_offer(online: OnlineState) -> AnyView {
    let state = move || {
        let state = online.driver.read(|guest: &RelayGuest| guest.handover_state())??;
        state.room_info.members.iter().any(|member| member.who == online.who).then_some(state)
    };
    let outcome = RwSignal::new(String::new());
    piece_of(HANDOVER_OPS, move |ops| {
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
