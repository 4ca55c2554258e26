//! The page that leads to play with friends: meeting them again, hosting a table, or joining one by its
//! code or link.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::online::TableCode;
use crate::save::link::address::{self, PASTE_LIMIT, PasteError};
use crate::save::online::Room;
use crate::ui::app::App;
use crate::ui::part::Part;
use crate::ui::table::{games_to_host, resume_list};
use crate::ui::widgets::{Button, Page, heading, paragraph, span};
use crate::ui::{online, route};

pub static PAGES: Part = part!(friends, |app, _| Some(page(app)));

fn page(app: App) -> AnyView {
    let help = match app.load::<Room>(Room::KEY) {
        Some(_) => t!("friends.switch_help"),
        None => t!("friends.host_help"),
    };
    view! {
        <Page title=t!("friends.title") back=route::HOME>
            {resume_list(t!("friends.again"), online::tables_with_friends(app))}
            {paste_panel(app)}
            <div class="panel">{heading(t!("friends.host"))} {paragraph(help)} {games_to_host()}</div>
        </Page>
    }
    .into_any()
}

/// The box for a code or a link. An installed app on iOS cannot be opened by tapping one.
fn paste_panel(app: App) -> AnyView {
    let (pasted, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let open = move || match address::find_in(&pasted.read()) {
        Ok(address) => app.navigate(&address),
        Err(PasteError::NoLink) => match TableCode::parse(&pasted.read()) {
            Ok(code) => app.navigate(&route::join(&code.to_string().replace(' ', "-"))),
            Err(Some(count)) => problem.set(t!("friends.code_length", count = count)),
            Err(None) => problem.set(t!("friends.no_link")),
        },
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
                <input type="text"  autocomplete="off" spellcheck="false" on:input=edit />
            </label>
            <p class="problem" role="alert">{move || problem.get()}</p>
            <Button label=t!("friends.open") test_id="open-link" on_click=open />
        </form>
    }
    .into_any()
}
