//! The confirmation dialog.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Button, paragraph};
use crate::ui::app::App;

/// Asks the player to confirm something that cannot be undone, and calls `then` if they do.
/// `consequence` says what would be lost, and `confirm_label` goes on the button that goes ahead.
pub fn confirm(
    app: App,
    question: String,
    consequence: String,
    confirm_label: String,
    then: impl Fn() + Send + Sync + 'static,
) {
    ask(app, question, consequence, confirm_label, Arc::new(then));
}

// `then` is an `Arc` because a `Callback` created in another dialog would be disposed of when this
// dialog replaces that one.
fn ask(
    app: App,
    question: String,
    consequence: String,
    confirm_label: String,
    then: Arc<dyn Fn() + Send + Sync>,
) {
    app.open_sheet(question, move || {
        let (consequence, confirm_label, then) =
            (consequence.clone(), confirm_label.clone(), then.clone());
        let agree = move || {
            app.close_sheet();
            then();
        };
        view! {
            {paragraph(consequence)}
            <div class="actions">
                <Button label=t!("common.cancel") on_click=move || app.close_sheet() />
                <Button label=confirm_label class="danger" is_final=true on_click=agree />
            </div>
        }
    });
}
