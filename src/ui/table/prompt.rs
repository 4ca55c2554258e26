use leptos::prelude::*;

use crate::platform::page;
use crate::ui::widgets::watch;

/// The line that tells the player what to do, or who the table is waiting for. It takes the
/// keyboard focus when the focused control disappears.
#[component]
pub fn PromptLine(#[prop(into)] text: Signal<String>) -> impl IntoView {
    watch(move || {
        text.read();
        keep_focus();
    });
    view! {
        <p class="prompt" data-testid="prompt" tabindex="-1" aria-live="polite">
            {move || text.get()}
        </p>
    }
}

/// Moves the focus to the prompt in the next frame, if the focused control has gone by then. Call
/// this when controls are about to change.
pub(super) fn keep_focus() {
    request_animation_frame(|| page::restore_lost_focus(".prompt"));
}
