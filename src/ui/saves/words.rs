//! Entries and their faults, in words.

use crate::save::{Contents, DEPTH_LIMIT, LoadError, SaveEntry, Settings};
use crate::ui::entry::GameEntry;
use crate::ui::text::{facts, list, moment};

pub fn title(item: &SaveEntry) -> String {
    match &item.contents {
        Contents::Campaign { name, .. } => name.clone(),
        Contents::Practice => t!("tt.practice.resume"),
        Contents::Series { game, .. } => GameEntry::name_of(game),
        Contents::Settings(_) => t!("settings.title"),
        Contents::Recollection => t!("saves.habits"),
        Contents::PartyMode => t!("saves.party"),
        Contents::SeenTutorials => t!("saves.lessons"),
        Contents::Statistics { .. } => t!("stats.title"),
        Contents::SentGame { game } => facts(&[GameEntry::name_of(game), t!("sent.resume")]),
        Contents::Comparisons { .. } => t!("history.comparisons"),
        Contents::Daily { .. } => t!("daily.title"),
        Contents::Workshop { .. } => t!("workshop.title"),
    }
}

/// How far it has got, who plays it, and when they last did.
pub fn detail(item: &SaveEntry) -> String {
    let mut all = match item.contents {
        Contents::Campaign { passed, attempts, .. } => {
            vec![t!("tt.progress.passed", count = passed), t!("saves.attempts", count = attempts)]
        }
        Contents::Statistics { played } | Contents::Daily { played } => {
            vec![t!("stats.games", count = played)]
        }
        Contents::Series { is_in_play, wins, .. } => {
            let in_play = is_in_play.then(|| t!("saves.in_play"));
            in_play.into_iter().chain([t!("series.wins", count = wins)]).collect()
        }
        Contents::Comparisons { count } => vec![t!("saves.comparisons", count = count)],
        Contents::Workshop { clocks } => vec![t!("workshop.count", count = clocks)],
        Contents::Settings(Settings { speed, language, .. }) => {
            let language = language.map(|it| it.name().to_owned()).unwrap_or_default();
            vec![t_nth!("settings.speeds", speed as u8 + 1), language]
        }
        _ => Vec::new(),
    };
    all.push(list(&item.players));
    all.extend(item.played_at.map(moment));
    facts(&all)
}

/// Why the entry or file called `name` cannot be read.
pub fn fault(name: &str, fault: &LoadError) -> String {
    match fault {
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
        LoadError::Foreign => t!("fault.foreign", name = name),
        LoadError::Newer(version) => t!("fault.newer", name = name, version = version),
        LoadError::Misshapen(path) => t!("fault.misshapen", name = name, path = path),
        LoadError::Damaged(damage) => t!("fault.damaged", name = name, part = damage.0),
    }
}
