//! The "curtain" hides every hand while people pass one device between them.

use leptos::prelude::*;

use super::TableSignals;
use super::seat_picker::ask_who;
use crate::engine::Seat;
use crate::play::Gesture;
use crate::ui::widgets::{Button, live};

/// Shown in place of the hand. It has a button with which the next player reveals their hand, and
/// one with which anybody else can peek at their own.
#[component]
pub fn Curtain(signals: TableSignals) -> impl IntoView {
    let is_asking_who = RwSignal::new(false);
    let lift = Callback::new(move |seat: Option<Seat>| {
        is_asking_who.set(false);
        signals.send(Gesture::Curtain(seat));
    });
    let content = live(move || {
        let Some(next) = signals.curtained() else { return ().into_any() };
        let others = signals.seats.get().present().without(next);
        if is_asking_who.get() {
            return ask_who(signals, t!("curtain.who"), others, lift);
        }
        let label = t!("curtain.lift", name = signals.name(next));
        let ask = move || is_asking_who.set(true);
        let peek = view! { <Button label=t!("curtain.peek") class="quiet" on_click=ask /> };
        // The reveal button is at the top, so that the previous player cannot hit it by
        // double-tapping their confirm button.
        view! {
            <Button label class="primary" is_final=true on_click=move || lift.run(Some(next)) />
            {(!others.is_empty()).then_some(peek)}
        }
        .into_any()
    });
    view! { <div class="curtain" data-testid="curtain">{content}</div> }
}

/// The button that hides a hand again after a peek.
pub fn hide_hand_button(signals: TableSignals, class: &'static str) -> AnyView {
    view! { <Button label=t!("curtain.hide") class key=Some('P') on_click=move || signals.lower_curtain() /> }
        .into_any()
}
