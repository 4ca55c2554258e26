use leptos::prelude::*;

use super::{Announcer, LogLines, Seating};
use crate::ui::widgets::heading;

/// Any game's table: a board, a dock with the controls, and on a wide screen a guide and the log.
#[component]
pub fn TableFrame(
    seating: Seating,
    #[prop(optional)] class: &'static str,
    guide: AnyView,
    board: AnyView,
    /// The dock.
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("table {class}") data-testid="table">
            <div class="aside" tabindex="0">{guide}</div>
            {board}
            <div class="dock">{children()}</div>
            <div class="aside" tabindex="0">{heading(t!("log.title"))} <LogLines seating /></div>
            <Announcer seating />
        </div>
    }
}
