//! Newcomers whom the host has to let in by hand.

use crate::engine::{LineupError, name};
use crate::save::online::{Key, Room, Who};

use super::message::Refusal;

/// Someone who is waiting for the host's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applicant {
    pub key: Key,
    pub name: String,
    /// The guest who has that name. The same person has a new key in another browser.
    pub namesake: Option<Key>,
}

/// What becomes of a guest who asks for a seat.
pub(super) enum Entry {
    Admitted,
    Waits(Applicant),
    Refused(Refusal),
}

impl Applicant {
    /// What they are told meanwhile.
    pub(super) fn refusal(&self) -> Refusal {
        if self.namesake.is_some() { Refusal::SeatTaken } else { Refusal::AwaitsHost }
    }

    /// Gives them their namesake's seat and hand, or else a place of their own.
    pub(super) fn let_in(&self, room: &mut Room) -> Result<(), Refusal> {
        match self.namesake.filter(|&old| room.name_of(Who::Guest(old)).is_some()) {
            Some(old) => room.change_key(old, self.key),
            None => room.add(&self.name, Who::Guest(self.key)).map_err(refusal)?,
        }
        Ok(())
    }
}

/// Lets `guest` into the room, unless there is a reason not to or the host has to say.
pub(super) fn enter(room: &mut Room, guest: Key, name: Option<String>) -> Entry {
    let host = room.name_of(Who::Host).unwrap_or_default().to_owned();
    let name = match name {
        _ if room.barred.contains(&guest) => return Entry::Refused(Refusal::Removed),
        _ if room.name_of(Who::Guest(guest)).is_some() => return Entry::Admitted,
        _ if room.is_full() => return Entry::Refused(Refusal::Full),
        None => return Entry::Refused(Refusal::NeedsName(room.game.clone(), host)),
        Some(name) => name::tidy(&name),
    };
    let namesake = room.everyone().find(|member| name::key(&member.name) == name::key(&name));
    let applicant =
        Applicant { key: guest, namesake: namesake.and_then(|member| member.key()), name };
    match room.objection(&applicant.name, None) {
        Some(LineupError::SameName(_)) if applicant.namesake.is_some() => Entry::Waits(applicant),
        Some(fault) => Entry::Refused(refusal(fault)),
        // Whoever was removed can come back with a new key, from another browser.
        None if !room.barred.is_empty() => Entry::Waits(applicant),
        None => applicant.let_in(room).map_or_else(Entry::Refused, |()| Entry::Admitted),
    }
}

fn refusal(fault: LineupError) -> Refusal {
    match fault {
        LineupError::SameName(_) => Refusal::NameTaken,
        LineupError::BadName(_) => Refusal::BadName,
        LineupError::Size => Refusal::Full,
    }
}
