//! A bluffing game's commentary: the calls and the beliefs that the odds spoke clearly against.

use leptos::prelude::*;

use super::commentary::{Commentary, Cursor};
use super::study::study;
use crate::bots::Bots;
use crate::bots::brain::review::FlaggedAnswer;
use crate::save::replay::Replay;
use crate::ui::widgets::{icon, span};

pub fn doubts<G: Bots>(
    record: &Replay<G>,
    Cursor { seating, step, viewer, .. }: Cursor,
) -> Commentary {
    let all = RwSignal::new(Vec::<FlaggedAnswer>::new());
    study::<G, _>(&record.stretches(), move |marks| drop(all.try_set(marks.unwrap_or_default())));
    // Another seat's odds come of cards that the viewer did not see.
    let seen = move || {
        all.get()
            .into_iter()
            .filter(move |it| viewer.get().seat().is_none_or(|seat| seat == it.seat))
    };
    // The answers to the position at one step are among the moves of the next.
    let stood_in =
        StoredValue::new(record.frames[1..].iter().map(|frame| frame.stood_in).collect::<Vec<_>>());
    let note = move |FlaggedAnswer {
                         seat,
                         position,
                         is_challenge: is_call,
                         lie_percent: odds,
                         ..
                     }: FlaggedAnswer| {
        let name =
            match stood_in.read_value().get(position).is_some_and(|seats| seats.contains(seat)) {
                true => t!("replay.stand_in", name = seating.name(seat)),
                false => seating.name(seat),
            };
        let text = match (is_call, odds) {
            (_, None) => t!("replay.free_call", name = name),
            (true, Some(odds)) => t!("replay.rash_call", name = name, odds = odds),
            (false, Some(100)) => t!("replay.known_lie", name = name),
            (false, Some(odds)) => t!("replay.rash_belief", name = name, odds = odds),
        };
        view! { <p class="mistake" data-testid="against-odds">{icon("alert")} {span("text", text)}</p> }
    };
    Commentary {
        notes: Callback::new(move |()| {
            seen().filter(|it| it.position == step.get()).map(note).collect_view().into_any()
        }),
        marks: Signal::derive(move || seen().map(|it| it.position).collect()),
        mistakes: Signal::derive(Vec::new),
        graph: None,
    }
}
