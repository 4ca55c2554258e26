//! A guest's page before there is a match: connecting, giving a name, waiting, or being refused.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::connection_problem::{connection_problem, recovery_buttons};
use super::handover::campaign_offer;
use super::state::GuestState;
use super::{chat, lobby};
use crate::engine::Player;
use crate::engine::name::{is_valid_new_name, tidy};
use crate::platform::{device, page};
use crate::play::{Contact, LobbyAction, RelayStatus};
use crate::play::{Interruption, LobbyState, Refusal};
use crate::save::link::address;
use crate::save::online::Visits;
use crate::ui::app::App;
use crate::ui::boss_key::BossScreen;
use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::widgets::{Button, Link, Page, TextField, When, memo_view, paragraph, span, watch};

pub fn page(guest: GuestState) -> AnyView {
    let (online, refusal) = (guest.online, guest.refusal);
    let is_seated = move || online.lobby.read().is_some() && refusal.read().is_none();
    let is_turned_away = move || refusal.read().as_ref().is_some_and(Refusal::is_final);
    // The game's slug (such as `take-time`) and the host's name, once they are known.
    let table = Memo::new(move |before: Option<&Option<(String, String)>>| {
        match (&*online.lobby.read(), refusal.get()) {
            (_, Some(Refusal::NeedsName(game, host))) => Some((game, host)),
            (Some(lobby), _) => Some((lobby.room.game.clone(), lobby.room.host_name().to_owned())),
            _ => before.cloned().flatten(),
        }
    });
    let game = move || table.get().and_then(|(slug, _)| GameDescriptor::by_slug(&slug));
    watch(move || page::set_root_attribute("data-world", game().map_or("shell", |game| game.slug)));
    let welcome = move || {
        let (game, (_, host)) = ((game()?.summary)().name, table.get()?);
        Some(t!("online.welcome", name = host, game = game)).filter(|_| !is_turned_away())
    };
    // A newcomer gives a name without waiting for the host, who may still be sending the link.
    let needs_name = move || {
        let is_expected = guest.is_newcomer.get() && online.unverified_host.read().is_none();
        !is_turned_away() && (is_expected || refusal.read().is_some())
    };
    let requested_name = RwSignal::new(None::<String>);
    let tools = view! { <When test=is_seated>{chat::button(online)}</When> };
    view! {
        <Page title=t!("online.table") back=route::HOME tools=tools.into_any()>
            {memo_view(welcome, |text| text.clone().map(|text| view! { <h2>{text}</h2> }).into_any())}
            <p class="standing" role="status" data-testid="standing">{move || status_text(guest, requested_name.get())}</p>
            <When test=move || !is_turned_away()>{recovery_buttons(online)}</When>
            <When test=needs_name>{name_form(guest, requested_name)}</When>
            <When test=is_seated>{tutorial_link()} {lobby::for_guest(online)}</When>
            <When test=is_turned_away>{refusal_actions(guest)}</When>
        </Page>
        {online.app.is_boss_screen_on.get_untracked().then(|| view! { <BossScreen /> })}
    }
    .into_any()
}

/// Offers the game's tutorial, at an address under this one so that the guest stays connected.
fn tutorial_link() -> AnyView {
    let href = format!("#{}/{}", address::tidy(&page::hash()).trim_end_matches('/'), route::LEARN);
    view! {
        <Link href label=t!("lesson.start") icon="bulb" class="entry">{span("detail", t!("lesson.while_waiting"))}</Link>
    }
    .into_any()
}

/// Says how joining is going. `name` is the name that the guest has asked to join under.
fn status_text(guest: GuestState, name: Option<String>) -> String {
    let GuestState { online, refusal, .. } = guest;
    let refusal_text = refusal.get().and_then(|refusal| match refusal {
        Refusal::Full => Some(t!("online.full")),
        Refusal::Removed => Some(t!("online.removed")),
        Refusal::Closed => Some(t!("online.closed")),
        Refusal::Replaced => Some(t!("online.elsewhere")),
        Refusal::GuestIsOld => Some(t!("online.guest_is_old")),
        Refusal::HostIsOld => Some(t!("online.host_is_old")),
        Refusal::AwaitsHost => Some(t!("online.awaits_host")),
        Refusal::NeedsName(..) | Refusal::BadName | Refusal::NameTaken | Refusal::SeatTaken => None,
    });
    let waiting = || {
        let is_unanswered =
            matches!(online.contact.get(), Contact::HostIsAway | Contact::HostIsGone);
        let is_waiting_to_join = guest.is_newcomer.get() && online.unverified_host.read().is_none();
        (is_unanswered && is_waiting_to_join && online.relay.get() == RelayStatus::Reached).then(
            || match (
                guest.unlisted_relay.get(),
                name.filter(|name| is_valid_new_name(name, Player::NAME_LIMIT)),
            ) {
                (Some(name), _) => t!("online.not_listed", name = name),
                _ if online.contact.get() == Contact::HostIsGone => t!("online.unanswered"),
                (_, Some(name)) => t!("online.expected", guest = name),
                (_, None) => t!("online.host_is_sharing"),
            },
        )
    };
    let in_lobby = || {
        Some(lobby_text(guest, online.lobby.read().as_ref().filter(|_| refusal.read().is_none())?))
    };
    refusal_text
        .or_else(waiting)
        .or_else(|| connection_problem(online))
        .or_else(in_lobby)
        .unwrap_or_default()
}

