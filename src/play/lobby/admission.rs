//! Decides whether a guest who asks to join is let in, refused, or left for the host to decide.

use super::message::Refusal;
use crate::engine::{LineupError, name};
use crate::save::online::{Key, Room, Who};

/// A newcomer who is waiting for the host to let them in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applicant {
    pub key: Key,
    pub name: String,
    /// The guest who already has that name. It may be the same person, who has a new key in another browser.
    pub namesake: Option<Key>,
}

/// The outcome of a request to join.
pub(super) enum Verdict {
    Admitted,
    AskHost(Applicant),
    Refused(Refusal),
}

impl Applicant {
    pub(super) fn refusal_meanwhile(&self) -> Refusal {
        if self.namesake.is_some() { Refusal::SeatTaken } else { Refusal::AwaitsHost }
    }

    /// Gives the applicant the seat and hand of their namesake, or else a place of their own.
    pub(super) fn let_in(&self, room: &mut Room) -> Result<(), Refusal> {
        match self.namesake.filter(|&old| room.name_of(Who::Guest(old)).is_some()) {
            Some(old) => room.change_key(old, self.key),
            None => room.add(&self.name, Who::Guest(self.key)).map_err(refusal)?,
        }
        Ok(())
    }
}

/// Adds `guest` to the room, unless there is a reason not to, or the host has to be asked.
pub(super) fn apply(room: &mut Room, guest: Key, name: Option<String>) -> Verdict {
    let host = room.name_of(Who::Host).unwrap_or_default().to_owned();
    let name = match name {
        _ if room.barred.contains(&guest) => return Verdict::Refused(Refusal::Removed),
        _ if room.name_of(Who::Guest(guest)).is_some() => return Verdict::Admitted,
        _ if room.is_full() => return Verdict::Refused(Refusal::Full),
        None => return Verdict::Refused(Refusal::NeedsName(room.game.clone(), host)),
        Some(name) => name::tidy(&name),
    };
    let namesake = room.everyone().find(|member| name::key(&member.name) == name::key(&name));
    let applicant =
        Applicant { key: guest, namesake: namesake.and_then(|member| member.key()), name };
    match room.name_error(&applicant.name, None) {
        Some(LineupError::SameName(_)) if applicant.namesake.is_some() => {
            Verdict::AskHost(applicant)
        }
        Some(error) => Verdict::Refused(refusal(error)),
        // Whoever was removed can come back with a new key, from another browser.
        None if !room.barred.is_empty() => Verdict::AskHost(applicant),
        None => applicant.let_in(room).map_or_else(Verdict::Refused, |()| Verdict::Admitted),
    }
}

fn refusal(error: LineupError) -> Refusal {
    match error {
        LineupError::SameName(_) => Refusal::NameTaken,
        LineupError::BadName(_) => Refusal::BadName,
        LineupError::Size => Refusal::Full,
    }
}
