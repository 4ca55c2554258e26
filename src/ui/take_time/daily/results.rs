//! The daily challenge's results, on the page and as a text to share. After each deal, a review
//! works out the player's accuracy: how near their moves came to the best, in percent.

use leptos::prelude::*;

use super::dates::today;
use super::handle::DailySaveHandle;
use crate::bots::take_time::TakeTimeQuery;
use crate::games::take_time::{DailyDeal, Day, TakeTime};
use crate::platform::page;
use crate::save::take_time::{DailyResults, DayResults, DealResult, DealReview, MoveMark};
use crate::ui::table::ask_worker;
use crate::ui::take_time::chapters::thumbnail;
use crate::ui::take_time::{routes, words};
use crate::ui::text::join_facts;
use crate::ui::widgets::{When, heading, icon, live, share_buttons, span};

/// The name of a day's challenge, with its number. A device with a wrong date may be before the first.
pub fn title(day: Day) -> String {
    match day.challenge_number() {
        number @ 1.. => t!("daily.numbered", number = number),
        _ => t!("daily.title"),
    }
}

/// Says how often the bots pass `deal`. That would tell a player something about the cards, so show it
/// only after the attempt.
pub fn par(deal: DailyDeal) -> AnyView {
    let par = RwSignal::new(None::<u8>);
    ask_worker::<TakeTime, _>(&TakeTimeQuery::Par(deal), move |answer| {
        _ = par.try_set(answer.flatten())
    });
    view! { <span class="caption" data-testid="par">{move || par.get().map(|percent| t!("daily.par", percent = percent))}</span> }
        .into_any()
}

/// The player's accuracy at `deal`, or a note that it is being reviewed. Empty if the deal has not
/// been played or had no move to judge.
pub fn accuracy(daily_results: &DailyResults, deal: DailyDeal) -> String {
    match daily_results.result(deal).and_then(|result| result.review.accuracy) {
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
pub fn deals(daily: DailySaveHandle, day: Day) -> AnyView {
    let daily_results = untrack(|| daily.results());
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
                {live(move || span("caption", accuracy(&daily.results(), deal)))}
                {daily_results.result(deal).map(|_| par(deal))}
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

/// A deal's row of the grid: whether it passed, and a square for each of the player's moves.
fn grid_row(result: Option<DealResult>) -> String {
    let Some(DealResult { passed, review }) = result else { return "⬜".to_owned() };
    let squares: String =
        review.marks.iter().map(|&mark| ["🟩", "🟨", "🟥"][mark as usize]).collect();
    format!("{} {squares}", if passed { "✅" } else { "❌" }).trim_end().to_owned()
}

/// One move's square on the page, followed by its meaning in a span of this `class`.
fn square(mark: MoveMark, class: &'static str) -> AnyView {
    view! { <i class="square" data-mark=(mark as u8).to_string()></i> {span(class, t_nth!("daily.marks", mark as u8 + 1))} }
        .into_any()
}

fn grid_legend() -> AnyView {
    let entries =
        MoveMark::ALL.map(|mark| view! { <span class="entry-key">{square(mark, "text")}</span> });
    view! { <p class="caption grid-legend">{t!("daily.grid_help")} {Vec::from(entries)}</p> }
        .into_any()
}

/// The results of `day` as they are shared. Until all are reviewed, none has a review.
fn shared_results(daily_results: &DailyResults, day: Day) -> DayResults {
    let mut results = daily_results.on(day);
    if daily_results.is_under_review(day) {
        results.results = results
            .results
            .map(|result| Some(DealResult { review: DealReview::default(), ..result? }));
    }
    results
}

/// A day's results as text to share. It names no clock or card, so it spoils nothing.
fn share_text(daily_results: &DailyResults, day: Day) -> String {
    let (results, streak) = (shared_results(daily_results, day), daily_results.streak_on(day));
    let streak = (streak > 1).then(|| t!("daily.streak_days", count = streak));
    let title = join_facts(&[t!("tt.name"), title(day)]);
    let lines = [title].into_iter().chain(results.results.map(grid_row)).chain([summary(&results)]);
    lines.chain(streak).collect::<Vec<_>>().join("\n")
}

/// The player's results beside those that friends have sent for `day`. `None` if none has.
pub fn beside_friends(daily_results: &DailyResults, day: Day) -> Option<AnyView> {
    let friends = Some(daily_results.friends_on(day)).filter(|friends| !friends.is_empty())?;
    let column = |name: String, results: DayResults| {
        let row = |result: Option<DealResult>| {
            let marks = result.into_iter().flat_map(|result| result.review.marks);
            let status = result.map(|DealResult { passed, .. }| {
                let (drawing, text) = if passed {
                    ("check", t!("daily.passed"))
                } else {
                    ("close", t!("daily.failed"))
                };
                view! { {icon(drawing)} {span("unseen", text)} }
            });
            view! { <li>{status} {marks.map(|mark| square(mark, "unseen")).collect_view()}</li> }
        };
        let summary = if results.played() > 0 { summary(&results) } else { t!("daily.not_played") };
        view! { <div><strong>{name}</strong> <ul>{Vec::from(results.results.map(row))}</ul> {span("caption", summary)}</div> }
    };
    let panel = view! {
        <div class="panel" data-testid="friends">
            <div class="side-by-side">
                {column(t!("daily.yours"), daily_results.on(day))}
                {friends.into_iter().rev().map(|theirs| column(t!("daily.friends"), theirs)).collect_view()}
            </div>
            {grid_legend()}
        </div>
    };
    Some(panel.into_any())
}

/// The panel that shares a day's results. It appears once the review of that day's deals has
/// finished or failed.
pub fn share_panel(daily: DailySaveHandle, day: Day) -> AnyView {
    let text = Signal::derive(move || Some(share_text(&daily.results(), day)));
    let link = move || {
        format!(
            "{}{}/{}",
            page::base_url(),
            routes::day(day),
            shared_results(&daily.results(), day).code()
        )
    };
    let is_final = move || !daily.results().is_under_review(day);
    let has_failed = move || daily.has_review_failed.get();
    view! {
        <When test=move || { daily.results().on(day).played() > 0 && (is_final() || has_failed()) }>
            <div class="panel">
                {heading(t!("daily.share"))}
                <p class="to-share" data-testid="to-share">{text}</p>
                {share_buttons(text, Signal::derive(link))}
                {live(move || if is_final() { grid_legend() } else { span("caption", t!("daily.review_failed")) })}
            </div>
        </When>
    }
    .into_any()
}
