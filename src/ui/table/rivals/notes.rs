//! The notes on a rival: what the player has seen of their lies and calls, and then their habit.

use leptos::prelude::*;

use crate::bots::rivals::{Cue, Deed, Habit};
use crate::engine::Rival;
use crate::save::habits::{SplitTally, Tally};
use crate::save::rival_notes::NotesPage;
use crate::ui::widgets::{disclosure, heading, paragraph, span};

pub fn notes(page: &NotesPage, habit: Habit) -> AnyView {
    let (name, seen) = (page.rival.name(), page.seen());

    let won = page.meetings.iter().filter(|meeting| meeting.has_won).count();
    let record = (!page.meetings.is_empty()).then(|| {
        view! {
            <ul class="sightings">
                {row(t!("notes.games"), t!("stats.won_of", won = won, count = page.meetings.len()), None)}
                {row(t!("notes.lies"), tally_text(Deed::Lie, seen.lies), None)}
                {row(t!("notes.calls"), tally_text(Deed::Call, seen.calls), None)}
            </ul>
        }
    });
    let finding = match page.is_beaten || seen.show(habit) {
        true => {
            disclosure(t!("notes.show_habit", name = name), move || habit_rows(habit, seen.habit))
        }
        false if page.meetings.is_empty() => span("caption", t!("notes.blank")),
        false => span("caption", t!("notes.not_yet")),
    };
    view! {
        <div class="panel" data-testid="rival-notes">{heading(t!("notes.title"))} {paragraph(clue(page.rival, habit))} {record} {finding}</div>
    }
    .into_any()
}

/// Says whether to watch the rival's lies or calls.
pub fn clue(rival: Rival, habit: Habit) -> String {
    match habit.deed {
        Deed::Lie => t!("notes.watch_lies", name = rival.name()),
        Deed::Call => t!("notes.watch_calls", name = rival.name()),
    }
}

/// Both sides of the habit, each with what has been seen and, if it is a rule, how to punish it.
fn habit_rows(habit: Habit, seen: SplitTally) -> AnyView {
    let [on_cue, otherwise] = cue_labels(habit.cue);
    let side = |label: String, tally: Tally, rule: Option<bool>| {
        let advice = rule.map(|does| match (habit.deed, does) {
            (Deed::Lie, true) => t!("notes.lies_then"),
            (Deed::Lie, false) => t!("notes.honest_then"),
            (Deed::Call, true) => t!("notes.calls_then"),
            (Deed::Call, false) => t!("notes.believes_then"),
        });
        row(label, tally_text(habit.deed, tally), advice)
    };
    view! {
        <ul class="sightings" data-testid="rival-habit">
            {side(on_cue, seen.on_cue, habit.on_cue)} {side(otherwise, seen.otherwise, habit.otherwise)}
        </ul>
        {(habit.deed == Deed::Call).then(|| span("caption", t!("notes.exceptions")))}
    }
    .into_any()
}

fn row(label: String, seen: String, advice: Option<String>) -> AnyView {
    view! { <li>{span("label", label)} {span("seen", seen)} {advice.map(|text| span("advice", text))}</li> }
        .into_any()
}

fn tally_text(deed: Deed, Tally { done, occasions }: Tally) -> String {
    match deed {
        _ if occasions == 0 => t!("notes.unseen"),
        Deed::Lie => t!("notes.lied", done = done, count = occasions),
        Deed::Call => t!("notes.called", done = done, count = occasions),
    }
}

/// Says when the cue holds, and when it does not.
fn cue_labels(cue: Cue) -> [String; 2] {
    match cue {
        Cue::CardsAtLeast(count) => {
            [t!("notes.cue.cards", count = count), t!("notes.cue.fewer_cards", count = count - 1)]
        }
        Cue::TrustedWithAtLeast(count) => {
            [t!("notes.cue.trusted", count = count), t!("notes.cue.otherwise")]
        }
        Cue::PileAtLeast(count) => {
            [t!("notes.cue.pile", count = count), t!("notes.cue.smaller_pile", count = count - 1)]
        }
        Cue::LeftAtMost(count) => [t!("notes.cue.left", count = count), t!("notes.cue.otherwise")],
        Cue::HourAtLeast(hour) => [
            t!("notes.cue.hours", from = hour, to = 12),
            t!("notes.cue.hours", from = 1, to = hour - 1),
        ],
        Cue::EvenHour => [t!("notes.cue.even"), t!("notes.cue.odd")],
        Cue::JustPickedUp => [t!("notes.cue.picked_up"), t!("notes.cue.otherwise")],
        Cue::LeftAlone(count) => {
            [t!("notes.cue.left_alone", count = count), t!("notes.cue.otherwise")]
        }
    }
}
