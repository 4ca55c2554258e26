//! Entries and their faults, in words.

use crate::save::{Contents, DEPTH_LIMIT, Item, Settings, Unreadable};
use crate::ui::entry::GameEntry;
use crate::ui::text::{facts, list, moment};

pub fn title(item: &Item) -> String {
    match &item.contents {
        Contents::Campaign { name, .. } => name.clone(),
        Contents::Practice => t!("tt.practice.resume"),
        Contents::Series { game, .. } => GameEntry::name_of(game),
        Contents::Settings(_) => t!("settings.title"),
        Contents::Recollection => t!("saves.habits"),
        Contents::PartyMode => t!("saves.party"),
        Contents::Lessons => t!("saves.lessons"),
        Contents::Statistics { .. } => t!("stats.title"),
        Contents::SentGame { game } => facts(&[GameEntry::name_of(game), t!("sent.resume")]),
        Contents::Comparisons { .. } => t!("history.comparisons"),
        Contents::Daily { .. } => t!("daily.title"),
        Contents::Workshop { .. } => t!("workshop.title"),
    }
}

/// How far it has got, who plays it, and when they last did.
pub fn detail(item: &Item) -> String {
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
pub fn fault(name: &str, fault: &Unreadable) -> String {
    match fault {
        Unreadable::TooLarge { limit } if *limit >= 1 << 20 => {
            t!("fault.too_large_mb", name = name, limit = limit >> 20)
        }
        Unreadable::TooLarge { limit } => {
            t!("fault.too_large_kb", name = name, limit = limit >> 10)
        }
        Unreadable::TooMany { limit } => t!("fault.too_many", name = name, limit = limit),
        Unreadable::TooDeep => t!("fault.too_deep", name = name, limit = DEPTH_LIMIT),
        Unreadable::CutShort => t!("fault.cut_short", name = name),
        Unreadable::Altered => t!("fault.altered", name = name),
        Unreadable::NotText => t!("fault.not_text", name = name),
        Unreadable::NotJson { line } => t!("fault.not_json", name = name, line = line),
        Unreadable::Foreign => t!("fault.foreign", name = name),
        Unreadable::Newer(version) => t!("fault.newer", name = name, version = version),
        Unreadable::Misshapen(path) => t!("fault.misshapen", name = name, path = path),
        Unreadable::Damaged(damage) => t!("fault.damaged", name = name, part = damage.0),
    }
}
