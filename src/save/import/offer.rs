//! How each entry of a file stands to what this device has.

use std::collections::{BTreeMap, VecDeque};

use crate::save::save_entry::{ImportRule, Merged};
use crate::save::{Disk, GameList, SaveEntry, Store};

/// How many copies of one campaign are compared with the file's. A device seldom has even two.
const COPIES_COMPARED: usize = 8;
const CAMPAIGNS_FIRST: usize = 10;

/// One entry of the file, beside this device's version of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub theirs: SaveEntry,
    pub ours: Option<SaveEntry>,
    pub relation: Relation,
}

/// What the file's version is to this device's, from the least news to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Same,
    Earlier,
    Later,
    /// Statistics, daily results, comparisons or clocks, with so many that are not here.
    Adds(u32),
    /// Those would be over their limit once added.
    TooMuch,
    /// Each has something that the other lacks.
    Differs,
    New,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    KeepBoth,
    KeepOurs,
    Replace,
    AddUp,
}

impl Offer {
    /// The preview of `items`. Campaigns come first, but not so many that they bury a choice.
    pub fn all(store: &Store<impl Disk, impl GameList>, items: &[SaveEntry]) -> Vec<Self> {
        let mut offers: Vec<Self> = Vec::new();
        let mut single: Vec<String> = Vec::new();
        for theirs in items.iter().cloned() {
            if theirs.can_have_several() || !single.contains(&theirs.identity()) {
                single.extend((!theirs.can_have_several()).then(|| theirs.identity()));
                offers.push(Self { theirs, ours: None, relation: Relation::New });
            }
        }
        // The closest are paired first, and each of ours once, so that no two replace the same.
        let rest =
            pair(&mut offers, SaveEntry::all(store), |it| it.identity() + &it.text, Relation::Same);
        let at_one_time = |it: &SaveEntry| format!("{} {:?}", it.identity(), it.played_at);
        let rest = pair(&mut offers, rest, at_one_time, Relation::Same);
        pair(&mut offers, rest, SaveEntry::identity, Relation::Differs);
        let (campaigns, others): (Vec<_>, Vec<_>) =
            offers.into_iter().partition(|it| it.theirs.is_campaign());
        let (mut offers, mut plain): (Vec<_>, Vec<_>) =
            campaigns.into_iter().partition(|it| !it.resolutions().is_empty());
        let surplus = plain.split_off(plain.len().min(CAMPAIGNS_FIRST));
        offers.extend([plain, others, surplus].into_iter().flatten());
        offers
    }

    /// What a player may choose, if there is a choice. The first is the default, and loses nothing.
    pub fn resolutions(&self) -> &'static [Resolution] {
        use Resolution::{AddUp, KeepBoth, KeepOurs, Replace};
        match self.relation {
            Relation::Same | Relation::New => &[],
            Relation::Later => &[Replace, KeepBoth, KeepOurs],
            Relation::Earlier => &[KeepOurs, KeepBoth, Replace],
            Relation::Adds(_) => &[AddUp, KeepOurs],
            Relation::Differs if self.theirs.can_have_several() => &[KeepBoth, KeepOurs, Replace],
            Relation::Differs | Relation::TooMuch => &[KeepOurs, Replace],
        }
    }

    /// Whether `chosen`, an index into the resolutions, writes anything.
    pub fn brings_something(&self, chosen: usize) -> bool {
        self.ours.is_none()
            || self.resolutions().get(chosen).is_some_and(|&it| it != Resolution::KeepOurs)
    }
}

/// Gives each offer that has none an item with the same `likeness`, if one is related no further
/// than `furthest`. Returns the other items.
fn pair(
    offers: &mut [Offer],
    items: Vec<SaveEntry>,
    likeness: fn(&SaveEntry) -> String,
    furthest: Relation,
) -> Vec<SaveEntry> {
    let mut alike: BTreeMap<String, VecDeque<SaveEntry>> = BTreeMap::new();
    for item in items {
        alike.entry(likeness(&item)).or_default().push_back(item);
    }
    for offer in offers.iter_mut().filter(|offer| offer.ours.is_none()) {
        let Some(copies) = alike.get_mut(&likeness(&offer.theirs)) else { continue };
        let relations = copies.iter().take(COPIES_COMPARED).map(|it| relation(&offer.theirs, it));
        if let Some((relation, place)) = relations.zip(0..).min().filter(|it| it.0 <= furthest) {
            (offer.ours, offer.relation) = (copies.remove(place), relation);
        }
    }
    alike.into_values().flatten().collect()
}

fn relation(theirs: &SaveEntry, ours: &SaveEntry) -> Relation {
    match ours.import_rule {
        _ if theirs.text == ours.text => Relation::Same,
        ImportRule::Choose => Relation::Differs,
        ImportRule::Merge(merge) => match merge(ours, theirs) {
            Some(Merged { added: 0, .. }) => Relation::Same,
            Some(Merged { added, .. }) => Relation::Adds(added),
            None => Relation::TooMuch,
        },
        ImportRule::Campaign(rules) => {
            match ((rules.continues)(theirs, ours), (rules.continues)(ours, theirs)) {
                (false, false) => Relation::Differs,
                // The play is the same, so the time tells which has the later name and seats.
                (true, true) if theirs.played_at <= ours.played_at => Relation::Same,
                (true, _) => Relation::Later,
                (false, true) => Relation::Earlier,
            }
        }
    }
}
