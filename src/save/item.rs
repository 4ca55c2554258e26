//! An entry of any kind, known by its key.

use serde_json::Value;

use super::envelope::{parse, unwrap};
use super::series::{Serial, Series};
use super::statistics::Statistics;
use super::take_time::{Habits, Journey};
use super::{CampaignId, Disk, Lessons, Party, Settings, Store, Stored, Unreadable, encode};
use crate::engine::Lineup;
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
    Series { game: &'static str },
    Settings(Settings),
    Habits,
    Party,
    Lessons,
    Statistics { played: u32 },
}

impl Item {
    pub fn decode(key: &str, text: &str) -> Result<Self, Unreadable> {
        Self::read(key, &parse(text, Statistics::SIZE_LIMIT)?)
    }

    pub(super) fn read(key: &str, entry: &Value) -> Result<Self, Unreadable> {
        let family = key.rsplit_once(':').filter(|(_, number)| number.parse::<u32>().is_ok());
        match (key, family.map(|(family, _)| family)) {
            (Settings::KEY, _) => Self::of(key, entry, |it| (Contents::Settings(*it), None)),
            (Habits::KEY, _) => Self::of(key, entry, |_: &Habits| (Contents::Habits, None)),
            (Party::KEY, _) => Self::of(key, entry, |_: &Party| (Contents::Party, None)),
            (Lessons::KEY, _) => Self::of(key, entry, |_: &Lessons| (Contents::Lessons, None)),
            (Statistics::KEY, _) => Self::of(key, entry, statistics),
            (_, Some(Journey::FAMILY)) => Self::of(key, entry, journey),
            (_, Some("time-bluff")) => series::<TimeBluff>(key, entry, "time-bluff"),
            (_, Some("bluff")) => series::<Shedding<Bluff>>(key, entry, "bluff"),
            (_, Some("office")) => series::<Shedding<Office>>(key, entry, "office"),
            _ => Err(Unreadable::Foreign),
        }
    }

    fn of<T: Stored>(
        key: &str,
        entry: &Value,
        describe: impl Fn(&T) -> Description,
    ) -> Result<Self, Unreadable> {
        let value = unwrap(entry)?;
        let (text, (contents, play)) = (encode(&value), describe(&value));
        if text.len() > T::SIZE_LIMIT {
            return Err(Unreadable::TooLarge { limit: T::SIZE_LIMIT });
        }
        let players = play.iter().flat_map(|it| it.0.values()).map(|it| it.name.clone()).collect();
        Ok(Self { key: key.to_owned(), text, contents, players, played_at: play.map(|it| it.1) })
    }

    /// The same for two items just if they are versions of one thing.
    pub fn identity(&self) -> String {
        match &self.contents {
            Contents::Campaign { id, .. } => format!("{id:?}"),
            Contents::Practice => Journey::FAMILY.to_owned(),
            Contents::Series { game } => (*game).to_owned(),
            _ => self.key.clone(),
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
        let is_successor = |other: &Self| other.key != key && other.identity() == copy.identity();
        (copy.is_campaign() || !Self::all(store).iter().any(is_successor)).then_some(copy)
    }
}

/// The contents, and for what is played, by whom and when.
type Description<'a> = (Contents, Option<(&'a Lineup, u64)>);

fn statistics(statistics: &Statistics) -> Description<'_> {
    (Contents::Statistics { played: statistics.played() }, None)
}

fn journey(journey: &Journey) -> Description<'_> {
    let contents = journey.campaign.as_ref().map_or(Contents::Practice, |it| Contents::Campaign {
        id: it.id,
        name: it.name.clone(),
        passed: it.progress.passed(),
        attempts: ClockId::all().map(|clock| u32::from(it.progress.attempts(clock))).sum(),
    });
    (contents, Some((&journey.lineup, journey.played_at)))
}

fn series<G: Serial>(key: &str, entry: &Value, game: &'static str) -> Result<Item, Unreadable> {
    Item::of(key, entry, |it: &Series<G>| {
        (Contents::Series { game }, Some((&it.club.lineup, it.club.played_at)))
    })
}
