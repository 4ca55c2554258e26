//! Who is at an online table, and what the host can do about that.

use leptos::prelude::*;

use super::Party;
use super::hosting::Hosting;
use super::invitation::invitation;
use super::visiting::Visiting;
use crate::engine::name::tidy;
use crate::engine::{Kind, Level, LineupFault, Player, Seat};
use crate::save::online::{Visits, Who};
use crate::ui::table::{another_bot, badge, talent};
use crate::ui::widgets::{Button, Switch, TextField, When, confirm, depict, icon, paragraph, span};

pub fn for_host(hosting: Hosting) -> AnyView {
    let Hosting { party, room, .. } = hosting;
    let trouble = move || party.reach.read().trouble();
    let invitation = depict(
        move || hosting.address(),
        move |address| {
            match address {
            Some(address) => invitation(address),
            None => view! { <When test=move || trouble().is_none()>{paragraph(t!("online.connecting"))}</When> }.into_any(),
        }
        },
    );
    let add_bot = move || {
        let bot = another_bot(room.read().lineup().values());
        if let Player { name, kind: Kind::Bot(level) } = bot {
            let _ = hosting.change(|host| host.room.add(&name, Who::Bot(level)));
        }
    };
    let shortage = move || {
        let room = room.read();
        let count = usize::from(room.sizes.0).saturating_sub(room.members.len());
        if count == 0 { String::new() } else { t!("online.too_few", count = count) }
    };
    let close = move || {
        confirm(
            party.app,
            t!("online.close"),
            t!("online.close_cost"),
            t!("online.close"),
            move || hosting.close(),
        );
    };
    view! {
        <div class="panel lobby">
            <p class="problem" role="alert">{move || trouble().unwrap_or_default()}</p>
            {invitation}
            {own_name(hosting)}
            {members(party, Some(hosting))}
            <p class="caption" role="status">{shortage}</p>
            <Switch
                label=t!("online.allow_hints")
                is_on=move || room.read().allows_hints
                on_switch=move |is_on: bool| hosting.change(|host| host.room.allows_hints = is_on)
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

pub fn for_guest(visiting: Visiting) -> AnyView {
    let party = visiting.party;
    let leave = move || {
        confirm(
            party.app,
            t!("online.leave"),
            t!("online.leave_cost"),
            t!("online.leave"),
            move || visiting.leave(),
        );
    };
    view! {
        <div class="panel lobby">
            {members(party, None)}
            <Button label=t!("online.leave") icon="close" on_click=leave />
            {span("caption", t!("online.trust"))}
        </div>
    }
    .into_any()
}

fn own_name(hosting: Hosting) -> AnyView {
    let typed = RwSignal::new(hosting.room.read_untracked().members[0].name.clone());
    let problem = RwSignal::new(String::new());
    let rename = move |text: String| {
        let name = tidy(&text);
        typed.set(text);
        problem.set(
            match hosting.change(|host| host.room.amend(|all| all[0].name.clone_from(&name))) {
                Ok(()) => {
                    hosting.party.app.amend(Visits::KEY, |visits: &mut Visits| visits.name = name);
                    String::new()
                }
                Err(LineupFault::SameName(_)) => t!("online.name_taken", name = name),
                Err(_) => t!("online.bad_name", limit = Player::NAME_LIMIT),
            },
        );
    };
    view! {
        <TextField label=t!("online.name") value=move || typed.get() on_input=rename />
        <p class="problem" role="alert">{move || problem.get()}</p>
    }
    .into_any()
}

fn members(party: Party, hosting: Option<Hosting>) -> AnyView {
    // A bot's level is left out, so that choosing one keeps the focus.
    let read = move || {
        let lobby = party.wire.lobby.get()?;
        Some((
            lobby.players.map(|it| (it.name.clone(), it.kind == Kind::Person)),
            lobby.you,
            lobby.away,
        ))
    };
    depict(read, move |roll| {
        let Some(((_, you, away), players)) = roll.as_ref().zip(party.wire.players()) else {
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

fn controls(hosting: Hosting, place: Seat, player: &Player) -> AnyView {
    let (app, name, is_bot) = (hosting.party.app, player.name.clone(), player.kind != Kind::Person);
    let label = t!("online.remove", name = name);
    let who = hosting.room.read_untracked().members.get(place.index()).map(|it| it.who);
    let remove = move || {
        if is_bot {
            return hosting.change(|host| host.remove(place));
        }
        // Others may come and go while the question is open.
        let remove = move || {
            hosting
                .change(|host| host.room.place_of(who?).map(|it| host.remove(it)))
                .unwrap_or_default()
        };
        let verb = t!("online.remove", name = name);
        confirm(app, verb.clone(), t!("online.remove_cost"), verb, remove);
    };
    let current =
        Signal::derive(move || hosting.room.read().lineup().values().get(place.index()).cloned());
    let choose = Callback::new(move |level: Level| {
        hosting.change(|host| {
            host.room.members.get_mut(place.index()).map(|it| it.who = Who::Bot(level))
        });
    });
    view! {
        <Button label icon="close" class="tool" on_click=remove />
        {is_bot.then(|| talent(place, current, choose))}
    }
    .into_any()
}
