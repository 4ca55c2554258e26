//! Any clock, outside any campaign.

use leptos::prelude::*;

use super::chapters::{as_boxed, chapters};
use super::journey::{JourneyHandle, last_lineup, remember_lineup};
use super::listing::Listed;
use super::reading::reading;
use super::routes::LOBBY;
use super::{rules, words};
use crate::engine::Lineup;
use crate::games::take_time::{Bonus, ClockId, PLAYERS};
use crate::save::take_time::{Journey, JourneyChange};
use crate::ui::app::{App, use_app};
use crate::ui::table::{change_seats, lineup_summary, resume_list, rules_button};
use crate::ui::widgets::{Button, Choice, Page, confirm};

#[component]
pub fn Practice() -> impl IntoView {
    let app = use_app();
    let unfinished =
        Listed::practice(app).filter(|it| it.journey.is_unfinished()).map(|it| it.resume());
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
            {chapters(None, pick)}
        </Page>
    }
}

fn clock_sheet(app: App, clock: ClockId) -> AnyView {
    let bonus = RwSignal::new(Bonus::NONE);
    view! {
        {as_boxed(app, clock)}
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

pub fn start(app: App, lineup: &Lineup, clock: ClockId, bonus: Bonus) {
    let deal = move |lineup: Lineup| JourneyChange::Practise(reading(app, clock), bonus, lineup);
    deal_for_practice(app, lineup.clone(), t!("tt.practice.start", clock = clock), deal);
}

/// Deals at the practice table. It asks first, with this `verb`, if that would end an attempt there.
pub fn deal_for_practice(
    app: App,
    lineup: Lineup,
    verb: String,
    deal: impl Fn(Lineup) -> JourneyChange + Send + Sync + 'static,
) {
    let practice = Listed::practice(app);
    let number = practice.as_ref().map(|listed| listed.number);
    let deal = move || {
        let fresh = || JourneyHandle::create(app, Journey::practice(lineup.clone()));
        if let Some(journey) = number.and_then(|it| JourneyHandle::open(app, it)).or_else(fresh) {
            journey.change_and_go(deal(lineup.clone()), &journey.table_href());
        }
    };
    if practice.and_then(|it| it.journey.attempt).is_some_and(|it| it.has_cards_down && !it.is_over)
    {
        confirm(app, t!("tt.practice.replace"), t!("tt.practice.replace_cost"), verb, deal);
    } else {
        deal();
    }
}
