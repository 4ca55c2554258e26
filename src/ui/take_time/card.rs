//! Draws the front and the back of a card. The style sheet supplies each suit's artwork.

use leptos::prelude::*;

use crate::games::take_time::{Card, Suit};
use crate::ui::widgets::span;

/// The value of `data-suit`, by which the style sheet picks the artwork.
fn suit_attribute(suit: Suit) -> &'static str {
    match suit {
        Suit::Solar => "sun",
        Suit::Lunar => "moon",
    }
}

/// The back of a card. If the viewer knows the card, having played it face down, `known` prints its
/// value on the back.
pub fn back(suit: Suit, known: Option<Card>) -> AnyView {
    view! {
        <span class="side back" data-suit=suit_attribute(suit) aria-hidden="true">
            {known.map(|card| span("value", card.value().to_string()))}
        </span>
    }
    .into_any()
}

/// Finds a [`back`] of this suit on the page.
pub fn back_selector(suit: Suit) -> String {
    format!(".back[data-suit={}]", suit_attribute(suit))
}

pub fn front(card: Card) -> AnyView {
    view! {
        <span class="side front" data-suit=suit_attribute(card.suit()) aria-hidden="true">
            {span("value", card.value().to_string())}
        </span>
    }
    .into_any()
}

pub fn backs(suits: &[Suit]) -> AnyView {
    suits.iter().map(|&suit| back(suit, None)).collect_view().into_any()
}
