use leptos::prelude::*;

use super::state::OnlineState;
use super::{banner, chat};
use crate::ui::connection::{OnlineTableHandle, OnlineWidget};

/// Builds the handle through which a game's screens use an online table. Only a host has a
/// `save_key`. `lobby` draws the lobby panel.
pub fn connection(
    online: OnlineState,
    save_key: Option<String>,
    lobby: impl Fn(ViewFn) -> AnyView + Send + Sync + 'static,
) -> OnlineTableHandle {
    let draw = move |widget: OnlineWidget| match widget {
        OnlineWidget::Lobby(options) => lobby(options),
        OnlineWidget::ChatButton => chat::button(online),
        OnlineWidget::Chat => chat::chat(online),
        OnlineWidget::Banner(seats, lineup) => banner::banner(online, seats, lineup),
    };
    OnlineTableHandle {
        driver: online.driver,
        save_key: StoredValue::new(save_key),
        lobby: online.lobby,
        has_stopped_hosting: RwSignal::new(false),
        draw_widget: Callback::new(draw),
    }
}
