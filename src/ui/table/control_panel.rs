//! The panel under the board of any bluffing game: the prompt, notes, the hand and the buttons. The
//! viewer is the player whose view is on screen.

use leptos::prelude::*;

use super::hand::hand_stacks;
use super::{
    ChallengeControls, Curtain, HandStacks, PromptLine, ShowdownAnimation, TableSignals,
    hide_hand_button, notes_with_hints,
};
use crate::engine::Viewer;
use crate::ui::widgets::{When, live, paragraph};

/// The parts of the control panel that each game supplies.
pub struct ControlPanelContent {
    pub signals: TableSignals,
    /// The animation that turns over face-down cards to check whether they were a bluff.
    pub showdown: ShowdownAnimation,
    /// The viewer's hand.
    pub hand: HandStacks,
    /// Tells the player what to do next. With `None`, the panel says who the table is waiting for.
    pub prompt: Signal<Option<String>>,
    /// A text to show in place of the summary of recent moves.
    pub note: Signal<Option<String>>,
    /// The buttons for the viewer's own move. They are hidden while players decide whether to
    /// challenge a play.
    pub controls: ViewFn,
}

pub fn control_panel(parts: ControlPanelContent) -> AnyView {
    let ControlPanelContent { signals, showdown, hand, prompt, note, controls } = parts;
    let challenges = ChallengeControls { signals };
    let text = move || {
        let text = showdown.prompt().or_else(|| challenges.prompt()).or_else(|| prompt.get());
        let waiting = || match challenges.is_flowing() {
            true => t!("window.quick"),
            false => signals.waiting_prompt(),
        };
        text.unwrap_or_else(waiting)
    };
    let recap = live(move || paragraph(note.get().unwrap_or_else(|| signals.recap().join(" "))));
    let is_asking = move || challenges.is_open() && !challenges.is_flowing();
    let unless_window = move |test: bool| test && !challenges.is_open();
    let notes = view! {
        <div class="notes" data-testid="notes" tabindex="0">
            <When test=is_asking>{challenges.status_line(note)}</When>
            <div hidden=move || is_asking() || showdown.is_playing()>{recap}</div>
            {showdown.note()}
        </div>
    };
    view! {
        <PromptLine text />
        {notes_with_hints(signals, notes.into_any(), Some(note), true)}
        <div class="tray">
            <When test=move || signals.viewer() != Viewer::Public>{hand_stacks(hand)}</When>
            <When test=move || unless_window(signals.mover().is_some())>{controls.run()}</When>
            <When test=move || !showdown.is_playing()>{challenges.controls()}</When>
            <When test=move || showdown.is_forfeit_due()>{showdown.done_button()}</When>
            <When test=move || unless_window(signals.is_peeking())>{hide_hand_button(signals, "primary")}</When>
            <When test=move || unless_window(signals.curtained().is_some())><Curtain signals /></When>
        </div>
    }
    .into_any()
}

/// Shows `choice` as a row of the control panel, above the prompt.
pub fn choice_row(choice: AnyView) -> AnyView {
    view! { <div class="picker">{choice}</div> }.into_any()
}
