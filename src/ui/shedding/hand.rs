//! The viewer's hand, as one stack for each kind of card, so that 50 cards fit a phone.

use leptos::prelude::*;

use super::Play;
use super::turn::Choosing;
use crate::games::shedding::Card;
use crate::ui::widgets::{Button, When, live, span};

/// The most cards that are drawn in a stack. The number on it is exact.
const THICKEST: usize = 4;

pub fn hand(play: Play, choosing: Choosing) -> AnyView {
    let slot = move |kind: Card| {
        let is_held = move || play.view().hand.iter().any(|card| card.is_like(kind));
        view! { <When test=is_held>{stack(play, choosing, kind)}</When> }
    };
    view! {
        <div class="groups" role="group" aria-label=t!("table.hand") data-testid="hand">
            {(play.skin.kinds)().into_iter().map(slot).collect_view()}
        </div>
    }
    .into_any()
}

fn stack(play: Play, choosing: Choosing, kind: Card) -> AnyView {
    let alike = move |cards: &[Card]| cards.iter().filter(|card| card.is_like(kind)).count();
    // Held, chosen and just picked up.
    let counts = Memo::new(move |_| {
        [alike(&play.view().hand), alike(&choosing.cards.read()), alike(&play.view().fresh)]
    });
    let label = move || {
        let [count, chosen, fresh] = counts.get();
        let mut parts =
            vec![t!("shed.hand.stack", name = (play.skin.card_name)(kind), count = count)];
        parts.extend((chosen > 0).then(|| t!("shed.hand.chosen", count = chosen)));
        parts.extend((fresh > 0).then(|| t!("shed.hand.fresh", count = fresh)));
        parts.join(&t!("common.list_separator"))
    };
    let drawing = live(move || {
        let [count, chosen, fresh] = counts.get();
        let hand = &play.view.read_untracked().hand;
        let cards = hand.iter().filter(|card| card.is_like(kind)).take(THICKEST);
        let amount = if chosen > 0 { format!("{chosen}/{count}") } else { format!("×{count}") };
        view! {
            <span class="drawn" aria-hidden="true">
                {cards.map(|&card| (play.skin.card)(card)).collect_view()}
                {(count > 1 || chosen > 0).then(|| span("amount", amount))}
                {(fresh > 0).then(|| span("fresh", format!("+{fresh}")))}
            </span>
        }
        .into_any()
    });
    view! {
        <Button label class="held" pressed=move || { counts.get()[1] > 0 } on_click=move || choosing.tap(kind)>
            {drawing}
        </Button>
    }
    .into_any()
}
