//! Describes the selected part of the dial, in the text under the prompt and for screen readers.

use leptos::prelude::*;

use super::context::TableContext;
use super::plan;
use crate::games::take_time::{Face, PlacedCard};
use crate::ui::take_time::dial_scene::{DialScene, SegmentMeasure};
use crate::ui::take_time::rule_description::{DialArea, legend};
use crate::ui::take_time::words;
use crate::ui::widgets::{live, paragraph, set_if_changed};

/// Explains the selected part of the dial. `rest` is shown while there is nothing to explain.
pub fn notes(table: TableContext, rest: AnyView) -> AnyView {
    let is_explaining = RwSignal::new(false);
    let explanation = live(move || {
        let explanation = explain(table);
        set_if_changed(is_explaining, &explanation.is_some());
        explanation.into_any()
    });
    view! {
        <div class="notes" data-testid="notes" tabindex="0">
            {explanation}
            <div class="rest" hidden=move || is_explaining.get()>{rest}</div>
        </div>
    }
    .into_any()
}

/// Describes the team's plan, the cards and the rules at the selected part of the dial. `None` if
/// nothing is selected or there is nothing to say.
pub fn explain(table: TableContext) -> Option<AnyView> {
    let area = table.selected.get()?;
    let mut descriptions = table.descriptions.get();
    descriptions.retain(|description| description.concerns(area));
    let cards = cards_at(table, area).or_else(|| previous_total(table, area));
    // In the discussion, the segment's outlines are buttons above these notes.
    let plan_advice = area
        .segment()
        .filter(|_| !table.is_discussing())
        .and_then(|at| plan::move_advice(table, at).or_else(|| plan::wanted_cards(table, at)));
    let text = plan_advice
        .into_iter()
        .chain(cards)
        .reduce(|plan_advice, cards| plan_advice + " " + &cards);
    let has_content = !descriptions.is_empty() || text.is_some();
    has_content.then(|| view! { {text.map(paragraph)} {legend(descriptions)} }.into_any())
}

/// Says what the segment's total was in the last failed attempt.
fn previous_total(table: TableContext, area: DialArea) -> Option<String> {
    let ((layout, _), segment) = (table.last_failure()?, area.segment()?);
    let total = layout.total(segment);
    Some(match SegmentMeasure::all(&layout)[segment] {
        Some(SegmentMeasure::Difference(difference)) => {
            t!("tt.discuss.last_difference", total = total, difference = difference)
        }
        _ => t!("tt.discuss.last_total", total = total),
    })
}

/// Says who put which card in the segment, in the order of play.
fn cards_at(table: TableContext, area: DialArea) -> Option<String> {
    let DialArea::Segment(segment) = area else { return None };
    let describe = |placed: &PlacedCard| {
        let name = table.match_handle.signals.name(placed.seat);
        let is_open = placed.face == Face::Up || table.reveal.is_done();
        match placed.card.map(words::card) {
            Some(card) if is_open => t!("tt.placed.up", name = name, card = card),
            Some(card) if !table.is_revealed() => t!("tt.placed.own", name = name, card = card),
            _ => t!("tt.placed.down", name = name, suit = words::suit(placed.suit)),
        }
    };
    let cards: Vec<String> = table.view().placed_at(segment).map(describe).collect();
    (!cards.is_empty()).then(|| cards.join(" "))
}

/// Everything that the dial shows at `area`, in words for screen readers.
pub fn describe_area(table: TableContext, scene: &DialScene, area: DialArea) -> String {
    let DialArea::Segment(segment) = area else { return t!("tt.spot.centre") };
    let mut parts = vec![t!("tt.spot.segment", segment = segment.number())];
    parts.extend((scene.start == segment).then(|| t!("tt.spot.start")));
    parts.extend((!scene.dial.is_open(segment)).then(|| t!("tt.spot.closed")));
    parts.extend(scene.targets[segment].map(|target| t!("tt.spot.target", target = target)));
    parts.extend(scene.measures[segment].map(|measure| match measure {
        SegmentMeasure::Total(total) => t!("tt.spot.total", total = total),
        SegmentMeasure::Difference(difference) => t!("tt.spot.difference", difference = difference),
    }));
    let remembered =
        scene.cards.iter().filter(|card| scene.is_previous_attempt && card.segment == segment);
    parts.extend(
        remembered.filter_map(|card| Some(t!("tt.spot.memory", card = words::card(card.known?)))),
    );
    parts.extend(plan::wanted_cards(table, segment));
    parts.extend(cards_at(table, area));
    parts.extend(
        table
            .descriptions
            .read()
            .iter()
            .filter(|description| description.concerns(area))
            .map(|description| description.help.clone()),
    );
    parts.join(" ")
}
