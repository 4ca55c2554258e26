//! Compares each entry of a backup with this device's version of it, for the import's preview.
//!
//! An *entry* is one JSON value under one key in the browser's storage. A *campaign* is a team's
//! progress through Take Time's puzzles.

use std::collections::{BTreeMap, VecDeque};

use crate::save::save_entry::{ImportRule, Merged};
use crate::save::{Disk, GameList, SaveEntry, Store};

/// The most copies of one campaign that are compared with the backup's. A device seldom has even
/// two.
const COPIES_COMPARED: usize = 8;
/// How many campaigns that need no choice are listed before the other kinds of entry.
const CAMPAIGNS_FIRST: usize = 10;

/// One entry of the backup, with this device's version of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportCandidate {
    /// The backup's version.
    pub theirs: SaveEntry,
    /// This device's version, if it has one.
    pub ours: Option<SaveEntry>,
    pub relation: Relation,
}

/// How the backup's version of an entry relates to this device's. The variants are ordered from the
/// closest match to the furthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// The backup's version adds nothing.
    Same,
    /// The backup has an earlier state of the same campaign.
    Earlier,
    /// The backup has a later state of the same campaign.
    Later,
    /// The entry is a collection, such as the statistics, and the backup has this many new items.
    Adds(u32),
    /// The entry is a collection that would be too large if the two versions were merged.
    OverLimit,
    /// Each version has something that the other lacks.
    Diverged,
    /// This device has no version of the entry.
    New,
}

/// What the player can choose to do with an entry that both the backup and this device have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    KeepBoth,
    KeepOurs,
    Replace,
    Merge,
}

impl ImportCandidate {
    /// The candidates for `entries`, in the order of the preview. Campaigns come first, but not so
    /// many that the player would miss a choice below them.
    pub fn all(store: &Store<impl Disk, impl GameList>, entries: &[SaveEntry]) -> Vec<Self> {
        let mut candidates: Vec<Self> = Vec::new();
        let mut seen_singletons: Vec<String> = Vec::new();
        for theirs in entries.iter().cloned() {
            if theirs.can_have_several() || !seen_singletons.contains(&theirs.identity()) {
                seen_singletons.extend((!theirs.can_have_several()).then(|| theirs.identity()));
                candidates.push(Self { theirs, ours: None, relation: Relation::New });
            }
        }
        // The closest matches are paired first. Each of this device's entries is paired at most
        // once, so that no two candidates replace the same one.
        let rest = pair(
            &mut candidates,
            SaveEntry::all(store),
            |entry| entry.identity() + &entry.text,
            Relation::Same,
        );
        let identity_and_time =
            |entry: &SaveEntry| format!("{} {:?}", entry.identity(), entry.played_at);
        let rest = pair(&mut candidates, rest, identity_and_time, Relation::Same);
        pair(&mut candidates, rest, SaveEntry::identity, Relation::Diverged);
        let (campaigns, others): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|candidate| candidate.theirs.is_campaign());
        let (mut candidates, mut without_choice): (Vec<_>, Vec<_>) =
            campaigns.into_iter().partition(|candidate| !candidate.resolutions().is_empty());
        let surplus = without_choice.split_off(without_choice.len().min(CAMPAIGNS_FIRST));
        candidates.extend([without_choice, others, surplus].into_iter().flatten());
        candidates
    }

    /// What the player may choose, or nothing if there is no choice. The first is the default, and
    /// loses no data.
    pub fn resolutions(&self) -> &'static [Resolution] {
        use Resolution::{KeepBoth, KeepOurs, Merge, Replace};
        match self.relation {
            Relation::Same | Relation::New => &[],
            Relation::Later => &[Replace, KeepBoth, KeepOurs],
            Relation::Earlier => &[KeepOurs, KeepBoth, Replace],
            Relation::Adds(_) => &[Merge, KeepOurs],
            Relation::Diverged if self.theirs.can_have_several() => &[KeepBoth, KeepOurs, Replace],
            Relation::Diverged | Relation::OverLimit => &[KeepOurs, Replace],
        }
    }

    /// Whether the import writes this entry, given the index of the `chosen` resolution.
    pub fn writes_anything(&self, chosen: usize) -> bool {
        self.ours.is_none()
            || self
                .resolutions()
                .get(chosen)
                .is_some_and(|&resolution| resolution != Resolution::KeepOurs)
    }
}

/// Pairs each candidate that is still unpaired with the closest of the `entries` that have the same
/// `group_key`, unless their relation is beyond `furthest`. Returns the entries that are left.
fn pair(
    candidates: &mut [ImportCandidate],
    entries: Vec<SaveEntry>,
    group_key: fn(&SaveEntry) -> String,
    furthest: Relation,
) -> Vec<SaveEntry> {
    let mut groups: BTreeMap<String, VecDeque<SaveEntry>> = BTreeMap::new();
    for entry in entries {
        groups.entry(group_key(&entry)).or_default().push_back(entry);
    }
    for candidate in candidates.iter_mut().filter(|candidate| candidate.ours.is_none()) {
        let Some(copies) = groups.get_mut(&group_key(&candidate.theirs)) else { continue };
        let relations =
            copies.iter().take(COPIES_COMPARED).map(|ours| relation(&candidate.theirs, ours));
        if let Some((relation, index)) = relations.zip(0..).min()
            && relation <= furthest
        {
            (candidate.ours, candidate.relation) = (copies.remove(index), relation);
        }
    }
    groups.into_values().flatten().collect()
}

fn relation(theirs: &SaveEntry, ours: &SaveEntry) -> Relation {
    match ours.import_rule {
        _ if theirs.text == ours.text => Relation::Same,
        ImportRule::Choose => Relation::Diverged,
        ImportRule::Merge(merge) => match merge(ours, theirs) {
            Some(Merged { added: 0, .. }) => Relation::Same,
            Some(Merged { added, .. }) => Relation::Adds(added),
            None => Relation::OverLimit,
        },
        ImportRule::Campaign(rules) => {
            match ((rules.continues)(theirs, ours), (rules.continues)(ours, theirs)) {
                (false, false) => Relation::Diverged,
                // Both have the same moves, so `played_at` tells which has the newer name and
                // players.
                (true, true) if theirs.played_at <= ours.played_at => Relation::Same,
                (true, _) => Relation::Later,
                (false, true) => Relation::Earlier,
            }
        }
    }
}
