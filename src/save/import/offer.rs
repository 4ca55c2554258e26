//! How each entry of a file stands to what this device has.

use std::collections::{BTreeMap, VecDeque};

use crate::save::link::Comparisons;
use crate::save::statistics::Statistics;
use crate::save::take_time::{TakeTimeSave, Workshop};
use crate::save::{Contents, Disk, GameList, SaveEntry, Store, decode, encode};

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
    let known = match ours.contents {
        _ if theirs.text == ours.text => Some(Relation::Same),
        Contents::Campaign { .. } => of_campaigns(theirs, ours),
        Contents::Statistics { .. }
        | Contents::Daily { .. }
        | Contents::Workshop { .. }
        | Contents::Comparisons { .. } => Some(match added_up(theirs, ours) {
            Some((_, 0)) => Relation::Same,
            Some((_, count)) => Relation::Adds(count),
            None => Relation::TooMuch,
        }),
        _ => None,
    };
    known.unwrap_or(Relation::Differs)
}

/// Where the play is the same, the time tells which has the later name and seats.
fn of_campaigns(theirs: &SaveEntry, ours: &SaveEntry) -> Option<Relation> {
    let (theirs, ours): (TakeTimeSave, TakeTimeSave) =
        (decode(&theirs.text).ok()?, decode(&ours.text).ok()?);
    match (theirs.goes_on_from(&ours), ours.goes_on_from(&theirs)) {
        (false, false) => None,
        (true, true) if theirs.played_at <= ours.played_at => Some(Relation::Same),
        (true, _) => Some(Relation::Later),
        (false, true) => Some(Relation::Earlier),
    }
}

/// The text of an entry that has what both have, and how much of that is new here.
pub(super) fn added_up(theirs: &SaveEntry, ours: &SaveEntry) -> Option<(String, u32)> {
    match ours.contents {
        Contents::Statistics { played } => {
            let sum = decode::<Statistics>(&ours.text).ok()?.with(decode(&theirs.text).ok()?)?;
            Some((encode(&sum), sum.played().saturating_sub(played)))
        }
        Contents::Daily { .. } => {
            let mut sum: TakeTimeSave = decode(&ours.text).ok()?;
            let count = sum.merge_daily(decode(&theirs.text).ok()?)?;
            Some((encode(&sum), count))
        }
        Contents::Comparisons { .. } => {
            let mut sum: Comparisons = decode(&ours.text).ok()?;
            let count = sum.add(decode(&theirs.text).ok()?);
            Some((encode(&sum), count))
        }
        Contents::Workshop { .. } => {
            let mut sum: Workshop = decode(&ours.text).ok()?;
            let count = sum.add(decode(&theirs.text).ok()?)?;
            Some((encode(&sum), count))
        }
        _ => None,
    }
}
