//! A simulation of the devices at one table. Each runs the real game loop. The clock, the disk, the
//! bots' worker, the relay and the people are fakes, and all randomness comes from one seed.

mod device;
mod online;
mod person;
mod referee;
mod relay;
mod scenarios;

use tell_time::engine::{Chance, Level, Lineup, Player, PlayerKind, Seat};
use tell_time::games::AllGames;
use tell_time::online::{Invite, TableCode};
use tell_time::play::*;
use tell_time::save::online::Room;
use tell_time::save::{Change, Match};

use crate::play::coins::Coins;
pub use device::Device;
pub use referee::{Referee, views};
pub use relay::FakeRelay;
use relay::SocketId;
pub use scenarios::*;

/// The four real games, and the tests' own game. This line is all that it takes to register a game.
pub type Games = (Coins, AllGames);

/// The devices at one table, with the network between them and a clock that they share. Methods
/// name a device by its `index` in `devices`. Device 0 is the local device or the first host, and
/// guests follow in the order in which they were added.
pub struct Simulator<G: TableGame> {
    pub devices: Vec<Device<G>>,
    /// The index of the device that runs the table's server.
    pub host: usize,
    /// The invite of the table's first host. A local table has none.
    first_invite: Option<Invite>,
    pub relay: FakeRelay,
    pub chance: Chance,
    pub now: Millis,
    /// The number of steps since the clock last moved, which shows up a loop that never ends.
    steps_at_this_instant: u32,
    scenario: Scenario<G>,
    referee: Referee<G>,
}

/// What a device does at the table, which decides what its page runs when it loads.
#[derive(Clone)]
pub enum DeviceRole {
    /// The device plays by itself, with no network.
    Local(Lineup),
    Host,
    Guest(Invite),
    /// The device is looking for the table with this code.
    TypingCode(TableCode),
    /// The device has left its table, or closed it.
    Gone,
}

/// A lineup of people followed by `normal` bots, with the names `P0`, `P1` and so on.
pub fn people_and_bots(people: u8, bots: u8) -> Lineup {
    let kind =
        |seat| if seat < people { PlayerKind::Person } else { PlayerKind::Bot(Level::Normal) };
    (0..people + bots).map(|seat| Player { name: format!("P{seat}"), kind: kind(seat) }).collect()
}

impl<G: TableGame> Simulator<G> {
    fn new(scenario: Scenario<G>, seed: u64) -> Self {
        let mut chance = Chance::new(seed.into());
        let (relay, referee) = (FakeRelay::new(chance.seed()), Referee::default());
        Self {
            devices: Vec::new(),
            host: 0,
            first_invite: None,
            relay,
            chance,
            now: 0,
            steps_at_this_instant: 0,
            scenario,
            referee,
        }
    }

    /// A match that has just been dealt on one device.
    pub fn local(scenario: Scenario<G>, seed: u64, lineup: Lineup) -> Self {
        let mut sim = Self::new(scenario, seed);
        sim.devices.push(Device::new(DeviceRole::Local(lineup.clone()), sim.chance.seed()));
        sim.open(0);
        sim.change((scenario.deal)(seed, lineup));
        sim
    }

    /// An online table for up to four players, on one relay. Only its host, Ann, is there.
    pub fn hosted(scenario: Scenario<G>, seed: u64) -> Self {
        Self::hosted_with(scenario, seed, 4, 1)
    }

    /// An online table for up to `seats` players, on that number of `relays`. Only its host, Ann,
    /// is there.
    pub fn hosted_with(scenario: Scenario<G>, seed: u64, seats: u8, relays: usize) -> Self {
        let mut sim = Self::new(scenario, seed);
        let mut host = Device::new(DeviceRole::Host, sim.chance.seed());
        let sizes = *G::PLAYERS.start()..=seats;
        let room = Room::new(G::SLUG, &save_key::<G>(), sizes, "Ann".to_owned(), sim.chance.seed());
        host.store.save(Room::KEY, &room).unwrap();
        (host.relays, sim.first_invite) = (relays, Some(Invite::new(room.key, None)));
        sim.devices.push(host);
        sim.open(0);
        sim.run_until(|sim| sim.relay_host().address().is_some());
        sim
    }

