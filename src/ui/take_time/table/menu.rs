//! Take Time's entries in the table's menu.

use leptos::prelude::*;

use super::context::TableContext;
use crate::games::take_time::Dial;
use crate::save::take_time::{SaveKind, TakeTimeChange};
use crate::ui::take_time::disputed_clocks::reading_choice;
use crate::ui::widgets::{Button, on_change};

/// The menu's entries. There are none on a device that does not choose what is played next, such as
/// an online guest's.
pub fn entries(table: TableContext) -> AnyView {
    table.save.mode.can_deal().then(|| attempt_buttons(table)).into_any()
}

/// The buttons that abandon the attempt or change its set-up. Once anyone has looked at their
/// cards, the team can only give up.
fn attempt_buttons(table: TableContext) -> AnyView {
    let save = table.save;
    let abandon = move |label: String| {
        let abandon = move || save.change_and_go(TakeTimeChange::Abandon, &save.map_href());
        view! { <Button label icon="nth" on_click=abandon /> }
    };
    if save.overview().is_committed() {
        return abandon(t!("tt.give_up.verb")).into_any();
    }
    view! {
        <Button label=t!("seats.change") icon="person" on_click=move || save.change_seats() />
        {disputed_symbol_choice(table)}
        {(!table.is_revealed()).then(|| abandon(t!("tt.call_off")))}
    }
    .into_any()
}

/// Transcriptions of the physical game disagree about one rule on a few clocks. On those, this lets
/// the team pick the version in its own copy, and deals again with that version.
fn disputed_symbol_choice(table: TableContext) -> Option<AnyView> {
    let (save, dial, bonus) = (table.save, table.view().dial, table.view().bonus);
    let (id, clock) =
        (dial.clock.id().filter(|_| !table.is_revealed())?, RwSignal::new(dial.clock));
    on_change(
        move || clock.get(),
        move || {
            // Cloned to release the read lock, since each branch below changes the overview.
            let kind = save.overview().kind.clone();
            untrack(|| match kind {
                SaveKind::Campaign(campaign) if campaign.is_rebirth => {
                    save.start_rebirth(Dial::with_handicaps(clock.get(), dial.handicaps), bonus)
                }
                SaveKind::Campaign(_) => save.attempt(id, false),
                SaveKind::Practice | SaveKind::Workshop(_) | SaveKind::Daily(_) => {
                    save.practise(clock.get(), bonus)
                }
            })
        },
    );
    reading_choice(save.app, clock)
}
