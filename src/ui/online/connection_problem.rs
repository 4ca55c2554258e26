//! Describes trouble with an online table's connection, and offers what a player can do about it.

use leptos::prelude::*;

use super::handover;
use super::state::{OnlineState, WayOn};
use crate::play::{Contact, LobbyAction, RelayStatus};
use crate::save::online::Who;
use crate::ui::text::list;
use crate::ui::widgets::{Button, When};

/// A message about the host or the relay (the server that passes on the table's messages). `None`
/// if there is nothing to report. Reactive.
pub fn connection_problem(online: OnlineState) -> Option<String> {
    let host = || online.host_name.get().unwrap_or_else(|| t!("online.host"));
    if let Some(problem) = relay_problem(online.relay.get()) {
        return Some(problem);
    }
    Some(match (online.contact.get(), online.unverified_host.get()) {
        (Contact::Connecting, _) => {
            online.is_connecting_slowly.get().then(|| t!("online.connecting"))?
        }
        (_, Some(announcement)) if announcement.is_closed && online.who != Who::Host => {
            t!("online.closed")
        }
        (_, Some(_)) => t!("online.hearsay"),
        (Contact::HostIsGone, _) if online.could_host.get() => {
            t!("online.host_is_gone", host = host())
        }
        (Contact::HostIsGone, _) => t!("online.host_is_long_away", host = host()),
        (Contact::HostIsAway, _) => t!("online.waiting_for", host = host()),
        (Contact::InTouch, _) => match online.way_on.get() {
            Some(WayOn::WithBots) => t!("online.players_are_gone"),
            Some(WayOn::WithNewDeal) => t!("online.players_are_gone_with_key"),
            None => online.is_waiting.get().then(|| t!("online.waiting_for_players"))?,
        },
    })
}

/// A message that says why no relay can be reached, if none can.
pub fn relay_problem(status: RelayStatus) -> Option<String> {
    match status {
        RelayStatus::Unreachable(names) => Some(t!("online.unreachable", names = list(&names))),
        RelayStatus::NoList => Some(t!("online.no_list")),
        RelayStatus::Connecting | RelayStatus::Reached => None,
    }
}

/// The buttons that switch to a new host that this device cannot verify, take over from a host who has
/// gone, and carry on without players who have gone. Each is shown only while it applies.
pub fn recovery_buttons(online: OnlineState) -> AnyView {
    let can_follow = move || {
        online.contact.get() != Contact::Connecting
            && online.unverified_host.get().is_some_and(|announcement| !announcement.is_closed)
    };
    let can_take_over =
        move || online.contact.get() == Contact::HostIsGone && online.could_host.get();
    view! {
        <When test=can_follow>
            <Button label=t!("online.follow") class="primary" on_click=move || online.act(LobbyAction::Follow) />
        </When>
        <When test=move || online.way_on.get().is_some()>
            <Button label=t!("online.without_them") class="primary" test_id="carry-on" on_click=move || online.act(LobbyAction::CarryOn) />
        </When>
        <When test=can_take_over>
            <Button label=t!("online.carry_on") class="primary" test_id="carry-on" on_click=move || handover::take_over(online) />
        </When>
    }
    .into_any()
}
