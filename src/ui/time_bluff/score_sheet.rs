//! The end of a round: what everyone was left with, and what comes next.

use leptos::prelude::*;

use super::handle::TableContext;
use super::{card, words};
use crate::engine::{Seat, sorted};
use crate::games::time_bluff::{Action, Card, Phase};
use crate::ui::table::{PromptLine, SeriesHandle, badge, tutorial_end_panel};
use crate::ui::text::list;
use crate::ui::widgets::{Button, heading, span};

/// Each player's leftover cards, their points for the round and their total, lowest total first.
pub fn score_sheet(table: TableContext) -> AnyView {
    let view = table.view();
    let leftover = |&left: &Card| {
        let cost = left.points();
        view! {
            <li>
                {card::face(left)}
                {span("unseen", words::card(left))}
                {span("text", t!("tb.sheet.cost", count = cost))}
            </li>
        }
    };
    let row = |(seat, hand): (Seat, &Vec<Card>)| {
        let points: u16 = hand.iter().map(|card| card.points()).sum();
        view! {
            <li class="score">
                {badge(table.signals.lineup.read_value().values(), seat)}
                {span("name", table.signals.name(seat))}
                {span("points", t!("tb.sheet.points", count = points))}
                {span("sum", t!("tb.sheet.total", total = view.totals[seat]))}
                <ul class="leftovers">{hand.iter().map(leftover).collect_view()}</ul>
            </li>
        }
    };
    let ranked =
        sorted(&view.totals.iter().map(|(seat, &total)| (total, seat)).collect::<Vec<_>>());
    let hands = view
        .leftovers
        .iter()
        .flat_map(|hands| ranked.iter().map(|&(_, seat)| (seat, &hands[seat])));
    view! {
        <div class="score-sheet" data-testid="score-sheet" tabindex="0">
            {heading(t!("tb.round", number = view.round))}
            <ul>{hands.map(row).collect_view()}</ul>
        </div>
    }
    .into_any()
}

/// The panel that replaces the controls after a round: the match's result, or a button to go on.
pub fn ending(table: TableContext, series: SeriesHandle) -> AnyView {
    let (view, signals) = (table.view(), table.signals);
    if view.phase == Phase::Over {
        let names: Vec<String> = view.winners().iter().map(|seat| signals.name(seat)).collect();
        let text = t!("tb.won", count = names.len(), names = list(&names));
        return tutorial_end_panel(signals, t!("tb.parting"), t!("lesson.onward"))
            .unwrap_or_else(|| series.result(signals, view.winners(), text, t!("tb.again")));
    }
    let finisher = view.hand_sizes.iter().find(|&(_, &count)| count == 0).map(|(seat, _)| seat);
    let ready = move || {
        for seat in signals.due().iter() {
            table.act(seat, Action::Ready);
        }
    };
    view! {
        <PromptLine text=words::round_over(finisher, &signals.lineup.read_value()) />
        // This button is at the top, away from the button that ended the round.
        <Button label=t!("tb.next_round") class="primary" is_final=true disabled=move || signals.due().is_empty() on_click=ready />
        {span("notes", t!("tb.sheet.goal", target = view.options.target))}
    }
    .into_any()
}
