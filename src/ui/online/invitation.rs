//! The invitation to an online table.

use leptos::prelude::*;

use crate::online::TableCode;
use crate::platform::{network, page};
use crate::ui::route;
use crate::ui::widgets::{icon, link_field, memo_view, qr_code, share_buttons, span};

/// The ways to the table at `address`: its link, as a QR code and to share, and its short code.
pub fn invitation(address: &str, code: RwSignal<Option<TableCode>>) -> AnyView {
    let spoken = memo_view(
        move || code.get(),
        |code| match code {
            Some(code) => view! {
                {span("caption", t!("online.code_help"))}
                <p class="table-code" translate="no" data-testid="table-code">{code.to_string()}</p>
            }
            .into_any(),
            None => span("caption", t!("online.code_is_off")),
        },
    );
    let link = Signal::stored(page::base_url() + &route::join(address));
    view! {
        <div class="invitation">
            {qr_code(&link.get_untracked())}
            <div>{link_field(t!("online.link"), link)} {share_buttons(Signal::stored(None), link)}</div>
        </div>
        <div class="spoken" role="status">{spoken}</div>
        <p class="advice" data-testid="stay">{icon("alert")} {span("text", t!("online.stay"))}</p>
        {(!network::can_keep_awake()).then(|| span("caption", t!("online.keep_screen_on")))}
    }
    .into_any()
}
