//! What helps a player at any table: hints, the tutorial's coach, and the way to a replay.

use leptos::prelude::*;

use super::Seating;
use crate::ui::widgets::{Button, When, depict, paragraph};

#[derive(Clone, Copy)]
pub struct Aids {
    /// The hint that is on show.
    pub(super) hint: RwSignal<Option<String>>,
    pub(super) ask_hint: Callback<()>,
    pub(super) coach: StoredValue<Option<Coach>>,
    pub(super) has_replay: Signal<bool>,
    pub(super) open_replay: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub slug: &'static str,
    /// `None` while there is something to watch.
    pub text: Signal<Option<String>>,
    /// The text asks for no move, and waits for `go_on`.
    pub is_reading: Signal<bool>,
    pub go_on: Callback<()>,
    /// In percent.
    pub progress: Signal<usize>,
}

/// A dock's `notes`, which give way to the coach or to a hint. `offers_hints` adds the button.
/// The `explanation` of what has been tapped shows beside a text that asks for no move.
pub fn aided(
    seating: Seating,
    notes: AnyView,
    explanation: Option<Signal<Option<String>>>,
    offers_hints: bool,
) -> AnyView {
    let Aids { hint, ask_hint, coach, .. } = seating.aids;
    let coach = coach.get_value();
    let is_reading =
        move || coach.is_some_and(|it| it.is_reading.get() && it.text.read().is_some());
    let explained = move || explanation.filter(|_| is_reading())?.get();
    let said = move || [coach.and_then(|it| it.text.get()), hint.get().or_else(explained)];
    let words = depict(said, |said| {
        said.iter().flatten().cloned().map(paragraph).collect_view().into_any()
    });
    let toggle = move || if hint.get().is_some() { hint.set(None) } else { ask_hint.run(()) };
    view! {
        <div class=if coach.is_some() { "aided coached" } else { "aided" }>
            {notes}
            <div class="aid" role="status" data-testid="aid">{words}</div>
            <When test=is_reading>
                <Button
                    label=t!("lesson.next")
                    class="primary"
                    test_id="lesson-next"
                    on_click=move || coach.into_iter().for_each(|it| it.go_on.run(()))
                />
            </When>
            <When test=move || offers_hints && seating.allows_hints() && !is_reading()>
                <Button
                    label=t!("hint.ask")
                    icon="bulb"
                    class="tool"
                    test_id="hint"
                    disabled=move || seating.mover().is_none()
                    pressed=move || hint.read().is_some()
                    on_click=toggle
                />
            </When>
        </div>
    }
    .into_any()
}

/// For the end of a game.
pub fn replay_button(seating: Seating) -> AnyView {
    let Aids { has_replay, open_replay, .. } = seating.aids;
    view! {
        <When test=has_replay>
            <Button label=t!("replay.title") icon="replay" test_id="replay" on_click=move || open_replay.run(()) />
        </When>
    }
    .into_any()
}
