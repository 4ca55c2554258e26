use leptos::prelude::*;

use crate::platform::page;
use crate::ui::widgets::watch;

/// The one line that says what now. It takes the focus when the control that had it goes.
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

/// Call when controls are about to change. By the next frame they have.
pub(super) fn keep_focus() {
    request_animation_frame(|| page::rescue_focus(".prompt"));
}
