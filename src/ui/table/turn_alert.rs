//! Puts a "your turn" mark before the browser tab's title while an online table waits for the
//! person at this device.

use leptos::prelude::*;

use super::TableSignals;
use crate::platform::{page, timer};
use crate::ui::app::App;
use crate::ui::widgets::watch;

pub fn mark_title_on_turn(app: App, signals: TableSignals) {
    let is_due = Memo::new(move |_| signals.mover().is_some());
    watch(move || {
        let (mark, is_due) = (t!("online.your_turn"), is_due.get());
        let retitle = move || {
            let title = page::title();
            let plain = title.strip_prefix(&mark).unwrap_or(&title);
            page::set_title(&if is_due { mark.clone() + plain } else { plain.to_owned() });
        };
        // The timer lets the page set its own title first, or restore it when the boss screen (fake
        // meeting notes that hide the game) closes.
        if !app.is_boss_screen_on.get() {
            timer::after(0, Box::new(retitle));
        }
    });
}
