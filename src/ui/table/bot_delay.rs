//! The banner that says why the table is waiting for a bot, when the Web Worker in which the bots
//! think is slow or has failed.

use leptos::prelude::*;

use super::TableSignals;
use crate::platform::bot_worker;
use crate::play::{BotDelay, Gesture};
use crate::ui::part::download_progress;
use crate::ui::widgets::{Button, memo_view, span};

pub fn bot_delay(signals: TableSignals) -> AnyView {
    let strip = move |BotDelay { seat, has_failed, offers_simple_bots }: BotDelay| {
        let text = match has_failed {
            true => t!("bots.failed"),
            false if bot_worker::is_loading() => t!("bots.loading"),
            false if signals.lineup.read_value().people().contains(seat) => {
                t!("table.standing_in", name = signals.name(seat))
            }
            false => t!("bots.slow", name = signals.name(seat)),
        };
        let offer = offers_simple_bots.then(|| {
            view! { <Button label=t!("bots.use_simple") on_click=move || signals.send(Gesture::UseSimpleBots) /> }
        });
        view! { <div class="strip urgent">{span("text", text)} {(!has_failed && bot_worker::is_loading()).then(download_progress)} {offer}</div> }
    };
    let content =
        memo_view(move || signals.bot_delay.get(), move |delay| delay.map(strip).into_any());
    view! { <div class="banner-strip" role="status" data-testid="bot-delay">{content}</div> }
        .into_any()
}
