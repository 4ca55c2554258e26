//! Cards in the middle of a bluffing table.

use leptos::prelude::*;

use crate::ui::widgets::{icon, picture_of, span};

/// The most cards that are drawn in a heap.
const MAX_DRAWN_CARDS: u8 = 16;

pub fn card_back() -> AnyView {
    span("card-back", String::new())
}

pub fn backs(class: &'static str, count: u8) -> AnyView {
    view! { <div class=class>{(0..count).map(|_| card_back()).collect_view()}</div> }.into_any()
}

/// The cards under a pile's top, as thick as they are.
pub fn heap(count: u8) -> AnyView {
    backs("heap", count.min(MAX_DRAWN_CARDS))
}

/// A card that turns over in a showdown, with a mark if it belies the claim.
pub fn turning(face: AnyView, is_true: bool) -> AnyView {
    view! {
        <div class="slot">
            <div class="turning">{card_back()} {face}</div>
            {(!is_true).then(|| icon("close"))}
        </div>
    }
    .into_any()
}

/// What is being claimed, in two sizes.
pub fn claim_lines(read: impl Fn() -> (String, String) + Send + Sync + 'static) -> AnyView {
    let lines = picture_of(read, |(large, small)| {
        vec![span("large", large.clone()), span("small", small.clone())].into_any()
    });
    view! { <div class="claim" data-testid="claim">{lines}</div> }.into_any()
}
