//! Elects the host of a deal whose host is lost, has reloaded, or has been challenged.
//!
//! It works as in Raft. A device votes once in each election, and only for a candidate whose sealed copy is
//! at least as new as its own. It then takes no more copies from earlier hosts. A move is shown only once
//! every majority has a copy with it, so the winner has every move that was shown. A vote carries the
//! voter's share of the key, so the majority that elects a host also opens the deal for it.

use crate::engine::Seed;
use crate::online::limits::{ELECTION_JUMP, RELAYS};
use crate::online::{Authenticator, Ballot, DealKey, Invite, Publication, share_key};
use crate::play::Millis;
use crate::save::online::{DealRecord, Key, RoomInfo};

const BALLOT_INTERVAL: Millis = 700;
/// A ballot counts for this long, so that a few can be lost.
const BALLOT_LIFETIME: Millis = 3500;
/// A guest who could win first listens for a better candidate, so that only one is given any shares.
const WAIT_BEFORE_STANDING: Millis = 1200;
/// A device that has voted gives its candidate this long to start hosting, before it stands itself.
const WAIT_AFTER_VOTING: Millis = 8000;
/// The least time between two elections that one candidate starts.
const WAIT_BETWEEN_ELECTIONS: Millis = 2000;

/// What a device's vote depends on, apart from its record and the others' ballots.
#[derive(Clone, Copy)]
pub struct Standing {
    /// The public key of the host that it knows, which may be its own.
    pub host: Key,
    pub has_lost_host: bool,
    pub can_host: bool,
    /// It is that host, and has to win a later election than this one before it can go on.
    pub must_beat: Option<u32>,
}

/// One device's part in the elections at its table.
#[derive(Default)]
pub struct Voter {
    /// The latest ballot of each other device, and when it came.
    heard: Vec<(Ballot, Millis)>,
    own: Option<Ballot>,
    could_win_since: Option<Millis>,
    /// When this device started the election in which it is a candidate.
    stood_at: Option<Millis>,
    voted_at: Option<Millis>,
    send_at: [Millis; RELAYS],
}

impl Voter {
    /// Takes in a ballot, if it comes from someone in the `room` or with a share of the deal.
    pub fn receive(&mut self, ballot: Ballot, room: &RoomInfo, record: &DealRecord, now: Millis) {
        let is_known =
            room.may_host(ballot.voter) || holders(record).any(|holder| holder == ballot.voter);
        let is_plausible = ballot.election.saturating_sub(record.promised) <= ELECTION_JUMP;
        if is_known && is_plausible && !room.barred.contains(&ballot.voter) {
            self.heard.retain(|(earlier, _)| earlier.voter != ballot.voter);
            self.heard.push((ballot, now));
        }
    }

    /// Whether another device has a later copy than this one.
    pub fn is_behind(&self, record: &DealRecord) -> bool {
        self.ballots().any(|ballot| ballot.revision > record.revision)
    }

    /// Votes or stands, as is right by now. Returns the deal's key once this device has won the election
    /// `record.promised`. The caller has to store a changed `record` before it sends a ballot.
    pub fn update(
        &mut self,
        standing: Standing,
        record: &mut DealRecord,
        macs: &mut Authenticator,
        now: Millis,
    ) -> Option<Seed> {
        self.heard.retain(|&(_, heard_at)| now <= heard_at + BALLOT_LIFETIME);
        let is_called = |ballot: Ballot| match ballot.voter == standing.host {
            true => ballot.asks_to_open.is_some(),
            false => standing.has_lost_host && ballot.is_in_play,
        };
        let takes_part = standing.must_beat.is_some()
            || standing.has_lost_host && record.is_in_play
            || self.ballots().any(is_called);
        if !takes_part {
            (self.own, self.could_win_since, self.stood_at) = (None, None, None);
            return None;
        }
        let (voter, share_key) = (macs.public_key, self.vote(standing, record, macs, now));
        let could_win = self.could_win(standing, record, voter);
        self.could_win_since = could_win.then(|| self.could_win_since.unwrap_or(now));
        let is_candidate = self.should_stand(standing, record, voter, now);
        self.stand(is_candidate.then_some(voter), standing, record, now);
        let ballot = Ballot {
            voter,
            revision: record.revision,
            election: record.promised,
            choice: record.promised_to,
            has_lost_host: standing.has_lost_host,
            is_in_play: record.is_in_play,
            could_win,
            asks_to_open: record.copy.as_ref().filter(|_| is_candidate).map(|copy| copy.lock),
            share_key,
        };
        if self.own.replace(ballot) != Some(ballot) {
            self.send_at = [0; RELAYS];
        }
        self.count_votes(ballot, record, macs)
    }

