//! Describes entries (values in the browser's storage) and their load errors to the player.

use crate::games::AllGames;
use crate::save::statistics::Statistics;
use crate::save::{Contents, DEPTH_LIMIT, LoadError, SaveEntry, Settings};
use crate::ui::entry::{GameDescriptor, SaveDescription};
use crate::ui::games::ScreensList;
use crate::ui::text::{date_and_time, join_facts, list};

/// The words for an entry: those that its game gives, or else those that all games share.
fn words(entry: &SaveEntry) -> SaveDescription {
    if let Some(words) = AllGames::entry_words(entry) {
        return words;
    }
    let (title, details) = match &entry.contents {
        Contents::Series { game, is_in_play, wins } => {
            let in_play = is_in_play.then(|| t!("saves.in_play"));
            let details = in_play.into_iter().chain([t!("series.wins", count = *wins)]);
            (GameDescriptor::name_of(game), details.collect())
        }
        Contents::Settings(Settings { speed, language, .. }) => {
            let language = language.map(|language| language.name().to_owned());
            let speed = t_nth!("settings.speeds", *speed as u8 + 1);
            (t!("settings.title"), [speed].into_iter().chain(language).collect())
        }
        Contents::SeenTutorials => (t!("saves.lessons"), Vec::new()),
        Contents::RivalNotes { beaten } => {
            let (title, details) =
                (t!("rivals.title"), vec![t!("rivals.beaten_count", count = *beaten)]);
            return SaveDescription { title, details, merge: Some(merged_rival_notes) };
        }
        Contents::Statistics { played } => {
            (t!("stats.title"), vec![t!("stats.games", count = *played)])
        }
        Contents::ReceivedDealProgress { game } => {
            (join_facts(&[GameDescriptor::name_of(game), t!("sent.resume")]), Vec::new())
        }
        Contents::Comparisons { count } => {
            (t!("history.comparisons"), vec![t!("saves.comparisons", count = *count)])
        }
        // These kinds are described by their own game. If it has no words for one, the storage key
        // is shown.
        Contents::Campaign { .. } | Contents::Practice | Contents::Extra { .. } => {
            (entry.key.clone(), Vec::new())
        }
    };
    SaveDescription { title, details, merge: None }
}

fn merged_rival_notes(added: Option<u32>) -> String {
    added.map_or_else(|| t!("import.too_many_rivals"), |_| t!("import.adds_rivals"))
}

pub fn title(entry: &SaveEntry) -> String {
    words(entry).title
}

/// Says that merging into `ours` adds `added` items or, if `added` is `None`, that the new items
/// would not fit.
pub fn merge_result(ours: &SaveEntry, added: Option<u32>) -> String {
    match (words(ours).merge, added) {
        (Some(merge), _) => merge(added),
        (None, Some(count)) => t!("import.adds", count = count),
        (None, None) => t!("import.too_much", limit = Statistics::IMPORT_LIMIT >> 10),
    }
}

/// One line on an entry's progress, its players, and when they last played.
pub fn detail(entry: &SaveEntry) -> String {
    let mut all = words(entry).details;
    all.push(list(&entry.players));
    all.extend(entry.played_at.map(date_and_time));
    join_facts(&all)
}

/// Says why the entry or the file called `name` cannot be read.
pub fn load_error_message(name: &str, error: &LoadError) -> String {
    match error {
        LoadError::TooLarge { limit } if *limit >= 1 << 20 => {
            t!("fault.too_large_mb", name = name, limit = limit >> 20)
        }
        LoadError::TooLarge { limit } => {
            t!("fault.too_large_kb", name = name, limit = limit >> 10)
        }
        LoadError::TooMany { limit } => t!("fault.too_many", name = name, limit = limit),
        LoadError::TooDeep => t!("fault.too_deep", name = name, limit = DEPTH_LIMIT),
        LoadError::CutShort => t!("fault.cut_short", name = name),
        LoadError::Altered => t!("fault.altered", name = name),
        LoadError::NotText => t!("fault.not_text", name = name),
        LoadError::NotJson { line } => t!("fault.not_json", name = name, line = line),
        LoadError::Unrecognised => t!("fault.foreign", name = name),
        LoadError::Newer(version) => t!("fault.newer", name = name, version = version),
        LoadError::WrongShape(path) => t!("fault.misshapen", name = name, path = path),
        LoadError::Damaged(error) => t!("fault.damaged", name = name, part = error.0),
    }
}
