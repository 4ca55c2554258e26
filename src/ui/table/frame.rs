//! The layout that every game's table shares.

use leptos::html::Div;
use leptos::prelude::*;

use super::bot_delay::bot_delay;
use super::challenge_window::countdown;
use super::side_panel::{has_side_panel, side_panel};
use super::{Announcer, TableSignals};
use crate::platform;
use crate::ui::connection::OnlineWidget;
use crate::ui::widgets::{When, watch};

/// A game's table: the board, and under it the panel of controls.
#[component]
pub fn TableFrame(
    signals: TableSignals,
    class: &'static str,
    /// The board, with anything that is drawn over it or beside it.
    board: AnyView,
    /// What stands beside the board in a wide window, in place of the log.
    #[prop(optional, into)]
    notes: Option<ViewFn>,
    /// The contents of the control panel.
    children: Children,
) -> impl IntoView {
    let banner = OnlineWidget::Banner(signals.seats, signals.lineup);
    let banner = signals.mode.connection.map(|connection| {
        let is_turn = move || signals.window.get().challenge_status.is_none();
        view! { <When test=is_turn>{countdown(signals)}</When> {connection.draw_widget.run(banner)} }
    });
    let is_wide = has_side_panel();
    view! {
        <div class=format!("table {class}") data-testid="table" data-wide=is_wide data-watched=signals.people().is_empty()>
            {board}
            <div class="dock">
                {banner}
                {bot_delay(signals)}
                {children()}
            </div>
            <When test=is_wide>{side_panel(signals, notes.as_ref())}</When>
            <Announcer signals />
        </div>
    }
}

/// The surface that cards and players are drawn on. A tap anywhere on it skips the current
/// animation. For keyboard users, the control panel has a button that does the same.
#[component]
pub fn Board(#[prop(optional)] signals: Option<TableSignals>, children: Children) -> impl IntoView {
    let board = NodeRef::<Div>::new();
    watch(move || {
        if let Some(element) = board.get() {
            platform::board::measure(&element);
        }
    });
    let skip = move |_| signals.map(TableSignals::skip).unwrap_or(());
    view! { <div class="board" node_ref=board on:click=skip>{children()}</div> }
}