    /// An online match that has just been dealt to Ann, Ben and Cal, who are devices 0, 1 and 2.
    pub fn online(scenario: Scenario<G>, seed: u64) -> Self {
        Self::hosted(scenario, seed).dealt_to(&["Ben", "Cal"], seed)
    }

    /// Lets guests with these names join, deals, and waits for the deal to reach them.
    pub fn dealt_to(mut self, guests: &[&str], seed: u64) -> Self {
        for name in guests {
            self.join(name);
        }
        self.deal(seed);
        self.run_for(500);
        self
    }

    /// The invite of the table's first host, even if another has taken over since.
    pub fn invite(&self) -> Invite {
        self.first_invite.unwrap()
    }

    /// Adds a guest, who opens `invite` and enters a name. Returns the new device's index. No time
    /// passes.
    pub fn start_joining(&mut self, name: &str, invite: Invite) -> usize {
        let (index, mut device) =
            (self.devices.len(), Device::new(DeviceRole::Guest(invite), self.chance.seed()));
        device.relays = self.devices[0].relays;
        self.devices.push(device);
        self.open(index);
        self.lobby_action(index, LobbyAction::Name(name.to_owned()));
        index
    }

    /// Adds a guest, and runs until the host has admitted or refused them.
    pub fn join(&mut self, name: &str) -> &LobbyClient {
        let index = self.start_joining(name, self.invite());
        self.run_until(|sim| {
            sim.guest_lobby(index).state.is_some() || sim.guest_lobby(index).refusal.is_some()
        });
        self.guest_lobby(index)
    }

    /// Deals to whoever is at the online table. `seed` picks among the game's options.
    pub fn deal(&mut self, seed: u64) {
        self.change((self.scenario.deal)(seed, self.relay_host().room().lineup()));
    }

    /// Has the host's screen ask for a change to the save, such as a new deal. Online, this runs until the
    /// screen has the answer.
    pub fn change(&mut self, change: Change<G>) {
        self.ask_for(change);
        self.run_until(|sim| !sim.devices[sim.host].find::<Client<G>>().unwrap().is_changing);
    }

    /// Has the host's screen ask for a change. No time passes.
    pub fn ask_for(&mut self, change: Change<G>) {
        self.devices[self.host].command(HostCommand::Change(change));
        self.send(self.host, Event::Input);
    }

    /// Loads the device's page afresh. Only what the previous page wrote to disk is left of it.
    pub fn open(&mut self, index: usize) {
        self.devices[index].renew_store();
        self.start_loop(index);
    }

    /// Replaces the device's game loop, without loading its page again.
    fn start_loop(&mut self, index: usize) {
        self.relay.disconnect(|id| id.device == index);
        self.devices[index].open(self.scenario.new_save);
        self.set_attention(index, |_| {});
    }

    /// Reloads the device's page, which is first told that the player is leaving it.
    pub fn reload(&mut self, index: usize) {
        self.send(index, Event::Attention(Attention::AWAY));
        self.open(index);
    }

    /// Edits the device's [`Attention`], and tells its game loop.
    pub fn set_attention(&mut self, index: usize, change: impl FnOnce(&mut Attention)) {
        change(&mut self.devices[index].attention);
        self.send(index, Event::Attention(self.devices[index].attention));
    }

    pub fn gesture(&mut self, index: usize, gesture: Gesture) {
        self.send(index, Event::Gesture(gesture));
    }

    /// Makes a move for `seat` on the device's screen.
    pub fn tap(&mut self, index: usize, seat: Seat, action: G::Action) {
        self.devices[index].tap(self.now, seat, action);
        self.send(index, Event::Input);
    }

    /// Has the device handle one event, carries out the effects, and lets the referee check the
    /// result.
    pub fn send(&mut self, index: usize, event: Event) {
        let device = &mut self.devices[index];
        let id = |socket| SocketId { device: index, socket };
        for effect in device.handle(event, self.now) {
            match effect {
                Effect::Connect(socket, url) => self.relay.connect(id(socket), &url),
                Effect::Disconnect(socket) => self.relay.disconnect(|open| open == id(socket)),
                Effect::Send(socket, frame) => self.relay.receive(id(socket), &frame, self.now),
                other => device.carry_out(other, self.now),
            }
        }
        self.referee.follow(device);
        self.referee.inspect(device);
        if let Some(role) = device.next_role(self.now) {
            self.switch_role(index, role);
        }
    }