/// The status of a guest who has been let in: why the last match stopped, and whether they have a
/// seat.
fn lobby_text(guest: GuestState, LobbyState { room, interruption, .. }: &LobbyState) -> String {
    let host = room.host_name();
    let interruption = interruption.map(|interruption| match interruption {
        Interruption::GivenUp => t!("online.given_up", host = host),
        Interruption::TooFew => t!("online.too_few_left"),
        Interruption::NewHost => t!("online.new_host", host = host),
        Interruption::DealLost => t!("online.deal_lost"),
    });
    let has_seat = room.members.iter().any(|member| member.who == guest.online.who);
    let seat_text = if has_seat { t!("online.seated") } else { t!("online.onlooker") };
    interruption.into_iter().chain([seat_text]).collect::<Vec<_>>().join(" ")
}

fn name_form(guest: GuestState, requested_name: RwSignal<Option<String>>) -> AnyView {
    let last = guest.online.app.load::<Visits>(Visits::KEY).unwrap_or_default().name;
    let name = RwSignal::new(last);
    let typed = move || tidy(&name.read());
    let join = move || {
        requested_name.set(Some(typed()));
        if is_valid_new_name(&typed(), Player::NAME_LIMIT) {
            guest.online.act(LobbyAction::Name(typed()));
        }
    };
    let problem =
        move || match requested_name.get().filter(|requested_name| *requested_name == typed()) {
            Some(name) if !is_valid_new_name(&name, Player::NAME_LIMIT) => {
                t!("online.bad_name", limit = Player::NAME_LIMIT)
            }
            Some(name) if guest.refusal.get() == Some(Refusal::NameTaken) => {
                t!("online.name_taken", name = name)
            }
            Some(name) if guest.refusal.get() == Some(Refusal::SeatTaken) => {
                [t!("online.name_taken", name = name), t!("online.seat_asked")].join(" ")
            }
            _ => String::new(),
        };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        join();
    };
    view! {
        <form class="panel" on:submit=submit>
            <TextField
                label=t!("online.name")
                value=move || name.get()
                on_input=move |typed: String| name.set(typed)
            />
            <p class="problem" role="alert">{problem}</p>
            <Button label=t!("online.join") class="primary" test_id="join" on_click=join />
        </form>
    }
    .into_any()
}

/// What a guest can do after a final refusal, such as trying again or updating the app.
fn refusal_actions(guest: GuestState) -> AnyView {
    let app = guest.online.app;
    let offer = match guest.refusal.get_untracked() {
        Some(Refusal::Replaced) => Some(retry_button(app, t!("online.play_here"))),
        Some(Refusal::Full | Refusal::HostIsOld) => Some(retry_button(app, t!("part.retry"))),
        Some(Refusal::GuestIsOld) => Some(
            view! { <Button label=t!("update.take") class="primary" on_click=device::update /> }
                .into_any(),
        ),
        Some(Refusal::Closed) => Some(
            view! { {span("caption", t!("online.may_reopen"))} {campaign_offer(guest.online)} }
                .into_any(),
        ),
        _ => None,
    };
    view! { {offer} <Link href=route::HOME label=t!("nav.home") /> }.into_any()
}

/// The button that drops the connection and starts it again.
fn retry_button(app: App, label: String) -> AnyView {
    let retry = move || {
        app.disconnect_shown_table();
        app.rebuild();
    };
    view! { <Button label class="primary" on_click=retry /> }.into_any()
}

/// The page that a host sees once another tab has taken over hosting.
pub fn moved_to_other_tab_page(app: App) -> AnyView {
    view! {
        <Page title=t!("online.table") back=route::HOME>
            {paragraph(t!("online.elsewhere"))} {retry_button(app, t!("online.play_here"))}
        </Page>
    }
    .into_any()
}
