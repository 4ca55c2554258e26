//! The modal dialog, called the sheet, in which menus, rules and questions open over a page.

use leptos::ev::MouseEvent;
use leptos::html::Dialog;
use leptos::prelude::*;
use web_sys::HtmlDialogElement;

use crate::platform::page;
use crate::ui::app::{Sheet, use_app};
use crate::ui::widgets::{Button, renewed, translate_attribute, watch};

/// A CSS selector for the fields whose text would be lost if the sheet were closed.
const TEXT_ENTRY_SELECTOR: &str = "textarea, .seat-row input, form:not(.say)";

/// Shows the app's open [`Sheet`], if there is one. It is a native `<dialog>`, which traps the
/// focus, restores it afterwards, and closes on Escape. The browser's Back button closes it too.
#[component]
pub fn SheetDialog() -> impl IntoView {
    let app = use_app();
    let dialog = NodeRef::<Dialog>::new();
    watch(move || {
        let Some(dialog) = dialog.get() else { return };
        if app.sheet.read().is_none() {
            dialog.close();
        } else {
            page::close_sheet_on_back();
            let _ = dialog.show_modal();
            let _ = dialog.focus();
        }
    });
    let close_on_backdrop = move |event: MouseEvent| {
        // A stray tap, such as one to put the keyboard away, must not discard what has been typed.
        let has_form = |dialog: HtmlDialogElement| {
            matches!(dialog.query_selector(TEXT_ENTRY_SELECTOR), Ok(Some(_)))
        };
        if event.target() == event.current_target() && !dialog.get_untracked().is_some_and(has_form)
        {
            app.close_sheet();
        }
    };
    let panel = renewed(move || {
        let Some(Sheet { title, content, .. }) = app.sheet.get() else { return ().into_any() };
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
            id="sheet"
            class="sheet"
            translate=move || translate_attribute(app.sheet.read().as_ref().is_some_and(|sheet| sheet.is_translatable))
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
