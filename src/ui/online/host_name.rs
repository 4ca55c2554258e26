//! Asks the host for a name, the first time that this device plays online, and lets them change it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::state::HostState;
use crate::engine::name::tidy;
use crate::engine::{LineupError, Player};
use crate::play::LobbyAction;
use crate::save::online::{Room, Visits, Who};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Button, Page, TextField, paragraph};

pub fn is_unknown(app: App) -> bool {
    app.load::<Visits>(Visits::KEY).is_none_or(|visits| visits.name.is_empty())
}

/// The page that comes before a host's first lobby.
pub fn page(HostState { online, room, .. }: HostState) -> AnyView {
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let go_on = move || {
        let name = tidy(&typed.read());
        problem.set(name_problem(&room.read(), &name));
        if problem.read().is_none() {
            online.act(LobbyAction::Name(name));
            online.app.rebuild();
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        go_on();
    };
    view! {
        <Page title=t!("online.table") back=route::HOME>
            <form class="panel" on:submit=submit>
                {paragraph(t!("online.name_help"))}
                <TextField label=t!("online.name") value=move || typed.get() on_input=move |text: String| typed.set(text) />
                <p class="problem" role="alert">{move || problem.get()}</p>
                <Button label=t!("home.continue") class="primary" test_id="name-host" on_click=go_on />
            </form>
        </Page>
    }
    .into_any()
}

/// The field among the table's options.
pub fn field(HostState { online, room, .. }: HostState) -> AnyView {
    let current = move || room.read_untracked().name_of(Who::Host).unwrap_or_default().to_owned();
    let (typed, problem) = (RwSignal::new(current()), RwSignal::new(None));
    // Each keystroke renames the host. A refused name brings back the one from before the edit,
    // since the last that was accepted is only the beginning of what is being typed.
    let before_edit = StoredValue::new(current());
    let rename = move |text: String| {
        let name = tidy(&text);
        typed.set(text);
        problem.set(name_problem(&room.read_untracked(), &name));
        let is_refused = problem.read().is_some();
        online.act(LobbyAction::Name(if is_refused { before_edit.get_value() } else { name }));
    };
    view! {
        <div on:focusin=move |_| before_edit.set_value(current())>
            <TextField label=t!("online.name") value=move || typed.get() on_input=rename />
        </div>
        <p class="problem" role="alert">{move || problem.get()}</p>
    }
    .into_any()
}

fn name_problem(room: &Room, name: &str) -> Option<String> {
    Some(match room.name_error(name, Some(Who::Host))? {
        LineupError::SameName(_) => t!("online.name_taken", name = name),
        _ => t!("online.bad_name", limit = Player::NAME_LIMIT),
    })
}
