//! An entry of any kind, known by its key.

use serde_json::Value;

use super::envelope::{parse, unwrap};
use super::link::{Comparisons, SentGame};
use super::online::{HandoverState, Outbox, Visits};
use super::replay::Replay;
use super::statistics::Statistics;
use super::take_time::{DailyResults, Recollection, TakeTimeSave, Workshop};
use super::{
    CampaignId, Disk, GameSave, LoadError, PartyMode, Saved, SeenTutorials, Settings, Store,
    Stored, encode,
};
use crate::engine::Lineup;

/// A list of games that all have saves, as [`AllGames`](crate::games::AllGames) is.
pub trait GameList {
    /// The entry at `key`, which is `<slug>:<number>` or `<slug>:sent`.
    fn read(slug: &str, key: &str, entry: &Value) -> Result<SaveEntry, LoadError>;

    /// A record of the game with this slug, as this release writes it.
    fn read_record(slug: &str, entry: &Value) -> Result<String, LoadError>;
}

impl GameList for () {
    fn read(_: &str, _: &str, _: &Value) -> Result<SaveEntry, LoadError> {
        Err(LoadError::Foreign)
    }

    fn read_record(_: &str, _: &Value) -> Result<String, LoadError> {
        Err(LoadError::Foreign)
    }
}

impl<G: Saved, Rest: GameList> GameList for (G, Rest) {
    fn read(slug: &str, key: &str, entry: &Value) -> Result<SaveEntry, LoadError> {
        if slug != G::SLUG {
            return Rest::read(slug, key, entry);
        }
        if key == SentGame::<G>::key() {
            return SaveEntry::of(key, entry, |_: &G::Save| {
                (Contents::SentGame { game: G::SLUG }, None)
            });
        }
        SaveEntry::of(key, entry, |save: &G::Save| {
            let (contents, lineup, played_at) = save.describe();
            (contents, Some((lineup, played_at)))
        })
    }

    fn read_record(slug: &str, entry: &Value) -> Result<String, LoadError> {
        match slug == G::SLUG {
            true => Ok(encode(&unwrap::<Replay<G>>(entry)?)),
            false => Rest::read_record(slug, entry),
        }
    }
}

/// An entry that has passed its checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveEntry {
    pub key: String,
    /// As this release writes it, so that equal data has equal text.
    pub text: String,
    pub contents: Contents,
    /// For what is played.
    pub players: Vec<String>,
    /// Milliseconds since 1970, for what is played.
    pub played_at: Option<u64>,
}

/// Enough for a player to tell one entry from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Campaign { id: CampaignId, name: String, passed: usize, attempts: u32 },
    Practice,
    Series { game: &'static str, is_in_play: bool, wins: u32 },
    Comparisons { count: usize },
    Settings(Settings),
    SentGame { game: &'static str },
    Daily { played: u32 },
    Workshop { clocks: usize },
    Recollection,
    PartyMode,
    SeenTutorials,
    Statistics { played: u32 },
}

impl SaveEntry {
    pub fn decode<L: GameList>(key: &str, text: &str) -> Result<Self, LoadError> {
        Self::read::<L>(key, &parse(text, Statistics::SIZE_LIMIT)?)
    }

    pub(super) fn read<L: GameList>(key: &str, entry: &Value) -> Result<Self, LoadError> {
        let family = key
            .rsplit_once(':')
            .filter(|(_, number)| number.parse::<u32>().is_ok() || *number == "sent");
        match (key, family.map(|(family, _)| family)) {
            (Settings::KEY, _) => Self::of(key, entry, |it| (Contents::Settings(*it), None)),
            (Recollection::KEY, _) => {
                Self::of(key, entry, |_: &Recollection| (Contents::Recollection, None))
            }
            (PartyMode::KEY, _) => {
                Self::of(key, entry, |_: &PartyMode| (Contents::PartyMode, None))
            }
            (SeenTutorials::KEY, _) => {
                Self::of(key, entry, |_: &SeenTutorials| (Contents::SeenTutorials, None))
            }
            (Statistics::KEY, _) => Self::of(key, entry, statistics),
            (Comparisons::KEY, _) => Self::of(key, entry, |all: &Comparisons| {
                (Contents::Comparisons { count: all.finished().count() }, None)
            }),
            (DailyResults::KEY, _) => Self::of(key, entry, |it: &TakeTimeSave| {
                (
                    Contents::Daily {
                        played: it.kind.daily_results().map_or(0, DailyResults::played),
                    },
                    None,
                )
            }),
            (Workshop::KEY, _) => Self::of(key, entry, |it: &Workshop| {
                (Contents::Workshop { clocks: it.kept.len() }, None)
            }),
            (_, Some(slug)) => L::read(slug, key, entry),
            _ => Err(LoadError::Foreign),
        }
    }

    fn of<T: Stored>(
        key: &str,
        entry: &Value,
        describe: impl Fn(&T) -> Description,
    ) -> Result<Self, LoadError> {
        let value = unwrap(entry)?;
        let (text, (contents, play)) = (encode(&value), describe(&value));
        if text.len() > T::SIZE_LIMIT {
            return Err(LoadError::TooLarge { limit: T::SIZE_LIMIT });
        }
        let players = play.iter().flat_map(|it| it.0.values()).map(|it| it.name.clone()).collect();
        Ok(Self { key: key.to_owned(), text, contents, players, played_at: play.map(|it| it.1) })
    }

    /// The same for two items just if they are versions of one thing.
    pub fn identity(&self) -> String {
        match &self.contents {
            Contents::Campaign { id, .. } => format!("{id:?}"),
            Contents::Practice => "practice".to_owned(),
            Contents::Series { game, .. } => (*game).to_owned(),
            _ => self.key.clone(),
        }
    }

    pub fn is_campaign(&self) -> bool {
        matches!(self.contents, Contents::Campaign { .. })
    }

    /// Whether a device can have several of its kind, each under a number.
    pub fn can_have_several(&self) -> bool {
        matches!(self.contents, Contents::Campaign { .. } | Contents::Series { .. })
    }

    /// Whether `store` has anything that was played or made, and not only choices. It reads no entry.
    pub fn is_any_progress<L: GameList>(store: &Store<impl Disk, L>) -> bool {
        let choices = [
            Settings::KEY,
            SeenTutorials::KEY,
            Recollection::KEY,
            Visits::KEY,
            HandoverState::KEY,
            Outbox::KEY,
        ];
        store.keys().iter().any(|key| !choices.contains(&key.as_str()))
    }

    /// All that can be read in `store`, with what it holds in memory alone.
    pub fn all<L: GameList>(store: &Store<impl Disk, L>) -> Vec<Self> {
        let read = |key: String| Self::decode::<L>(&key, &store.peek(&key)?).ok();
        store.keys().into_iter().filter_map(read).collect()
    }

    /// The last good copy of a damaged entry, unless a new game has taken its place since.
    pub fn last_good<L: GameList>(store: &Store<impl Disk, L>, key: &str) -> Option<Self> {
        let copy = Self::decode::<L>(key, &store.spare(key)?).ok()?;
        let is_successor = |other: &Self| other.key != key && other.identity() == copy.identity();
        (copy.is_campaign() || !Self::all(store).iter().any(is_successor)).then_some(copy)
    }
}

/// The contents, and for what is played, by whom and when.
type Description<'a> = (Contents, Option<(&'a Lineup, u64)>);

fn statistics(statistics: &Statistics) -> Description<'_> {
    (Contents::Statistics { played: statistics.played() }, None)
}
