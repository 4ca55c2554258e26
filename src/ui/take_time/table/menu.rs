//! Take Time's entries in the table's menu.

use leptos::prelude::*;

use super::play::Play;
use crate::games::take_time::Dial;
use crate::save::take_time::{SaveKind, TakeTimeChange};
use crate::ui::take_time::reading::reading_choice;
use crate::ui::widgets::{Button, on_change};

/// The menu's entries. Only the device that decides what is played next has any.
pub fn entries(play: Play) -> AnyView {
    play.saved.place.deals().then(|| way_out(play)).into_any()
}

/// The buttons that abandon the attempt or change its set-up. Once anyone has looked at their
/// cards, the team can only give up.
fn way_out(play: Play) -> AnyView {
    let saved = play.saved;
    let abandon = move |label: String| {
        let abandon = move || saved.change_and_go(TakeTimeChange::Abandon, &saved.map_href());
        view! { <Button label icon="nth" on_click=abandon /> }
    };
    if saved.journey().is_committed() {
        return abandon(t!("tt.give_up.verb")).into_any();
    }
    view! {
        <Button label=t!("seats.change") icon="person" on_click=move || saved.change_seats() />
        {other_reading(play)}
        {(!play.is_revealed()).then(|| abandon(t!("tt.call_off")))}
    }
    .into_any()
}

/// On a clock with a disputed symbol, lets the team pick the version in its own box, and deals
/// again with that version.
fn other_reading(play: Play) -> Option<AnyView> {
    let (saved, dial, bonus) = (play.saved, play.view().dial, play.view().bonus);
    let (id, clock) = (dial.clock.id().filter(|_| !play.is_revealed())?, RwSignal::new(dial.clock));
    on_change(
        move || clock.get(),
        move || {
            // Cloned to release the read lock, since each branch below changes the overview.
            let kind = saved.journey().kind.clone();
            untrack(|| match kind {
                SaveKind::Campaign(campaign) if campaign.is_rebirth => {
                    saved.be_reborn(Dial::with_handicaps(clock.get(), dial.handicaps), bonus)
                }
                SaveKind::Campaign(_) => saved.attempt(id, false),
                SaveKind::Practice | SaveKind::Workshop(_) | SaveKind::Daily(_) => {
                    saved.practise(clock.get(), bonus)
                }
            })
        },
    );
    reading_choice(saved.app, clock)
}
