//! A link on its way to someone: as text, as a QR code, and through the share sheet.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Button, span};
use crate::platform::network;

/// The blank modules that a scanner needs round the code.
const MARGIN: i32 = 4;

pub fn link_field(label: String, link: Signal<String>) -> AnyView {
    view! {
        <label class="field">
            {span("caption", label)}
            <input type="text" readonly data-testid="link" prop:value=move || link.get() />
        </label>
    }
    .into_any()
}

/// Shares or copies `link`, after any `words` that go with it.
pub fn share_buttons(words: Signal<Option<String>>, link: Signal<String>) -> AnyView {
    let outcome = RwSignal::new(String::new());
    let copy = move || {
        let tell = move |is_copied| {
            outcome.try_set(if is_copied {
                t!("sharing.copied")
            } else {
                t!("sharing.not_copied")
            });
        };
        network::copy(
            &words.get().into_iter().chain([link.get()]).collect::<Vec<_>>().join("\n"),
            Box::new(tell),
        );
    };
    let share = move || network::share(&t!("app.name"), words.get(), &link.get());
    let share =
        view! { <Button label=t!("sharing.share") icon="upload" class="primary" on_click=share /> };
    view! {
        <div class="actions">
            {network::can_share().then_some(share)}
            <Button label=t!("sharing.copy") test_id="copy" on_click=copy />
        </div>
        <p class="caption" role="status">{move || outcome.get()}</p>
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
