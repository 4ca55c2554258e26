//! Ways to give someone a link: as text to copy, as a QR code, and through the system's share
//! sheet.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Button, live, span};
use crate::platform::network;

/// The width of the blank border that a scanner needs round a QR code, in the code's squares.
const QR_MARGIN: i32 = 4;

/// A read-only field that shows `link`, and selects all of it when it gets the focus.
pub fn link_field(label: String, link: Signal<String>) -> AnyView {
    view! {
        <label class="field">
            {span("caption", label)}
            <input type="text" readonly data-selects data-testid="link" prop:value=move || link.get() />
        </label>
    }
    .into_any()
}

/// Copies text to the clipboard, and holds the outcome of the last attempt to copy or share. If the
/// browser refused, [`Self::outcome`] shows the text so that it can be copied by hand.
#[derive(Clone, Copy, Default)]
pub struct Clipboard {
    status: RwSignal<String>,
    refused_text: RwSignal<Option<String>>,
}

impl Clipboard {
    /// Copies `text`, and shows `success_message` if that works.
    pub fn copy(self, text: String, success_message: String) {
        network::copy(
            &text.clone(),
            Box::new(move |is_copied| self.report(is_copied.then_some(success_message), text)),
        );
    }

    /// Records the outcome. `success_message` is `None` if the browser refused `text`.
    fn report(self, success_message: Option<String>, text: String) {
        self.refused_text.try_set(success_message.is_none().then_some(text));
        self.status.try_set(success_message.unwrap_or_else(|| t!("sharing.not_copied")));
    }

    /// Says whether the last attempt worked, and shows its text if it did not.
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
            <p class="caption" role="status" translate="no">{move || self.status.get()}</p>
            {live(move || self.refused_text.get().map(by_hand).into_any())}
        }
        .into_any()
    }
}

/// Buttons that share or copy `link`. Any `words` go before the link in the text that is sent.
pub fn share_buttons(words: Signal<Option<String>>, link: Signal<String>) -> AnyView {
    let clipboard = Clipboard::default();
    let text = move || words.get().into_iter().chain([link.get()]).collect::<Vec<_>>().join("\n");
    let share = move || {
        let text = text();
        let report = move |is_allowed: bool| clipboard.report(is_allowed.then(String::new), text);
        network::share(&t!("app.name"), words.get(), &link.get(), Box::new(report));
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

/// Draws `link` as a QR code. `None` if it is too long for one.
pub fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut outline = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(outline, "M{} {}h1v1h-1z", x + QR_MARGIN, y + QR_MARGIN);
        }
    }
    let side = code.size() + 2 * QR_MARGIN;
    let drawing = view! {
        <svg class="qr" role="img" aria-label=t!("sharing.qr") viewBox=format!("0 0 {side} {side}")>
            <path d=outline />
        </svg>
    };
    Some(drawing.into_any())
}
