use leptos::prelude::*;

use super::prompt::keep_focus;
use super::{TableSignals, badge};
use crate::engine::{Seat, SeatSet};
use crate::ui::widgets::{Button, span};

/// Asks the people who share a device to pick one of `seats`, such as who is challenging. `reply`
/// gets `None` if they cancel.
pub fn ask_who(
    signals: TableSignals,
    question: String,
    seats: SeatSet,
    reply: Callback<Option<Seat>>,
) -> AnyView {
    keep_focus();
    let send = move |seat: Option<Seat>| {
        keep_focus();
        reply.run(seat);
    };
    let option = |(index, seat): (u32, Seat)| {
        view! {
            <Button label=signals.name(seat) key=char::from_digit(index + 1, 10) on_click=move || send(Some(seat))>
                {badge(signals.lineup.read_value().values(), seat)}
            </Button>
        }
    };
    view! {
        <div class="ask-who" role="group" aria-label=question.clone()>
            {span("caption", question.clone())}
            {(0..).zip(seats.iter()).map(option).collect_view()}
            <Button label=t!("common.cancel") on_click=move || send(None) />
        </div>
    }
    .into_any()
}
