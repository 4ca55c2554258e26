//! A link on its way to someone: as text, as a QR code, and through the share sheet.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Button, live, span};
use crate::platform::network;

/// The blank modules that a scanner needs round the code.
const MARGIN: i32 = 4;

pub fn link_field(label: String, link: Signal<String>) -> AnyView {
    view! {
        <label class="field">
            {span("caption", label)}
            <input type="text" readonly data-selects data-testid="link" prop:value=move || link.get() />
        </label>
    }
    .into_any()
}

/// Hands a text to the clipboard or the share sheet. If the browser refuses, the text is shown to be
/// copied by hand.
#[derive(Clone, Copy, Default)]
pub struct Clipboard {
    news: RwSignal<String>,
    refused_text: RwSignal<Option<String>>,
}

impl Clipboard {
    /// `done` is what to say if it works.
    pub fn copy(self, text: String, done: String) {
        network::copy(
            &text.clone(),
            Box::new(move |is_copied| self.tell(is_copied.then_some(done), text)),
        );
    }

    fn tell(self, done: Option<String>, text: String) {
        self.refused_text.try_set(done.is_none().then_some(text));
        self.news.try_set(done.unwrap_or_else(|| t!("sharing.not_copied")));
    }

    pub fn outcome(self) -> AnyView {
        let by_hand = |text: String| {
            view! {
                <label class="field">
                    {span("unseen", t!("sharing.by_hand"))}
                    <textarea rows="4" readonly data-selects data-testid="by-hand" prop:value=text></textarea>
                </label>
            }
        };
        view! {
            <p class="caption" role="status" translate="no">{move || self.news.get()}</p>
            {live(move || self.refused_text.get().map(by_hand).into_any())}
        }
        .into_any()
    }
}

/// Shares or copies `link`, after any `words` that go with it.
pub fn share_buttons(words: Signal<Option<String>>, link: Signal<String>) -> AnyView {
    let clipboard = Clipboard::default();
    let text = move || words.get().into_iter().chain([link.get()]).collect::<Vec<_>>().join("\n");
    let share = move || {
        let text = text();
        let tell = move |is_allowed: bool| clipboard.tell(is_allowed.then(String::new), text);
        network::share(&t!("app.name"), words.get(), &link.get(), Box::new(tell));
    };
    let share =
        view! { <Button label=t!("sharing.share") icon="upload" class="primary" on_click=share /> };
    view! {
        <div class="actions">
            {network::can_share().then_some(share)}
            <Button label=t!("sharing.copy") test_id="copy" on_click=move || clipboard.copy(text(), t!("sharing.copied")) />
        </div>
        {clipboard.outcome()}
    }
    .into_any()
}

pub fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut outline = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(outline, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    let drawing = view! {
        <svg class="qr" role="img" aria-label=t!("sharing.qr") viewBox=format!("0 0 {side} {side}")>
            <path d=outline />
        </svg>
    };
    Some(drawing.into_any())
}
