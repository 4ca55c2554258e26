//! Advice for a player who has opened the page inside another app, such as a messenger. That app's
//! built-in browser does not share its saves with the device's usual browser.

use leptos::prelude::*;

use crate::platform::{device, page};
use crate::ui::widgets::{Button, Clipboard, heading, paragraph};

/// Explains how to open the page in the usual browser. `None` if it is already there.
pub fn in_app_advice() -> Option<AnyView> {
    device::is_in_app().then(|| {
        let clipboard = Clipboard::default();
        let copy = move || clipboard.copy(page::base_url() + &page::hash(), t!("in_app.copied"));
        view! {
            <div class="notice advice" data-testid="in-app">
                {heading(t!("in_app.title"))} {paragraph(t!("in_app.why"))} {paragraph(t!("in_app.how"))}
                <Button label=t!("in_app.copy") on_click=copy />
                {clipboard.outcome()}
            </div>
        }
        .into_any()
    })
}
