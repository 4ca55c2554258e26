//! Devices that run the real loop. All that is fake is what a browser would give them, and people.

mod device;
mod online;
mod person;
mod referee;
mod relay;
mod scenarios;

use tell_time::engine::{Chance, Level, Lineup, Player, PlayerKind, Seat};
use tell_time::games::AllGames;
use tell_time::online::Invite;
use tell_time::play::*;
use tell_time::save::online::Room;
use tell_time::save::{Change, Match};

use crate::play::coins::Coins;
pub use device::Device;
use referee::Referee;
pub use referee::views;
pub use relay::FakeRelay;
pub use scenarios::*;

/// The four games and the tests' own. This line is all that registers it.
pub type Games = (Coins, AllGames);

pub struct Simulator<G: Registered> {
    pub devices: Vec<Device<G>>,
    /// The one that has the authority.
    pub host: usize,
    /// The table's first link.
    link: Option<Invite>,
    pub relay: FakeRelay,
    pub chance: Chance,
    pub now: Millis,
    /// How much has happened since time last moved.
    steps_at_this_instant: u32,
    scenario: Scenario<G>,
    referee: Referee<G>,
}

#[derive(Clone)]
pub enum DeviceRole {
    Local(Lineup),
    Host,
    Guest(Invite),
    /// It has left its table, or closed it.
    Gone,
}

/// People, and then bots.
pub fn people_and_bots(people: u8, bots: u8) -> Lineup {
    let kind =
        |seat| if seat < people { PlayerKind::Person } else { PlayerKind::Bot(Level::Normal) };
    (0..people + bots).map(|seat| Player { name: format!("P{seat}"), kind: kind(seat) }).collect()
}

impl<G: Registered> Simulator<G> {
    fn new(scenario: Scenario<G>, seed: u64) -> Self {
        let mut chance = Chance::new(seed.into());
        let (relay, referee) = (FakeRelay::new(chance.seed()), Referee::default());
        Self {
            devices: Vec::new(),
            host: 0,
            link: None,
            relay,
            chance,
            now: 0,
            steps_at_this_instant: 0,
            scenario,
            referee,
        }
    }

    /// A game that has been dealt at one device.
    pub fn local(scenario: Scenario<G>, seed: u64, lineup: Lineup) -> Self {
        let mut sim = Self::new(scenario, seed);
        sim.devices.push(Device::new(DeviceRole::Local(lineup.clone()), sim.chance.seed()));
        sim.open(0);
        sim.change((scenario.deal)(seed, lineup));
        sim
    }

    /// A table for up to four, with its host alone.
    pub fn hosted(scenario: Scenario<G>, seed: u64) -> Self {
        Self::hosted_with(scenario, seed, 4, 1)
    }

    pub fn hosted_with(scenario: Scenario<G>, seed: u64, seats: u8, relays: usize) -> Self {
        let mut sim = Self::new(scenario, seed);
        let mut host = Device::new(DeviceRole::Host, sim.chance.seed());
        let sizes = *G::PLAYERS.start()..=seats;
        let room = Room::new(G::SLUG, &save_key::<G>(), sizes, "Ann".to_owned(), sim.chance.seed());
        host.store.save(Room::KEY, &room).unwrap();
        (host.relays, sim.link) = (relays, Some(Invite::new(room.key, None)));
        sim.devices.push(host);
        sim.open(0);
        sim.run_until(|sim| sim.relay_host().address().is_some());
        sim
    }

    /// Ann, Ben and Cal at a game that has been dealt.
    pub fn online(scenario: Scenario<G>, seed: u64) -> Self {
        Self::hosted(scenario, seed).dealt_to(&["Ben", "Cal"], seed)
    }

    pub fn dealt_to(mut self, guests: &[&str], seed: u64) -> Self {
        for name in guests {
            self.join(name);
        }
        self.deal(seed);
        self.run_for(500);
        self
    }

    pub fn invite(&self) -> Invite {
        self.link.unwrap()
    }

    /// A new guest opens a link, and gives a name.
    pub fn start_joining(&mut self, name: &str, invite: Invite) -> usize {
        let (index, mut device) =
            (self.devices.len(), Device::new(DeviceRole::Guest(invite), self.chance.seed()));
        device.relays = self.devices[0].relays;
        self.devices.push(device);
        self.open(index);
        self.lobby_action(index, LobbyAction::Name(name.to_owned()));
        index
    }

    /// Brings a new guest, and runs until it is seated or refused.
    pub fn join(&mut self, name: &str) -> &LobbyClient {
        let index = self.start_joining(name, self.invite());
        self.run_until(|sim| {
            sim.guest_lobby(index).state.is_some() || sim.guest_lobby(index).refusal.is_some()
        });
        self.guest_lobby(index)
    }

    /// Deals to whoever is at the hosted table.
    pub fn deal(&mut self, seed: u64) {
        self.change((self.scenario.deal)(seed, self.relay_host().room().lineup()));
    }

