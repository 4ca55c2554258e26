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
struct Heir {
    take_over: fn(App, &RelayGuest) -> Result<(), TakeOverError>,
    is_campaign: fn(&HandoverState) -> bool,
    keep: fn(App, &HandoverState) -> Option<String>,
    update: fn(App, &HandoverState),
}

const HEIR: Part<Heir> = part!(heir: Heir, Heir {
    take_over: |app, visiting| visiting.take_over(&mut app.store.write()),
    is_campaign: |legacy| legacy.validated_entry::<AllGames>().is_some_and(|it| it.is_campaign()),
    keep: |app, legacy| legacy.adopt(&mut app.store.write()),
    update: |app, legacy| legacy.update_own_campaign(&mut app.store.write()),
});

pub fn take_over(online: OnlineState) {
    let app = online.app;
    spawn_local(async move {
        let take = |heir: Heir| online.driver.read(|it: &RelayGuest| (heir.take_over)(app, it));
        let (why, text) = match HEIR().await.map(take) {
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
        app.open_lasting_sheet(t!("online.cannot_host"), move || {
            let own_table = view! { <Link href=route::ONLINE label=t!("online.yours") /> };
            view! { {paragraph(text.clone())} {(why == CannotHost::HostsAnother).then_some(own_table)} }
        });
    });
}

/// Keeps this device's copy of the table's campaign, if it has one, as far on as the table is.
pub fn update_own_campaign(online: OnlineState) {
    let Some(legacy) = online.driver.read(|it: &RelayGuest| it.handover_state()).flatten() else {
        return;
    };
    spawn_local(async move {
        if let Some(heir) = HEIR().await {
            (heir.update)(online.app, &legacy);
        }
    });
}

/// Offers a player a copy of the campaign, if the table has one.
pub fn campaign_offer(online: OnlineState) -> AnyView {
    let legacy = move || {
        let legacy = online.driver.read(|it: &RelayGuest| it.handover_state())??;
        legacy.room_info.members.iter().any(|it| it.who == online.who).then_some(legacy)
    };
    let outcome = RwSignal::new(String::new());
    piece_of(HEIR, move |heir| {
        let Some(heir) = heir.filter(|heir| legacy().as_ref().is_some_and(heir.is_campaign)) else {
            return ().into_any();
        };
        let keep = move || {
            device::persist();
            let key = legacy().and_then(|legacy| (heir.keep)(online.app, &legacy));
            outcome.set(if key.is_some() { t!("online.kept") } else { t!("online.garbled") });
        };
        view! {
            <Button label=t!("online.keep") icon="download" on_click=keep />
            <p class="caption" role="status">{move || outcome.get()}</p>
        }
        .into_any()
    })
}
