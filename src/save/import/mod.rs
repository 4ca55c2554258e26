//! Stores entries that come from elsewhere: from a backup, from an online host, or from this tab's
//! memory after another tab has saved first.
//!
//! An *entry* is one JSON value under one key in the browser's storage. A *campaign* is a team's
//! progress through Take Time's puzzles.

mod candidate;

use std::collections::BTreeMap;

use super::save_entry::ImportRule;
use super::{Contents, Disk, GameList, SaveEntry, SaveError, Store};
use crate::engine::name;
pub use candidate::{ImportCandidate, Relation, Resolution};

/// The error when the saves have changed since the import's preview. Nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PreviewOutdated;

/// How many of an import's entries were stored, and how many could not be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub stored: usize,
    /// The entries that were not stored because storage is full or access to it is denied.
    pub refused: usize,
    /// The entries that were not stored because they would overwrite an entry from a newer release.
    pub protected: usize,
}

/// Imports `candidates`. For each of them, `chosen` has an index into its
/// [`ImportCandidate::resolutions`].
pub fn import(
    store: &mut Store<impl Disk, impl GameList>,
    candidates: &[ImportCandidate],
    chosen: &[usize],
) -> Result<ImportReport, PreviewOutdated> {
    let entries: Vec<SaveEntry> =
        candidates.iter().map(|candidate| candidate.theirs.clone()).collect();
    if ImportCandidate::all(store, &entries) != candidates {
        return Err(PreviewOutdated);
    }
    let outcomes = store.put_all(writes(store, candidates, chosen));
    let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count();
    Ok(ImportReport {
        stored: count(Ok(())),
        refused: count(Err(SaveError::Refused)),
        protected: count(Err(SaveError::Protected)),
    })
}

/// Stores a campaign from another player's device, and returns its key. It replaces an earlier
/// state of the same campaign, and is otherwise stored as a new entry unless it is already here.
pub fn adopt(store: &mut Store<impl Disk, impl GameList>, campaign: SaveEntry) -> Option<String> {
    let candidate = ImportCandidate::all(store, &[campaign]).pop()?;
    if candidate.relation == Relation::Same {
        return candidate.ours.map(|ours| ours.key);
    }
    let chosen =
        candidate.resolutions().iter().position(|&resolution| resolution != Resolution::KeepOurs);
    let (key, text) = writes(store, &[candidate], &[chosen.unwrap_or_default()]).pop()?;
    store.put(&key, text);
    Some(key)
}

/// Updates this device's copy of a campaign that is being played on another device. If each copy
/// has progress that the other lacks, both are kept. If this device has no copy, nothing is stored.
pub fn catch_up(store: &mut Store<impl Disk, impl GameList>, campaign: SaveEntry) {
    let mut candidates = ImportCandidate::all(store, &[campaign]);
    candidates
        .retain(|candidate| matches!(candidate.relation, Relation::Later | Relation::Diverged));
    for (key, text) in writes(store, &candidates, &[0]) {
        store.put(&key, text);
    }
}

/// What [`recover_displaced`] did that the player or the page needs to know about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecoveryReport {
    /// The saves that two tabs have each played differently. A campaign among them has been stored
    /// as a copy. Any other is not stored, and the caller has to keep or drop it.
    pub diverged: Vec<SaveEntry>,
    /// The old and the new key of each campaign that was stored under another key.
    pub moved: Vec<(String, String)>,
}

/// Stores the values that this tab could not write before another tab wrote to the same key. It
/// treats them as an import would, so none of the other tab's progress is overwritten.
pub fn recover_displaced<L: GameList>(store: &mut Store<impl Disk, L>) -> RecoveryReport {
    let displaced = store.take_displaced();
    let entries = displaced.iter().filter_map(|(key, text)| SaveEntry::decode::<L>(key, text).ok());
    let candidates = ImportCandidate::all(store, &entries.collect::<Vec<_>>());
    let mut report = RecoveryReport::default();
    for candidate in candidates {
        // The player decides which of two versions of a series (a run of matches) to continue.
        let is_for_player =
            candidate.relation == Relation::Diverged && !candidate.theirs.is_campaign();
        let default = if is_for_player { &[][..] } else { &[0] };
        for (key, text) in writes(store, std::slice::from_ref(&candidate), default) {
            store.put(&key, text);
            if candidate.theirs.is_campaign() && key != candidate.theirs.key {
                report.moved.push((candidate.theirs.key.clone(), key));
            }
        }
        if let ImportCandidate { theirs, ours: Some(ours), relation: Relation::Diverged } =
            candidate
            && theirs.played_at.is_some()
        {
            report.diverged.push(SaveEntry { key: ours.key, ..theirs });
        }
    }
    report
}