    /// Moves the clock to the next thing that happens, and handles that. If nothing happens by the
    /// time `limit`, moves the clock there and returns false.
    fn step(&mut self, limit: Millis) -> bool {
        // Each time is paired with its device's index, or with `None` for the relay.
        let devices = self.devices.iter().map(Device::next_wake).zip((0..).map(Some));
        let all = devices.chain([(self.relay.next_arrival(), None)]);
        let next =
            all.filter_map(|(at, who)| Some((at?, who))).min().filter(|&(at, _)| at <= limit);
        let then = next.map_or(limit, |(at, _)| at).max(self.now);
        self.steps_at_this_instant =
            if then == self.now { self.steps_at_this_instant + 1 } else { 0 };
        assert!(self.steps_at_this_instant < 20_000, "a loop is spinning");
        self.now = then;
        let Some((_, who)) = next else { return false };
        let (index, event) = match who {
            Some(index) => (index, self.devices[index].wake(self.now)),
            None => {
                let (SocketId { device, socket }, frame) = self.relay.deliver();
                (device, Some(Event::Net(NetEvent::Frame(socket, frame))))
            }
        };
        if let Some(event) = event.filter(|_| index < self.devices.len()) {
            self.send(index, event);
        }
        true
    }

    pub fn run_for(&mut self, millis: Millis) {
        let limit = self.now + millis;
        while self.step(limit) {}
    }

    /// Runs until `is_done`, and panics if that takes more than four simulated hours.
    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let limit = self.now + 4 * 3_600_000;
        while !is_done(self) {
            assert!(
                self.step(limit),
                "the table is stuck:\n{}",
                self.devices.iter().map(Device::summary).collect::<String>()
            );
        }
    }

    /// Starts or stops the simulated people, who make the moves at every device.
    pub fn set_autoplay(&mut self, is_on: bool) {
        for device in &mut self.devices {
            device.set_autoplay(is_on, self.now);
        }
    }

    /// Plays on until every screen with a seat shows the result, and checks those screens against
    /// the server's table.
    #[track_caller]
    pub fn play_to_end(&mut self) {
        self.set_autoplay(true);
        let is_done =
            |client: &ClientMatch<G>| client.queue.has_played_finale() && client.move_log.is_some();
        self.run_until(|sim| {
            sim.devices[sim.host].current_match().is_some()
                && sim.clients().count() == sim.seated_client_count()
                && sim.clients().all(is_done)
        });
        for client in self.clients() {
            Referee::compare(client, &self.current_match().table);
        }
    }

    /// The number of screens that should have a seat.
    fn seated_client_count(&self) -> usize {
        let is_local = matches!(self.devices[0].role, DeviceRole::Local(_));
        if is_local {
            1
        } else {
            self.current_match().lineup.people().minus(self.lobby().vacated_seats()).len() as usize
        }
    }

    /// The match on each screen that has a seat.
    fn clients(&self) -> impl Iterator<Item = &ClientMatch<G>> {
        self.devices
            .iter()
            .filter_map(Device::client)
            .filter(|client| !client.seats().here.is_empty())
    }

    /// The match as the device's screen knows it.
    pub fn client(&self, index: usize) -> &ClientMatch<G> {
        self.devices[index].client().unwrap()
    }

    /// The server's match, with its hidden cards.
    pub fn current_match(&self) -> &Match<G> {
        self.devices[self.host].current_match().unwrap()
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.current_match().move_log.iter().flat_map(|move_log| move_log.moves()).count()
    }

    /// The host's end of the network.
    pub fn relay_host(&self) -> &RelayHost {
        self.devices[self.host].find().unwrap()
    }

    /// What a guest knows of the lobby.
    pub fn guest_lobby(&self, index: usize) -> &LobbyClient {
        &self.relay_guest(index).lobby
    }

    /// The server's lobby.
    pub fn lobby(&self) -> &Lobby {
        self.relay_host().table.lobby()
    }
}

/// The storage key of the game's first save.
pub fn save_key<G: TableGame>() -> String {
    format!("{}:1", G::SLUG)
}
