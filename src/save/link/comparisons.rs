//! This device's first result in each deal that it has shared with a friend, beside the friend's.

use serde::{Deserialize, Serialize};

use super::{CODE_LIMIT, SentDeal};
use crate::engine::{Playable, ValidationError, require};
use crate::save::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealComparison {
    /// The game's slug.
    pub game: String,
    /// The same for every game that has these cards in this seat.
    deal: u64,
    /// Each result, as the code of a link. A deal that was sent from here, or a daily deal, has
    /// only its own until a friend's comes.
    own: String,
    pub theirs: Option<String>,
    /// Milliseconds since 1970.
    pub played_at: u64,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Comparisons(Vec<DealComparison>);

impl Comparisons {
    pub const KEY: &str = "comparisons";
    /// How many are kept with a friend's result, and as many again without.
    pub const KEPT: usize = 50;

    /// Those that have both results.
    pub fn finished(&self) -> impl Iterator<Item = &DealComparison> {
        self.0.iter().filter(|comparison| comparison.theirs.is_some())
    }

    /// Notes a result of this device's, unless it has one already for that deal and that friend.
    pub fn note<G: Playable>(&mut self, own: &SentDeal, theirs: Option<&SentDeal>, date: u64) {
        let Some(deal) = own.cards_hash::<G>() else { return };
        let (game, theirs) = (G::SLUG.to_owned(), theirs.map(SentDeal::code));
        self.insert(DealComparison { game, deal, own: own.code(), theirs, played_at: date });
    }

    /// Notes a deal that is being sent from here, under the name that it is now signed with.
    pub fn note_sent<G: Playable>(&mut self, own: &SentDeal, date: u64) {
        self.0.retain(|old| {
            old.theirs.is_some()
                || !SentDeal::open::<G>(&old.own).is_ok_and(|old| old.has_same_result(own))
        });
        self.note::<G>(own, None, date);
    }

    /// This device's first result with the cards of `theirs`. A link that was made here has none to
    /// compare with, until it has been played.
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

    /// Takes in another device's, and gives how many are new.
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
    fn check(&self) -> Result<(), ValidationError> {
        let mut texts = self.0.iter().flat_map(|comparison| {
            [&comparison.game, &comparison.own].into_iter().chain(&comparison.theirs)
        });
        require(
            self.0.len() <= 2 * Self::KEPT && texts.all(|text| text.len() <= CODE_LIMIT),
            "comparisons",
        )
    }
}
