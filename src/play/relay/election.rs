//! Settles who hosts a table, after a handover or when a guest has carried on without its host. Hosts
//! publish announcements. When two hear each other, the lower in rank steps down, and guests follow.

use crate::online::limits::RELAYS;
use crate::online::{Authenticator, HostAnnouncement, Invite, Publication};
use crate::play::event::Millis;
use crate::play::lobby::Lobby;
use crate::save::online::{Key, Member, Room, RoomInfo};

const ANNOUNCEMENT_INTERVAL: Millis = 3000;
/// How far an unverified announcement may raise the term, so that a forger cannot make it overflow.
const LONGEST_TERM_JUMP: u32 = 100;
/// How many removed guests can still verify a new host, which then tells them that they were removed.
const BARRED_READERS: usize = 8;

/// A host's part in the election.
#[derive(Default)]
pub struct HostElection {
    /// The rival that this host has to step down for.
    pub winner: Option<HostAnnouncement>,
    /// A higher rival whom this host has never met, and so may be an impostor, with when it was heard.
    unverified: Option<(HostAnnouncement, Millis)>,
    /// There has been an announcement, so the link alone no longer leads every guest to this host.
    is_contested: bool,
    announce_at: [Millis; RELAYS],
}

impl HostElection {
    /// Weighs an announcement, which `is_authentic` if it has a valid MAC for this device.
    pub fn receive(
        &mut self,
        rival: HostAnnouncement,
        is_authentic: bool,
        own_key: Key,
        lobby: &mut Lobby,
        now: Millis,
    ) {
        let (is_in_play, room) = (has_majority(lobby, Some(rival.host)), &mut lobby.room);
        self.is_contested = true;
        if rival.host == own_key
            || !rival.outranks(room.term, own_key)
            || room.barred.contains(&rival.host)
        {
            return;
        }
        let is_verified = is_authentic && room.info(own_key).may_host(rival.host);
        let was_asked = is_verified && lobby.next_host == Some(rival.host);
        if is_in_play && !rival.has_majority && !was_asked {
            // One guest who could not reach this table must not cost the others their deal.
            if is_verified || rival.term - room.term < LONGEST_TERM_JUMP {
                (room.term, self.announce_at) = (rival.term.saturating_add(1), Default::default());
            }
        } else if is_verified {
            self.winner = Some(rival);
        } else if !is_in_play {
            self.unverified = Some((rival, now));
        }
    }

    /// A rival that only the player can choose to follow. A real host keeps repeating its announcement.
    pub fn unverified(&self, now: Millis) -> Option<HostAnnouncement> {
        self.unverified
            .filter(|&(_, heard_at)| now <= heard_at + 5 * ANNOUNCEMENT_INTERVAL)
            .map(|(rival, _)| rival)
    }

    /// This host's announcement, if one is due at `relay`.
    pub fn due(
        &mut self,
        own_key: Key,
        lobby: &Lobby,
        relay: usize,
        now: Millis,
    ) -> Option<HostAnnouncement> {
        let is_due =
            (lobby.room.secret.is_some() || self.is_contested) && now >= self.announce_at[relay];
        self.announce_at[relay] = is_due.then_some(now + ANNOUNCEMENT_INTERVAL)?;
        let has_majority = has_majority(lobby, None);
        Some(HostAnnouncement {
            host: own_key,
            term: lobby.room.term,
            has_majority,
            is_closed: false,
        })
    }
}

/// The packet that tells the guests, now or when they come back, that the table is closed.
pub fn closing_packet(invite: &Invite, room: &Room, macs: &mut Authenticator) -> Publication {
    let closed = HostAnnouncement {
        host: invite.host,
        term: room.term,
        has_majority: false,
        is_closed: true,
    };
    match room.secret {
        Some(_) => closed.publish(invite, macs, &readers(room)),
        None => invite.closing_packet(room.key),
    }
}

/// The guests who must be able to verify the host's announcements.
pub fn readers(room: &Room) -> Vec<Key> {
    room.guests().chain(room.barred.iter().copied().take(BARRED_READERS)).collect()
}

/// Whether the host and the players connected to it, not counting a `rival`, are most of the people.
fn has_majority(Lobby { room, presence, .. }: &Lobby, rival: Option<Key>) -> bool {
    let guests = || room.members.iter().filter_map(Member::key);
    let here =
        guests().filter(|&guest| Some(guest) != rival && presence.is_connected(guest)).count();
    presence.is_reliable() && here > 0 && 2 * (here + 1) > guests().count() + 1
}

/// Another device that has announced itself to a guest as the table's host.
#[derive(Clone, Copy)]
pub struct Rival {
    pub announcement: HostAnnouncement,
    /// The announcement is authentic, and comes from someone whom the guest knows may host.
    pub is_verified: bool,
}

impl Rival {
    /// Whether a guest who knows this `room`, and has already heard the `best` rival, should prefer this one.
    pub fn beats(self, room: Option<&RoomInfo>, best: Option<Self>) -> bool {
        let HostAnnouncement { host, term, is_closed, .. } = self.announcement;
        let is_news = |room: &RoomInfo| match host == room.host {
            true => is_closed,
            false => {
                self.announcement.outranks(room.term, room.host) && !room.barred.contains(&host)
            }
        };
        let is_better = |best: Self| {
            best.is_verified && (!self.is_verified || best.announcement.outranks(term, host))
        };
        room.is_none_or(is_news) && !best.is_some_and(is_better)
    }
}
