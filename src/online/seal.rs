//! Seals a text so that most of a table's players are needed to open it.
//!
//! The text is compressed, padded and encrypted with a deal's key. Shamir's secret sharing splits that key,
//! and each share is encrypted to its holder's public key. The shares travel with every copy, so a player
//! who has missed the deal can still help to open it.
//!
//! Only some copies hold the whole text. The others add the changes since then, which are far quicker to send.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use blahaj::{Share, Sharks};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde_json::Value;

use super::announcement::Authenticator;
use super::crypto::{decrypt, derive, encrypt, generator};
use super::delta;
use crate::engine::{Chance, Seed};
use crate::save::online::{Key, Revision, SealedChanges, SealedDeal};

/// The sizes to which a compressed text is padded, in bytes.
const PADDED_SIZES: [usize; 5] = [2 * 1024, 4 * 1024, 8 * 1024, 16 * 1024, 41 * 1024];
/// The size to which compressed changes are padded.
const CHANGES_SIZE: usize = 640;
/// After so many copies the text is sealed whole again, which is usually before its changes outgrow that size.
const COPIES_BETWEEN_WHOLE: u32 = 24;
/// A text moves up to the next size early, by a secret number of bytes below this. So the move at which
/// that happens tells nothing about the cards either.
const LONGEST_MARGIN: u32 = 256;
/// The longest text that is opened, in bytes.
const TEXT_LIMIT: usize = 512 * 1024;
const COMPRESSION_LEVEL: u8 = 6;

/// The key to one deal, and its shares. It is only ever held in memory.
pub struct DealKey {
    pub secret: Seed,
    lock: Key,
    shares: Vec<(Key, String)>,
    margin: usize,
    /// The latest copy without changes, and the JSON in it.
    whole: Option<(SealedDeal, Value)>,
}

/// The key with which this device's share under `lock` is encrypted.
pub fn share_key(lock: Key, macs: &mut Authenticator) -> Seed {
    Seed(macs.shared_key(lock, "share", &[]))
}

impl DealKey {
    /// A new key, split among the people with these public keys.
    pub fn split(holders: &[Key], chance: &mut Chance) -> Self {
        let (secret, mut lock) = (chance.seed(), Authenticator::new(chance.seed()));
        let shares = sharing(holders.len()).dealer_rng(&secret.0, &mut generator(chance.seed()));
        let encrypted = holders.iter().zip(shares).map(|(&holder, share)| {
            (holder, BASE64.encode(encrypt(&share_key(holder, &mut lock).0, &Vec::from(&share))))
        });
        let (shares, margin) = (encrypted.collect(), chance.below(LONGEST_MARGIN) as usize);
        Self { secret, lock: lock.public_key, shares, margin, whole: None }
    }

    pub fn is_split_among(&self, holders: &[Key]) -> bool {
        self.shares.iter().map(|(holder, _)| holder).eq(holders)
    }

    /// Each call needs a `revision` of its own. `None` if the text is too long for a packet.
    pub fn seal(&mut self, text: &str, revision: Revision, is_in_play: bool) -> Option<SealedDeal> {
        if let Some(copy) = self.seal_changes(text, revision, is_in_play) {
            return Some(copy);
        }
        let ciphertext = self.encrypt(text, revision, &PADDED_SIZES)?;
        let (lock, shares, base) = (self.lock, self.shares.clone(), revision);
        let changes = None;
        let copy = SealedDeal { revision, is_in_play, lock, shares, base, ciphertext, changes };
        self.whole = text.parse().ok().map(|value| (copy.clone(), value));
        Some(copy)
    }

    fn seal_changes(&self, text: &str, revision: Revision, is_in_play: bool) -> Option<SealedDeal> {
        let (whole, value) = self.whole.as_ref()?;
        let base = whole.base;
        // A player who has refused a copy may well take the next election's.
        let is_recent = base.election == revision.election
            && revision.number.wrapping_sub(base.number) <= COPIES_BETWEEN_WHOLE;
        let patch = is_recent.then(|| delta::patch(value, text))??;
        let ciphertext = self.encrypt(&patch, revision, &[CHANGES_SIZE])?;
        whole.with(SealedChanges { revision, is_in_play, base, ciphertext })
    }

    /// Pads to the first of the `sizes` that is enough.
    fn encrypt(&self, text: &str, revision: Revision, sizes: &[usize]) -> Option<String> {
        let mut plain = compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL);
        // The compressed stream marks its own end.
        plain.resize(*sizes.iter().find(|&&size| size >= plain.len() + self.margin)?, 0);
        Some(BASE64.encode(encrypt(&copy_key(self.secret, revision), &plain)))
    }

    /// Puts a copy's key together. `key_of` gives a holder's [`share_key`], if that is known. `None` unless
    /// most of those are known and right.
    pub fn recover(copy: &SealedDeal, mut key_of: impl FnMut(Key) -> Option<Seed>) -> Option<Seed> {
        let share = |(holder, encrypted): &(Key, String)| {
            let plain = decrypt(&key_of(*holder)?.0, &BASE64.decode(encrypted).ok()?)?;
            Share::try_from(&plain[..]).ok()
        };
        let mut shares: Vec<Share> = copy.shares.iter().filter_map(share).collect();
        // Two shares at one point would make the library divide by zero.
        shares.sort_by_key(|share| share.x.0);
        shares.dedup_by_key(|share| share.x.0);
        Some(Seed(sharing(copy.shares.len()).recover(&shares).ok()?.try_into().ok()?))
    }

    /// The text of a copy. `None` if `secret` is not its key.
    pub fn open(copy: &SealedDeal, secret: Seed) -> Option<String> {
        let open = |ciphertext: &str, revision: Revision| {
            let plain = decrypt(&copy_key(secret, revision), &BASE64.decode(ciphertext).ok()?)?;
            String::from_utf8(decompress_to_vec_with_limit(&plain, TEXT_LIMIT).ok()?).ok()
        };
        let whole = open(&copy.ciphertext, copy.base)?;
        match &copy.changes {
            Some(changes) => delta::apply(&whole, &open(changes, copy.revision)?),
            None => (copy.revision == copy.base).then_some(whole),
        }
    }
}

fn sharing(holders: usize) -> Sharks {
    Sharks(SealedDeal::majority_of(holders) as u8)
}

fn copy_key(secret: Seed, Revision { election, term, number }: Revision) -> [u8; 32] {
    derive(&secret.0, "copy", [election, term, number].map(u32::to_be_bytes).as_flattened())
}
