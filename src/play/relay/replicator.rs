//! Gives the players a sealed copy of each change that the host makes, and lets the table show the change
//! only when no election could lose it any more.

use super::opened_deal::OpenedDeal;
use super::voter::{Standing, Voter};
use crate::engine::Seed;
use crate::online::limits::{ELECT_AFTER, ELECTION_JUMP};
use crate::online::{Authenticator, DealKey, Outgoing};
use crate::play::{CannotHost, Context, DealRequest, DealUpdate, Hold, HostedTable, Interruption};
use crate::play::{Lobby, Millis};
use crate::save::online::{DealRecord, Key, Revision, SealedDeal};

/// How long a host tries to win an election, before it gives way to a player with a later copy.
pub const DEFENCE_TIME: Millis = 5000;
/// A guest who has owed an answer for this long gets no more copies, so that none pile up for it.
const LAG_TIME: Millis = 1500;
/// An answer can be dropped for being over the guest's rate, so after this long a copy is sent again.
const ANSWER_TIME: Millis = 4000;
/// How long the table stands still for a guest who has been asked to host it.
const HANDOVER_TIME: Millis = 15_000;

/// The host's side of the sealed copies.
pub struct Replicator {
    pub record: DealRecord,
    pub voter: Voter,
    /// The host has no key to the deal in play, as after a reload. It then answers no guest.
    pub is_locked: bool,
    /// The host's public key.
    own: Key,
    /// The key of the latest copy, with the id of its match.
    key: Option<(DealKey, Option<u32>)>,
    /// The election that the host has to beat before it goes on, and since when.
    challenge: Option<(u32, Millis)>,
    /// When the guest who is to be the next host was told so.
    appointed_at: Option<Millis>,
    guests: Vec<GuestCopy>,
    needs_sealing: bool,
    needs_storing: bool,
}

/// What one guest has been sent on its current channel, and what it has answered.
struct GuestCopy {
    guest: Key,
    sent: Option<Revision>,
    /// Since when the guest has owed an answer.
    unanswered_since: Option<Millis>,
    stored: Option<Revision>,
    knows_of_waiting: bool,
}

impl Replicator {
    /// The table is locked if `record` has a deal in play that the `table`'s own save lacks.
    pub fn new(record: DealRecord, table: &dyn HostedTable, own: Key) -> Self {
        let is_locked = record.is_in_play && record.copy.is_some() && !is_in_play(table);
        Self {
            record,
            voter: Voter::default(),
            is_locked,
            own,
            key: None,
            challenge: None,
            appointed_at: None,
            guests: Vec::new(),
            needs_sealing: !is_locked && table.current_deal().is_some(),
            needs_storing: false,
        }
    }

    /// Carries on with a deal that has been opened.
    pub fn unlock(
        &mut self,
        opened: OpenedDeal,
        table: &mut dyn HostedTable,
        context: &mut Context,
    ) {
        table.lobby_mut().room.dealt = opened.seating.dealt;
        match table.resume(Some(&opened.save), context.saves) {
            true => (self.is_locked, self.key) = (false, None),
            false => self.give_up_deal(table, context),
        }
    }

    fn give_up_deal(&mut self, table: &mut dyn HostedTable, context: &mut Context) {
        table.resume(None, context.saves);
        table.lobby_mut().interruption = Some(Interruption::DealLost);
        self.record.clear();
        (self.is_locked, self.key, self.challenge, self.needs_storing) = (false, None, None, true);
    }

    /// Makes the host win an election after this one, before it goes on with a deal.
    pub fn challenge(&mut self, election: u32, now: Millis) {
        if self.record.is_in_play && election.saturating_sub(self.record.promised) <= ELECTION_JUMP
        {
            let (earlier, since) = self.challenge.unwrap_or((election, now));
            self.challenge = Some((earlier.max(election), since));
        }
    }

    /// Call when a guest has opened a new channel.
    pub fn forget_guest(&mut self, guest: Key) {
        self.guests.retain(|copy| copy.guest != guest);
    }

    pub fn receive(&mut self, guest: Key, request: DealRequest, now: Millis) {
        let Some(copy) = self.guests.iter_mut().find(|copy| copy.guest == guest) else {
            return;
        };
        match request {
            DealRequest::Stored(revision) if Some(revision) <= copy.sent => {
                copy.stored = Some(revision);
                copy.unanswered_since = (copy.stored != copy.sent).then_some(now);
            }
            DealRequest::Promised(election) if self.record.revision.election < election => {
                copy.unanswered_since = None;
                self.challenge(election, now);
            }
            _ => {}
        }
    }

