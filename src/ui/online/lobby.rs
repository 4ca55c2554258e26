//! An online table's lobby panel: the invitation, the members, the options, and the button to
//! leave.

use leptos::prelude::*;

use super::connection_problem::{connection_problem, recovery_buttons};
use super::handover::campaign_offer;
use super::host_name;
use super::invitation::invitation;
use super::members::members;
use super::state::{HostState, OnlineState, send_outbox};
use crate::engine::{Player, PlayerKind, Rival};
use crate::platform::network;
use crate::play::Interruption;
use crate::play::LobbyAction;
use crate::save::online::{Member, Visits, Who};
use crate::ui::route;
use crate::ui::table::{add_rival_buttons, another_bot, games_to_host};
use crate::ui::widgets::{Button, Choice, Switch, When, confirm, disclosure, memo_view, span};

/// The choices for a turn's time limit. `None` is unlimited.
const TURN_SECONDS: [Option<u8>; 4] = [None, Some(120), Some(60), Some(30)];

/// `game_options` go first among the options.
pub fn for_host(host: HostState, game_options: ViewFn) -> AnyView {
    let HostState { online, room, address, code, .. } = host;
    let invitation = memo_view(
        move || address.get(),
        move |address| address.as_deref().map(|address| invitation(address, code)).into_any(),
    );
    let everyone =
        Signal::derive(move || room.read().everyone().map(Member::player).collect::<Vec<_>>());
    let add = move |bot: Player| {
        if let Player { name, kind: PlayerKind::Bot(level) } = bot {
            online.act(LobbyAction::AddBot(name, level));
        }
    };
    let add_bot = move || add(another_bot(&everyone.get()));
    let shortage = move || {
        let room = room.read();
        let (fewest, _) = room.sizes;
        let count = usize::from(fewest).saturating_sub(room.members.len());
        if count == 0 { String::new() } else { t!("online.too_few", count = count) }
    };
    let news = move || match online.lobby.read().as_ref()?.interruption? {
        Interruption::NewHost => Some(t!("online.you_host")),
        Interruption::DealLost => Some(t!("online.deal_lost")),
        Interruption::GivenUp | Interruption::TooFew => None,
    };
    let options = move || {
        view! {
            {game_options.run()}
            {host_name::field(host)}
            {table_options(host)}
            {notification_switch(online)}
            {span("caption", t!("online.trust"))}
        }
    };
    let change_game = move || online.app.open_sheet(t!("online.change_game"), games_to_host);
    let close = move || ask_to_leave(online, t!("online.close"), t!("online.close_cost"));
    view! {
        <div class="panel lobby">
            <p class="standing" role="status">
                {move || connection_problem(online).or_else(news)}
            </p>
            {recovery_buttons(online)}
            {invitation}

            {members(online)}
            <p class="caption" role="status">{shortage}</p>
            <When test=move || room.read().has_free_seat()>
                <Button label=t!("seats.add_bot") icon="bot" repeats=true on_click=add_bot />
                {add_rival_buttons(everyone, Callback::new(move |rival: Rival| add(rival.into())))}
            </When>
            {disclosure(t!("start.customise"), options)}
            <Button label=t!("online.change_game") on_click=change_game />
            <Button label=t!("online.close") class="quiet" on_click=close />
        </div>
    }
    .into_any()
}

pub fn for_guest(online: OnlineState) -> AnyView {
    let leave = move || ask_to_leave(online, t!("online.leave"), t!("online.leave_cost"));
    let turn_seconds = move || online.lobby.read().as_ref()?.room.turn_seconds;
    view! {
        <div class="panel lobby">
            {members(online)}
            <p class="caption">{move || turn_seconds().map(|count| t!("online.timed", count = count))}</p>
            {notification_switch(online)}
            <When test=online.could_host>{campaign_offer(online)}</When>
            <Button label=t!("online.leave") icon="close" on_click=leave />
            {span("caption", t!("online.trust"))}
        </div>
    }
    .into_any()
}

/// Asks for confirmation, and then leaves the table or, for a host, closes it. `verb` labels the
/// dialog and its button, and `cost` says what would be lost.
fn ask_to_leave(online: OnlineState, verb: String, cost: String) {
    confirm(online.app, verb.clone(), cost, verb, move || {
        online.act(LobbyAction::Leave);
        send_outbox(online.app);
        online.app.navigate(route::HOME);
    });
}

/// The host's options: whether this device is only a screen for everyone to watch, whether hints
/// are allowed, and the turn time limit.
fn table_options(HostState { online, room, .. }: HostState) -> AnyView {
    let is_screen = move || room.read().next_seat_of(Who::Host).is_none();
    let screen_help = move || match room.read().has_free_seat() {
        true => t!("online.screen_help"),
        false => t!("online.screen_is_full"),
    };
    let length = |limit: Option<u8>| {
        limit
            .map_or_else(|| t!("window.unlimited"), |seconds| t!("window.seconds", count = seconds))
    };
    view! {
        <Switch
            label=t!("online.screen")
            is_on=is_screen
            on_switch=move |is_on: bool| online.act(LobbyAction::Sit(!is_on))
        />
        <p class="caption">{move || is_screen().then(screen_help)}</p>
        <Switch
            label=t!("online.allow_hints")
            is_on=move || room.read().allows_hints
            on_switch=move |is_on: bool| online.act(LobbyAction::AllowHints(is_on))
        />
        <Choice
            label=t!("online.turn_time")
            options=TURN_SECONDS.map(length).into()
            chosen=move || TURN_SECONDS.iter().position(|&limit| limit == room.read().turn_seconds).unwrap_or(0)
            on_choose=move |index: usize| online.act(LobbyAction::TimeTurns(TURN_SECONDS[index]))
        />
    }
    .into_any()
}

/// The switch for "your turn" notifications. `None` if the browser has no notifications.
fn notification_switch(OnlineState { app, .. }: OnlineState) -> Option<AnyView> {
    let is_wanted = app.load::<Visits>(Visits::KEY).is_some_and(|visits| visits.notifies);
    let (is_on, is_refused) =
        (RwSignal::new(is_wanted && network::may_notify()), RwSignal::new(false));
    let keep = move |notifies: bool| {
        app.update_saved(Visits::KEY, |visits: &mut Visits| visits.notifies = notifies);
        is_on.try_set(notifies);
    };
    let answer = move |is_allowed: bool| {
        keep(is_allowed);
        is_refused.try_set(!is_allowed);
    };
    let switch = move |is_on: bool| {
        if is_on { network::ask_to_notify(Box::new(answer)) } else { keep(false) }
    };
    let switch = view! {
        <Switch label=t!("online.notify") is_on on_switch=switch />
        <When test=is_on>{span("caption", t!("online.notify_help"))}</When>
        <p class="problem" role="alert">{move || is_refused.get().then(|| t!("online.notify_refused"))}</p>
    };
    network::has_notifications().then(|| switch.into_any())
}
