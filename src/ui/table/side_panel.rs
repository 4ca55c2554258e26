//! The panel that stands beside the table in a wide window.

use leptos::prelude::*;

use super::signals::LogExtent;
use super::{LogLines, TableSignals};
use crate::platform::page;
use crate::ui::connection::OnlineWidget;
use crate::ui::widgets::{heading, set_if_changed};

/// The smallest window that has a side panel, in pixels.
const MIN_WIDTH: f64 = 1000.0;
const MIN_HEIGHT: f64 = 541.0;

/// Whether the window has room for a side panel. A phone is spared the cost of drawing one.
pub(super) fn has_side_panel() -> Signal<bool> {
    let has_room = || {
        let (width, height) = page::window_size();
        width >= MIN_WIDTH && height >= MIN_HEIGHT && width > height
    };
    let signal = RwSignal::new(has_room());
    let listener =
        window_event_listener_untyped("resize", move |_| set_if_changed(signal, &has_room()));
    on_cleanup(move || listener.remove());
    signal.into()
}

/// The game's own `notes`, or else the latest lines of the log, and under them an online table's
/// chat.
pub(super) fn side_panel(signals: TableSignals, notes: Option<&ViewFn>) -> AnyView {
    let log = || {
        view! { {heading(t!("log.title"))} <LogLines signals extent=LogExtent::Latest /> }
            .into_any()
    };
    let chat = signals.mode.connection.map(|connection| {
        let chat = connection.draw_widget.run(OnlineWidget::Chat);
        view! { <div class="talk">{heading(t!("chat.title"))} {chat}</div> }
    });
    view! {
        <aside class="aside">
            <div class="record" tabindex="0">{notes.map_or_else(log, ViewFn::run)}</div>
            {chat}
        </aside>
    }
    .into_any()
}
