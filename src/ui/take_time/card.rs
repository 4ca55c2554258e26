//! The two sides of a card. The style sheet draws the suits.

use leptos::prelude::*;

use crate::games::take_time::{Card, Suit};
use crate::ui::widgets::span;

fn emblem(suit: Suit) -> &'static str {
    match suit {
        Suit::Solar => "sun",
        Suit::Lunar => "moon",
    }
}

/// A back. `known` is the card itself, for the player who put it face down.
pub fn back(suit: Suit, known: Option<Card>) -> AnyView {
    view! {
        <span class="side back" data-suit=emblem(suit) aria-hidden="true">
            {known.map(|card| span("value", card.value().to_string()))}
        </span>
    }
    .into_any()
}

pub fn front(card: Card) -> AnyView {
    view! {
        <span class="side front" data-suit=emblem(card.suit()) aria-hidden="true">
            {span("value", card.value().to_string())}
        </span>
    }
    .into_any()
}

pub fn backs(suits: &[Suit]) -> AnyView {
    suits.iter().map(|&suit| back(suit, None)).collect_view().into_any()
}
