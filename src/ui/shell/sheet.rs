use leptos::ev::MouseEvent;
use leptos::html::Dialog;
use leptos::prelude::*;

use crate::ui::app::{Sheet, use_app};
use crate::ui::widgets::{Button, live, watch};

/// The one modal panel. A native dialog traps the focus, gives it back, and closes on Escape.
#[component]
pub fn SheetHost() -> impl IntoView {
    let app = use_app();
    let dialog = NodeRef::<Dialog>::new();
    watch(move || {
        let Some(dialog) = dialog.get() else { return };
        if app.sheet.read().is_none() {
            dialog.close();
        } else {
            let _ = dialog.show_modal();
            let _ = dialog.focus();
        }
    });
    let close_on_backdrop = move |event: MouseEvent| {
        // The second half of a double tap would close what the first half opened.
        if event.target() == event.current_target() && event.detail() < 2 {
            app.close_sheet();
        }
    };
    let panel = live(move || {
        let Some(Sheet { title, content }) = app.sheet.get() else { return ().into_any() };
        view! {
            <div class="sheet-head">
                <h2 id="sheet-title">{title}</h2>
                <Button
                    label=t!("common.close")
                    icon="close"
                    class="tool"
                    on_click=move || app.close_sheet()
                />
            </div>
            <div class="sheet-body" tabindex="0">{untrack(|| content.run())}</div>
        }
        .into_any()
    });
    view! {
        <dialog
            class="sheet"
            aria-labelledby="sheet-title"
            tabindex="-1"
            node_ref=dialog
            on:click=close_on_backdrop
            on:cancel=move |_: leptos::ev::Event| app.close_sheet()
        >
            {panel}
        </dialog>
    }
}
