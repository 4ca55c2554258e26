//! This device's first result in each deal that it has shared with a friend, with the friend's
//! result. A link's *code* is the text in it that encodes its contents.

use serde::{Deserialize, Serialize};

use super::{CODE_LIMIT, SentDeal};
use crate::engine::{Playable, ValidationError, require};
use crate::save::Stored;

/// This device's result and a friend's, for the same cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealComparison {
    /// The game's name in addresses and saves.
    pub game: String,
    /// A hash of the game, the cards and the seat, by which results for the same deal are found.
    deal: u64,
    /// This device's result, as the code of a link.
    own: String,
    /// The friend's result, as the code of a link. `None` for a deal that was sent from here or
    /// came from the daily challenge, until a friend's link for it is opened.
    pub theirs: Option<String>,
    /// When the comparison was made, in milliseconds since 1970.
    pub played_at: u64,
}

/// All stored comparisons, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Comparisons(Vec<DealComparison>);

impl Comparisons {
    pub const KEY: &str = "comparisons";
    /// How many comparisons with a friend's result are kept. As many again are kept without one.
    pub const KEPT: usize = 50;

    /// The comparisons that have both results.
    pub fn finished(&self) -> impl Iterator<Item = &DealComparison> {
        self.0.iter().filter(|comparison| comparison.theirs.is_some())
    }

    /// Records a result of this device, unless there is already one for that deal and that friend.
    /// `date` is in milliseconds since 1970.
    pub fn record<G: Playable>(&mut self, own: &SentDeal, theirs: Option<&SentDeal>, date: u64) {
        let Some(deal) = own.cards_hash::<G>() else { return };
        let (game, theirs) = (G::SLUG.to_owned(), theirs.map(SentDeal::code));
        self.insert(DealComparison { game, deal, own: own.code(), theirs, played_at: date });
    }

    /// Records a result that is being sent as a link. It replaces an earlier record of the same
    /// result, which may have had another sender's name.
    pub fn record_sent<G: Playable>(&mut self, own: &SentDeal, date: u64) {
        self.0.retain(|old| {
            old.theirs.is_some()
                || !SentDeal::open::<G>(&old.own).is_ok_and(|old| old.has_same_result(own))
        });
        self.record::<G>(own, None, date);
    }

    /// This device's first result with the cards of `theirs`. `None` if it has none, or if `theirs`
    /// is just this device's own link and has not been played here since.
    pub fn own_result<G: Playable>(&self, theirs: &SentDeal) -> Option<SentDeal> {
        let (deal, code) = (theirs.cards_hash::<G>()?, Some(theirs.code()));
        let mut same_cards = self.0.iter().rev().filter(|comparison| comparison.deal == deal);
        if let Some(known) = same_cards.clone().find(|comparison| comparison.theirs == code) {
            return SentDeal::open::<G>(&known.own).ok();
        }
        let own = SentDeal::open::<G>(&same_cards.next()?.own).ok()?;
        let is_own_link = own.has_same_result(theirs) && own.sender() == theirs.sender();
        (!is_own_link).then_some(own)
    }

    /// Merges in another device's comparisons, and returns how many are new.
    pub(in crate::save) fn add(&mut self, other: Self) -> u32 {
        let before = self.0.clone();
        for comparison in other.0 {
            self.insert(comparison);
        }
        self.0.iter().filter(|comparison| !before.contains(comparison)).count() as u32
    }

    fn insert(&mut self, new: DealComparison) {
        if self.0.iter().any(|old| (old.deal, &old.theirs) == (new.deal, &new.theirs)) {
            return;
        }
        self.0.insert(self.0.partition_point(|old| old.played_at > new.played_at), new);
        let mut counts = [0; 2];
        self.0.retain(|comparison| {
            let count = &mut counts[usize::from(comparison.theirs.is_some())];
            *count += 1;
            *count <= Self::KEPT
        });
    }
}

impl Stored for Comparisons {
    fn validate(&self) -> Result<(), ValidationError> {
        let mut texts = self.0.iter().flat_map(|comparison| {
            [&comparison.game, &comparison.own].into_iter().chain(&comparison.theirs)
        });
        require(
            self.0.len() <= 2 * Self::KEPT && texts.all(|text| text.len() <= CODE_LIMIT),
            "comparisons",
        )
    }
}
