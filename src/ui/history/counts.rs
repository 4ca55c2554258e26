//! The tables of statistics: one of players for each game, and one of puzzles.

use leptos::prelude::*;

use crate::games::AllGames;
use crate::save::statistics::{Counts, GameCount, PlayerCount, PuzzleCount};
use crate::ui::entry::{GameDescriptor, PuzzleRow, PuzzleStatistics};
use crate::ui::games::ScreensList;
use crate::ui::widgets::{icon, span};

pub fn tables(statistics: &Counts) -> AnyView {
    let games = GameDescriptor::all().filter_map(|game| {
        let count = statistics.games.iter().find(|count| count.game == game.slug)?;
        Some(by_player((game.summary)().name, count))
    });
    let puzzles =
        AllGames::puzzle_table().and_then(|layout| by_puzzle(layout, &statistics.puzzles));
    view! { <div class="counts">{games.collect_view()} {puzzles}</div> }.into_any()
}

fn by_player(name: String, count: &GameCount) -> AnyView {
    let has_claims = count.players.iter().any(|player| player.bluff_stats.plays > 0);
    let mut columns = vec![t!("stats.player"), t!("stats.played"), t!("stats.won")];
    columns.extend(t_all!("stats.conduct").into_iter().filter(|_| has_claims));
    let row = |&PlayerCount { ref name, is_bot, played, won, bluff_stats }: &PlayerCount| {
        let mut cells = vec![played.to_string(), share(won, played)];
        if has_claims {
            cells.push(share(bluff_stats.lies, bluff_stats.plays));
            cells.push(share(bluff_stats.caught, bluff_stats.lies));
            cells.push(share(bluff_stats.right_challenges, bluff_stats.challenges));
        }
        let mark = is_bot.then(|| vec![icon("bot"), span("unseen", t!("seats.bot"))]);
        (view! { <bdi>{name.clone()}</bdi> {mark} }.into_any(), cells)
    };
    let caption = [name, t!("stats.games", count = count.played)].join(" · ");
    table(caption, columns, count.players.iter().map(row).collect())
}

/// A table of attempts and passes, with the rows for which there has been an attempt.
fn by_puzzle(layout: PuzzleStatistics, counts: &[PuzzleCount]) -> Option<AnyView> {
    let row = |row: PuzzleRow| {
        let (attempts, passes) = row.attempts_and_passes(counts);
        let cells = vec![attempts.to_string(), passes.to_string(), share(passes, attempts)];
        (attempts > 0).then(|| (row.label.into_any(), cells))
    };
    let rows = layout.rows.into_iter().filter_map(row).collect();
    (!counts.is_empty()).then(|| table(layout.caption, layout.columns, rows))
}

/// `part` as a rounded percentage of `whole`, or a dash if `whole` is 0.
fn share(part: u32, whole: u32) -> String {
    let percent = (100 * u64::from(part) + u64::from(whole) / 2).checked_div(whole.into());
    percent.map_or_else(|| "–".to_owned(), |percent| t!("stats.percent", percent = percent))
}

fn table(caption: String, columns: Vec<String>, rows: Vec<(AnyView, Vec<String>)>) -> AnyView {
    let row = |(name, cells): (AnyView, Vec<String>)| {
        let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view();
        view! { <tr><th scope="row">{name}</th> {cells}</tr> }
    };
    let columns =
        columns.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view();
    view! {
        <div class="panel" tabindex="0">
            <table>
                <caption>{caption}</caption>
                <thead><tr>{columns}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
