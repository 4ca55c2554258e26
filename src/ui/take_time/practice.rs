//! The practice page, where any clock can be played outside a campaign.

use leptos::prelude::*;

use super::chapters::{chapters, printed_clock_details};
use super::disputed_clocks::chosen_reading;
use super::listing::ListedSave;
use super::routes::LOBBY;
use super::save_handle::{TakeTimeSaveHandle, last_lineup, remember_lineup};
use super::{medals, rules, words};
use crate::engine::Lineup;
use crate::games::take_time::{Bonus, ClockId, PLAYERS};
use crate::save::GameSave;
use crate::save::take_time::{TakeTimeChange, TakeTimeSave};
use crate::ui::app::{App, use_app};
use crate::ui::table::{change_seats, confirm_loss, lineup_summary, resume_list, rules_button};
use crate::ui::widgets::{Button, Choice, Page};

#[component]
pub fn Practice() -> impl IntoView {
    let app = use_app();
    let unfinished = ListedSave::practice(app)
        .filter(|listed| listed.overview.is_unfinished())
        .map(|listed| listed.resume());
    let pick = Callback::new(move |clock: ClockId| {
        app.open_sheet(words::clock_name(clock), move || clock_sheet(app, clock));
    });
    let keep = move |lineup: Lineup| {
        remember_lineup(app, &lineup);
        app.rebuild();
    };
    let tools = rules_button(app, (|| rules::rules(None)).into());
    view! {
        <Page title=t!("tt.practice.title") subtitle=t!("tt.practice.help") back=LOBBY class="wide" tools>
            {resume_list(t!("home.continue"), unfinished.into_iter().collect())}
            <div class="panel">
                {lineup_summary(&last_lineup(app))}
                <Button
                    label=t!("seats.change")
                    icon="person"
                    on_click=move || change_seats(app, last_lineup(app), PLAYERS, keep)
                />
            </div>
            {chapters(None, &medals::load(app), pick)}
        </Page>
    }
}

/// The contents of the dialog that opens when a clock is tapped.
fn clock_sheet(app: App, clock: ClockId) -> AnyView {
    let bonus = RwSignal::new(Bonus::NONE);
    view! {
        {printed_clock_details(app, clock)}
        {bonus_choice(bonus)}
        <Button
            label=t!("tt.practice.start", clock = clock)
            class="primary"
            test_id="start"
            on_click=move || start(app, &last_lineup(app), clock, bonus.get())
        />
    }
    .into_any()
}

/// A control that chooses the number of Bonus tokens, each of which allows one more face-up card.
pub fn bonus_choice(bonus: RwSignal<Bonus>) -> AnyView {
    view! {
        <Choice
            label=t!("tt.bonus.title")
            options=(0..=Bonus::LIMIT).map(|count| count.to_string()).collect()
            chosen=move || usize::from(bonus.get().tokens())
            on_choose=move |count: usize| bonus.set(Bonus::try_from(count as u8).unwrap_or_default())
        />
    }
    .into_any()
}

/// Starts a practice attempt at one of the printed clocks.
pub fn start(app: App, lineup: &Lineup, clock: ClockId, bonus: Bonus) {
    let deal =
        move |lineup: Lineup| TakeTimeChange::Practise(chosen_reading(app, clock), bonus, lineup);
    deal_for_practice(app, lineup.clone(), deal);
}

/// Builds a change with `deal`, applies it to the practice table (the one save for play outside a
/// campaign), and goes to that table. Asks the player first if this would end an attempt in play
/// there.
pub fn deal_for_practice(
    app: App,
    lineup: Lineup,
    deal: impl Fn(Lineup) -> TakeTimeChange + Send + Sync + 'static,
) {
    let practice = ListedSave::practice(app);
    let number = practice.as_ref().map(|listed| listed.number);
    let loss =
        practice.and_then(|listed| TakeTimeSave::loss(&listed.overview, &deal(lineup.clone())));
    // Open the save only after the player has confirmed. The confirmation replaces the current
    // dialog, and so would dispose of any signals that had been created under that dialog.
    confirm_loss(app, loss, move || {
        let fresh = || TakeTimeSaveHandle::create(app, TakeTimeSave::practice(lineup.clone()));
        if let Some(save) =
            number.and_then(|number| TakeTimeSaveHandle::open(app, number)).or_else(fresh)
            && save.make_agreed_change(deal(lineup.clone()))
        {
            app.navigate(&save.table_href());
        }
    });
}
