//! What people and their phones do at an online table, besides playing.

use tell_time::play::*;
use tell_time::save::online::Key;

use super::{DeviceRole, Simulator};

impl<G: Registered> Simulator<G> {
    pub fn lobby_action(&mut self, index: usize, action: LobbyAction) {
        let leaves = action == LobbyAction::Leave;
        self.send(index, Event::Lobby(action));
        if leaves {
            self.switch_role(index, DeviceRole::Gone);
        }
    }

    pub fn say(&mut self, index: usize, text: &str) {
        self.lobby_action(index, LobbyAction::Say(text.to_owned()));
    }

    pub fn switch_role(&mut self, index: usize, role: DeviceRole) {
        if let DeviceRole::Host = role {
            self.host = index;
        }
        self.devices[index].role = role;
        self.open(index);
    }

    /// Freezes the page. Its sockets die, and it is not told.
    pub fn sleep(&mut self, index: usize) {
        self.set_attention(index, |it| it.is_hidden = true);
        self.devices[index].is_asleep = true;
        self.relay.disconnect(|it| it.0 == index);
    }

    pub fn wake(&mut self, index: usize) {
        self.devices[index].is_asleep = false;
        self.set_attention(index, |it| it.is_hidden = false);
    }

    /// The guest waits until its host counts as gone, and carries on.
    pub fn replace_lost_host(&mut self, index: usize) {
        self.run_until(|sim| sim.contact(index) == Contact::HostIsGone);
        self.devices[index].take_over().unwrap();
        self.switch_role(index, DeviceRole::Host);
    }

    /// How long it takes until `is_done`.
    #[track_caller]
    pub fn time_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Millis {
        let start = self.now;
        self.run_until(is_done);
        self.now - start
    }

    pub fn relay_guest(&self, index: usize) -> &RelayGuest {
        self.devices[index].find().unwrap()
    }

    pub fn contact(&self, index: usize) -> Contact {
        self.relay_guest(index).contact()
    }

    pub fn guest_key(&self, index: usize) -> Key {
        self.guest_lobby(index).guest_key.unwrap()
    }

    pub fn hosts(&self) -> Vec<usize> {
        (0..self.devices.len())
            .filter(|&it| self.devices[it].find::<RelayHost>().is_some())
            .collect()
    }

    /// Who plays the next game.
    pub fn roster(&self) -> Vec<&str> {
        self.relay_host().room().members.iter().map(|it| it.name.as_str()).collect()
    }

    /// Who hosts, as that guest has been told.
    pub fn host_name_seen_by(&self, index: usize) -> Option<&str> {
        let lobby = self.devices[index].find::<RelayGuest>()?.lobby.state.as_ref()?;
        Some(lobby.room.host_name()).filter(|_| self.contact(index) == Contact::InTouch)
    }

    pub fn chat_of(&self, index: usize) -> Vec<&str> {
        self.guest_lobby(index).chat.lines.iter().map(|it| it.text.as_str()).collect()
    }
}
