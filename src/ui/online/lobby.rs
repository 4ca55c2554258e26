//! Who is at an online table, and what the host can do about that.

use leptos::prelude::*;

use super::invitation::invitation;
use super::state::{GuestState, HostState, OnlineState};
use crate::engine::name::tidy;
use crate::engine::{Level, LineupFault, Player, PlayerKind, Seat};
use crate::play::LobbyAction;
use crate::ui::route;
use crate::ui::table::{another_bot, badge, talent};
use crate::ui::widgets::{
    Button, Switch, TextField, When, confirm, icon, paragraph, picture_of, span,
};

pub fn for_host(hosting: HostState) -> AnyView {
    let HostState { online, room, .. } = hosting;
    let trouble = move || online.trouble();
    let invitation = picture_of(
        move || hosting.address.get(),
        move |address| {
            match address {
            Some(address) => invitation(address),
            None => view! { <When test=move || trouble().is_none()>{paragraph(t!("online.connecting"))}</When> }.into_any(),
        }
        },
    );
    let add_bot = move || {
        let bot = another_bot(room.read().lineup().values());
        if let Player { name, kind: PlayerKind::Bot(level) } = bot {
            online.act(LobbyAction::AddBot(name, level));
        }
    };
    let shortage = move || {
        let room = room.read();
        let count = usize::from(room.sizes.0).saturating_sub(room.members.len());
        if count == 0 { String::new() } else { t!("online.too_few", count = count) }
    };
    let close = move || {
        confirm(
            online.app,
            t!("online.close"),
            t!("online.close_cost"),
            t!("online.close"),
            move || leave(online),
        );
    };
    view! {
        <div class="panel lobby">
            <p class="problem" role="alert">{move || trouble().unwrap_or_default()}</p>
            {invitation}
            {own_name(hosting)}
            {members(online, Some(hosting))}
            <p class="caption" role="status">{shortage}</p>
            <Switch
                label=t!("online.allow_hints")
                is_on=move || room.read().allows_hints
                on_switch=move |is_on: bool| online.act(LobbyAction::AllowHints(is_on))
            />
            <div class="actions">
                <When test=move || !room.read().is_full()>
                    <Button label=t!("seats.add_bot") icon="bot" repeats=true on_click=add_bot />
                </When>
                <Button label=t!("online.close") icon="close" on_click=close />
            </div>
            {span("caption", t!("online.trust"))}
        </div>
    }
    .into_any()
}

pub fn for_guest(visiting: GuestState) -> AnyView {
    let online = visiting.online;
    let ask = move || {
        confirm(
            online.app,
            t!("online.leave"),
            t!("online.leave_cost"),
            t!("online.leave"),
            move || leave(online),
        );
    };
    view! {
        <div class="panel lobby">
            {members(online, None)}
            <Button label=t!("online.leave") icon="close" on_click=ask />
            {span("caption", t!("online.trust"))}
        </div>
    }
    .into_any()
}

fn leave(online: OnlineState) {
    online.act(LobbyAction::Leave);
    online.app.go(route::HOME);
}

fn own_name(hosting: HostState) -> AnyView {
    let typed = RwSignal::new(hosting.room.read_untracked().members[0].name.clone());
    let problem = RwSignal::new(String::new());
    let rename = move |text: String| {
        let name = tidy(&text);
        typed.set(text);
        problem.set(match hosting.room.get_untracked().rename_host(&name) {
            Ok(()) => String::new(),
            Err(LineupFault::SameName(_)) => t!("online.name_taken", name = name),
            Err(_) => t!("online.bad_name", limit = Player::NAME_LIMIT),
        });
        hosting.online.act(LobbyAction::Name(name));
    };
    view! {
        <TextField label=t!("online.name") value=move || typed.get() on_input=rename />
        <p class="problem" role="alert">{move || problem.get()}</p>
    }
    .into_any()
}

fn members(online: OnlineState, hosting: Option<HostState>) -> AnyView {
    // A bot's level is left out, so that choosing one keeps the focus.
    let read = move || {
        let lobby = online.lobby.get()?;
        Some((
            lobby.players.map(|it| (it.name.clone(), it.kind == PlayerKind::Person)),
            lobby.you,
            lobby.away,
        ))
    };
    picture_of(read, move |roll| {
        let Some(((_, you, away), players)) =
            roll.as_ref().zip(online.lobby.get_untracked().map(|it| it.players))
        else {
            return ().into_any();
        };
        let row = |(place, player): (Seat, &Player)| {
            let marks = [
                (place == *you).then(|| span("tag", t!("online.you"))),
                (place == Seat::FIRST && place != *you).then(|| span("tag", t!("online.host"))),
                away.contains(place).then(|| {
                    view! { <span class="tag">{icon("away")} {t!("online.away")}</span> }.into_any()
                }),
            ];
            view! {
                <li class="seat-row">
                    {badge(players.values(), place)}
                    {span("name", player.name.clone())}
                    {marks.into_iter().collect_view()}
                    {hosting.filter(|_| place != Seat::FIRST).map(|hosting| controls(hosting, place, player))}
                </li>
            }
        };
        view! { <ul class="lineup" data-testid="members">{players.iter().map(row).collect_view()}</ul> }.into_any()
    })
}

fn controls(hosting: HostState, place: Seat, player: &Player) -> AnyView {
    let (app, name, is_bot) =
        (hosting.online.app, player.name.clone(), player.kind != PlayerKind::Person);
    let label = t!("online.remove", name = name);
    let who = hosting.room.read_untracked().members.get(place.index()).map(|it| it.who);
    let remove = move || {
        let remove =
            move || who.map_or((), |who| hosting.online.act(LobbyAction::Remove(place, who)));
        if is_bot {
            return remove();
        }
        let verb = t!("online.remove", name = name);
        confirm(app, verb.clone(), t!("online.remove_cost"), verb, remove);
    };
    let current =
        Signal::derive(move || hosting.room.read().lineup().values().get(place.index()).cloned());
    let choose =
        Callback::new(move |level: Level| hosting.online.act(LobbyAction::SetLevel(place, level)));
    view! {
        <Button label icon="close" class="tool" on_click=remove />
        {is_bot.then(|| talent(place, current, choose))}
    }
    .into_any()
}
