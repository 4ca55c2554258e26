//! Draws the cards in the middle of a bluffing game's table. A claim is what a player says their
//! face-down cards are, and a challenge is a demand to see those cards.

use leptos::prelude::*;

use super::{TableSignals, badge};
use crate::engine::Seat;
use crate::ui::widgets::{icon, memo_view, span};

/// A pile with more cards than this looks no thicker.
const MAX_DRAWN_CARDS: u8 = 16;

/// Finds a [`card_back`] on the page.
pub const CARD_BACK_SELECTOR: &str = ".card-back";

pub fn card_back() -> AnyView {
    span("card-back", String::new())
}

/// A group of `count` face-down cards.
pub fn card_backs(class: &'static str, count: u8) -> AnyView {
    view! { <div class=class>{(0..count).map(|_| card_back()).collect_view()}</div> }.into_any()
}

/// A face-down pile whose thickness shows roughly how many cards it has.
pub fn face_down_pile(count: u8) -> AnyView {
    card_backs("heap", count.min(MAX_DRAWN_CARDS))
}

/// The `cards` that `by` has just played, on their way to the top of a pile.
pub fn arriving(signals: TableSignals, by: Seat, cards: AnyView) -> AnyView {
    let class = if signals.lays_from_hand(by) { "arriving own" } else { "arriving at-seat" };
    view! { <div class=class style=("--round", signals.seat_angle(by))>{cards}</div> }.into_any()
}

/// A card that flips over after a challenge. It is marked with a cross unless it matches the claim
/// (`is_true`).
pub fn flipping_card(face: AnyView, is_true: bool) -> AnyView {
    view! {
        <div class="slot">
            <div class="turning">{card_back()} {face}</div>
            {(!is_true).then(|| icon("close"))}
        </div>
    }
    .into_any()
}

/// The current claim, as a large line of text and a small one. `read` is reactive.
pub fn claim_lines(read: impl Fn() -> (String, String) + Send + Sync + 'static) -> AnyView {
    let lines = memo_view(read, |(large, small)| {
        vec![span("large", large.clone()), span("small", small.clone())].into_any()
    });
    view! { <div class="claim" data-testid="claim">{lines}</div> }.into_any()
}

/// One of the claims that lie in a pile.
#[derive(PartialEq)]
pub struct PiledClaim {
    pub by: Seat,
    /// What was claimed, in a few characters.
    pub short: String,
    /// The same in words, for screen readers.
    pub spoken: String,
}

/// A row of chips that shows who has claimed what in a pile, oldest first. If there are more than
/// `most`, the first chip counts those that are left out. `read` is reactive.
pub fn claim_chips(
    signals: TableSignals,
    most: usize,
    read: impl Fn() -> Vec<PiledClaim> + Send + Sync + 'static,
) -> AnyView {
    let chips = memo_view(read, move |claims| {
        let left_out = if claims.len() > most { claims.len() + 1 - most } else { 0 };
        let chip = |PiledClaim { by, short, spoken }: &PiledClaim| {
            let words = t!("shed.event.played", name = signals.name(*by), cards = spoken);
            view! {
                <span class="chip">
                    {badge(signals.lineup.read_value().values(), *by)}
                    <span aria-hidden="true">{short.clone()}</span>
                    {span("unseen", words)}
                </span>
            }
        };
        let earlier = (left_out > 0).then(|| span("chip earlier", format!("+{left_out}")));
        view! { {earlier} {claims[left_out..].iter().map(chip).collect_view()} }.into_any()
    });
    view! { <span class="claim-chips" data-testid="claims">{chips}</span> }.into_any()
}