    /// This device's ballot, if it is due at `relay`.
    pub fn due(
        &mut self,
        invite: &Invite,
        readers: impl FnOnce() -> Vec<Key>,
        macs: &mut Authenticator,
        relay: usize,
        now: Millis,
    ) -> Option<Publication> {
        let ballot = self.own.filter(|_| now >= self.send_at[relay])?;
        self.send_at[relay] = now + BALLOT_INTERVAL;
        Some(ballot.publish(invite, macs, &readers()))
    }

    fn ballots(&self) -> impl Iterator<Item = Ballot> {
        self.heard.iter().map(|&(ballot, _)| ballot)
    }

    /// Votes for the latest candidate who deserves it, and returns the masked key to this device's share.
    /// This is the only place where a device gives that up.
    fn vote(
        &mut self,
        standing: Standing,
        record: &mut DealRecord,
        macs: &mut Authenticator,
        now: Millis,
    ) -> Option<Seed> {
        let deserves_vote = |ballot: &Ballot| {
            let is_promised =
                (ballot.election, Some(ballot.voter)) == (record.promised, record.promised_to);
            ballot.asks_to_open.is_some()
                && (standing.has_lost_host || ballot.voter == standing.host)
                && ballot.revision >= record.revision
                && (ballot.election > record.promised || is_promised)
        };
        let candidate =
            self.ballots().filter(deserves_vote).max_by_key(|ballot| ballot.election)?;
        (record.promised, record.promised_to) = (candidate.election, Some(candidate.voter));
        (self.voted_at, self.stood_at) = (Some(now), None);
        let lock = candidate.asks_to_open?;
        Some(Ballot::mask(share_key(lock, macs), macs.public_key, lock, candidate.voter, macs))
    }

    fn could_win(&self, standing: Standing, record: &DealRecord, own: Key) -> bool {
        let would_vote = |holder: Key| {
            holder == own
                || self.ballots().any(|ballot| {
                    ballot.voter == holder
                        && ballot.has_lost_host
                        && ballot.revision <= record.revision
                })
        };
        standing.has_lost_host
            && standing.can_host
            && record.copy.as_ref().is_some_and(|copy| copy.is_majority(would_vote))
    }

    fn should_stand(&self, standing: Standing, record: &DealRecord, own: Key, now: Millis) -> bool {
        let is_better = |ballot: Ballot| match ballot.voter == standing.host {
            true => ballot.asks_to_open.is_some() && ballot.revision >= record.revision,
            false => {
                ballot.could_win && (ballot.revision, ballot.voter.0) > (record.revision, own.0)
            }
        };
        let is_best = self.could_win_since.is_some_and(|since| now >= since + WAIT_BEFORE_STANDING)
            && !self.ballots().any(is_better);
        (standing.must_beat.is_some() || is_best)
            && self.voted_at.is_none_or(|voted_at| now > voted_at + WAIT_AFTER_VOTING)
    }

    /// Starts a new election for this `candidate`, unless its own can still be won.
    fn stand(
        &mut self,
        candidate: Option<Key>,
        standing: Standing,
        record: &mut DealRecord,
        now: Millis,
    ) {
        let lost = self.ballots().filter(|ballot| ballot.choice != candidate);
        let latest_lost = lost.map(|ballot| ballot.election).chain(standing.must_beat).max();
        let is_beaten = |stood_at: Millis| {
            latest_lost >= Some(record.promised) && now >= stood_at + WAIT_BETWEEN_ELECTIONS
        };
        if candidate.is_none() {
            self.stood_at = None;
        } else if self.stood_at.is_none_or(is_beaten) {
            let latest = latest_lost.unwrap_or_default().max(record.promised);
            (record.promised, record.promised_to) = (latest.saturating_add(1), candidate);
            self.stood_at = Some(now);
        }
    }

    fn count_votes(
        &mut self,
        own: Ballot,
        record: &DealRecord,
        macs: &mut Authenticator,
    ) -> Option<Seed> {
        let (lock, copy) = own.asks_to_open.zip(record.copy.as_ref())?;
        let key = DealKey::recover(copy, |holder| {
            if holder == own.voter {
                return Some(share_key(lock, macs));
            }
            let is_vote = |ballot: &Ballot| {
                (ballot.voter, ballot.election, ballot.choice) == (holder, own.election, own.choice)
            };
            Some(Ballot::mask(self.ballots().find(is_vote)?.share_key?, holder, lock, holder, macs))
        })?;
        *self = Self::default();
        Some(key)
    }
}

/// Those who can verify this device's ballot: everyone in the `room`, and everyone with a share.
pub fn readers(room: &RoomInfo, record: &DealRecord) -> Vec<Key> {
    let others = holders(record).filter(|&holder| room.keys().all(|key| key != holder));
    room.keys().chain(others).collect()
}

fn holders(record: &DealRecord) -> impl Iterator<Item = Key> {
    record.copy.iter().flat_map(|copy| copy.holders())
}
