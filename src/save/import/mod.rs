//! Bringing in entries from elsewhere: a backup, or this tab's memory after another tab has saved.

mod offer;

use std::collections::BTreeMap;

use super::save_entry::ImportRule;
use super::{Contents, Disk, GameList, SaveEntry, SaveError, Store};
use crate::engine::name;
pub use offer::{Offer, Relation, Resolution};

/// The saves have changed since the preview, and nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PreviewOutdated;

/// What became of the entries that an import was to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub stored: usize,
    /// The storage is full or denied.
    pub refused: usize,
    /// An entry from a newer release is in the way.
    pub protected: usize,
}

/// Carries out `offers`, each with its `chosen` resolution.
pub fn import(
    store: &mut Store<impl Disk, impl GameList>,
    offers: &[Offer],
    chosen: &[usize],
) -> Result<Report, PreviewOutdated> {
    let entries: Vec<SaveEntry> = offers.iter().map(|offer| offer.theirs.clone()).collect();
    if Offer::all(store, &entries) != offers {
        return Err(PreviewOutdated);
    }
    let outcomes = store.put_all(writes(store, offers, chosen));
    let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count();
    Ok(Report {
        stored: count(Ok(())),
        refused: count(Err(SaveError::Refused)),
        protected: count(Err(SaveError::Protected)),
    })
}

/// Stores a campaign from another player's device, in the place of an earlier state of it and beside
/// any other. Gives its key.
pub fn adopt(store: &mut Store<impl Disk, impl GameList>, campaign: SaveEntry) -> Option<String> {
    let offer = Offer::all(store, &[campaign]).pop()?;
    if offer.relation == Relation::Same {
        return offer.ours.map(|ours| ours.key);
    }
    let chosen =
        offer.resolutions().iter().position(|&resolution| resolution != Resolution::KeepOurs);
    let (key, text) = writes(store, &[offer], &[chosen.unwrap_or_default()]).pop()?;
    store.put(&key, text);
    Some(key)
}

/// Brings this device's copy of a campaign up to date with one that is played at another's. If the
/// copy has been played on too, both are kept. A device with no copy is given none.
pub fn catch_up(store: &mut Store<impl Disk, impl GameList>, campaign: SaveEntry) {
    let mut offers = Offer::all(store, &[campaign]);
    offers.retain(|offer| matches!(offer.relation, Relation::Later | Relation::Diverged));
    for (key, text) in writes(store, &offers, &[0]) {
        store.put(&key, text);
    }
}

/// What became of the entries that another tab's writes had displaced.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecoveryReport {
    /// The games that the two tabs have each played their own way. A campaign is stored as a copy,
    /// and any other is the caller's to keep or drop.
    pub diverged: Vec<SaveEntry>,
    /// The campaigns that now have another key: the old, and the new.
    pub moved: Vec<(String, String)>,
}

/// Brings back what has been displaced, wherever that costs the other tab nothing.
pub fn recover_displaced<L: GameList>(store: &mut Store<impl Disk, L>) -> RecoveryReport {
    let displaced = store.take_displaced();
    let entries = displaced.iter().filter_map(|(key, text)| SaveEntry::decode::<L>(key, text).ok());
    let offers = Offer::all(store, &entries.collect::<Vec<_>>());
    let mut report = RecoveryReport::default();
    for offer in offers {
        // Which of two games of one series to go on with is for the player to say.
        let is_for_player = offer.relation == Relation::Diverged && !offer.theirs.is_campaign();
        let default = if is_for_player { &[][..] } else { &[0] };
        for (key, text) in writes(store, std::slice::from_ref(&offer), default) {
            store.put(&key, text);
            if offer.theirs.is_campaign() && key != offer.theirs.key {
                report.moved.push((offer.theirs.key.clone(), key));
            }
        }
        if let Offer { theirs, ours: Some(ours), relation: Relation::Diverged } = offer
            && theirs.played_at.is_some()
        {
            report.diverged.push(SaveEntry { key: ours.key, ..theirs });
        }
    }
    report
}

/// The keys and texts to store. If room runs out, it is the campaigns of longest ago that lack it.
fn writes(
    store: &Store<impl Disk, impl GameList>,
    offers: &[Offer],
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
    for (offer, &chosen) in
        offers.iter().zip(chosen).filter(|(offer, at)| offer.writes_anything(**at))
    {
        let Offer { theirs, ours, .. } = offer;
        let write = match ours.as_ref().zip(offer.resolutions().get(chosen)) {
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

/// The names of this device's campaigns, each with the last number that a namesake was given.
struct CampaignNames(BTreeMap<String, usize>);

impl CampaignNames {
    fn of(entries: &[SaveEntry]) -> Self {
        let mut names = BTreeMap::new();
        names.extend(entries.iter().filter_map(campaign_name).map(|name| (name.to_owned(), 1)));
        Self(names)
    }

    /// The item's text. A campaign with the name of one that stays gets a number, "Ours (2)", or
    /// the name of the one that it is `replacing`. That one also keeps its name if it was touched
    /// last, since it may have been renamed then.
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

    fn numbered(&mut self, name: &str, name_limit: usize) -> String {
        loop {
            let last = self.0.entry(name.to_owned()).or_default();
            *last += 1;
            let suffix = format!(" ({last})");
            let numbered = (0..=name_limit - suffix.len())
                .rev()
                .map(|letters| name::start(name, letters).to_owned() + &suffix)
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