    /// Runs the election that a locked or challenged host has to win.
    pub fn hold_election(
        &mut self,
        table: &mut dyn HostedTable,
        macs: &mut Authenticator,
        context: &mut Context,
    ) {
        let now = context.now;
        if self.is_locked {
            self.challenge(table.lobby().room.election, now);
        }
        self.challenge.take_if(|_| !self.record.is_in_play);
        let has_tried_for =
            |time: Millis| self.challenge.is_some_and(|(_, since)| now > since + time);
        let gives_way = has_tried_for(DEFENCE_TIME) && self.voter.is_behind(&self.record);
        self.is_locked |= gives_way;
        let standing = Standing {
            host: self.own,
            has_lost_host: gives_way || self.is_locked && has_tried_for(ELECT_AFTER),
            can_host: false,
            must_beat: self.challenge.filter(|_| !gives_way).map(|(election, _)| election),
        };
        let promised = self.record.promised;
        let key = self.voter.update(standing, &mut self.record, macs, now);
        self.needs_storing |= self.record.promised != promised;
        if let Some(key) = key {
            self.take_office(key, table, context);
        }
    }

    fn take_office(&mut self, key: Seed, table: &mut dyn HostedTable, context: &mut Context) {
        table.lobby_mut().room.election = self.record.promised;
        (self.challenge, self.needs_sealing) = (None, true);
        if self.is_locked {
            table.lobby_mut().presence.restart_timers(context.now);
            match self.record.copy.as_ref().and_then(|copy| OpenedDeal::open(copy, key, self.own)) {
                Some(opened) => self.unlock(opened, table, context),
                None => self.give_up_deal(table, context),
            }
        }
    }

    /// The latest copy, if the table may not go on without the players who hold it.
    fn copy_in_play(&self) -> Option<&SealedDeal> {
        self.record.copy.as_ref().filter(|_| self.record.is_in_play)
    }

    /// Whether the table stands still, because too few of the players are connected or have voted.
    pub fn is_waiting(&self, lobby: &Lobby) -> bool {
        let is_here = |holder: Key| holder == self.own || lobby.presence.is_connected(holder);
        self.is_locked
            || self.challenge.is_some()
            || self.copy_in_play().is_some_and(|copy| !copy.is_in_every_majority(is_here))
    }

    /// Whether a deal is going on, with other players' devices keeping its copies.
    pub fn is_playing_with_others(&self, lobby: &Lobby, rival: Key) -> bool {
        let is_other = |holder: Key| holder != rival && lobby.presence.is_connected(holder);
        self.copy_in_play().is_some_and(|copy| {
            copy.holders().any(is_other)
                && copy.is_in_every_majority(|holder| holder == self.own || is_other(holder))
        })
    }

    fn missing_holders(&self, lobby: &Lobby) -> Vec<Key> {
        let holders = self.copy_in_play().into_iter().flat_map(SealedDeal::holders);
        holders
            .filter(|&holder| holder != self.own && !lobby.presence.is_connected(holder))
            .collect()
    }

    /// Whether the players that the table is waiting for have all been away for a minute.
    pub fn may_carry_on(&self, lobby: &Lobby) -> bool {
        let is_gone =
            |&holder: &Key| lobby.presence.is_gone(holder) || lobby.room.has_given_up_seat(holder);
        let missing = self.missing_holders(lobby);
        self.is_waiting(lobby) && !missing.is_empty() && missing.iter().all(is_gone)
    }

    /// Stops waiting. Bots play for those who are away or, if the deal is locked, it is given up.
    pub fn carry_on(&mut self, table: &mut dyn HostedTable, context: &mut Context) {
        let missing = self.missing_holders(table.lobby());
        let room = &mut table.lobby_mut().room;
        room.term = room.term.saturating_add(1);
        match &mut room.dealt {
            Some(dealt) if !self.is_locked => dealt.excused.extend(missing),
            _ => self.give_up_deal(table, context),
        }
        (self.challenge, self.needs_sealing) = (None, true);
    }

    fn is_safe_to_show(&self) -> bool {
        let has_latest = |holder: Key| {
            let is_kept = |copy: &GuestCopy| {
                (copy.guest, copy.stored) == (holder, Some(self.record.revision))
            };
            holder == self.own || self.guests.iter().any(is_kept)
        };
        !self.is_locked
            && !self.needs_sealing
            && self.challenge.is_none()
            && self.copy_in_play().is_none_or(|copy| copy.is_in_every_majority(has_latest))
    }

    /// What the server has to refrain from for now.
    pub fn hold(&self, lobby: &Lobby) -> Hold {
        match self.is_locked || lobby.next_host.is_some() {
            true => Hold::Everything,
            false if self.is_waiting(lobby) => Hold::Play,
            false if !self.is_safe_to_show() => Hold::Moves,
            false => Hold::Nothing,
        }
    }

    /// Makes a new copy if the save or its holders have changed.
    pub fn seal_changes(&mut self, table: &mut dyn HostedTable, context: &mut Context) {
        self.needs_sealing |= table.take_changed();
        let holders = table.lobby().room.holders(self.own);
        let has_new_holders = match &self.key {
            Some((key, _)) => !key.is_split_among(&holders),
            None => holders.len() > 1,
        };
        if !self.is_locked && (self.needs_sealing || has_new_holders && is_in_play(table)) {
            (self.needs_sealing, self.needs_storing) = (false, true);
            table.mark_unwritten();
            self.seal(table, &holders, context);
        }
    }

