//! The table's chat, which is plain text.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::state::OnlineState;
use crate::engine::name;
use crate::online::limits::{REMARKS, Rate};
use crate::platform::network::now;
use crate::play::LobbyAction;
use crate::save::online::Remark;
use crate::ui::widgets::{Button, TextField, When, live, paragraph, span, watch};

/// Under the host's limit, so that a line is held back here and not dropped there.
const PACE: Rate = Rate { burst: REMARKS.burst - 1, ..REMARKS };

pub fn button(online: OnlineState) -> AnyView {
    let label = move || match online.unread.get() {
        0 => t!("chat.title"),
        count => t!("chat.unread", count = count),
    };
    let open = move || online.app.open_sheet(t!("chat.title"), move || sheet(online));
    view! {
        <Button label icon="chat" class="tool" on_click=open>
            <When test=move || { online.unread.get() > 0 }><span class="unread"></span></When>
        </Button>
    }
    .into_any()
}

pub fn line(remark: &Remark) -> AnyView {
    view! { <bdi class="name">{remark.name.clone()}</bdi> " " <bdi>{remark.text.clone()}</bdi> }
        .into_any()
}

fn sheet(online: OnlineState) -> AnyView {
    let OnlineState { chat, unread, draft, meter, is_silenced, .. } = online;
    watch(move || {
        if unread.get() > 0 {
            unread.set(0);
        }
    });
    let problem = RwSignal::new(String::new());
    let send = move || {
        let text = name::tidy(&draft.read().replace(char::is_control, " "));
        if name::key(&text).is_empty() {
            return;
        }
        if !name::is_fit(&text, Remark::LIMIT) {
            return problem.set(t!("chat.too_long", limit = Remark::LIMIT));
        }
        if !meter.write_value().admits(PACE, now()) {
            return problem.set(t!("chat.too_fast"));
        }
        problem.set(String::new());
        draft.set(String::new());
        online.act(LobbyAction::Say(text));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send();
    };
    // The list is laid out from the bottom, so that the latest line stays in sight.
    let lines = live(move || match &chat.read()[..] {
        [] => paragraph(t!("chat.empty")),
        all => {
            view! { <ul>{all.iter().map(|it| view! { <li>{line(it)}</li> }).collect_view()}</ul> }
                .into_any()
        }
    });
    view! {
        <div class="chat" role="log" tabindex="0" aria-label=t!("chat.title")>{lines}</div>
        <When test=move || is_silenced.get()>{span("caption", t!("chat.silenced"))}</When>
        <When test=move || !is_silenced.get()>
            <form class="say" on:submit=submit>
                <TextField
                    label=t!("chat.message")
                    value=move || draft.get()
                    on_input=move |typed: String| draft.set(typed)
                />
                <Button label=t!("chat.send") class="primary" repeats=true on_click=send />
            </form>
            <p class="problem" role="alert">{move || problem.get()}</p>
        </When>
    }
    .into_any()
}
