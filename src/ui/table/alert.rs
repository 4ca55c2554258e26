//! Tells someone at an online table that it is their turn, wherever they are looking.

use leptos::prelude::*;

use super::Seating;
use crate::platform::{network, page, sound::Sound, timer};
use crate::save::online::Visits;
use crate::ui::app::App;
use crate::ui::widgets::watch;

pub fn announce_turns(app: App, seating: Seating) {
    // A window or a discussion asks everyone, and comes too often for a chime.
    let own_turn = Memo::new(move |_| {
        let status = seating.status.get();
        let others = status.awaited.minus(seating.people());
        (seating.mover().is_some() && others.is_empty()).then_some(status.prompt)
    });
    watch(move || {
        if own_turn.get().is_some() && !app.is_disguised.get_untracked() {
            app.play(Sound::Turn);
        }
    });
    watch(move || {
        let is_unseen = own_turn.get().is_some() && app.is_hidden.get() && !app.is_disguised.get();
        if is_unseen && untrack(|| app.load::<Visits>(Visits::KEY)).is_some_and(|it| it.notifies) {
            network::notify(&t!("online.notice"), &t!("app.name"));
            on_cleanup(network::withdraw_notice);
        }
    });
    let is_due = Memo::new(move |_| seating.mover().is_some());
    watch(move || {
        let (mark, is_due) = (t!("online.your_turn"), is_due.get());
        let retitle = move || {
            let title = page::title();
            let plain = title.strip_prefix(&mark).unwrap_or(&title);
            page::set_title(&if is_due { mark.clone() + plain } else { plain.to_owned() });
        };
        // By then the page has its own title, or has it back from the boss key.
        if !app.is_disguised.get() {
            timer::after(0, Box::new(retitle));
        }
    });
}
