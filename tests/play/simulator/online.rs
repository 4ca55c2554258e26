//! What people and their phones do at an online table, besides playing.

use tell_time::play::*;
use tell_time::save::online::Key;

use super::{DeviceRole, Rig};

impl<G: Registered> Rig<G> {
    pub fn act(&mut self, index: usize, action: LobbyAction) {
        let leaves = action == LobbyAction::Leave;
        self.send(index, Event::Lobby(action));
        if leaves {
            self.recast(index, DeviceRole::Gone);
        }
    }

    pub fn say(&mut self, index: usize, text: &str) {
        self.act(index, LobbyAction::Say(text.to_owned()));
    }

    pub fn recast(&mut self, index: usize, role: DeviceRole) {
        if let DeviceRole::Host = role {
            self.host = index;
        }
        self.devices[index].role = role;
        self.open(index);
    }

    /// Freezes the page. Its sockets die, and it is not told.
    pub fn sleep(&mut self, index: usize) {
        self.attend(index, |it| it.is_hidden = true);
        self.devices[index].is_asleep = true;
        self.relay.disconnect(|it| it.0 == index);
    }

    pub fn wake(&mut self, index: usize) {
        self.devices[index].is_asleep = false;
        self.attend(index, |it| it.is_hidden = false);
    }

    /// The guest waits until its host counts as gone, and carries on.
    pub fn carry_on(&mut self, index: usize) {
        self.run_until(|rig| rig.contact(index) == Contact::HostIsGone);
        self.devices[index].take_over().unwrap();
        self.recast(index, DeviceRole::Host);
    }

    /// How long it takes until `is_done`.
    #[track_caller]
    pub fn time(&mut self, is_done: impl Fn(&Self) -> bool) -> Millis {
        let start = self.now;
        self.run_until(is_done);
        self.now - start
    }

    pub fn visiting(&self, index: usize) -> &RelayGuest {
        self.devices[index].find().unwrap()
    }

    pub fn contact(&self, index: usize) -> Contact {
        self.visiting(index).contact()
    }

    pub fn key_of(&self, index: usize) -> Key {
        self.guest(index).guest_key.unwrap()
    }

    pub fn hosts(&self) -> Vec<usize> {
        (0..self.devices.len())
            .filter(|&it| self.devices[it].find::<RelayHost>().is_some())
            .collect()
    }

    /// Who plays the next game.
    pub fn roster(&self) -> Vec<&str> {
        self.hosting().room().members.iter().map(|it| it.name.as_str()).collect()
    }

    /// Who hosts, as that guest has been told.
    pub fn host_of(&self, index: usize) -> Option<&str> {
        let lobby = self.devices[index].find::<RelayGuest>()?.lobby.state.as_ref()?;
        Some(lobby.room.host_name()).filter(|_| self.contact(index) == Contact::InTouch)
    }

    pub fn chat_of(&self, index: usize) -> Vec<&str> {
        self.guest(index).chat.lines.iter().map(|it| it.text.as_str()).collect()
    }
}
