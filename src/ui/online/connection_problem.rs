//! Describes trouble with an online table's connection, and offers what a player can do about it.

use leptos::prelude::*;

use super::handover;
use super::state::OnlineState;
use crate::play::{Contact, LobbyAction, RelayStatus};
use crate::save::online::Who;
use crate::ui::text::list;
use crate::ui::widgets::{Button, When};

/// A message about the host or the relay (the server that passes on the table's messages). `None`
/// if there is nothing to report. Reactive.
pub fn connection_problem(online: OnlineState) -> Option<String> {
    let host = || online.host_name.get().unwrap_or_else(|| t!("online.host"));
    Some(match (online.relay.get(), online.contact.get(), online.unverified_host.get()) {
        (RelayStatus::Unreachable(names), ..) => t!("online.unreachable", names = list(&names)),
        (RelayStatus::NoList, ..) => t!("online.no_list"),
        (_, Contact::Connecting, _) => {
            online.is_connecting_slowly.get().then(|| t!("online.connecting"))?
        }
        (.., Some(announcement)) if announcement.is_closed && online.who != Who::Host => {
            t!("online.closed")
        }
        (.., Some(_)) => t!("online.hearsay"),
        (_, Contact::HostIsGone, _) if online.could_host.get() => {
            t!("online.host_is_gone", host = host())
        }
        (_, Contact::HostIsGone, _) => t!("online.host_is_long_away", host = host()),
        (_, Contact::HostIsAway, _) => t!("online.waiting_for", host = host()),
        (_, Contact::InTouch, _) => return None,
    })
}

/// Two buttons: one switches to a new host that this device cannot verify, and one takes over from
/// a host who has gone. Each is shown only while it applies.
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
        <When test=can_take_over>
            <Button label=t!("online.carry_on") class="primary" test_id="carry-on" on_click=move || handover::take_over(online) />
        </When>
    }
    .into_any()
}
