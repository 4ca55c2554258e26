//! A bluffing game's commentary: the calls and the beliefs that the odds spoke clearly against.

use leptos::prelude::*;

use super::commentary::{Commentary, Cursor};
use super::study::study;
use crate::bots::Bots;
use crate::bots::brain::review::Mark;
use crate::save::record::Record;
use crate::ui::widgets::{icon, span};

pub fn doubts<G: Bots>(
    record: &Record<G>,
    Cursor { seating, step, viewer, .. }: Cursor,
) -> Commentary {
    let all = RwSignal::new(Vec::<Mark>::new());
    study::<G, _>(&record.stretches(), move |marks| drop(all.try_set(marks.unwrap_or_default())));
    // Another seat's odds come of cards that the viewer did not see.
    let seen = move || {
        all.get()
            .into_iter()
            .filter(move |it| viewer.get().seat().is_none_or(|seat| seat == it.seat))
    };
    let note = move |Mark { seat, is_call, odds, .. }: Mark| {
        let name = seating.name(seat);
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
        graph: None,
    }
}
