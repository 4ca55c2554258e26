//! Tells each person at this device one thing about how they played the match that has just ended.

use leptos::prelude::*;

use super::TableSignals;
use crate::engine::Seat;
use crate::save::bluff_stats::MatchFacts;
use crate::save::habits::{HabitRemark, SplitTally};
use crate::ui::widgets::span;

/// There is no remark unless every move of the match is known, and the person made their own.
pub fn habit_remarks(signals: TableSignals, facts: &MatchFacts) -> AnyView {
    let players = signals.lineup.read_value().players();
    let remark = |seat: Seat| {
        let text = remark_text(HabitRemark::on(&facts.claims, seat, players)?);
        let title = t!("habit.title", name = signals.name(seat));
        Some(
            view! { <p class="habit" data-testid="habit">{span("title", title)} {span("text", text)}</p> },
        )
    };
    let people = signals.people().minus(facts.stood_in).iter().filter(|_| !facts.is_partial);
    people.filter_map(remark).collect_view().into_any()
}

fn remark_text(remark: HabitRemark) -> String {
    match remark {
        HabitRemark::Leaning { index, is_more, seen: SplitTally { on_cue, otherwise } } => t!(
            "habit.leaning",
            leaning = t_nth!("habit.leanings", 2 * index + if is_more { 1 } else { 2 }),
            done = on_cue.done,
            occasions = on_cue.occasions,
            other_done = otherwise.done,
            other_occasions = otherwise.occasions,
        ),
        HabitRemark::NeverLied { plays } => t!("habit.never_lied", count = plays),
        HabitRemark::AlwaysLied { plays } => t!("habit.always_lied", count = plays),
        HabitRemark::NeverCalled => t!("habit.never_called"),
        HabitRemark::NeverCalledRight { calls } => t!("habit.never_right", count = calls),
        HabitRemark::Lied { lies, plays } => t!("habit.lied", lies = lies, count = plays),
    }
}