    /// Has the table save and show what it has kept back, if that is safe.
    pub fn release(&mut self, table: &mut dyn HostedTable, context: &mut Context) {
        self.needs_sealing |= table.take_changed();
        let is_sealed = is_in_play(table) && self.record.copy.is_some();
        if self.is_safe_to_show() && table.release(is_sealed, context) {
            self.record.screen = if is_sealed { table.public_screen() } else { Vec::new() };
            (self.record.is_in_play, self.needs_storing) = (is_sealed, true);
        }
    }

    fn seal(&mut self, table: &dyn HostedTable, holders: &[Key], context: &mut Context) {
        let (deal, is_in_play) = table.current_deal().unzip();
        // With one person, the game is saved like a local one.
        if holders.len() < 2 || deal.is_none() && self.record.copy.is_none() {
            self.key = None;
            return self.record.clear();
        }
        self.key.take_if(|(key, id)| *id != deal || !key.is_split_among(holders));
        let (key, _) =
            self.key.get_or_insert_with(|| (DealKey::split(holders, context.chance), deal));
        let (room, number) = (&table.lobby().room, self.record.revision.number.wrapping_add(1));
        let revision = Revision { election: room.election, term: room.term, number };
        let is_in_play = is_in_play == Some(true);
        self.record.revision = revision;
        self.record.copy = key.seal(&OpenedDeal::text(table, self.own), revision, is_in_play);
        // The last move of a match has to be made safe like any other.
        self.record.is_in_play = is_in_play || self.record.is_in_play && deal.is_some();
    }

    /// Writes the record, if it has changed. Call it before anything is sent.
    pub fn store(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.needs_storing) {
            self.record.store(DealRecord::HOST_KEY, context.saves);
        }
    }

    /// Sends each player the latest copy.
    pub fn send_copies(&mut self, lobby: &Lobby, outgoing: &mut Vec<Outgoing>, now: Millis) {
        self.guests.retain(|copy| lobby.room.guests().any(|guest| guest == copy.guest));
        for guest in lobby.presence.connected() {
            if self.guests.iter().all(|copy| copy.guest != guest) {
                self.guests.push(GuestCopy {
                    guest,
                    sent: None,
                    unanswered_since: None,
                    stored: None,
                    knows_of_waiting: false,
                });
            }
        }
        let is_waiting = self.is_waiting(lobby);
        let latest = self.record.copy.as_ref().filter(|_| self.key.is_some());
        let (mut need_whole, mut need_changes) = (Vec::new(), Vec::new());
        for copy in self.guests.iter_mut().filter(|copy| lobby.presence.is_connected(copy.guest)) {
            if std::mem::replace(&mut copy.knows_of_waiting, is_waiting) != is_waiting {
                outgoing.push(Outgoing::Private(
                    copy.guest,
                    DealUpdate::Waiting(is_waiting).into_text(),
                ));
            }
            if copy.unanswered_since.take_if(|since| now > *since + ANSWER_TIME).is_some() {
                copy.sent = None;
            }
            let Some(latest) = latest.filter(|latest| copy.sent != Some(latest.revision)) else {
                continue;
            };
            let is_holder = latest.holders().any(|holder| holder == copy.guest);
            let is_lagging = copy.unanswered_since.is_some_and(|since| now > since + LAG_TIME);
            if lobby.next_host == Some(copy.guest) || is_holder && !is_lagging {
                let has_base = copy.sent.replace(latest.revision) >= Some(latest.base);
                copy.unanswered_since.get_or_insert(now);
                if has_base { &mut need_changes } else { &mut need_whole }.push((copy.guest, None));
            }
        }
        if let Some(copy) = latest.filter(|_| !need_whole.is_empty()) {
            outgoing
                .push(Outgoing::Shared(DealUpdate::Sealed(copy.clone()).into_text(), need_whole));
        }
        if let Some(changes) =
            latest.filter(|_| !need_changes.is_empty()).and_then(SealedDeal::changes)
        {
            outgoing.push(Outgoing::Shared(DealUpdate::Changed(changes).into_text(), need_changes));
        }
    }

    /// Gives the key to the guest who has been asked to host. If that guest does not take over, the deal
    /// gets a new key. If it does not even answer, it may be hosting unheard, so there is an election.
    pub fn hand_over(&mut self, lobby: &mut Lobby, outgoing: &mut Vec<Outgoing>, now: Millis) {
        match (lobby.next_host, self.appointed_at) {
            (Some(guest), None) if self.is_waiting(lobby) => {
                lobby.end_handover(guest, CannotHost::Failed)
            }
            (Some(guest), None) if self.is_safe_to_show() => {
                let key = self.key.as_ref().map(|(key, _)| key.secret);
                outgoing.push(Outgoing::Private(guest, DealUpdate::Appointed(key).into_text()));
                self.appointed_at = Some(now);
            }
            (Some(guest), Some(then)) if now > then + HANDOVER_TIME => {
                lobby.end_handover(guest, CannotHost::Failed);
                self.challenge(lobby.room.election, now);
            }
            (None, Some(_)) => {
                self.needs_sealing |= self.key.take().is_some();
                self.appointed_at = None;
            }
            _ => {}
        }
    }
}

fn is_in_play(table: &dyn HostedTable) -> bool {
    table.current_deal().is_some_and(|(_, is_in_play)| is_in_play)
}
