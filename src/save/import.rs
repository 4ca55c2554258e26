//! What bringing in a backup would change, shown before it does.

use super::take_time::{Journey, NamedCampaign};
use super::{Disk, Item, Store, decode, encode};

/// One entry of the file, beside this device's version of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub theirs: Item,
    pub ours: Option<Item>,
}

/// What to do with an offer that differs from this device's version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    KeepBoth,
    KeepOurs,
    Replace,
}

/// The saves have changed since the preview, and nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outdated;

impl Offer {
    /// The preview of `items`, with the campaigns first.
    pub fn all(store: &Store<impl Disk>, items: &[Item]) -> Vec<Self> {
        let mut unmatched = Item::all(store);
        let mut offers: Vec<Self> = Vec::new();
        for theirs in items.iter().filter(|it| it.is_campaign()).cloned() {
            let ours = take(&mut unmatched, &|ours| ours.text == theirs.text);
            offers.push(Self { theirs, ours });
        }
        let campaigns = offers.len();
        for theirs in items.iter().filter(|it| !it.is_campaign()).cloned() {
            if !offers[campaigns..].iter().any(|it| it.theirs.is_version_of(&theirs)) {
                offers.push(Self { theirs, ours: None });
            }
        }
        // Equals are paired first, and each of ours once, so that no two offers replace the same.
        for Self { theirs, ours } in offers.iter_mut().filter(|offer| offer.ours.is_none()) {
            *ours = take(&mut unmatched, &|ours| ours.is_version_of(theirs));
        }
        offers
    }

    /// What a player may choose, if there is a choice. The first is the default, and loses nothing.
    pub fn resolutions(&self) -> &'static [Resolution] {
        use Resolution::{KeepBoth, KeepOurs, Replace};
        match &self.ours {
            Some(ours) if ours.text == self.theirs.text => &[],
            Some(ours) if ours.is_campaign() => &[KeepBoth, KeepOurs, Replace],
            Some(_) => &[KeepOurs, Replace],
            None => &[],
        }
    }

    /// Whether `chosen`, an index into the resolutions, writes anything.
    pub fn brings_something(&self, chosen: usize) -> bool {
        self.ours.is_none()
            || self.resolutions().get(chosen).is_some_and(|&it| it != Resolution::KeepOurs)
    }
}

fn take(items: &mut Vec<Item>, is_wanted: &dyn Fn(&Item) -> bool) -> Option<Item> {
    items.iter().position(is_wanted).map(|index| items.remove(index))
}

/// Carries out `offers`, each with its `chosen` resolution. Gives how many entries it wrote.
pub fn import(
    store: &mut Store<impl Disk>,
    offers: &[Offer],
    chosen: &[usize],
) -> Result<usize, Outdated> {
    let items: Vec<Item> = offers.iter().map(|offer| offer.theirs.clone()).collect();
    if Offer::all(store, &items) != offers {
        return Err(Outdated);
    }
    let mut written = 0;
    for (offer, &chosen) in offers.iter().zip(chosen).filter(|(it, at)| it.brings_something(**at)) {
        let Offer { theirs, ours } = offer;
        let (key, text) = match (ours, offer.resolutions().get(chosen)) {
            (Some(ours), Some(Resolution::Replace)) => (ours.key.clone(), theirs.text.clone()),
            (Some(_), _) => (free_key(store, theirs), renamed(store, theirs)),
            (None, _) => (free_key(store, theirs), theirs.text.clone()),
        };
        store.put(&key, text);
        written += 1;
    }
    Ok(written)
}

fn free_key(store: &mut Store<impl Disk>, item: &Item) -> String {
    match item.key.rsplit_once(':').filter(|_| item.played_at.is_some()) {
        Some((family, _)) => format!("{family}:{}", store.claim(family)),
        None => item.key.clone(),
    }
}

/// The campaign under a name that no other has: "Ours (2)".
fn renamed(store: &Store<impl Disk>, item: &Item) -> String {
    let Ok(mut journey) = decode::<Journey>(&item.text) else { return item.text.clone() };
    let name_at = |key: String| Some(decode::<Journey>(&store.peek(&key)?).ok()?.campaign?.name);
    let taken: Vec<String> = store.keys().into_iter().filter_map(name_at).collect();
    if let Some(NamedCampaign { name, .. }) = &mut journey.campaign {
        let numbered = |number: usize| {
            let suffix = format!(" ({number})");
            let stem = name.chars().take(NamedCampaign::NAME_LIMIT - suffix.len());
            stem.collect::<String>() + &suffix
        };
        *name = (2..).map(numbered).find(|it| !taken.contains(it)).unwrap_or_default();
    }
    encode(&journey)
}
