//! The daily challenge's results, on the page and as a text to share.

use leptos::prelude::*;

use super::dates::today;
use super::handle::Daily;
use crate::games::take_time::{DailyDeal, Day};
use crate::platform::page;
use crate::save::take_time::{DailyResults, DayResults, DealResult};
use crate::ui::take_time::chapters::miniature;
use crate::ui::take_time::{routes, words};
use crate::ui::text::facts;
use crate::ui::widgets::{When, heading, icon, share_buttons, span};

fn percent(figure: u8) -> String {
    t!("stats.percent", percent = figure)
}

/// The player's accuracy at `deal`, or a note that it is being reviewed. Empty if the deal has not
/// been played or had no move to judge.
pub fn accuracy(diary: &DailyResults, deal: DailyDeal) -> String {
    match diary.result(deal).and_then(|result| result.accuracy) {
        Some(figure) => t!("daily.accuracy", percent = figure),
        None if diary.unreviewed().iter().any(|&(pending, _)| pending == deal) => {
            t!("daily.reviewing")
        }
        None => String::new(),
    }
}

/// Says how many of a day's deals were passed, and the mean accuracy.
pub fn summary(results: &DayResults) -> String {
    let accuracy =
        results.accuracy().map(|figure| t!("daily.accuracy", percent = figure)).unwrap_or_default();
    facts(&[t!("daily.passes", passes = results.passes(), played = results.played()), accuracy])
}

/// The list of a day's deals, each with its clock and its result.
pub fn deals(diary: &DailyResults, day: Day) -> AnyView {
    let deal = |deal: DailyDeal| {
        let is_next = diary.next(day) == Some(deal) && day <= today();
        let (class, drawing, standing) = match diary.result(deal) {
            Some(DealResult { passed: true, .. }) => {
                ("stop passed", Some("check"), t!("daily.passed"))
            }
            Some(_) => ("stop sleeved", Some("close"), t!("daily.failed")),
            None if is_next => ("stop current", Some("play"), t!("daily.up_next")),
            None => ("stop untried", None, String::new()),
        };
        view! {
            <li class=class>
                <span aria-hidden="true">{miniature(deal.clock())}</span>
                {drawing.map(icon)}
                <strong>{words::difficulty(deal.difficulty)}</strong>
                {span("text", standing)}
                {span("caption", accuracy(diary, deal))}
            </li>
        }
    };
    view! { <ul class="daily-deals" data-testid="deals">{DailyDeal::of(day).map(deal).into_iter().collect_view()}</ul> }.into_any()
}

/// The panel with the current streak, the best streak and the total of passes.
pub fn streak(diary: &DailyResults) -> AnyView {
    let figure = |count: usize, name: String| view! { <div><dt>{name}</dt><dd>{count.to_string()}</dd></div> };
    let passes = diary.days().iter().map(DayResults::passes).sum();
    view! {
        <dl class="panel streak" data-testid="streak">
            {figure(diary.streak(today()), t!("daily.streak"))}
            {figure(diary.best_streak(), t!("daily.best_streak"))}
            {figure(passes, t!("daily.all_passes"))}
        </dl>
    }
    .into_any()
}

/// A day's results as text to share. It names no clock or card, so it spoils nothing.
fn share_text(diary: &DailyResults, day: Day) -> String {
    let mark = |result: Option<DealResult>| match result {
        None => "⬜".to_owned(),
        Some(DealResult { passed, accuracy }) => {
            format!(
                "{}{}",
                if passed { "✅" } else { "❌" },
                accuracy.map(percent).unwrap_or_default()
            )
        }
    };
    let (mut results, streak) = (diary.on(day), diary.streak_on(day));
    if diary.is_under_review(day) {
        results.results =
            results.results.map(|result| Some(DealResult { accuracy: None, ..result? }));
    }
    let streak = (streak > 1).then(|| t!("daily.streak_days", count = streak));
    let lines = [
        t!("daily.share_title", date = day),
        results.results.map(mark).join("  "),
        summary(&results),
    ];
    lines.into_iter().chain(streak).collect::<Vec<_>>().join("\n")
}

/// The panel that shares a day's results. It appears once their review has finished or failed.
pub fn to_share(daily: Daily, day: Day) -> AnyView {
    let text = Signal::derive(move || Some(share_text(&daily.diary(), day)));
    let is_final = move || !daily.diary().is_under_review(day);
    let has_failed = move || daily.has_review_failed.get();
    view! {
        <When test=move || { daily.diary().on(day).played() > 0 && (is_final() || has_failed()) }>
            <div class="panel">
                {heading(t!("daily.share"))}
                <p class="to-share" data-testid="to-share">{text}</p>
                {share_buttons(text, Signal::stored(page::address() + &routes::day(day)))}
                <span class="caption">{move || if is_final() { t!("daily.accuracy_help") } else { t!("daily.review_failed") }}</span>
            </div>
        </When>
    }
    .into_any()
}
