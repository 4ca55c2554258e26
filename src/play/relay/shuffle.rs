//! Shuffles a deal together, by commit and reveal, and lets each guest check it at the end.
//!
//! The guests reveal their parts to the host alone. The host's own part stays secret until the match is
//! over, so no guest can work out the cards.

use crate::engine::{Chance, Seed};
use crate::online::Outgoing;
use crate::online::shuffle::{commitment, digest, seed};
use crate::play::{DealRequest, DealUpdate, Millis, RemoteClient};
use crate::save::online::{DealRecord, Key, ShuffleReceipt};

/// How long the host waits for a guest's commitment, and then for its part.
const ANSWER_TIME: Millis = 4000;

/// The host's side of one shuffle.
pub struct Shuffle {
    number: u32,
    own_part: Seed,
    guests: Vec<Contributor>,
    is_revealing: bool,
    asked_at: Millis,
}

struct Contributor {
    key: Key,
    commitment: Option<Seed>,
    part: Option<Seed>,
}

impl Shuffle {
    /// Asks these guests for their commitments.
    pub fn start(
        guests: Vec<Key>,
        outgoing: &mut Vec<Outgoing>,
        chance: &mut Chance,
        now: Millis,
    ) -> Self {
        let guests =
            guests.into_iter().map(|key| Contributor { key, commitment: None, part: None });
        let (number, own_part) = (chance.below(u32::MAX), chance.seed());
        let shuffle =
            Self { number, own_part, guests: guests.collect(), is_revealing: false, asked_at: now };
        outgoing.push(shuffle.to_all(DealUpdate::Commit(number)));
        shuffle
    }

    pub fn receive(&mut self, from: Key, request: DealRequest) {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.key == from) else { return };
        match request {
            DealRequest::Commitment(number, promise) if number == self.number => {
                guest.commitment.get_or_insert(promise);
            }
            DealRequest::Part(number, part)
                if number == self.number && guest.commitment == Some(commitment(part)) =>
            {
                guest.part = Some(part);
            }
            _ => {}
        }
    }

    /// Moves on once everyone has answered or run out of time. Returns the seed and its parts when they
    /// are complete. If a part is missing, the shuffle starts again without that guest.
    pub fn update(
        &mut self,
        is_connected: impl Fn(Key) -> bool,
        outgoing: &mut Vec<Outgoing>,
        chance: &mut Chance,
        now: Millis,
    ) -> Option<(Seed, Vec<Seed>)> {
        let is_revealing = self.is_revealing;
        let answer = |guest: &Contributor| if is_revealing { guest.part } else { guest.commitment };
        let is_awaited = |guest: &Contributor| answer(guest).is_none() && is_connected(guest.key);
        if now < self.asked_at + ANSWER_TIME && self.guests.iter().any(is_awaited) {
            return None;
        }
        let (asked, answers): (_, Vec<Seed>) =
            (self.guests.len(), self.guests.iter().filter_map(answer).collect());
        self.guests.retain(|guest| answer(guest).is_some());
        if self.guests.is_empty() || is_revealing && self.guests.len() == asked {
            let parts = [vec![self.own_part], answers].concat();
            return Some((seed(&parts), parts));
        }
        if is_revealing {
            *self = Self::start(
                self.guests.iter().map(|guest| guest.key).collect(),
                outgoing,
                chance,
                now,
            );
        } else {
            let commitments = [vec![commitment(self.own_part)], answers].concat();
            outgoing.push(self.to_all(DealUpdate::Reveal(self.number, commitments)));
            (self.is_revealing, self.asked_at) = (true, now);
        }
        None
    }

    fn to_all(&self, update: DealUpdate) -> Outgoing {
        let guests = self.guests.iter().map(|guest| (guest.key, None));
        Outgoing::Shared(update.into_text(), guests.collect())
    }
}

/// What a guest has found out about the deal of a finished match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShuffleCheck {
    Fair,
    /// The cards are not those that everyone's parts give.
    Mismatch,
    /// This device had no part in the shuffle.
    Unchecked,
}

/// A guest's side of the shuffles at its table.
#[derive(Default)]
pub struct Contribution {
    /// The number of the shuffle that this guest has committed to, with its part.
    committed: Option<(u32, Seed)>,
    /// The id of the finished match that is on screen, and what the check has found.
    checked: Option<(u32, ShuffleCheck)>,
}

impl Contribution {
    pub fn commit(&mut self, number: u32, chance: &mut Chance) -> DealRequest {
        let part = chance.seed();
        self.committed = Some((number, part));
        DealRequest::Commitment(number, commitment(part))
    }

    /// Reveals the part, once and only if its commitment is among these.
    pub fn reveal(
        &mut self,
        number: u32,
        commitments: &[Seed],
        record: &mut DealRecord,
    ) -> Option<DealRequest> {
        let (_, part) = self.committed.take_if(|&mut (committed_to, part)| {
            committed_to == number && commitments.contains(&commitment(part))
        })?;
        record.shuffles.insert(0, ShuffleReceipt { part, commitments: digest(commitments) });
        record.shuffles.truncate(DealRecord::SHUFFLES);
        Some(DealRequest::Part(number, part))
    }

    /// Checks the client's match, if that has just ended.
    pub fn check(&mut self, client: &dyn RemoteClient, record: &DealRecord) {
        let Some((deal, parts)) = client.shuffle() else { return self.checked = None };
        if self.checked.is_none_or(|(checked, _)| checked != deal) {
            let commitments: Vec<Seed> = parts.iter().copied().map(commitment).collect();
            let found = match record.shuffles.iter().find(|receipt| parts.contains(&receipt.part)) {
                None => ShuffleCheck::Unchecked,
                Some(receipt)
                    if receipt.commitments == digest(&commitments)
                        && client.is_dealt_from(seed(parts)) =>
                {
                    ShuffleCheck::Fair
                }
                Some(_) => ShuffleCheck::Mismatch,
            };
            self.checked = Some((deal, found));
        }
    }

    pub fn finding(&self) -> Option<ShuffleCheck> {
        self.checked.map(|(_, found)| found)
    }
}
