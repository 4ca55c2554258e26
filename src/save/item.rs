//! An entry of any kind, known by its key.

use serde_json::Value;

use super::envelope::{parse, unwrap};
use super::series::{Serial, Series};
use super::statistics::Statistics;
use super::take_time::{Habits, Journey};
use super::{Disk, Lessons, Party, SIZE_LIMIT, Settings, Store, Stored, Unreadable, encode};
use crate::games::bluff::Bluff;
use crate::games::office::Office;
use crate::games::shedding::Shedding;
use crate::games::take_time::ClockId;
use crate::games::time_bluff::TimeBluff;

/// An entry that has passed its checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub key: String,
    /// As this release writes it, so that equal data has equal text.
    pub text: String,
    pub contents: Contents,
    /// Milliseconds since 1970, for what is played.
    pub played_at: Option<u64>,
}

/// Enough for a player to tell one entry from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Campaign { name: String, passed: usize, attempts: u32 },
    Practice,
    Series { game: &'static str, players: Vec<String> },
    Settings,
    Habits,
    Party,
    Lessons,
    Statistics { played: u32 },
}

impl Item {
    pub fn decode(key: &str, text: &str) -> Result<Self, Unreadable> {
        Self::read(key, &parse(text, SIZE_LIMIT)?)
    }

    pub(super) fn read(key: &str, entry: &Value) -> Result<Self, Unreadable> {
        let family = key.rsplit_once(':').filter(|(_, number)| number.parse::<u32>().is_ok());
        let (text, contents, played_at) = match (key, family.map(|(family, _)| family)) {
            (Settings::KEY, _) => plain::<Settings>(entry, Contents::Settings),
            (Habits::KEY, _) => plain::<Habits>(entry, Contents::Habits),
            (Party::KEY, _) => plain::<Party>(entry, Contents::Party),
            (Lessons::KEY, _) => plain::<Lessons>(entry, Contents::Lessons),
            (Statistics::KEY, _) => statistics(entry),
            (_, Some(Journey::FAMILY)) => journey(entry),
            (_, Some("time-bluff")) => series::<TimeBluff>(entry, "time-bluff"),
            (_, Some("bluff")) => series::<Shedding<Bluff>>(entry, "bluff"),
            (_, Some("office")) => series::<Shedding<Office>>(entry, "office"),
            _ => Err(Unreadable::Foreign),
        }?;
        if text.len() > SIZE_LIMIT {
            return Err(Unreadable::TooLarge { limit: SIZE_LIMIT });
        }
        Ok(Self { key: key.to_owned(), text, contents, played_at })
    }

    /// Whether a player would take the two for versions of one thing.
    pub fn is_version_of(&self, other: &Self) -> bool {
        use Contents::{Campaign, Series};
        match (&self.contents, &other.contents) {
            (Campaign { name, .. }, Campaign { name: other, .. }) => name == other,
            (Series { game, .. }, Series { game: other, .. }) => game == other,
            (Contents::Statistics { .. }, Contents::Statistics { .. }) => true,
            (one, other) => one == other,
        }
    }

    pub fn is_campaign(&self) -> bool {
        matches!(self.contents, Contents::Campaign { .. })
    }

    /// All that can be read in `store`, with what it holds in memory alone.
    pub fn all(store: &Store<impl Disk>) -> Vec<Self> {
        let read = |key: String| Self::decode(&key, &store.peek(&key)?).ok();
        store.keys().into_iter().filter_map(read).collect()
    }

    /// The last good copy of a damaged entry, unless a new game has taken its place since.
    pub fn last_good(store: &Store<impl Disk>, key: &str) -> Option<Self> {
        let copy = Self::decode(key, &store.spare(key)?).ok()?;
        let is_successor = |other: &Self| other.key != key && other.is_version_of(&copy);
        (copy.is_campaign() || !Self::all(store).iter().any(is_successor)).then_some(copy)
    }
}

type Parts = Result<(String, Contents, Option<u64>), Unreadable>;

fn plain<T: Stored>(entry: &Value, contents: Contents) -> Parts {
    Ok((encode(&unwrap::<T>(entry)?), contents, None))
}

fn statistics(entry: &Value) -> Parts {
    let statistics: Statistics = unwrap(entry)?;
    let played = statistics.games.iter().fold(0, |sum: u32, it| sum.saturating_add(it.played));
    Ok((encode(&statistics), Contents::Statistics { played }, None))
}

fn journey(entry: &Value) -> Parts {
    let journey: Journey = unwrap(entry)?;
    let contents = journey.campaign.as_ref().map_or(Contents::Practice, |it| Contents::Campaign {
        name: it.name.clone(),
        passed: it.progress.passed(),
        attempts: ClockId::all().map(|clock| u32::from(it.progress.attempts(clock))).sum(),
    });
    Ok((encode(&journey), contents, Some(journey.played_at)))
}

fn series<G: Serial>(entry: &Value, game: &'static str) -> Parts {
    let series: Series<G> = unwrap(entry)?;
    let players = series.club.lineup.values().iter().map(|it| it.name.clone()).collect();
    Ok((encode(&series), Contents::Series { game, players }, Some(series.club.played_at)))
}