    pub fn change(&mut self, change: Change<G>) {
        self.devices[self.host].command(HostCommand::Change(change));
        self.send(self.host, Event::Input);
    }

    /// Loads the page afresh. Only what is on disk is left of the last one.
    pub fn open(&mut self, index: usize) {
        self.relay.disconnect(|it| it.0 == index);
        self.devices[index].open(self.scenario.new_save);
        self.set_attention(index, |_| {});
    }

    pub fn reload(&mut self, index: usize) {
        self.send(index, Event::Attention(Attention::AWAY));
        self.open(index);
    }

    pub fn set_attention(&mut self, index: usize, change: impl FnOnce(&mut Attention)) {
        change(&mut self.devices[index].attention);
        self.send(index, Event::Attention(self.devices[index].attention));
    }

    pub fn gesture(&mut self, index: usize, gesture: Gesture) {
        self.send(index, Event::Gesture(gesture));
    }

    pub fn tap(&mut self, index: usize, seat: Seat, action: G::Action) {
        self.devices[index].tap(self.now, seat, action);
        self.send(index, Event::Input);
    }

    /// Handles one event, and has the referee look at what came of it.
    pub fn send(&mut self, index: usize, event: Event) {
        let device = &mut self.devices[index];
        for effect in device.handle(event, self.now) {
            match effect {
                Effect::Connect(socket, url) => self.relay.connect((index, socket), &url),
                Effect::Disconnect(socket) => self.relay.disconnect(|it| it == (index, socket)),
                Effect::Send(socket, frame) => {
                    self.relay.receive((index, socket), &frame, self.now)
                }
                other => device.carry_out(other, self.now),
            }
        }
        self.referee.follow(device.current_match());
        self.referee.inspect(device);
        device.next_role().into_iter().for_each(|role| self.switch_role(index, role));
    }

    /// Goes on to the next thing that happens, unless that is after `limit`.
    fn step(&mut self, limit: Millis) -> bool {
        let wakers = self.devices.iter().map(Device::next_wake).zip((0..).map(Some));
        let all = wakers.chain([(self.relay.next_arrival(), None)]);
        let next = all.filter_map(|(at, who)| Some((at?, who))).min().filter(|it| it.0 <= limit);
        let then = next.map_or(limit, |it| it.0).max(self.now);
        self.steps_at_this_instant =
            if then == self.now { self.steps_at_this_instant + 1 } else { 0 };
        assert!(self.steps_at_this_instant < 20_000, "a loop is spinning");
        self.now = then;
        let Some((_, who)) = next else { return false };
        let (index, event) = match who {
            Some(index) => (index, self.devices[index].wake(self.now)),
            None => {
                let ((index, socket), frame) = self.relay.deliver();
                (index, Some(Event::Net(NetEvent::Frame(socket, frame))))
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

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let limit = self.now + 4 * 3_600_000;
        while !is_done(self) {
            assert!(self.step(limit), "the table is stuck");
        }
    }

    /// Sets everyone making their own moves, or stops them.
    pub fn set_autoplay(&mut self, is_on: bool) {
        self.devices.iter_mut().for_each(|device| device.set_autoplay(is_on, self.now));
    }

    /// Plays on until every screen with a seat shows the end, and checks what they were told.
    #[track_caller]
    pub fn play_to_end(&mut self) {
        self.set_autoplay(true);
        let is_done = |it: &ClientMatch<G>| it.queue.has_played_finale() && it.move_log.is_some();
        self.run_until(|sim| {
            sim.clients().count() == sim.seated_client_count() && sim.clients().all(is_done)
        });
        self.clients().for_each(|client| Referee::compare(client, &self.current_match().table));
    }

    fn seated_client_count(&self) -> usize {
        let is_local = matches!(self.devices[0].role, DeviceRole::Local(_));
        if is_local {
            1
        } else {
            self.current_match().lineup.people().minus(self.lobby().vacated_seats()).len() as usize
        }
    }

    fn clients(&self) -> impl Iterator<Item = &ClientMatch<G>> {
        self.devices.iter().filter_map(Device::client).filter(|it| !it.seats().here.is_empty())
    }

    pub fn client(&self, index: usize) -> &ClientMatch<G> {
        self.devices[index].client().unwrap()
    }

    pub fn current_match(&self) -> &Match<G> {
        self.devices[self.host].current_match().unwrap()
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.current_match().move_log.iter().flat_map(|move_log| move_log.moves()).count()
    }

    pub fn relay_host(&self) -> &RelayHost {
        self.devices[self.host].find().unwrap()
    }

    pub fn guest_lobby(&self, index: usize) -> &LobbyClient {
        &self.relay_guest(index).lobby
    }

    pub fn lobby(&self) -> &Lobby {
        self.relay_host().table.lobby()
    }
}

pub fn save_key<G: Registered>() -> String {
    format!("{}:1", G::SLUG)
}
