//! The list of games' screens. That of their rules is `games::AllGames`.

use super::app::App;
use super::entry::{GameEntry, PuzzleTable, Resume};
use super::part::Part;
use super::{bluff, office, take_time, time_bluff};

pub static GAMES: &[&GameEntry] =
    &[&take_time::ENTRY, &time_bluff::ENTRY, &bluff::ENTRY, &office::ENTRY];

/// The game that has the daily challenge, and its pages.
pub static DAILY: (&GameEntry, Part) = (&take_time::ENTRY, take_time::DAILY);

// These need the games' rules. As fields of an entry, they would bring those into the first download.

pub fn unfinished(app: App) -> impl Iterator<Item = Resume> {
    let lists =
        [take_time::unfinished, time_bluff::unfinished, bluff::unfinished, office::unfinished];
    lists.into_iter().flat_map(move |list| list(app))
}

/// The title of a game that had a [`Puzzle`](crate::engine::Puzzle), from its details.
pub fn puzzle_title(game: &GameEntry, details: &str) -> Option<String> {
    (game.slug == take_time::ENTRY.slug).then(|| take_time::puzzle_title(details))?
}

/// How the statistics list the attempts at puzzles.
pub fn puzzle_table() -> PuzzleTable {
    take_time::puzzle_table()
}
