//! Describes the selected part of the dial, in the text under the prompt and for screen readers.

use leptos::prelude::*;

use super::plan;
use super::play::Play;
use crate::games::take_time::{Face, PlacedCard};
use crate::ui::take_time::dial::{Figure, Scene};
use crate::ui::take_time::signs::{Spot, legend};
use crate::ui::take_time::words;
use crate::ui::widgets::{live, paragraph, refresh};

/// Explains the selected part of the dial. `rest` is shown while there is no such explanation, and
/// also below one if `always` is set.
pub fn notes(play: Play, rest: AnyView, always: bool) -> AnyView {
    let is_explaining = RwSignal::new(false);
    let explanation = live(move || {
        let explanation = explain(play);
        refresh(is_explaining, &explanation.is_some());
        explanation.into_any()
    });
    view! {
        <div class="notes" data-testid="notes" tabindex="0">
            {explanation}
            <div class="rest" hidden=move || !always && is_explaining.get()>{rest}</div>
        </div>
    }
    .into_any()
}

/// The plan, the cards and the rules at the selected part of the dial. `None` if nothing is
/// selected or there is nothing to say.
pub fn explain(play: Play) -> Option<AnyView> {
    let spot = play.selected.get()?;
    let mut signs = play.signs.get();
    signs.retain(|sign| sign.concerns(spot));
    let cards = cards_at(play, spot).or_else(|| last_time(play, spot));
    let wishes =
        spot.segment().and_then(|at| plan::guidance(play, at).or_else(|| plan::part(play, at)));
    let text = wishes.into_iter().chain(cards).reduce(|wishes, cards| wishes + " " + &cards);
    let has_news = !signs.is_empty() || text.is_some();
    has_news.then(|| view! { {text.map(paragraph)} {legend(signs)} }.into_any())
}

/// Says what the segment's total was in the last failed attempt.
fn last_time(play: Play, spot: Spot) -> Option<String> {
    let ((layout, _), segment) = (play.last_failure()?, spot.segment()?);
    let total = layout.total(segment);
    Some(match Figure::all(&layout)[segment] {
        Some(Figure::Difference(difference)) => {
            t!("tt.discuss.last_difference", total = total, difference = difference)
        }
        _ => t!("tt.discuss.last_total", total = total),
    })
}

/// Says who put which card in the segment, in the order of play.
fn cards_at(play: Play, spot: Spot) -> Option<String> {
    let Spot::Segment(segment) = spot else { return None };
    let describe = |placed: &PlacedCard| {
        let name = play.session.seating.name(placed.seat);
        let is_open = placed.face == Face::Up || play.reveal.is_done();
        match placed.card.map(words::card) {
            Some(card) if is_open => t!("tt.placed.up", name = name, card = card),
            Some(card) if !play.is_revealed() => t!("tt.placed.own", name = name, card = card),
            _ => t!("tt.placed.down", name = name, suit = words::suit(placed.suit)),
        }
    };
    let cards: Vec<String> = play.view().placed_at(segment).map(describe).collect();
    (!cards.is_empty()).then(|| cards.join(" "))
}

/// Everything that the dial shows at `spot`, in words for screen readers.
pub fn spot_name(play: Play, scene: &Scene, spot: Spot) -> String {
    let Spot::Segment(segment) = spot else { return t!("tt.spot.centre") };
    let mut parts = vec![t!("tt.spot.segment", segment = segment.number())];
    parts.extend((scene.start == segment).then(|| t!("tt.spot.start")));
    parts.extend((!scene.dial.is_open(segment)).then(|| t!("tt.spot.closed")));
    parts.extend(scene.targets[segment].map(|target| t!("tt.spot.target", target = target)));
    parts.extend(scene.figures[segment].map(|figure| match figure {
        Figure::Total(total) => t!("tt.spot.total", total = total),
        Figure::Difference(difference) => t!("tt.spot.difference", difference = difference),
    }));
    let remembered = scene.cards.iter().filter(|card| scene.is_memory && card.segment == segment);
    parts.extend(
        remembered.filter_map(|card| Some(t!("tt.spot.memory", card = words::card(card.known?)))),
    );
    parts.extend(plan::part(play, segment));
    parts.extend(cards_at(play, spot));
    parts.extend(
        play.signs.read().iter().filter(|sign| sign.concerns(spot)).map(|sign| sign.help.clone()),
    );
    parts.join(" ")
}
