//! The controls under any bluffing table.

use leptos::prelude::*;

use super::hand::hand_stacks;
use super::{
    CardKinds, ChallengeControls, Curtain, PromptLine, Reveal, Seating, aided, hide_button,
};
use crate::engine::Viewer;
use crate::ui::widgets::{When, live, paragraph};

/// What a game brings to the dock.
pub struct Dock {
    pub seating: Seating,
    pub reveal: Reveal,
    pub kinds: CardKinds,
    /// What to do next, where the game has more to say than who is awaited.
    pub prompt: Signal<Option<String>>,
    /// Shown in place of what has just happened.
    pub note: Signal<Option<String>>,
    /// The buttons while the viewer has a move, outside a window.
    pub controls: ViewFn,
}

pub fn dock(dock: Dock) -> AnyView {
    let Dock { seating, reveal, kinds, prompt, note, controls } = dock;
    let challenges = ChallengeControls { seating };
    let text = move || {
        let text = reveal.prompt().or_else(|| challenges.prompt()).or_else(|| prompt.get());
        text.unwrap_or_else(|| seating.waiting_prompt())
    };
    let recap = live(move || paragraph(note.get().unwrap_or_else(|| seating.recap().join(" "))));
    let unless_window = move |test: bool| test && !challenges.is_open();
    let notes = view! {
        <div class="notes" data-testid="notes" tabindex="0">
            <When test=move || challenges.is_open()>{challenges.status_line(note)}</When>
            <div hidden=move || challenges.is_open() || reveal.is_on()>{recap}</div>
            {reveal.note()}
        </div>
    };
    view! {
        <PromptLine text />
        {aided(seating, notes.into_any(), Some(note), true)}
        <div class="tray">
            <When test=move || seating.viewer() != Viewer::Public>{hand_stacks(kinds)}</When>
            <When test=move || unless_window(seating.mover().is_some())>{controls.run()}</When>
            <When test=move || !reveal.is_on()>{challenges.controls()}</When>
            <When test=move || reveal.is_forfeit_due()>{reveal.done_button()}</When>
            <When test=move || unless_window(seating.is_peeking())>{hide_button(seating, "primary")}</When>
            <When test=move || unless_window(seating.curtained().is_some())><Curtain seating /></When>
        </div>
    }
    .into_any()
}

/// A question that rises over the foot of the board, so that the hand stays in sight.
pub fn picker(choice: AnyView) -> AnyView {
    view! { <div class="picker">{choice}</div> }.into_any()
}
