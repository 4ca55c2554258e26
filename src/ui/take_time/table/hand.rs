//! The viewer's hand of cards.

use leptos::prelude::*;

use super::context::TableContext;
use crate::games::take_time::{Card, CentreRule, MustPlay};
use crate::ui::take_time::{card, words};
use crate::ui::widgets::{Button, When, live, memo_view, span};

/// A button for each of the viewer's cards, and the backs of their reserve (in a game of two, the
/// cards that they may not see or play yet). A tap sets `chosen`.
pub fn hand(table: TableContext, chosen: RwSignal<Option<Card>>) -> AnyView {
    // Each card has a fixed slot, so that it keeps the keyboard focus while others come and go.
    let keeps_order = table.view().dial.must_play() == Some(MustPlay::Leftmost);
    let slot = move |index: usize| {
        let held = move || {
            let hand = &table.view().hand;
            if keeps_order {
                return hand.get(index).copied();
            }
            hand.iter().copied().find(|&card| sorted_index(card) == index)
        };
        view! { <When test=move || held().is_some()>{card_button(table, Signal::derive(held), chosen)}</When> }
    };
    let reserve = live(move || {
        let view = table.view();
        let suits = view.viewer.seat().map(|seat| view.backs[seat].reserve.as_slice());
        let Some(suits) = suits.filter(|suits| !suits.is_empty()) else { return ().into_any() };
        view! { <div class="reserve">{card::backs(suits)} {span("text", t!("tt.reserve"))}</div> }
            .into_any()
    });
    view! {
        <div class="hand" role="group" aria-label=t!("table.hand") data-testid="hand">
            {(0..if keeps_order { Card::COUNT / 2 } else { Card::COUNT }).map(slot).collect_view()}
            {reserve}
        </div>
    }
    .into_any()
}

/// The index of `card` in a deck that is sorted by value and then by suit. This also identifies a
/// card while it is dragged.
pub fn sorted_index(card: Card) -> usize {
    2 * usize::from(card.value() - 1) + card.suit() as usize
}

fn card_button(
    table: TableContext,
    held: Signal<Option<Card>>,
    chosen: RwSignal<Option<Card>>,
) -> AnyView {
    // Under the "Pass a card" rule the next player chooses the segment, so there is nowhere to drag
    // to.
    let is_draggable = !table.view().dial.has_centre_rule(CentreRule::PassACard);
    let card_state = move || held.get().map(|held| (held, table.view().allows_card(held).is_ok()));
    let face = memo_view(card_state, move |&card_state| {
        let Some((held, is_allowed)) = card_state else { return ().into_any() };
        let class = if is_allowed { "playable" } else { "barred" };
        view! { <span class=class data-drag=is_draggable.then(|| sorted_index(held).to_string())>{card::front(held)}</span> }.into_any()
    });
    view! {
        <Button
            label=move || held.get().map(words::card).unwrap_or_default()
            class="held"
            pressed=move || chosen.get() == held.get()
            on_click=move || chosen.set(held.get())
        >
            {face}
        </Button>
    }
    .into_any()
}
