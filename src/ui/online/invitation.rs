//! The invitation to an online table.

use leptos::prelude::*;

use crate::platform::{network, page};
use crate::ui::route;
use crate::ui::widgets::{icon, link_field, qr_code, share_buttons, span};

/// The link that invites guests to the table at `address`: as a QR code, as text, and with buttons
/// to share it.
pub fn invitation(address: &str) -> AnyView {
    let link = Signal::stored(page::base_url() + &route::join(address));
    view! {
        <div class="invitation">
            {qr_code(&link.get_untracked())}
            <div>{link_field(t!("online.link"), link)} {share_buttons(Signal::stored(None), link)}</div>
        </div>
        <p class="advice" data-testid="stay">{icon("alert")} {span("text", t!("online.stay"))}</p>
        {(!network::can_keep_awake()).then(|| span("caption", t!("online.keep_screen_on")))}
    }
    .into_any()
}
