//! The simulator's methods for online tables: the lobby, chat, sleeping phones and changes of host.

use tell_time::play::*;
use tell_time::save::encode;
use tell_time::save::online::{Key, TakeOverError, Who};

use super::{DeviceRole, Simulator};

impl<G: TableGame> Simulator<G> {
    /// Does something in the lobby at this device. A device that leaves then loads its page afresh.
    pub fn lobby_action(&mut self, index: usize, action: LobbyAction) {
        let leaves = action == LobbyAction::Leave;
        self.send(index, Event::Lobby(action));
        if leaves {
            self.switch_role(index, DeviceRole::Gone);
        }
    }

    /// Sends a chat message from this device.
    pub fn say(&mut self, index: usize, text: &str) {
        self.lobby_action(index, LobbyAction::Say(text.to_owned()));
    }

    /// Gives the device another role, on the same page.
    pub fn switch_role(&mut self, index: usize, role: DeviceRole) {
        self.devices[index].role = role;
        let is_host = |&index: &usize| matches!(self.devices[index].role, DeviceRole::Host);
        let mut candidates = [index, self.host].into_iter().chain(0..self.devices.len());
        self.host = candidates.find(is_host).unwrap_or(self.host);
        self.start_loop(index);
    }

    /// Freezes the device's page, as when a phone is locked. Its sockets die, and it is not told.
    pub fn sleep(&mut self, index: usize) {
        self.set_attention(index, |attention| attention.is_hidden = true);
        self.devices[index].is_asleep = true;
        self.relay.disconnect(|id| id.device == index);
    }

    /// Lets a page that [`Self::sleep`] has frozen run again.
    pub fn wake(&mut self, index: usize) {
        self.devices[index].is_asleep = false;
        self.set_attention(index, |attention| attention.is_hidden = false);
    }

    /// Waits until this guest considers the host to be gone, and then makes it the host.
    pub fn replace_lost_host(&mut self, index: usize) {
        self.run_until(|sim| sim.contact(index) == Contact::HostIsGone);
        self.take_over(index).unwrap();
        self.switch_role(index, DeviceRole::Host);
    }

    /// Has this guest store the table as its own, so that its page can host it.
    pub fn take_over(&mut self, index: usize) -> Result<(), TakeOverError> {
        self.devices[index].take_over(self.now)
    }

    /// Runs until there is one host and all the other devices that are awake are its guests. Returns how
    /// long that took.
    #[track_caller]
    pub fn run_until_one_host(&mut self) -> Millis {
        let awake = |sim: &Self| {
            (0..sim.devices.len())
                .filter(|&index| !sim.devices[index].is_asleep)
                .collect::<Vec<_>>()
        };
        let only_host = |sim: &Self| {
            let hosts: Vec<_> =
                sim.hosts().into_iter().filter(|index| awake(sim).contains(index)).collect();
            if let [host] = hosts[..] { Some(host) } else { None }
        };
        let time = self.time_until(|sim| {
            let Some(host) = only_host(sim) else { return false };
            let name = sim.devices[host].find::<RelayHost>().unwrap().room().name_of(Who::Host);
            awake(sim)
                .into_iter()
                .all(|index| index == host || sim.host_name_seen_by(index) == name)
        });
        self.host = only_host(self).unwrap();
        time
    }

    /// Runs until `is_done`, and returns the simulated time that this took.
    #[track_caller]
    pub fn time_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Millis {
        let start = self.now;
        self.run_until(is_done);
        self.now - start
    }

    /// The stored form of the server's save, with its hidden cards.
    pub fn server_save(&self) -> String {
        encode(self.devices[self.host].server().unwrap().state.save.as_ref().unwrap())
    }

    /// A guest's end of the network.
    pub fn relay_guest(&self, index: usize) -> &RelayGuest {
        self.devices[index].find().unwrap()
    }

    /// Whether this guest is in touch with the host.
    pub fn contact(&self, index: usize) -> Contact {
        self.relay_guest(index).contact()
    }

    /// The public key by which the host knows this guest.
    pub fn guest_key(&self, index: usize) -> Key {
        self.guest_lobby(index).guest_key.unwrap()
    }

    /// The indices of the devices that are acting as host. There are several if the table has
    /// split.
    pub fn hosts(&self) -> Vec<usize> {
        (0..self.devices.len())
            .filter(|&index| self.devices[index].find::<RelayHost>().is_some())
            .collect()
    }

    /// The names of the next match's players.
    pub fn roster(&self) -> Vec<&str> {
        self.relay_host().room().members.iter().map(|member| member.name.as_str()).collect()
    }

    /// The host's name as this guest knows it, or `None` if the device is not a guest in touch with
    /// a host.
    pub fn host_name_seen_by(&self, index: usize) -> Option<&str> {
        let lobby = self.devices[index].find::<RelayGuest>()?.lobby.state.as_ref()?;
        Some(lobby.room.host_name()).filter(|_| self.contact(index) == Contact::InTouch)
    }

    /// The chat messages that this guest has been sent.
    pub fn chat_of(&self, index: usize) -> Vec<&str> {
        self.guest_lobby(index).chat.lines.iter().map(|line| line.text.as_str()).collect()
    }
}
