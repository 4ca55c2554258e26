//! A host among rivals. Of two that hear each other, one gives way.

use super::claim::{Claim, Seals};
use super::invite::{Invite, Post, closing_word, kind};
use super::limits::RELAYS;
use crate::save::online::{Key, Room};

/// Milliseconds between claims.
const CLAIM_EVERY: u64 = 3000;
/// How far a claim that cannot be checked may raise the term, which must never run out.
const LONGEST_LEAP: u32 = 100;
/// How many of those who were removed are still shown the way to the host, who then tells them.
const BARRED_TOLD: usize = 8;

pub struct Succession {
    pub seals: Seals,
    /// The guest who has been asked to host.
    pub heir: Option<Key>,
    /// The host that this one has to give way to.
    pub successor: Option<Claim>,
    /// A claim that cannot be checked: by someone who came later, or by an impostor.
    /// With when it was heard.
    hearsay: Option<(Claim, u64)>,
    /// There has been a claim to the table, so the link alone no longer leads everyone here.
    is_contested: bool,
    claim_at: [u64; RELAYS],
}

impl Succession {
    pub fn new(key: Key) -> Self {
        let (heir, successor, hearsay, is_contested, claim_at) = Default::default();
        Self { seals: Seals::new(key), heir, successor, hearsay, is_contested, claim_at }
    }

    /// `has_majority` says whether most people are with this host, that key apart.
    pub fn hear(
        &mut self,
        packet: &[u8],
        invite: &Invite,
        room: &mut Room,
        has_majority: impl FnOnce(Key) -> bool,
        now: u64,
    ) {
        let Some((rival, is_sealed)) = Claim::read(packet, invite, &mut self.seals) else { return };
        self.is_contested = true;
        let is_own = rival.host == invite.host;
        if is_own || !rival.outranks(room.term, invite.host) || room.barred.contains(&rival.host) {
            return;
        }
        let is_in_play = has_majority(rival.host);
        let is_believed = is_sealed && room.charter(invite.host).may_host(rival.host);
        let is_appointed = is_believed && self.heir == Some(rival.host);
        if is_in_play && !rival.has_majority && !is_appointed {
            // One guest who could not reach a table in play does not cost the others their deal.
            if is_believed || rival.term - room.term < LONGEST_LEAP {
                (room.term, self.claim_at) = (rival.term.saturating_add(1), Default::default());
            }
        } else if is_believed {
            self.successor = Some(rival);
        } else if !is_in_play {
            self.hearsay = Some((rival, now));
        }
    }

    /// A true host keeps repeating its claim.
    pub fn forget_hearsay(&mut self, now: u64) {
        self.hearsay.take_if(|it| now > it.1 + 5 * CLAIM_EVERY);
    }

    pub fn hearsay(&self) -> Option<Claim> {
        self.hearsay.map(|it| it.0)
    }

    /// Whether a claim is to go to `relay` now.
    pub fn takes_turn(&mut self, room: &Room, relay: usize, now: u64) -> bool {
        let is_due = (room.secret.is_some() || self.is_contested) && now >= self.claim_at[relay];
        if is_due {
            self.claim_at[relay] = now + CLAIM_EVERY;
        }
        is_due
    }

    pub fn claim(&mut self, invite: &Invite, room: &Room, has_majority: bool) -> Post {
        let claim = Claim { host: invite.host, term: room.term, has_majority, is_closed: false };
        claim.post(invite, &mut self.seals, &readers(room))
    }

    pub fn closing(&mut self, invite: &Invite, room: &Room) -> Post {
        if room.secret.is_none() {
            let packet = [&[kind::CLOSED], &closing_word(room.key)[..]].concat();
            return Post { topic: invite.common_topic(), packet, is_kept: true };
        }
        let claim =
            Claim { host: invite.host, term: room.term, has_majority: false, is_closed: true };
        claim.post(invite, &mut self.seals, &readers(room))
    }
}

fn readers(room: &Room) -> Vec<Key> {
    room.guests().chain(room.barred.iter().copied().take(BARRED_TOLD)).collect()
}
