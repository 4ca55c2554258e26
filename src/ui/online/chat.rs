//! An online table's chat, which is plain text.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::state::{ChatState, OnlineState};
use crate::engine::name;
use crate::online::limits::Rate;
use crate::platform::network::uptime_ms;
use crate::play::{CHAT_RATE, LobbyAction, UNSENT_LINES};
use crate::save::online::ChatMessage;
use crate::ui::widgets::{Button, TextField, When, live, paragraph, set_if_changed, span, watch};

/// Slightly stricter than the host's limit, so that a message that comes too fast is refused here,
/// with an explanation, and is not silently dropped by the host.
const SEND_RATE: Rate = Rate { burst: CHAT_RATE.burst - 1, ..CHAT_RATE };

/// The header's chat button, with a brief preview of the latest unread message.
pub fn button(online: OnlineState) -> AnyView {
    let ChatState { received_count, read_count, preview, .. } = online.chat;
    let unread = move || received_count.get().saturating_sub(read_count.get());
    let label = move || match unread() {
        0 => t!("chat.title"),
        count => t!("chat.unread", count = count),
    };
    let open = move || online.app.open_persistent_sheet(t!("chat.title"), move || chat(online));
    let preview = live(move || {
        let latest = preview.get().filter(|_| unread() > 0);
        latest.map(|message| view! { <p class="strip">{line(&message)}</p> }).into_any()
    });
    view! {
        <div class="glimpse" role="status" data-testid="glimpse">{preview}</div>
        <Button label icon="chat" class="tool" on_click=open>
            <When test=move || { unread() > 0 }><span class="unread"></span></When>
        </Button>
    }
    .into_any()
}

fn line(message: &ChatMessage) -> AnyView {
    view! { <bdi class="name">{message.name.clone()}</bdi> " " <bdi>{message.text.clone()}</bdi> }
        .into_any()
}

/// The messages, and the field in which to write one.
pub fn chat(online: OnlineState) -> AnyView {
    let ChatState {
        lines,
        unsent,
        received_count,
        read_count,
        draft,
        rate_limiter,
        is_silenced,
        ..
    } = online.chat;
    watch(move || set_if_changed(read_count, &received_count.get()));
    let problem = RwSignal::new(String::new());
    let send = move || {
        let text = name::tidy(&draft.read().replace(char::is_control, " "));
        if name::key(&text).is_empty() {
            return;
        }
        if !name::is_valid_new_name(&text, ChatMessage::LIMIT) {
            return problem.set(t!("chat.too_long", limit = ChatMessage::LIMIT));
        }
        if unsent.read().len() >= UNSENT_LINES {
            return problem.set(t!("chat.too_many"));
        }
        if !rate_limiter.write_value().allow(SEND_RATE, uptime_ms()) {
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
    // Each message keeps its element, so that a screen reader reads out only the new ones.
    let messages = move || {
        let delivered = lines.get().into_iter().map(|message| (message, false));
        delivered.chain(unsent.get().into_iter().map(|message| (message, true))).collect::<Vec<_>>()
    };
    let key = |(message, is_unsent): &(ChatMessage, bool)| {
        format!("{} {is_unsent} {} {}", message.id, message.name, message.text)
    };
    let item = |(message, is_unsent): (ChatMessage, bool)| {
        view! { <li>{line(&message)} {is_unsent.then(|| span("tag unsent", t!("chat.unsent")))}</li> }
    };
    view! {
        <div class="chat" role="log" tabindex="0" aria-label=t!("chat.title")>
            <ul><For each=messages key children=item /></ul>
            <When test=move || lines.read().is_empty() && unsent.read().is_empty()>{paragraph(t!("chat.empty"))}</When>
        </div>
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
