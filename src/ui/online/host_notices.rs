//! The notices that a host sees on every page of the app: that it is the host's move, that someone
//! asks to join, or that a guest cannot take over as host.

use leptos::prelude::*;

use super::state::HostState;
use crate::play::LobbyAction;
use crate::play::{Applicant, CannotHost};
use crate::ui::route;
use crate::ui::widgets::{Button, Link, When, confirm, memo_view, paragraph};

pub fn host_notices(HostState { online, applicant, declined, .. }: HostState) -> AnyView {
    let applicant_notice = move |Applicant { key, name, namesake }: Applicant| {
        let (text, label) = match namesake {
            Some(_) => (t!("online.asks_for_seat", guest = name), t!("online.give_seat")),
            None => (t!("online.asks_to_join", guest = name), t!("online.let_in")),
        };
        let answer = move |is_let_in: bool| online.act(LobbyAction::Answer(key, is_let_in));
        let agree = move || match namesake {
            Some(_) => {
                let (question, cost) =
                    (t!("online.is_it", guest = name), t!("online.give_seat_cost"));
                confirm(online.app, question, cost, t!("online.give_seat"), move || answer(true));
            }
            None => answer(true),
        };
        view! {
            <div class="notice slim advice" role="alert" translate="no" data-testid="applicant">
                {paragraph(text)}
                <Button label=t!("online.turn_away") icon="close" class="tool" on_click=move || answer(false) />
                <Button label class="primary" on_click=agree />
            </div>
        }
    };
    let declined_notice = move |(name, why): (String, CannotHost)| {
        let text = match why {
            CannotHost::HostsAnother => t!("online.hosts_another", guest = name),
            CannotHost::Failed => t!("online.could_not_host", guest = name),
        };
        view! {
            <div class="notice slim" role="alert" translate="no" data-testid="declined">
                {paragraph(text)}
                <Button label=t!("common.close") on_click=move || online.act(LobbyAction::Dismiss) />
            </div>
        }
    };
    view! {
        <When test=move || online.is_awaited.get() && !online.driver.is_at_table.get()>
            <div class="notice slim advice" role="alert" translate="no" data-testid="awaited">
                {paragraph(t!("online.awaits_you"))}
                <Link href=route::ONLINE_TABLE label=t!("online.to_table") class="button primary" />
            </div>
        </When>
        {memo_view(move || applicant.get(), move |applicant| applicant.clone().map(applicant_notice).into_any())}
        {memo_view(move || declined.get(), move |declined| declined.clone().map(declined_notice).into_any())}
    }
    .into_any()
}