/// The keys and texts to store, in order. Campaigns come last and the oldest at the very end, so
/// that those are what is left out if space runs out.
fn writes(
    store: &Store<impl Disk, impl GameList>,
    candidates: &[ImportCandidate],
    chosen: &[usize],
) -> Vec<(String, String)> {
    let mut names = CampaignNames::of(&SaveEntry::all(store));
    let mut free_numbers = BTreeMap::new();
    let mut free_key = |entry: &SaveEntry| match entry.key.rsplit_once(':').zip(entry.played_at) {
        Some(((family, _), _)) => {
            let numbers = free_numbers.entry(family.to_owned());
            let number = numbers.or_insert_with(|| store.free_numbers(family)).next();
            format!("{family}:{}", number.expect("the free numbers never run out"))
        }
        None => entry.key.clone(),
    };
    let mut writes = BTreeMap::new();
    for (candidate, &chosen) in
        candidates.iter().zip(chosen).filter(|(candidate, at)| candidate.writes_anything(**at))
    {
        let ImportCandidate { theirs, ours, .. } = candidate;
        let write = match ours.as_ref().zip(candidate.resolutions().get(chosen)) {
            Some((ours, Resolution::Merge)) => {
                let ImportRule::Merge(merge) = ours.import_rule else { continue };
                let Some(merged) = merge(ours, theirs) else { continue };
                (ours.key.clone(), merged.text)
            }
            Some((ours, Resolution::Replace)) => {
                (ours.key.clone(), names.with_unique_name(theirs, Some(ours)))
            }
            _ => (free_key(theirs), names.with_unique_name(theirs, None)),
        };
        let age = theirs.played_at.filter(|_| theirs.is_campaign()).map(|time| u64::MAX - time);
        writes.insert((age, writes.len()), write);
    }
    writes.into_values().collect()
}

/// The campaign names in use on this device, each with the last number that was appended to it to
/// make a new name.
struct CampaignNames(BTreeMap<String, usize>);

impl CampaignNames {
    fn of(entries: &[SaveEntry]) -> Self {
        let mut names = BTreeMap::new();
        names.extend(entries.iter().filter_map(campaign_name).map(|name| (name.to_owned(), 1)));
        Self(names)
    }

    /// The text to store for `entry`. A campaign whose name is taken gets the name of the one that
    /// it is `replacing`, or else a number, as in "Ours (2)". The name of `replacing` is also used
    /// if `replacing` was saved later than `entry`, since the player may have renamed it.
    fn with_unique_name(&mut self, entry: &SaveEntry, replacing: Option<&SaveEntry>) -> String {
        let is_older = replacing.is_some_and(|ours| ours.played_at > entry.played_at);
        match (campaign_name(entry), entry.import_rule) {
            (Some(name), ImportRule::Campaign(rules)) if is_older || self.0.contains_key(name) => {
                let inherited = replacing.and_then(campaign_name).map(str::to_owned);
                let name = inherited.unwrap_or_else(|| self.numbered(name, rules.name_limit));
                (rules.renamed)(entry, name)
            }
            _ => entry.text.clone(),
        }
    }

    /// Appends the next free number to `name`, which is shortened to fit `name_limit` letters.
    fn numbered(&mut self, name: &str, name_limit: usize) -> String {
        loop {
            let last = self.0.entry(name.to_owned()).or_default();
            *last += 1;
            let suffix = format!(" ({last})");
            let numbered = (0..=name_limit - suffix.len())
                .rev()
                .map(|letters| name::first_graphemes(name, letters).to_owned() + &suffix)
                .find(|candidate| name::is_storable(candidate, name_limit));
            if let Some(free) = numbered.filter(|candidate| !self.0.contains_key(candidate)) {
                self.0.insert(free.clone(), 1);
                return free;
            }
        }
    }
}

fn campaign_name(entry: &SaveEntry) -> Option<&str> {
    if let Contents::Campaign { name, .. } = &entry.contents { Some(name) } else { None }
}
