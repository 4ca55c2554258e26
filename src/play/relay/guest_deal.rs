//! A guest's share in the table's deal: it keeps the sealed copies, helps to shuffle, and votes.

use super::opened_deal::OpenedDeal;
use super::shuffle::Contribution;
use super::voter::{Standing, Voter};
use crate::online::Authenticator;
use crate::play::{Context, DealRequest, DealUpdate, RemoteClient};
use crate::save::Saves;
use crate::save::online::{DealRecord, Key, Secret};

/// A guest's right to become the host.
pub struct Succession {
    /// The election that it has won. `None` if the host has handed the table over.
    pub election: Option<u32>,
    pub deal: Option<OpenedDeal>,
}

/// All that a guest does for the deal, apart from playing it.
#[derive(Default)]
pub struct GuestDeal {
    pub record: DealRecord,
    pub voter: Voter,
    pub contribution: Contribution,
    pub succession: Option<Succession>,
    /// The host has said that it cannot reach enough of the players.
    pub is_waiting: bool,
    /// The client has had messages since its screen was last copied into the record.
    pub has_new_screen: bool,
    needs_storing: bool,
}

impl GuestDeal {
    pub fn load(table: Secret, saves: &mut dyn Saves) -> Self {
        Self { record: DealRecord::load(DealRecord::GUEST_KEY, table, saves), ..Self::default() }
    }

    /// Takes in a message from the `host`, and returns any answer. `own` is this guest's public key.
    pub fn receive(
        &mut self,
        update: DealUpdate,
        host: Key,
        own: Key,
        context: &mut Context,
    ) -> Option<DealRequest> {
        match update {
            DealUpdate::Sealed(copy) => {
                // The stored screen is about to be out of date.
                self.has_new_screen |= !std::mem::take(&mut self.record.screen).is_empty();
                self.needs_storing = true;
                return Some(match self.record.accept(copy, host) {
                    true => DealRequest::Stored(self.record.revision),
                    false => DealRequest::Promised(self.record.promised),
                });
            }
            DealUpdate::Changed(changes) => {
                return match self.record.copy.as_ref().and_then(|copy| copy.with(changes)) {
                    Some(copy) => self.receive(DealUpdate::Sealed(copy), host, own, context),
                    None => Some(DealRequest::Promised(self.record.promised)),
                };
            }
            DealUpdate::Commit(number) => {
                return Some(self.contribution.commit(number, context.chance));
            }
            DealUpdate::Reveal(number, commitments) => {
                self.needs_storing = true;
                return self.contribution.reveal(number, &commitments, &mut self.record);
            }
            DealUpdate::Waiting(is_waiting) => self.is_waiting = is_waiting,
            DealUpdate::Appointed(None) => {
                self.succession = Some(Succession { election: None, deal: None })
            }
            DealUpdate::Appointed(Some(key)) => {
                let deal = Some(OpenedDeal::open(self.record.copy.as_ref()?, key, own)?);
                self.succession = Some(Succession { election: None, deal });
            }
        }
        None
    }

    /// Call with what the host has last said about its match.
    pub fn set_in_play(&mut self, is_in_play: bool) {
        self.needs_storing |=
            std::mem::replace(&mut self.record.is_in_play, is_in_play) != is_in_play;
        if !is_in_play {
            self.record.screen.clear();
        }
    }

    /// Call when the table has switched to another game, or has been closed.
    pub fn clear(&mut self) {
        self.needs_storing |= self.record.copy.is_some() || self.record.is_in_play;
        self.record.clear();
        self.voter = Voter::default();
    }

    pub fn vote(&mut self, standing: Standing, macs: &mut Authenticator, context: &mut Context) {
        if self.succession.is_some() {
            return;
        }
        let promised = self.record.promised;
        let key = self.voter.update(standing, &mut self.record, macs, context.now);
        self.needs_storing |= self.record.promised != promised;
        if let Some((copy, key)) = self.record.copy.as_ref().zip(key) {
            let deal = OpenedDeal::open(copy, key, macs.public_key);
            self.succession = Some(Succession { election: Some(self.record.promised), deal });
        }
    }

    /// Copies what the `client` shows into the record, for after a reload.
    pub fn keep_screen(&mut self, client: &dyn RemoteClient) {
        if self.record.is_in_play && std::mem::take(&mut self.has_new_screen) {
            (self.record.screen, self.needs_storing) = (client.screen(), true);
        }
    }

    /// Writes the record, if it has changed. Call it before anything is sent.
    pub fn store(&mut self, saves: &mut dyn Saves) {
        if std::mem::take(&mut self.needs_storing) {
            self.record.store(DealRecord::GUEST_KEY, saves);
        }
    }
}
