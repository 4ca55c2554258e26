//! The types in which a game describes itself and its saves to the shared screens.

use leptos::prelude::AnyView;

use super::app::App;
use super::part::{Pages, Part, lazy_page_with};
use crate::platform::driver::Driver;
use crate::play::OnlineGame;
use crate::save::statistics::PuzzleCount;

/// A game's name and the functions that load its screens. This is in the code that is downloaded at
/// start-up, so keep it small.
pub struct GameDescriptor {
    /// The first segment of the game's addresses, and the name of its theme in the style sheets.
    pub slug: &'static str,
    pub summary: fn() -> GameSummary,
    /// The game's screens, which are downloaded when one is first opened.
    pub pages: Part,
    /// The screens that a first game does without.
    pub later: Part<LaterScreens>,
    /// What the game needs only at an online table.
    pub online: Part<OnlineGame>,
    /// The path, within `pages`, of the page on which an online table's host sets up a match. The
    /// table itself is at this path followed by `play`.
    pub setup_path: &'static [&'static str],
}

/// A game's name and short descriptions, in the current language.
pub struct GameSummary {
    pub name: String,
    /// What the game is about, in one sentence.
    pub pitch: String,
    /// One line of facts, such as the number of players.
    pub facts: String,
    /// Who made the game, for the About page.
    pub credit: String,
}

/// A link in a list, to a saved game that can be continued or watched again.
#[derive(serde::Serialize)]
pub struct ResumeLink {
    pub title: String,
    pub detail: String,
    pub href: String,
    /// When the game was last played, in milliseconds since 1970.
    #[serde(skip)]
    pub played_at: u64,
}

/// How an entry (one value in the browser's storage) is described to the player, for example in an
/// import's preview.
pub struct SaveDescription {
    pub title: String,
    /// Short facts, such as how many games it holds.
    pub details: Vec<String>,
    /// Describes the result of an import, if the entry is a collection of something other than
    /// games. The argument is the number of items added, or `None` if they would not fit.
    pub merge: Option<fn(Option<u32>) -> String>,
}

/// A table in the statistics, which counts the attempts at a co-operative game's puzzles (such as
/// Take Time's clocks).
pub struct PuzzleStatistics {
    pub caption: String,
    /// The headings of the columns: the puzzle, attempts, passes, and the share that passed.
    pub columns: Vec<String>,
    pub rows: Vec<PuzzleRow>,
    /// The heading of the picture of the campaign.
    pub map_title: String,
    /// The campaign's puzzles for that picture, in groups that each have a title.
    pub map: Vec<(String, Vec<PuzzleRow>)>,
}

/// One row of a [`PuzzleStatistics`].
pub struct PuzzleRow {
    pub label: String,
    /// The names under which the statistics count the puzzles that this row adds up.
    pub counted_as: Vec<String>,
}

impl PuzzleRow {
    /// The row's attempts, and how many of them passed.
    pub fn attempts_and_passes(&self, counts: &[PuzzleCount]) -> (u32, u32) {
        let own = counts.iter().filter(|count| self.counted_as.contains(&count.name));
        own.fold((0, 0), |(attempts, passes): (u32, u32), count| {
            (attempts.saturating_add(count.attempts), passes.saturating_add(count.passes))
        })
    }
}

/// Those of a game's screens that are downloaded apart from its table, such as its replays.
#[derive(Clone, Copy)]
pub struct LaterScreens {
    pub pages: Pages,
    /// Draws the replay of the finished match that this driver's client shows.
    pub replay: fn(App, Driver) -> AnyView,
}

impl GameDescriptor {
    /// The page at `path` among the game's [`LaterScreens`].
    pub fn later_page(&self, app: App, path: &[&str]) -> Option<AnyView> {
        lazy_page_with(app, self.later, |screens| (screens.pages)(app, path))
    }
}
