//! A month of daily challenges.

use leptos::prelude::*;

use super::dates::{self, today};
use super::handle::Daily;
use super::results::summary;
use crate::games::take_time::Day;
use crate::save::take_time::{DailyResults, DealResult};
use crate::ui::take_time::routes;
use crate::ui::text::facts;
use crate::ui::widgets::{Button, live, span};

pub fn calendar(daily: Daily, shown: Day) -> AnyView {
    let days = RwSignal::new(shown.month());
    let (before, after) =
        (move || days.read()[0].after(-1), move || days.read()[days.read().len() - 1].after(1));
    // A wrong clock may have left results outside the usual days.
    let played = move || daily.diary().days().iter().map(|it| it.day).collect::<Vec<_>>();
    let has_earlier = move || played().into_iter().chain([Day::FIRST]).any(|it| it <= before());
    let has_later = move || played().into_iter().chain([today()]).any(|it| it >= after());
    let month = move || {
        let (days, diary) = (days.get(), daily.diary());
        let monday = days[0].after(-i32::from(days[0].weekday()));
        let initial = |nth: i32| view! { <span class="caption" aria-hidden="true">{dates::weekday_initial(monday.after(nth))}</span> };
        view! {
            {(0..7).map(initial).collect_view()}
            {(0..days[0].weekday()).map(|_| view! { <span></span> }).collect_view()}
            {days.iter().map(|&day| cell(&diary, day, day == shown)).collect_view()}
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

fn cell(diary: &DailyResults, day: Day, is_shown: bool) -> AnyView {
    let (results, number) = (diary.on(day), day.parts().2.to_string());
    if results.played() == 0 && day != today() && !(Day::FIRST..today()).contains(&day) {
        return view! { <span class="day" aria-hidden="true">{number}</span> }.into_any();
    }
    let pip = |mark: Option<DealResult>| view! { <i data-passed=mark.map(|it| it.passed.to_string())></i> };
    let name = facts(&[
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
