//! The lobby as one device sees it, whether that is the host's or a guest's.

use super::chat::Chat;
use super::message::{LobbyAction, LobbyRequest, LobbyState, LobbyUpdate, Refusal};
use crate::play::{Context, Event};
use crate::save::online::{ChatMessage, Key, RoomInfo, Visits, Who};

/// Keeps what the lobby has told this device, and turns the person's lobby actions into requests.
#[derive(Default)]
pub struct LobbyClient {
    /// This device's public key, unless it is the host.
    pub guest_key: Option<Key>,
    /// `None` until this page has been let in.
    pub state: Option<LobbyState>,
    /// The latest that is known of the room, which may be from before a reload.
    pub room: Option<RoomInfo>,
    pub refusal: Option<Refusal>,
    pub chat: Chat,
    /// The table's save without its cards, which a new host starts from. Empty until it has come.
    pub handover: String,
    /// Set by each update, until the caller has stored what is new and cleared it.
    pub has_changed: bool,
    /// The name that this guest has asked for, to ask again after reconnecting.
    pub wanted_name: Option<String>,
    pub outbox: Vec<LobbyRequest>,
}

impl LobbyClient {
    /// Who this device is at the table.
    pub fn who(&self) -> Who {
        self.guest_key.map_or(Who::Host, Who::Guest)
    }

    pub fn is_turned_away(&self) -> bool {
        self.refusal.as_ref().is_some_and(Refusal::is_final)
    }

    /// Lines of chat are held back unless the device `can_talk`.
    pub fn handle(&mut self, event: &Event, can_talk: bool, context: &mut Context) {
        match event {
            Event::Lobby(LobbyAction::Say(text)) => {
                let name = self.room.as_ref().and_then(|room| room.name_of(self.who()));
                let id = context.chance.below(u32::MAX);
                self.chat.write(ChatMessage::new(id, name.unwrap_or_default(), text));
            }
            Event::Lobby(action) if self.guest_key.is_none() => {
                self.outbox.push(LobbyRequest::Manage(action.clone()))
            }
            Event::Lobby(LobbyAction::Name(name)) => {
                context.saves.update(Visits::KEY, |visits: &mut Visits| visits.name = name.clone());
                self.wanted_name = Some(name.clone());
                self.outbox.push(LobbyRequest::Join(self.wanted_name.clone()));
            }
            Event::Lobby(LobbyAction::CannotHost(why)) => {
                self.outbox.push(LobbyRequest::CannotHost(*why));
            }
            _ => {}
        }
        if can_talk && self.state.is_some() {
            self.outbox.extend(self.chat.due(context.now));
        }
    }

    pub fn receive(&mut self, update: LobbyUpdate) {
        self.has_changed = true;
        match update {
            LobbyUpdate::Refused(refusal) => self.refusal = Some(refusal),
            LobbyUpdate::State(state) => {
                (self.room, self.refusal) = (Some(state.room.clone()), None);
                self.state = Some(state);
            }
            LobbyUpdate::Handover(save) => self.handover = save,
            LobbyUpdate::Chat(lines) => self.chat.replace(lines),
            LobbyUpdate::Said(line) => self.chat.add(line, true),
            // These are for the transport.
            LobbyUpdate::Game(_) | LobbyUpdate::Deal(_) => {}
        }
    }
}
