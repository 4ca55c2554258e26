//! The calendar that shows a month of daily challenges and their results.

use leptos::prelude::*;

use super::dates::{self, today};
use super::handle::DailySaveHandle;
use super::results::summary;
use crate::games::take_time::Day;
use crate::save::take_time::{DailyResults, DealResult};
use crate::ui::take_time::routes;
use crate::ui::text::join_facts;
use crate::ui::widgets::{Button, live, span};

/// A calendar that opens at the month of `shown`, and highlights that day.
pub fn calendar(daily: DailySaveHandle, shown: Day) -> AnyView {
    let days = RwSignal::new(shown.month());
    let (before, after) =
        (move || days.read()[0].after(-1), move || days.read()[days.read().len() - 1].after(1));
    // If the device's date was ever wrong, there may be results before the first day or after
    // today.
    let played =
        move || daily.results().days().iter().map(|results| results.day).collect::<Vec<_>>();
    let has_earlier = move || played().into_iter().chain([Day::FIRST]).any(|day| day <= before());
    let has_later = move || played().into_iter().chain([today()]).any(|day| day >= after());
    let month = move || {
        let (days, daily_results) = (days.get(), daily.results());
        let monday = days[0].after(-i32::from(days[0].weekday()));
        let initial = |nth: i32| view! { <span class="caption" aria-hidden="true">{dates::weekday_initial(monday.after(nth))}</span> };
        view! {
            {(0..7).map(initial).collect_view()}
            {(0..days[0].weekday()).map(|_| view! { <span></span> }).collect_view()}
            {days.iter().map(|&day| cell(&daily_results, day, day == shown)).collect_view()}
        }
        .into_any()
    };
    view! {
        <div class="panel calendar" data-testid="calendar">
            <div class="month">
                <Button label=t!("daily.earlier") icon="back" class="tool" repeats=true disabled=move || !has_earlier() on_click=move || days.set(before().month()) />
                <h2 aria-live="polite">{move || dates::month(days.read()[0])}</h2>
                <Button label=t!("daily.later") icon="onward" class="tool" repeats=true disabled=move || !has_later() on_click=move || days.set(after().month()) />
            </div>
            <div class="days">{live(month)}</div>
            {span("caption centred", t!("daily.calendar_help"))}
        </div>
    }
    .into_any()
}

/// One day of the calendar. It is a link if the day can be played or has results.
fn cell(daily_results: &DailyResults, day: Day, is_shown: bool) -> AnyView {
    let (_, _, day_of_month) = day.parts();
    let (results, number) = (daily_results.on(day), day_of_month.to_string());
    if results.played() == 0 && day != today() && !(Day::FIRST..today()).contains(&day) {
        return view! { <span class="day" aria-hidden="true">{number}</span> }.into_any();
    }
    let pip = |result: Option<DealResult>| view! { <i data-passed=result.map(|result| result.passed.to_string())></i> };
    let name = join_facts(&[
        dates::in_full(day),
        if results.played() > 0 { summary(&results) } else { String::new() },
    ]);
    view! {
        <a class=if day == today() { "day today" } else { "day" } href=routes::day(day) aria-current=is_shown.then_some("date")>
            <span aria-hidden="true">{number}</span>
            <span class="pips">{results.results.map(pip).into_iter().collect_view()}</span>
            {span("unseen", name)}
        </a>
    }
    .into_any()
}
