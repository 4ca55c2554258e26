//! Help for a player at any table: hints, the tutorial's texts, and the button that opens the
//! replay.

use leptos::prelude::*;

use super::TableSignals;
use crate::play::Gesture;
use crate::ui::widgets::{Button, When, memo_view, paragraph};

/// Wraps the `notes` under the board, so that a tutorial text or a hint replaces them while there
/// is one. `offers_hints` adds the hint button, which gives way to "Take back" after a card has been
/// dropped on the board. `explanation` describes whatever the player has
/// tapped, and is shown only beside a tutorial text that asks for no move.
pub fn notes_with_hints(
    signals: TableSignals,
    notes: AnyView,
    explanation: Option<Signal<Option<String>>>,
    offers_hints: bool,
) -> AnyView {
    let TableSignals { hint, tutorial, .. } = signals;
    let is_reading = move || {
        tutorial
            .map(|tutorial| tutorial.status.get())
            .is_some_and(|status| status.is_reading && status.text.is_some())
    };
    let tutorial_text = move || (tutorial?.texts)().into_iter().nth(tutorial?.status.get().text?);
    let shown_explanation = move || explanation.filter(|_| is_reading())?.get();
    let texts = move || [tutorial_text(), hint.get().or_else(shown_explanation)];
    let words = memo_view(texts, |texts| {
        texts.iter().flatten().cloned().map(paragraph).collect_view().into_any()
    });
    let class = move || match tutorial {
        Some(_) if tutorial_text().is_some() || hint.read().is_some() => "aided coached speaks",
        Some(_) => "aided coached",
        None if hint.read().is_some() => "aided speaks",
        None => "aided",
    };
    let toggle = move || signals.send(Gesture::Hint(hint.get().is_none()));
    let take_back = move || signals.take_back.get_value().map(|clear| clear.run(())).unwrap_or(());
    let has_hint_button = move || {
        offers_hints
            && signals.allows_hints.get()
            && !is_reading()
            && !signals.has_pending_drop.get()
    };
    view! {
        <div class=class>
            {notes}
            <div class="aid" role="status" data-testid="aid">{words}</div>
            <When test=is_reading>
                <Button
                    label=t!("lesson.next")
                    class="primary"
                    test_id="lesson-next"
                    on_click=move || signals.send(Gesture::Read)
                />
            </When>
            <When test=signals.has_pending_drop>
                <Button label=t!("table.take_back") icon="undo" class="take-back" key=Some('Z') on_click=take_back />
            </When>
            <When test=has_hint_button>
                <Button
                    label=t!("hint.ask")
                    icon="bulb"
                    class="tool"
                    test_id="hint"
                    disabled=move || signals.mover().is_none()
                    pressed=move || hint.read().is_some()
                    on_click=toggle
                />
            </When>
        </div>
    }
    .into_any()
}

/// The buttons that open a finished match's replay and, at a local table, share its deal.
pub fn replay_button(signals: TableSignals) -> AnyView {
    labelled_replay_button(signals, t!("replay.title"), "replay")
}

/// [`replay_button`] with a different label and icon.
pub fn labelled_replay_button(signals: TableSignals, label: String, icon: &'static str) -> AnyView {
    let TableSignals { has_replay, open_replay, open_share_sheet, .. } = signals;
    let send = move || view! { <Button label=t!("send.open") icon="upload" test_id="send" on_click=open_share_sheet /> };
    view! {
        <When test=has_replay>
            <div class="actions afterwards">
                <Button label=label.clone() icon test_id="replay" on_click=move || open_replay.run(()) />
                {signals.mode.if_local(send)}
            </div>
        </When>
    }
    .into_any()
}
