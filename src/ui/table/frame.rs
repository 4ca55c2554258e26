//! The layout that every game's table shares.

use leptos::html::Div;
use leptos::prelude::*;

use super::bot_delay::bot_delay;
use super::challenge_window::countdown;
use super::{Announcer, TableSignals};
use crate::platform;
use crate::ui::connection::OnlineWidget;
use crate::ui::widgets::{Button, When, watch};

/// A game's table: the board, and under it the panel of controls.
#[component]
pub fn TableFrame(
    signals: TableSignals,
    class: &'static str,
    /// The board, with anything that is drawn over it or beside it.
    board: AnyView,
    /// Cancels an unconfirmed move that the player started by dropping a card.
    #[prop(into)]
    on_take_back: Callback<()>,
    /// The contents of the control panel.
    children: Children,
) -> impl IntoView {
    let banner = OnlineWidget::Banner(signals.seats, signals.lineup);
    let banner = signals.mode.connection.map(|connection| {
        let is_turn = move || signals.window.get().challenge_status.is_none();
        view! { <When test=is_turn>{countdown(signals)}</When> {connection.draw_widget.run(banner)} }
    });
    view! {
        <div class=format!("table {class}") data-testid="table" data-watched=signals.people().is_empty()>
            {board}
            <div class="dock">
                {banner}
                {bot_delay(signals)}
                <When test=signals.has_pending_drop>
                    <Button label=t!("table.take_back") icon="undo" class="take-back" key=Some('Z') on_click=on_take_back />
                </When>
                {children()}
            </div>
            <Announcer signals />
        </div>
    }
}

/// The surface that cards and players are drawn on. A tap anywhere on it skips the current
/// animation. For keyboard users, the control panel has a button that does the same.
#[component]
pub fn Board(signals: TableSignals, children: Children) -> impl IntoView {
    let board = NodeRef::<Div>::new();
    watch(move || {
        if let Some(element) = board.get() {
            platform::board::measure(&element);
        }
    });
    view! { <div class="board" node_ref=board on:click=move |_| signals.skip()>{children()}</div> }
}
