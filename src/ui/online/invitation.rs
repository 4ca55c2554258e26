//! A table's link: as a QR code, as text, and through the share sheet.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::platform::{network, page};
use crate::ui::route;
use crate::ui::widgets::{Button, icon, span};

/// The blank modules that a scanner needs round the code.
const MARGIN: i32 = 4;

pub fn invitation(address: &str) -> AnyView {
    let link = StoredValue::new(page::address() + &route::join(address));
    let outcome = RwSignal::new(String::new());
    let copy = move || {
        let tell = move |is_copied| {
            outcome.try_set(if is_copied { t!("online.copied") } else { t!("online.not_copied") });
        };
        network::copy(&link.read_value(), Box::new(tell));
    };
    let share = move || network::share(&t!("app.name"), &link.read_value());
    let share =
        view! { <Button label=t!("online.share") icon="upload" class="primary" on_click=share /> };
    view! {
        <div class="invitation">
            {qr_code(&link.read_value())}
            <label class="field">
                {span("caption", t!("online.link"))}
                <input type="text" readonly data-testid="link" value=link.get_value() />
            </label>
            <div class="actions">
                {network::can_share().then_some(share)}
                <Button label=t!("online.copy") on_click=copy />
            </div>
            <p class="caption" role="status">{move || outcome.get()}</p>
        </div>
        <p class="advice" data-testid="stay">{icon("alert")} {span("text", t!("online.stay"))}</p>
    }
    .into_any()
}

fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut outline = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(outline, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    let drawing = view! {
        <svg class="qr" role="img" aria-label=t!("online.qr") viewBox=format!("0 0 {side} {side}")>
            <path d=outline />
        </svg>
    };
    Some(drawing.into_any())
}
