//! The statistics as pictures: results over time, and a campaign's map of attempts.

use std::fmt::Write;

use leptos::prelude::*;

use crate::games::AllGames;
use crate::save::StockName;
use crate::save::statistics::{Counts, PuzzleCount, ResultHistory, Statistics};
use crate::ui::entry::{GameDescriptor, PuzzleRow, PuzzleStatistics};
use crate::ui::games::ScreensList;
use crate::ui::text::{join_facts, translated_name};
use crate::ui::widgets::{heading, span};

/// How many people get a chart in one game. The tables have the others.
const MAX_CHARTS: usize = 4;
/// How many of the latest results a chart shows.
const MAX_RESULTS: usize = 30;
/// The most failures, and the most passes, that are drawn for one puzzle.
const MAX_MARKS: u32 = 12;

pub fn charts(statistics: &Statistics, totals: &Counts) -> AnyView {
    let game_panel = |game: &GameDescriptor| {
        let histories = statistics.histories(game.slug, &translated_name);
        let is_alone = histories.len() == 1;
        let charts = histories.iter().take(MAX_CHARTS).map(|history| chart(history, is_alone));
        (!histories.is_empty()).then(|| {
            view! { <div class="panel">{heading((game.summary)().name)} {charts.collect_view()}</div> }
        })
    };
    let map = AllGames::puzzle_table().and_then(|layout| attempt_map(layout, &totals.puzzles));
    view! {
        <div class="counts" data-testid="charts">{GameDescriptor::all().filter_map(game_panel).collect_view()}</div>
        {map}
    }
    .into_any()
}

/// A mark for each of the latest results, under a line for the share that was won lately.
fn chart(history: &ResultHistory, is_alone: bool) -> AnyView {
    let first = history.wins.len().saturating_sub(MAX_RESULTS);
    let (wins, trend) = (&history.wins[first..], &history.trend()[first..]);
    let (won, count) = (wins.iter().filter(|&&is_won| is_won).count(), wins.len());
    let caption = match &history.player {
        None => t!("stats.passed_of", passed = won, count = count),
        Some(name) => {
            let is_unnamed = is_alone && StockName::of(name).is_some();
            let name = if is_unnamed { t!("common.you") } else { name.clone() };
            join_facts(&[name, t!("stats.won_of", won = won, count = count)])
        }
    };
    let mut line = String::new();
    for (index, percent) in trend.iter().enumerate() {
        let _ = write!(line, "{},{} ", 2 * index + 1, 100 - percent);
    }
    let line_chart = (count > 2).then(|| {
        view! {
            <svg viewBox=format!("0 0 {} 100", 2 * count) preserveAspectRatio="none" aria-hidden="true">
                <polygon points=format!("1,100 {line}{},100", 2 * count - 1) />
                <polyline points=line />
            </svg>
        }
    });
    let key = line_chart
        .is_some()
        .then(|| span("caption", t!("stats.trend", count = ResultHistory::TREND_WINDOW)));
    view! {
        <figure class="chart">
            <figcaption>{caption}</figcaption>
            {line_chart}
            <div class="results" aria-hidden="true">{wins.iter().copied().map(mark).collect_view()}</div>
            {key}
        </figure>
    }
    .into_any()
}

/// A disc for a win or a pass, and a bar for a loss or a failure.
fn mark(is_won: bool) -> AnyView {
    view! { <i class="outcome" data-passed=is_won.to_string()></i> }.into_any()
}

/// Every puzzle of the campaign, with a mark for each attempt. `None` until there is an attempt.
fn attempt_map(layout: PuzzleStatistics, counts: &[PuzzleCount]) -> Option<AnyView> {
    let rows = || layout.map.iter().flat_map(|(_, rows)| rows);
    rows().find(|row| row.attempts_and_passes(counts) != (0, 0))?;
    let cell = |row: &PuzzleRow| {
        let (attempts, passes) = row.attempts_and_passes(counts);
        let marks = |count: u32, is_won: bool| (0..count.min(MAX_MARKS)).map(move |_| mark(is_won));
        let marks = marks(attempts.saturating_sub(passes), false).chain(marks(passes, true));
        let passed = (attempts > 0).then(|| (passes > 0).to_string());
        view! {
            <li data-passed=passed>
                {span("text", row.label.clone())}
                <span class="results" aria-hidden="true">{marks.collect_view()}</span>
                {span("unseen", t!("stats.passed_of", passed = passes, count = attempts))}
            </li>
        }
    };
    let group = |(title, rows): &(String, Vec<PuzzleRow>)| {
        view! { <div>{span("caption", title.clone())} <ul>{rows.iter().map(cell).collect_view()}</ul></div> }
    };
    let panel = view! {
        <div class="panel" data-testid="attempt-map">
            {heading(layout.map_title.clone())}
            <p class="key">
                <span>{mark(true)} {t!("replay.passed")}</span>
                <span>{mark(false)} {t!("replay.failed")}</span>
            </p>
            <div class="attempts">{layout.map.iter().map(group).collect_view()}</div>
        </div>
    };
    Some(panel.into_any())
}
