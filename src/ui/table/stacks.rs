//! The viewer's hand, as one stack for each kind of card, so that 50 cards fit a phone.

use leptos::prelude::*;

use crate::ui::text::list;
use crate::ui::widgets::{Button, When, keyed, span};

/// The most cards that are drawn in a stack. The number on it is exact.
const THICKEST: usize = 4;

#[derive(Clone, Copy)]
pub struct Stack {
    pub count: u8,
    pub chosen: u8,
    /// How many of its cards were just picked up.
    pub fresh: u8,
}

/// A game's kinds of card, by their place in the hand.
#[derive(Clone, Copy)]
pub struct CardKinds {
    pub count: usize,
    /// Reactive.
    pub stack: Callback<usize, Stack>,
    /// A kind's name, and the faces of the cards of it that are held.
    pub look: Callback<usize, (String, Vec<AnyView>)>,
    pub tap: Callback<(usize,)>,
}

pub fn stacks(kinds: CardKinds) -> AnyView {
    let slot = move |kind: usize| {
        view! { <When test=move || { kinds.stack.run(kind).count > 0 }>{stack(kinds, kind)}</When> }
    };
    view! {
        <div class="groups" role="group" aria-label=t!("table.hand") data-testid="hand">
            {(0..kinds.count).map(slot).collect_view()}
        </div>
    }
    .into_any()
}

fn stack(kinds: CardKinds, kind: usize) -> AnyView {
    let state = move || kinds.stack.run(kind);
    let name = kinds.look.run(kind).0;
    let label = move || {
        let Stack { count, chosen, fresh } = state();
        let mut parts = vec![t!("hand.stack", name = name, count = count)];
        parts.extend((chosen > 0).then(|| t!("hand.chosen", count = chosen)));
        parts.extend((fresh > 0).then(|| t!("hand.fresh", count = fresh)));
        list(&parts)
    };
    let key = move || {
        let Stack { count, chosen, fresh } = state();
        u32::from_le_bytes([count, chosen, fresh, 0]) as usize
    };
    let drawing = keyed(key, move || {
        let Stack { count, chosen, fresh } = state();
        let mut faces = kinds.look.run(kind).1;
        faces.truncate(THICKEST);
        let amount = if chosen > 0 { format!("{chosen}/{count}") } else { format!("×{count}") };
        view! {
            <span class="drawn" aria-hidden="true">
                {faces}
                {(count > 1 || chosen > 0).then(|| span("amount", amount))}
                {(fresh > 0).then(|| span("fresh", format!("+{fresh}")))}
            </span>
        }
        .into_any()
    });
    view! {
        <Button label class="held" repeats=true pressed=move || { state().chosen > 0 } on_click=move || kinds.tap.run((kind,))>
            {drawing}
        </Button>
    }
    .into_any()
}
