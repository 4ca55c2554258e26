//! A finished game, a step at a time, on its own board.

mod controls;
mod keeping;

use leptos::prelude::*;

use super::awards::stand_in_note;
use super::commentary::Cursor;
use super::{Presented, SessionHandle, again, outcome, sending};
use crate::engine::{Seat, Teamwork, Viewer};
use crate::platform::archive;
use crate::save::decode;
use crate::save::replay::{Frame, Replay, ReplaySummary};
use crate::ui::app::App;
use crate::ui::entry::GameEntry;
use crate::ui::route;
use crate::ui::saves::load_error_message;
use crate::ui::text::list;
use crate::ui::widgets::{Page, When, live, paragraph, watch};
use controls::ReplayControls;
pub use keeping::{keep_button, why_not_kept};

/// The record that this device keeps under `id`.
pub fn replay_page<G: Presented>(app: App, id: &str) -> Option<AnyView> {
    let text = RwSignal::new(None);
    let key = ReplaySummary::key(G::SLUG, id.parse().ok()?);
    archive::read(
        &key,
        Box::new(move |found, is_reached| drop(text.try_set(Some((found, is_reached))))),
    );
    let trouble = |why: String| view! { <div class="notice">{paragraph(why)}</div> }.into_any();
    let content = live(move || match text.get() {
        None => ().into_any(),
        Some((None, false)) => trouble(t!("replay.unreachable")),
        Some((None, true)) => trouble(t!("replay.missing", count = ReplaySummary::MAX_RECENT)),
        Some((Some(text), _)) => match decode::<Replay<G>>(&text) {
            Err(cause) => trouble(load_error_message(&t!("replay.title"), &cause)),
            Ok(record) => untrack(|| theatre(app, record, None)),
        },
    });
    let kept_keys = RwSignal::new(Vec::new());
    archive::list(Box::new(move |listing| _ = kept_keys.try_set(listing.kept_keys)));
    let is_found = move || text.read().as_ref().is_some_and(|(found, _)| found.is_some());
    let tools =
        view! { <When test=is_found>{keep_button(app, key.clone(), kept_keys)}</When> }.into_any();
    let (title, subtitle) = (G::replay_title(), GameEntry::name_of(G::SLUG));
    Some(
        view! { <Page title subtitle back=route::HISTORY is_table=true tools>{content}</Page> }
            .into_any(),
    )
}

/// A replay that came as a link opens at the step that it was `sent_at`.
pub fn theatre<G: Presented>(app: App, record: Replay<G>, sent_at: Option<usize>) -> AnyView {
    let (claims, end) = (record.claims(), record.end());
    let (lineup, is_partial, last) =
        (record.lineup.clone(), record.is_partial, record.frames.len() - 1);
    let session = SessionHandle::<G>::past(
        app,
        lineup.clone(),
        record.frames[0].game.open_view(),
        sent_at.is_none(),
    );
    let (step, viewer) = (RwSignal::new(0), RwSignal::new(Viewer::Public));
    let cursor = Cursor { seating: session.seating, step, last, viewer };
    let (commentary, record) = (G::commentary(&record, cursor), StoredValue::new(record));
    step.set(sent_at.unwrap_or(if commentary.graph.is_some() { last } else { 0 }).min(last));
    watch(move || {
        let (game, viewer) = (&record.read_value().frames[step.get()].game, viewer.get());
        let view = if viewer == Viewer::Public { game.open_view() } else { game.view(viewer) };
        session.look_back(&view, viewer);
    });

    let story = Signal::derive(move || {
        let Frame { by, events, stood_in, .. } = &record.read_value().frames[step.get()];
        let lineup = session.seating.lineup.read_value();
        let mut lines: Vec<String> =
            events.all().filter_map(|it| G::describe(it, *by, &lineup)).collect();
        let hidden = match viewer.get() {
            Viewer::Public => events.all().map(G::hidden).find(|it| !it.is_empty()),
            seat => events.seen_by(seat).map(G::hidden).find(|it| !it.is_empty()),
        };
        lines.extend(hidden.map(|cards| t!("replay.hidden", cards = list(&cards))));
        if stood_in.contains(*by) {
            lines.push(t!("replay.by_stand_in", name = lineup[*by].name));
        } else if [0, last].contains(&step.get()) {
            lines.extend(stand_in_note(&lineup, record.read_value().stood_in));
        }
        if is_partial && [0, last].contains(&step.get()) {
            lines.insert(0, t!("replay.partial"));
        }
        if lines.is_empty() { t!("replay.opening") } else { lines.join(" ") }
    });
    let hand = Callback::new(move |seat: Seat| {
        record.read_value().frames[step.get()].game.hand(seat, viewer.get() == Viewer::Public)
    });
    let outcome = outcome(&lineup, G::winners(&end), G::Teamwork::puzzle(&end).is_some());
    let (claims, outcome) = (StoredValue::new(claims), StoredValue::new(outcome));
    let play_on = Callback::new(move |step: usize| {
        again::open(app, record.get_value(), step, viewer.get().seat())
    });
    let send =
        Callback::new(move |()| sending::open(app, Some(&*record.read_value()), Some(step.get())));
    let reel = ReplayControls { cursor, commentary, claims, outcome, story, hand, play_on, send };
    view! {
        <div class=format!("table replay {}", G::CLASS) data-testid="theatre">
            {G::board(session)}
            <div class="dock">{reel.controls()}</div>
        </div>
    }
    .into_any()
}
