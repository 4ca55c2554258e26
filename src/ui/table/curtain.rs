use leptos::prelude::*;

use super::Seating;
use super::prompt::keep_focus;
use crate::engine::Seat;
use crate::ui::widgets::{Button, live, span, watch};

/// Stands in for the hand while a shared device is passed. Whoever is not next may peek.
#[component]
pub fn Curtain(seating: Seating) -> impl IntoView {
    let is_asking_who = RwSignal::new(false);
    let lift = move |seat: Seat, class: &'static str| {
        let label = t!("curtain.lift", name = seating.name(seat));
        view! { <Button label class on_click=move || seating.lifted.set(Some(seat)) /> }
    };
    let content = live(move || {
        let Some(next) = seating.curtained() else { return ().into_any() };
        let others = seating.present().without(next);
        let toggle = move || is_asking_who.set(!is_asking_who.get());
        if is_asking_who.get() {
            return view! {
                {span("caption", t!("curtain.who"))}
                <div class="actions">
                    {others.iter().map(|seat| lift(seat, "")).collect_view()}
                    <Button label=t!("common.cancel") icon="close" class="tool" on_click=toggle />
                </div>
            }
            .into_any();
        }
        let peek = view! { <Button label=t!("curtain.peek") class="quiet" on_click=toggle /> };
        // The lift is at the top, away from where the last player's confirm button was.
        view! { {lift(next, "primary")} {(!others.is_empty()).then_some(peek)} }.into_any()
    });
    watch(move || {
        is_asking_who.track();
        keep_focus();
    });
    view! { <div class="curtain" data-testid="curtain">{content}</div> }
}
