//! What each device at an online table stores so that the deal can outlive its host.

use serde::{Deserialize, Serialize};

use super::{Key, Secret};
use crate::engine::{Seat, Seed, ValidationError, require};
use crate::save::{Saves, Stored, encode};

/// Says which of two sealed copies is the later. The fields are compared in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision {
    /// The room's `election` and `term` when the copy was made.
    pub election: u32,
    pub term: u32,
    /// Goes up with each copy.
    pub number: u32,
}

/// An encrypted copy of the server's state. Its key is split into shares, one for each seated person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedDeal {
    pub revision: Revision,
    /// Whether the copy holds a match that is not over.
    pub is_in_play: bool,
    /// The public key with which the shares were encrypted. Its private key was thrown away.
    pub lock: Key,
    /// Each seated person's public key, and the share that only they can decrypt, in base 64.
    pub shares: Vec<(Key, String)>,
    /// The revision of the state that is in the `ciphertext`.
    pub base: Revision,
    /// In base 64.
    pub ciphertext: String,
    /// How the state has changed since `base`, encrypted in the same way.
    pub changes: Option<String>,
}

/// What brings a [`SealedDeal`] with the same `base` up to date. Its `ciphertext` becomes that one's `changes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedChanges {
    pub revision: Revision,
    pub is_in_play: bool,
    pub base: Revision,
    pub ciphertext: String,
}

impl SealedDeal {
    /// The longest `ciphertext`, with which a copy still fits in one packet.
    pub const LIMIT: usize = 56 * 1024;
    const CHANGES_LIMIT: usize = 1024;
    const SHARE_LIMIT: usize = 100;

    /// This copy with later changes. `None` if they are for another base, or too long.
    pub fn with(&self, changes: SealedChanges) -> Option<Self> {
        let SealedChanges { revision, is_in_play, base, ciphertext } = changes;
        let copy = Self { revision, is_in_play, changes: Some(ciphertext), ..self.clone() };
        (base == self.base && copy.is_valid()).then_some(copy)
    }

    /// All that someone needs who has an earlier copy with the same base.
    pub fn changes(&self) -> Option<SealedChanges> {
        let Self { revision, is_in_play, base, .. } = *self;
        Some(SealedChanges { revision, is_in_play, base, ciphertext: self.changes.clone()? })
    }

    /// How many shares open a deal that so many people hold: most of them, and at least two.
    pub fn majority_of(holders: usize) -> usize {
        (holders / 2 + 1).max(2)
    }

    /// The public keys of the people who have a share.
    pub fn holders(&self) -> impl Iterator<Item = Key> {
        self.shares.iter().map(|&(holder, _)| holder)
    }

    /// Whether the `chosen` holders are enough to open this copy.
    pub fn is_majority(&self, is_chosen: impl Fn(Key) -> bool) -> bool {
        self.count(is_chosen) >= Self::majority_of(self.shares.len())
    }

    /// Whether every majority includes one of the `chosen` holders. Once so many have a copy, no new
    /// host can be elected without it.
    pub fn is_in_every_majority(&self, is_chosen: impl Fn(Key) -> bool) -> bool {
        !self.is_majority(|holder| !is_chosen(holder))
    }

    fn count(&self, is_chosen: impl Fn(Key) -> bool) -> usize {
        self.holders().filter(|&holder| is_chosen(holder)).count()
    }

    pub fn is_valid(&self) -> bool {
        let is_own = |(holder, share): &(Key, String)| {
            share.len() <= Self::SHARE_LIMIT && self.count(|other| other == *holder) == 1
        };
        (2..=Seat::LIMIT.into()).contains(&self.shares.len())
            && self.shares.iter().all(is_own)
            && self.ciphertext.len() <= Self::LIMIT
            && self.changes.as_ref().is_none_or(|changes| changes.len() <= Self::CHANGES_LIMIT)
    }
}

/// What a guest remembers of a shuffle that it has helped with, in order to check the deal at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShuffleReceipt {
    /// This guest's contribution to the seed.
    pub part: Seed,
    /// A hash of what every device had committed to, before any contribution was revealed.
    pub commitments: Seed,
}

/// One device's sealed copy of a table's deal, and what it has promised the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealRecord {
    /// The secret of the table's link.
    pub table: Secret,
    pub copy: Option<SealedDeal>,
    /// The revision of the latest copy, which stays when the copy is dropped.
    pub revision: Revision,
    /// The latest election in which this device has voted, and for whom. It takes no copy from the
    /// winner of an earlier one.
    pub promised: u32,
    pub promised_to: Option<Key>,
    /// Whether a deal is under way, and its end has not been shown here.
    pub is_in_play: bool,
    /// The server messages that draw the table as it was last shown. A host's have no hand in them.
    pub screen: Vec<String>,
    /// The latest first.
    pub shuffles: Vec<ShuffleReceipt>,
}

impl DealRecord {
    /// The keys for the table that this device hosts, and for the last one that it has joined.
    pub const HOST_KEY: &str = "online:hosted-deal";
    pub const GUEST_KEY: &str = "online:joined-deal";
    /// How many shuffles are remembered. Some lead to no deal.
    pub const SHUFFLES: usize = 4;

    /// The record at `key` if it is for this `table`, and otherwise a blank one.
    pub fn load(key: &str, table: Secret, saves: &mut dyn Saves) -> Self {
        let stored = saves.load::<Self>(key).filter(|record| record.table == table);
        stored.unwrap_or(Self { table, ..Self::default() })
    }

    /// Writes no spare copy, because this changes with every move.
    pub fn store(&self, key: &str, saves: &mut dyn Saves) {
        if saves.is_stale(key) {
            saves.load::<Self>(key);
        }
        // If the disk refuses a write, the store holds it in memory and warns the player.
        let _ = saves.commit(key, encode(self));
    }

    /// Keeps a copy that `host` has made, unless this device has voted in a later election.
    pub fn accept(&mut self, copy: SealedDeal, host: Key) -> bool {
        let is_accepted = copy.revision.election >= self.promised;
        if is_accepted {
            (self.promised, self.promised_to) = (copy.revision.election, Some(host));
            self.is_in_play |= copy.is_in_play;
            (self.revision, self.copy) = (copy.revision, Some(copy));
        }
        is_accepted
    }

    /// Drops the deal, but keeps what has been promised.
    pub fn clear(&mut self) {
        (self.copy, self.is_in_play) = (None, false);
        self.screen.clear();
    }
}

impl Stored for DealRecord {
    fn validate(&self) -> Result<(), ValidationError> {
        require(self.copy.as_ref().is_none_or(SealedDeal::is_valid), "copy")?;
        require(self.shuffles.len() <= Self::SHUFFLES, "shuffles")
    }
}
