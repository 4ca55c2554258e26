//! Draws the hand of the viewer (the player whose view is on screen) as one row with a stack for
//! each kind of card, so that 50 cards fit a phone.

use leptos::prelude::*;

use crate::ui::text::list;
use crate::ui::widgets::{Button, When, keyed, live, span};

/// A stack with more cards than this looks no thicker. The number on it is exact.
const MAX_DRAWN_DEPTH: u8 = 3;
/// A row with more stacks than this may have to scroll.
const MAX_STACKS_WITHOUT_SCROLL: usize = 12;
/// A row with more stacks than this overlaps them tightly, to fit a phone.
const MAX_STACKS_WITHOUT_SQUEEZE: usize = 6;

/// The cards of one kind in the viewer's hand.
#[derive(Clone, Copy, PartialEq)]
pub struct CardStack {
    pub count: u8,
    /// How many of the cards are selected for the next move.
    pub chosen: u8,
    /// How many of the cards a drag would move.
    pub dragged: u8,
    /// How many of the cards were just picked up from the pile in the middle of the table.
    pub just_picked_up: u8,
}

/// A game's description of the hand. Each callback takes the index of a kind of card, in the order
/// of the row.
#[derive(Clone, Copy)]
pub struct HandStacks {
    /// How many kinds of card the game has.
    pub count: usize,
    /// The viewer's cards of a kind. Reactive.
    pub stack: Callback<usize, CardStack>,
    /// A kind's name, and the face of one of its cards.
    pub name_and_face: Callback<usize, (String, AnyView)>,
    /// Handles a tap on a kind's stack.
    pub on_tap: Callback<(usize,)>,
}

pub fn hand_stacks(kinds: HandStacks) -> AnyView {
    let all =
        Memo::new(move |_| (0..kinds.count).map(|kind| kinds.stack.run(kind)).collect::<Vec<_>>());
    let held = Memo::new(move |_| all.read().iter().filter(|stack| stack.count > 0).count());
    let slot = move |kind: usize| {
        let state = Memo::new(move |_| all.read()[kind]);
        view! { <When test=move || { state.get().count > 0 }>{stack(kinds, kind, state)}</When> }
    };
    let class = move || match held.get() {
        kinds if kinds > MAX_STACKS_WITHOUT_SCROLL => "groups tight long",
        kinds if kinds > MAX_STACKS_WITHOUT_SQUEEZE => "groups tight",
        _ => "groups",
    };
    view! {
        <div
            class=class
            style=("--kinds", move || held.get().to_string())
            role="group"
            aria-label=t!("table.hand")
            data-testid="hand"
        >
            {(0..kinds.count).map(slot).collect_view()}
        </div>
    }
    .into_any()
}

fn stack(kinds: HandStacks, kind: usize, state: Memo<CardStack>) -> AnyView {
    let (name, _) = kinds.name_and_face.run(kind);
    let label = move || {
        let CardStack { count, chosen, just_picked_up, .. } = state.get();
        let mut parts = vec![t!("hand.stack", name = name, count = count)];
        parts.extend((chosen > 0).then(|| t!("hand.chosen", count = chosen)));
        parts.extend((just_picked_up > 0).then(|| t!("hand.fresh", count = just_picked_up)));
        list(&parts)
    };
    let amounts = live(move || {
        let CardStack { count, chosen, just_picked_up, .. } = state.get();
        let amount = match (chosen, count) {
            (0, ..=9) => format!("×{count}"),
            (_, ..=9) => format!("{chosen}/{count}"),
            // A squeezed stack has no room for more.
            (0, _) => count.to_string(),
            _ => chosen.to_string(),
        };
        view! {
            {(count > 1).then(|| span("amount", amount))}
            {(just_picked_up > 0).then(|| span("fresh", format!("+{just_picked_up}")))}
        }
        .into_any()
    });
    let draw_face = move || {
        let (_, face) = kinds.name_and_face.run(kind);
        face
    };
    let face = keyed(move || state.get().count.into(), draw_face);
    let dragged = move || state.get().dragged.to_string();
    let depth = move || state.get().count.min(MAX_DRAWN_DEPTH).to_string();
    view! {
        <Button label class="held" repeats=true pressed=move || { state.get().chosen > 0 } on_click=move || kinds.on_tap.run((kind,))>
            <span class="drawn" aria-hidden="true" data-drag=kind.to_string() data-carries=dragged data-depth=depth>{face} {amounts}</span>
        </Button>
    }
    .into_any()
}
