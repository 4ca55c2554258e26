//! How the shared screens reach each game's screens without naming a game.
//!
//! Each game's folder implements [`GameScreens`], and the functions here call that trait for each
//! game in [`AllGames`]. A game that is in the list but has no screens therefore does not compile.

use super::app::App;
use super::entry::{GameDescriptor, PuzzleStatistics, ResumeLink, SaveDescription};
use super::part::Part;
use crate::games::AllGames;
use crate::save::SaveEntry;

/// What a game provides to the shared screens.
///
/// The constants are in the first download (the code fetched at start-up), along with all that they
/// point to. The functions may use the game's rules, so only code in a [`Part`] that is downloaded
/// later may call them. If the functions were fields of [`GameDescriptor`], they would bring those rules
/// into the first download.
pub trait GameScreens {
    const ENTRY: &GameDescriptor;

    /// The pages under `#/daily`, if this is the game that has the daily challenge.
    const DAILY_PAGES: Option<Part> = None;

    /// The game's saves that the home screen offers to continue.
    fn unfinished(app: App) -> Vec<ResumeLink>;

    /// The title of a match that was an attempt at a [`Puzzle`](crate::engine::Puzzle), from the
    /// puzzle's stored details.
    fn puzzle_title(_details: &str) -> Option<String> {
        None
    }

    /// How the statistics list the attempts at the game's puzzles, if it has puzzles.
    fn puzzle_table() -> Option<PuzzleStatistics> {
        None
    }

    /// Describes an entry (one value in the browser's storage) of a kind that only this game has,
    /// such as a campaign. `None` for any other entry.
    fn entry_words(_entry: &SaveEntry) -> Option<SaveDescription> {
        None
    }
}

/// The pages of the daily challenge, and the game that they belong to.
pub struct DailyPages {
    pub game: &'static GameDescriptor,
    pub pages: Part,
}

/// A list of games as a type, such as [`AllGames`]: either `()`, or a pair of a game and another
/// list. Each method asks one game after the other.
pub trait ScreensList {
    /// The [`GameDescriptor`] of the game at this position in the list. `None` past the end.
    fn entry_at(index: usize) -> Option<&'static GameDescriptor>;

    /// The daily challenge of the first game that has one.
    fn daily_pages() -> Option<DailyPages>;

    /// Every game's saves that can be continued, in the order of the list.
    fn unfinished(app: App) -> Vec<ResumeLink>;

    /// [`GameScreens::puzzle_title`] of the game with this slug (its name in URLs).
    fn puzzle_title(slug: &str, details: &str) -> Option<String>;

    /// The puzzle table of the first game that has one. The statistics keep one list of puzzles.
    fn puzzle_table() -> Option<PuzzleStatistics>;

    /// [`GameScreens::entry_words`] of the game that `entry` belongs to.
    fn entry_words(entry: &SaveEntry) -> Option<SaveDescription>;
}

impl ScreensList for () {
    fn entry_at(_: usize) -> Option<&'static GameDescriptor> {
        None
    }

    fn daily_pages() -> Option<DailyPages> {
        None
    }

    fn unfinished(_: App) -> Vec<ResumeLink> {
        Vec::new()
    }

    fn puzzle_title(_: &str, _: &str) -> Option<String> {
        None
    }

    fn puzzle_table() -> Option<PuzzleStatistics> {
        None
    }

    fn entry_words(_: &SaveEntry) -> Option<SaveDescription> {
        None
    }
}

impl<G: GameScreens, Rest: ScreensList> ScreensList for (G, Rest) {
    fn entry_at(index: usize) -> Option<&'static GameDescriptor> {
        if index == 0 { Some(G::ENTRY) } else { Rest::entry_at(index - 1) }
    }

    fn daily_pages() -> Option<DailyPages> {
        G::DAILY_PAGES.map(|pages| DailyPages { game: G::ENTRY, pages }).or_else(Rest::daily_pages)
    }

    fn unfinished(app: App) -> Vec<ResumeLink> {
        let mut saves = G::unfinished(app);
        saves.append(&mut Rest::unfinished(app));
        saves
    }

    fn puzzle_title(slug: &str, details: &str) -> Option<String> {
        if slug == G::ENTRY.slug {
            G::puzzle_title(details)
        } else {
            Rest::puzzle_title(slug, details)
        }
    }

    fn puzzle_table() -> Option<PuzzleStatistics> {
        G::puzzle_table().or_else(Rest::puzzle_table)
    }

    fn entry_words(entry: &SaveEntry) -> Option<SaveDescription> {
        if entry.game == Some(G::ENTRY.slug) {
            G::entry_words(entry)
        } else {
            Rest::entry_words(entry)
        }
    }
}

impl GameDescriptor {
    /// Every game's [`GameDescriptor`], in the order of [`AllGames`].
    pub fn all() -> impl Iterator<Item = &'static Self> {
        (0..).map_while(AllGames::entry_at)
    }

    /// The [`GameDescriptor`] of the game with this slug.
    pub fn by_slug(slug: &str) -> Option<&'static Self> {
        Self::all().find(|game| game.slug == slug)
    }

    /// The translated name of the game with this slug. Empty for a slug that no game has.
    pub fn name_of(slug: &str) -> String {
        Self::by_slug(slug).map(|game| (game.summary)().name).unwrap_or_default()
    }
}
