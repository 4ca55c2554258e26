//! How Take Time's entries (values in the browser's storage) are named to the player, in notices
//! and in the preview of a backup that is being imported.

use super::words;
use crate::save::take_time::{DailyResults, Medals, TakeTimePreferences, Workshop};
use crate::save::{Contents, SaveEntry};
use crate::ui::entry::SaveDescription;

/// The title and details of a stored entry that only Take Time has. `None` for any other entry.
pub fn entry_words(entry: &SaveEntry) -> Option<SaveDescription> {
    let (title, details) = match (&entry.contents, entry.key.as_str()) {
        (&Contents::Campaign { ref name, passed, attempts, .. }, _) => (
            words::campaign_name(name),
            vec![t!("tt.progress.passed", count = passed), t!("saves.attempts", count = attempts)],
        ),
        (Contents::Practice, _) => (t!("tt.practice.resume"), Vec::new()),
        (_, TakeTimePreferences::KEY) => (t!("saves.habits"), Vec::new()),
        (&Contents::Extra { count }, DailyResults::KEY) => {
            (t!("daily.title"), vec![t!("stats.games", count = count)])
        }
        (&Contents::Extra { count }, Medals::KEY) => {
            return Some(SaveDescription {
                title: t!("tt.medals.title"),
                details: vec![t!("tt.medals.count", count = count)],
                merge: Some(|added| t!("import.adds_medals", count = added.unwrap_or(0))),
            });
        }
        (&Contents::Extra { count }, Workshop::KEY) => {
            let details = vec![t!("workshop.count", count = count)];
            return Some(SaveDescription {
                title: t!("workshop.title"),
                details,
                merge: Some(merged_clocks),
            });
        }
        _ => return None,
    };
    Some(SaveDescription { title, details, merge: None })
}

/// Says how many player-designed clocks an import would add. `added` is `None` if they would not
/// fit.
fn merged_clocks(added: Option<u32>) -> String {
    match added {
        Some(count) => t!("import.adds_clocks", count = count),
        None => t!("workshop.full", limit = Workshop::MAX_KEPT),
    }
}
