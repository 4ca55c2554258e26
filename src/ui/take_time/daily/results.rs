//! The daily challenge's results, on the page and as a text to share. After each deal, a review
//! works out the player's accuracy: how near their moves came to the best, in percent.

use leptos::prelude::*;

use super::dates::today;
use super::handle::DailySaveHandle;
use crate::games::take_time::{DailyDeal, Day};
use crate::platform::page;
use crate::save::take_time::{DailyResults, DayResults, DealResult};
use crate::ui::take_time::chapters::thumbnail;
use crate::ui::take_time::{routes, words};
use crate::ui::text::join_facts;
use crate::ui::widgets::{When, heading, icon, share_buttons, span};

fn percent(value: u8) -> String {
    t!("stats.percent", percent = value)
}

/// The player's accuracy at `deal`, or a note that it is being reviewed. Empty if the deal has not
/// been played or had no move to judge.
pub fn accuracy(daily_results: &DailyResults, deal: DailyDeal) -> String {
    match daily_results.result(deal).and_then(|result| result.accuracy) {
        Some(value) => t!("daily.accuracy", percent = value),
        None if daily_results.unreviewed().iter().any(|&(pending, _)| pending == deal) => {
            t!("daily.reviewing")
        }
        None => String::new(),
    }
}

/// Says how many of a day's deals were passed, and the mean accuracy.
pub fn summary(results: &DayResults) -> String {
    let accuracy =
        results.accuracy().map(|value| t!("daily.accuracy", percent = value)).unwrap_or_default();
    join_facts(&[
        t!("daily.passes", passes = results.passes(), played = results.played()),
        accuracy,
    ])
}

/// The list of a day's deals, each with its clock and its result.
pub fn deals(daily_results: &DailyResults, day: Day) -> AnyView {
    let deal = |deal: DailyDeal| {
        let is_next = daily_results.next(day) == Some(deal) && day <= today();
        let (class, drawing, status_text) = match daily_results.result(deal) {
            Some(DealResult { passed: true, .. }) => {
                ("stop passed", Some("check"), t!("daily.passed"))
            }
            Some(_) => ("stop sleeved", Some("close"), t!("daily.failed")),
            None if is_next => ("stop current", Some("play"), t!("daily.up_next")),
            None => ("stop untried", None, String::new()),
        };
        view! {
            <li class=class>
                <span aria-hidden="true">{thumbnail(deal.clock())}</span>
                {drawing.map(icon)}
                <strong>{words::difficulty(deal.difficulty)}</strong>
                {span("text", status_text)}
                {span("caption", accuracy(daily_results, deal))}
            </li>
        }
    };
    view! { <ul class="daily-deals" data-testid="deals">{DailyDeal::of(day).map(deal).into_iter().collect_view()}</ul> }.into_any()
}

/// The panel with the current streak, the best streak and the total of passes.
pub fn streak(daily_results: &DailyResults) -> AnyView {
    let statistic = |count: usize, name: String| view! { <div><dt>{name}</dt><dd>{count.to_string()}</dd></div> };
    let passes = daily_results.days().iter().map(DayResults::passes).sum();
    view! {
        <dl class="panel streak" data-testid="streak">
            {statistic(daily_results.streak(today()), t!("daily.streak"))}
            {statistic(daily_results.best_streak(), t!("daily.best_streak"))}
            {statistic(passes, t!("daily.all_passes"))}
        </dl>
    }
    .into_any()
}

/// A day's results as text to share. It names no clock or card, so it spoils nothing.
fn share_text(daily_results: &DailyResults, day: Day) -> String {
    let emoji = |result: Option<DealResult>| match result {
        None => "⬜".to_owned(),
        Some(DealResult { passed, accuracy }) => {
            format!(
                "{}{}",
                if passed { "✅" } else { "❌" },
                accuracy.map(percent).unwrap_or_default()
            )
        }
    };
    let (mut results, streak) = (daily_results.on(day), daily_results.streak_on(day));
    if daily_results.is_under_review(day) {
        results.results =
            results.results.map(|result| Some(DealResult { accuracy: None, ..result? }));
    }
    let streak = (streak > 1).then(|| t!("daily.streak_days", count = streak));
    let lines = [
        t!("daily.share_title", date = day),
        results.results.map(emoji).join("  "),
        summary(&results),
    ];
    lines.into_iter().chain(streak).collect::<Vec<_>>().join("\n")
}

/// The panel that shares a day's results. It appears once the review of that day's deals has
/// finished or failed.
pub fn share_panel(daily: DailySaveHandle, day: Day) -> AnyView {
    let text = Signal::derive(move || Some(share_text(&daily.results(), day)));
    let is_final = move || !daily.results().is_under_review(day);
    let has_failed = move || daily.has_review_failed.get();
    view! {
        <When test=move || { daily.results().on(day).played() > 0 && (is_final() || has_failed()) }>
            <div class="panel">
                {heading(t!("daily.share"))}
                <p class="to-share" data-testid="to-share">{text}</p>
                {share_buttons(text, Signal::stored(page::base_url() + &routes::day(day)))}
                <span class="caption">{move || if is_final() { t!("daily.accuracy_help") } else { t!("daily.review_failed") }}</span>
            </div>
        </When>
    }
    .into_any()
}
