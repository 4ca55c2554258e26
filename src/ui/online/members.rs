//! The list of an online table's members, with the host's controls for each.

use leptos::prelude::*;

use super::state::OnlineState;
use crate::engine::{Level, Player, Seat};
use crate::play::LobbyAction;
use crate::play::LobbyState;
use crate::save::online::{Key, Member, Who};
use crate::ui::table::{badge, bot_level_picker};
use crate::ui::text::translated_name;
use crate::ui::widgets::{Button, confirm, icon, memo_view, span};

pub fn members(online: OnlineState) -> AnyView {
    // A bot's level is left out, so that changing it does not redraw the list and lose the focus.
    let redraw_key = move || {
        let LobbyState { room, away, .. } = online.lobby.get()?;
        let names =
            room.everyone().map(|member| (member.name.clone(), member.key())).collect::<Vec<_>>();
        Some((names, room.members.len(), away))
    };
    memo_view(redraw_key, move |_| {
        let Some(LobbyState { room, away, .. }) = online.lobby.get_untracked() else {
            return ().into_any();
        };
        let players: Vec<Player> = room.members.iter().map(Member::player).collect();
        let seats = Seat::all(players.len() as u8).map(Some).chain(std::iter::repeat(None));
        let row = |(seat, member): (Option<Seat>, &Member)| {
            let is_away = member.key().is_some_and(|key| away.contains(&key));
            let tags = [
                (member.who == online.who).then(|| span("tag", t!("online.you"))),
                (member.who == Who::Host && online.who != Who::Host)
                    .then(|| span("tag", t!("online.host"))),
                seat.is_none().then(|| span("tag", t!("online.watches"))),
                is_away.then(|| {
                    view! { <span class="tag">{icon("away")} {t!("online.away")}</span> }.into_any()
                }),
            ];
            let controls = match (member.who, seat) {
                _ if online.who != Who::Host => None,
                (Who::Guest(key), _) => {
                    Some(guest_controls(online, key, &member.name, !is_away && room.may_host(key)))
                }
                (Who::Bot(_), Some(seat)) => Some(bot_controls(online, seat, &member.name)),
                _ => None,
            };
            view! {
                <li class="seat-row">
                    {seat.map_or_else(|| icon("eye"), |seat| badge(&players, seat))}
                    {span("name", translated_name(&member.name))}
                    {tags.into_iter().collect_view()}
                    {controls}
                </li>
            }
        };
        let rows = seats.zip(room.everyone()).map(row).collect_view();
        view! { <ul class="lineup" data-testid="members">{rows}</ul> }.into_any()
    })
}

fn guest_controls(online: OnlineState, guest: Key, name: &str, may_host: bool) -> AnyView {
    let confirming_button =
        move |label: String, symbol: &'static str, cost: String, action: LobbyAction| {
            let verb = label.clone();
            let ask = move || {
                let action = action.clone();
                confirm(online.app, verb.clone(), cost.clone(), verb.clone(), move || {
                    online.act(action.clone())
                });
            };
            view! { <Button label icon=symbol class="tool" on_click=ask /> }
        };
    let appoint = LobbyAction::HandOver(guest);
    view! {
        {may_host.then(|| confirming_button(t!("online.appoint", name = name), "crown", t!("online.appoint_cost"), appoint))}
        {confirming_button(t!("online.remove", name = name), "close", t!("online.remove_cost"), LobbyAction::Remove(guest))}
    }
    .into_any()
}

fn bot_controls(online: OnlineState, seat: Seat, name: &str) -> AnyView {
    let current = Signal::derive(move || {
        online.lobby.read().as_ref()?.room.members.get(seat.index()).map(Member::player)
    });
    let choose = Callback::new(move |level: Level| online.act(LobbyAction::SetLevel(seat, level)));
    let remove = move || online.act(LobbyAction::RemoveBot(seat));
    view! {
        <Button label=t!("online.remove", name = name) icon="close" class="tool" on_click=remove />
        {bot_level_picker(seat, current, choose)}
    }
    .into_any()
}
