//! Settles which of two hosts keeps a table. Hosts publish announcements. When two hear each other, the
//! lower in rank steps down, and guests follow.

use super::replicator::{DEFENCE_TIME, Replicator};
use crate::online::limits::RELAYS;
use crate::online::{Authenticator, HostAnnouncement, Invite, Publication};
use crate::play::{Lobby, Millis};
use crate::save::online::{Key, Member, Room, RoomInfo};

const ANNOUNCEMENT_INTERVAL: Millis = 3000;
/// How far an unverified announcement may raise the term, so that a forger cannot make it overflow.
const LONGEST_TERM_JUMP: u32 = 100;
/// How many removed guests can still verify a new host, which then tells them that they were removed.
const BARRED_READERS: usize = 8;

/// A device that has announced itself as the table's host.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub announcement: HostAnnouncement,
    /// The announcement is authentic, and comes from someone who is known to be allowed to host.
    pub is_verified: bool,
}

impl Candidate {
    /// Reads an announcement, for a device that knows this `room`.
    pub fn read(
        packet: &[u8],
        invite: &Invite,
        macs: &mut Authenticator,
        room: Option<&RoomInfo>,
    ) -> Option<Self> {
        let (announcement, is_authentic) = HostAnnouncement::read(packet, invite, macs)?;
        let may_host = room.is_some_and(|room| room.may_host(announcement.host));
        Some(Self { announcement, is_verified: is_authentic && may_host })
    }

    /// Whether this is another host than that of `room`, and has a better right to the table.
    pub fn outranks(self, room: &RoomInfo) -> bool {
        let is_eligible = |host: Key| host != room.host && !room.barred.contains(&host);
        is_eligible(self.announcement.host)
            && self.announcement.outranks(room.election, room.term, room.host)
    }

    /// Whether a guest who has heard this candidate should ignore the `other`.
    pub fn beats(self, other: Self) -> bool {
        let HostAnnouncement { host, election, term, .. } = other.announcement;
        self.is_verified && (!other.is_verified || self.announcement.outranks(election, term, host))
    }
}

/// What a host knows of its rivals, and tells them.
pub struct Rivalry {
    /// The rival that this host has to step down for, and from when. Until then it may win an election.
    winner: Option<(HostAnnouncement, Millis)>,
    pub(super) macs: Authenticator,
    invite: Invite,
    /// A higher rival whom this host has never met, and so may be an impostor, with when it was heard.
    unverified: Option<(HostAnnouncement, Millis)>,
    /// There has been an announcement, so the link alone no longer leads every guest to this host.
    is_contested: bool,
    announce_at: [Millis; RELAYS],
}

impl Rivalry {
    pub(super) fn new(invite: Invite, private_key: Key) -> Self {
        let (winner, unverified, is_contested, announce_at) = Default::default();
        let macs = Authenticator::new(private_key);
        Self { winner, macs, invite, unverified, is_contested, announce_at }
    }

    pub(super) fn receive(
        &mut self,
        packet: &[u8],
        lobby: &mut Lobby,
        replicator: &mut Replicator,
        now: Millis,
    ) {
        let own = lobby.room.info(self.invite.host);
        let candidate = Candidate::read(packet, &self.invite, &mut self.macs, Some(&own));
        self.is_contested |= candidate.is_some();
        let Some(candidate) = candidate.filter(|rival| rival.outranks(&own)) else { return };
        let Candidate { announcement: rival, is_verified } = candidate;
        let was_asked = is_verified && lobby.next_host == Some(rival.host);
        let has_majority = has_majority(lobby, Some(rival.host));
        let is_in_play = has_majority || replicator.is_playing_with_others(lobby, rival.host);
        if rival.election > own.election && is_verified {
            // Anyone can claim to have been elected, so a host that still has its players asks them.
            let is_defended = has_majority && !was_asked && replicator.record.is_in_play;
            replicator.challenge(rival.election, now);
            let from = self.winner.map_or(now + DEFENCE_TIME, |(_, from)| from);
            self.winner = Some((rival, if is_defended { from } else { now }));
        } else if is_in_play && !rival.has_majority && !was_asked {
            // One guest who could not reach this table must not cost the others their deal.
            let is_plausible = is_verified || rival.term.abs_diff(own.term) < LONGEST_TERM_JUMP;
            if is_plausible && rival.election == own.election {
                (lobby.room.term, self.announce_at) = (rival.term.saturating_add(1), [0; RELAYS]);
            }
        } else if is_verified {
            self.winner = Some((rival, now));
        } else if !is_in_play {
            self.unverified = Some((rival, now));
        }
    }

    /// The rival that this host has to step down for now.
    pub(super) fn winner(&mut self, room: &Room, now: Millis) -> Option<HostAnnouncement> {
        self.winner.take_if(|(rival, _)| room.election > rival.election);
        self.winner.filter(|&(_, from)| now >= from).map(|(rival, _)| rival)
    }

    /// A rival that only the player can choose to follow. A real host keeps repeating its announcement.
    pub fn unverified(&self, now: Millis) -> Option<HostAnnouncement> {
        let (rival, heard_at) = self.unverified?;
        (now <= heard_at + 5 * ANNOUNCEMENT_INTERVAL).then_some(rival)
    }

    /// This host's announcement, if one is due at `relay`.
    pub(super) fn due(&mut self, lobby: &Lobby, relay: usize, now: Millis) -> Option<Publication> {
        let Room { secret, election, is_reopened, .. } = lobby.room;
        let is_needed = secret.is_some() || election > 0 || is_reopened || self.is_contested;
        let is_due = is_needed && now >= self.announce_at[relay];
        self.announce_at[relay] = is_due.then_some(now + ANNOUNCEMENT_INTERVAL)?;
        Some(self.announce(&lobby.room, has_majority(lobby, None), false))
    }

    /// The packet that tells the guests, now or when they come back, that the table is closed.
    pub(super) fn closing_packet(&mut self, room: &Room) -> Publication {
        match room.secret {
            Some(_) => self.announce(room, false, true),
            None => self.invite.closing_packet(room.key),
        }
    }

    fn announce(&mut self, room: &Room, has_majority: bool, is_closed: bool) -> Publication {
        let barred = room.barred.iter().copied().take(BARRED_READERS);
        let readers: Vec<Key> = room.guests().chain(barred).collect();
        let (host, election, term) = (self.invite.host, room.election, room.term);
        let announcement = HostAnnouncement { host, election, term, has_majority, is_closed };
        announcement.publish(&self.invite, &mut self.macs, &readers)
    }
}

/// Whether the host and the players connected to it, not counting a `rival`, are most of the people.
fn has_majority(Lobby { room, presence, .. }: &Lobby, rival: Option<Key>) -> bool {
    let guests = || room.members.iter().filter_map(Member::key);
    let here = guests().filter(|&key| Some(key) != rival && presence.is_connected(key)).count();
    presence.is_reliable() && here > 0 && 2 * (here + 1) > guests().count() + 1
}
