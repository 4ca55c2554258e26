//! The page that leads to play with friends: hosting a table, or opening a link that was sent.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::save::link::address::{self, PASTE_LIMIT, PasteError};
use crate::save::online::Room;
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::part::Part;
use crate::ui::table::resume_list;
use crate::ui::widgets::{Button, Page, heading, paragraph, span};
use crate::ui::{online, route};

pub static PAGES: Part = part!(friends, |app, _| Some(page(app)));

fn page(app: App) -> AnyView {
    // A device hosts one table at a time, and that one is among the tables to continue.
    let can_host = app.load::<Room>(Room::KEY).is_none();
    view! {
        <Page title=t!("friends.title") back=route::HOME>
            {resume_list(t!("home.continue"), online::resumable_tables(app))}
            {can_host.then(host_panel)}
            {paste_panel(app)}
        </Page>
    }
    .into_any()
}

fn host_panel() -> AnyView {
    let choice = |game: &GameDescriptor| {
        view! {
            <a class="button pick" data-world=game.slug href=route::host(game.slug)>
                <img src=format!("art/cover-{}.svg", game.slug) alt="" width="200" height="200" />
                {span("label", (game.summary)().name)}
            </a>
        }
    };
    view! {
        <div class="panel">
            {heading(t!("friends.host"))}
            {paragraph(t!("friends.host_help"))}
            <div class="picks">{GameDescriptor::all().map(choice).collect_view()}</div>
        </div>
    }
    .into_any()
}

/// The box for a link. An installed app on iOS cannot be opened by tapping one.
fn paste_panel(app: App) -> AnyView {
    let (pasted, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let open = move || match address::find_in(&pasted.read()) {
        Ok(address) => app.navigate(&address),
        Err(PasteError::NoLink) => problem.set(t!("friends.no_link")),
        Err(PasteError::SeveralLinks) => problem.set(t!("friends.several_links")),
        Err(PasteError::TooLong) => problem.set(t!("friends.too_long", limit = PASTE_LIMIT / 1000)),
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open();
    };
    let edit = move |event: leptos::ev::Event| {
        pasted.set(event_target_value(&event));
        problem.set(String::new());
    };
    view! {
        <form class="panel" on:submit=submit>
            {heading(t!("friends.join"))}
            <label class="field">
                {span("caption", t!("friends.paste"))}
                <input type="text" inputmode="url" autocomplete="off" spellcheck="false" on:input=edit />
            </label>
            <p class="problem" role="alert">{move || problem.get()}</p>
            <Button label=t!("friends.open") test_id="open-link" on_click=open />
        </form>
    }
    .into_any()
}
