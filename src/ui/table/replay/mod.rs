//! The replay viewer, which shows a finished match step by step on its game's board.

mod controls;
mod keep_button;

use leptos::prelude::*;

use super::annotations::ReplayCursor;
use super::awards::stand_in_note;
use super::{GameUi, MatchHandle, outcome_text, play_from_replay, share_sheet};
use crate::engine::{Seat, Teamwork, Viewer};
use crate::platform::archive;
use crate::save::decode;
use crate::save::replay::{Frame, Replay, ReplaySummary};
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::saves::load_error_message;
use crate::ui::text::list;
use crate::ui::widgets::{Page, When, live, paragraph, watch};
use controls::ReplayControls;
pub use keep_button::{keep_button, keep_error_message};

/// The page for the replay that this device has stored under `id`. `None` if `id` is malformed.
pub fn replay_page<G: GameUi>(app: App, id: &str) -> Option<AnyView> {
    let text = RwSignal::new(None);
    let key = ReplaySummary::key(G::SLUG, id.parse().ok()?);
    archive::read(
        &key,
        Box::new(move |found, is_reachable| drop(text.try_set(Some((found, is_reachable))))),
    );
    let notice = |why: String| view! { <div class="notice">{paragraph(why)}</div> }.into_any();
    let content = live(move || match text.get() {
        None => ().into_any(),
        Some((None, false)) => notice(t!("replay.unreachable")),
        Some((None, true)) => notice(t!("replay.missing", count = ReplaySummary::MAX_RECENT)),
        Some((Some(text), _)) => match decode::<Replay<G>>(&text) {
            Err(cause) => notice(load_error_message(&t!("replay.title"), &cause)),
            Ok(replay) => untrack(|| replay_viewer(app, replay, None)),
        },
    });
    let kept_keys = RwSignal::new(Vec::new());
    archive::list(Box::new(move |listing| _ = kept_keys.try_set(listing.kept_keys)));
    let is_found = move || text.read().as_ref().is_some_and(|(found, _)| found.is_some());
    let tools =
        view! { <When test=is_found>{keep_button(app, key.clone(), kept_keys)}</When> }.into_any();
    let (title, subtitle) = (G::replay_title(), GameDescriptor::name_of(G::SLUG));
    Some(
        view! { <Page title subtitle back=route::HISTORY is_table=true tools>{content}</Page> }
            .into_any(),
    )
}

/// The board and the controls for `replay`. For a replay that came as a link, `sent_at` is the step
/// to open at.
pub fn replay_viewer<G: GameUi>(app: App, replay: Replay<G>, sent_at: Option<usize>) -> AnyView {
    let (claims, end) = (replay.claims(), replay.end());
    let (lineup, is_partial, last_step) =
        (replay.lineup.clone(), replay.is_partial, replay.frames.len() - 1);
    let handle = MatchHandle::<G>::for_replay(
        app,
        lineup.clone(),
        replay.frames[0].game.open_view(),
        sent_at.is_none(),
    );
    let (step, viewer) = (RwSignal::new(0), RwSignal::new(Viewer::Public));
    let cursor = ReplayCursor { signals: handle.signals, step, last_step, viewer };
    let (annotations, replay) =
        (G::annotate_replay(&replay, cursor, handle.suggestion), StoredValue::new(replay));
    step.set(
        sent_at.unwrap_or(if annotations.graph.is_some() { last_step } else { 0 }).min(last_step),
    );
    watch(move || {
        let (game, viewer) = (&replay.read_value().frames[step.get()].game, viewer.get());
        let view = if viewer == Viewer::Public { game.open_view() } else { game.view(viewer) };
        handle.show_position(&view, viewer);
    });

    let step_text = Signal::derive(move || {
        let Frame { by, events, stood_in, .. } = &replay.read_value().frames[step.get()];
        let lineup = handle.signals.lineup.read_value();
        let mut lines: Vec<String> =
            events.all().filter_map(|event| G::describe_event(event, *by, &lineup)).collect();
        let hidden = match viewer.get() {
            Viewer::Public => {
                events.all().map(G::face_down_card_names).find(|names| !names.is_empty())
            }
            seat => {
                events.seen_by(seat).map(G::face_down_card_names).find(|names| !names.is_empty())
            }
        };
        lines.extend(hidden.map(|cards| t!("replay.hidden", cards = list(&cards))));
        if stood_in.contains(*by) {
            lines.push(t!("replay.by_stand_in", name = lineup[*by].name));
        } else if [0, last_step].contains(&step.get()) {
            lines.extend(stand_in_note(&lineup, replay.read_value().stood_in));
        }
        if is_partial && [0, last_step].contains(&step.get()) {
            lines.insert(0, t!("replay.partial"));
        }
        if lines.is_empty() { t!("replay.opening") } else { lines.join(" ") }
    });
    let hand = Callback::new(move |seat: Seat| {
        replay.read_value().frames[step.get()].game.hand(seat, viewer.get() == Viewer::Public)
    });
    let outcome = outcome_text(&lineup, G::winners(&end), G::Teamwork::puzzle(&end).is_some());
    let (claims, outcome) = (StoredValue::new(claims), StoredValue::new(outcome));
    let play_from = Callback::new(move |step: usize| {
        play_from_replay::open(app, replay.get_value(), step, viewer.get().seat())
    });
    let share = Callback::new(move |()| {
        share_sheet::open(app, Some(&*replay.read_value()), Some(step.get()))
    });
    let controls =
        ReplayControls { cursor, annotations, claims, outcome, step_text, hand, play_from, share };
    view! {
        <div class=format!("table replay {}", G::CLASS) data-testid="theatre">
            {G::board(handle)}
            <div class="dock">{controls.controls()}</div>
        </div>
    }
    .into_any()
}
