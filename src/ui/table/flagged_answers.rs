//! Annotates a bluffing game's replay with the answers that went clearly against the odds. An
//! answer is a player's choice to challenge or believe another's face-down play.

use leptos::prelude::*;

use super::annotations::{ReplayAnnotations, ReplayCursor};
use super::worker_query::ask_worker;
use crate::bots::Bots;
use crate::bots::brain::review::FlaggedAnswer;
use crate::save::replay::Replay;
use crate::ui::widgets::{icon, span};

/// The annotations are empty until the bots' Web Worker has analysed the replay.
pub fn flagged_answer_annotations<G: Bots>(
    replay: &Replay<G>,
    ReplayCursor { signals, step, viewer, .. }: ReplayCursor,
) -> ReplayAnnotations {
    let flagged = RwSignal::new(Vec::<FlaggedAnswer>::new());
    ask_worker::<G, _>(&replay.positions_and_moves(), move |answers| {
        drop(flagged.try_set(answers.unwrap_or_default()))
    });
    // One seat's view shows only its own answers: the others' odds depend on cards hidden from it.
    let visible = move || {
        flagged
            .get()
            .into_iter()
            .filter(move |answer| viewer.get().seat().is_none_or(|seat| seat == answer.seat))
    };
    // The answers to the play shown at one step are recorded in the next step, so skip the first.
    let stood_in =
        StoredValue::new(replay.frames[1..].iter().map(|frame| frame.stood_in).collect::<Vec<_>>());
    let note =
        move |FlaggedAnswer { seat, position, is_challenge, lie_percent, .. }: FlaggedAnswer| {
            let name =
                match stood_in.read_value().get(position).is_some_and(|seats| seats.contains(seat))
                {
                    true => t!("replay.stand_in", name = signals.name(seat)),
                    false => signals.name(seat),
                };
            let text = match (is_challenge, lie_percent) {
                (_, None) => t!("replay.free_call", name = name),
                (true, Some(odds)) => t!("replay.rash_call", name = name, odds = odds),
                (false, Some(100)) => t!("replay.known_lie", name = name),
                (false, Some(odds)) => t!("replay.rash_belief", name = name, odds = odds),
            };
            view! { <p class="mistake" data-testid="against-odds">{icon("alert")} {span("text", text)}</p> }
        };
    ReplayAnnotations {
        notes: Callback::new(move |()| {
            visible()
                .filter(|answer| answer.position == step.get())
                .map(note)
                .collect_view()
                .into_any()
        }),
        marked_steps: Signal::derive(move || visible().map(|answer| answer.position).collect()),
        mistake_steps: Signal::derive(Vec::new),
        graph: None,
    }
}
