use leptos::prelude::*;

use super::{Announcer, LogLines, Seating};
use crate::ui::app::use_app;
use crate::ui::connection::OnlineWidget;
use crate::ui::widgets::{When, heading};

/// About what fits beside the table. The log's sheet has the rest.
const ASIDE_LINES: usize = 24;

/// Any game's table: a board, a dock with the controls, and on a wide screen a guide and the log.
#[component]
pub fn TableFrame(
    seating: Seating,
    #[prop(optional)] class: &'static str,
    #[prop(into)] guide: ViewFn,
    board: AnyView,
    /// The dock.
    children: Children,
) -> impl IntoView {
    let is_wide = use_app().is_wide;
    view! {
        <div class=format!("table {class}") data-testid="table">
            <When test=is_wide><div class="aside" tabindex="0">{guide.run()}</div></When>
            {board}
            <div class="dock">{seating.place.connection.map(|it| it.draw.run(OnlineWidget::Banner(seating.status, seating.lineup)))} {children()}</div>
            <When test=is_wide>
                <div class="aside" tabindex="0">{heading(t!("log.title"))} <LogLines seating most=ASIDE_LINES /></div>
            </When>
            <Announcer seating />
        </div>
    }
}
