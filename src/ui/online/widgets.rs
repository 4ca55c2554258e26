use leptos::prelude::*;

use super::state::OnlineState;
use super::{banner, chat};
use crate::ui::connection::{Connection, OnlineWidget};

/// What a game's table gets of an online one. A host has an `entry`.
pub fn connection(
    online: OnlineState,
    entry: Option<String>,
    lobby: impl Fn() -> AnyView + Send + Sync + 'static,
) -> Connection {
    let draw = move |widget: OnlineWidget| match widget {
        OnlineWidget::Lobby => lobby(),
        OnlineWidget::ChatButton => chat::button(online),
        OnlineWidget::Banner(seats, lineup) => banner::banner(online, seats, lineup),
    };
    Connection {
        driver: online.driver,
        entry: StoredValue::new(entry),
        lobby: online.lobby,
        has_let_go: RwSignal::new(false),
        draw: Callback::new(draw),
    }
}
