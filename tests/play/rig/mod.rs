//! Devices that run the real loop. All that is fake is what a browser would give them, and people.

mod device;
mod person;
mod plans;
mod referee;
mod relay;

use tell_time::engine::{Chance, Level, Lineup, Player, PlayerKind, Seat};
use tell_time::games::AllGames;
use tell_time::online::Invite;
use tell_time::play::*;
use tell_time::save::online::Room;
use tell_time::save::{Change, Sitting};

use crate::coins::Coins;
pub use device::Device;
pub use plans::*;
use referee::Referee;
pub use relay::FakeRelay;

/// The four games and the tests' own. This line is all that registers it.
pub type Games = (Coins, AllGames);

pub struct Rig<G: Registered> {
    /// The authority is at the first.
    pub devices: Vec<Device<G>>,
    pub relay: FakeRelay,
    pub chance: Chance,
    pub now: Millis,
    /// How much has happened since time last moved.
    at_this_instant: u32,
    plan: Plan<G>,
    referee: Referee<G>,
}

#[derive(Clone)]
pub enum Role {
    Local(Lineup),
    Host,
    Guest(Invite),
}

/// People, and then bots.
pub fn seating(people: u8, bots: u8) -> Lineup {
    let kind =
        |seat| if seat < people { PlayerKind::Person } else { PlayerKind::Bot(Level::Normal) };
    (0..people + bots).map(|seat| Player { name: format!("P{seat}"), kind: kind(seat) }).collect()
}

impl<G: Registered> Rig<G> {
    fn new(plan: Plan<G>, seed: u64) -> Self {
        let mut chance = Chance::new(seed.into());
        let (relay, referee) = (FakeRelay::new(chance.seed()), Referee::default());
        Self { devices: Vec::new(), relay, chance, now: 0, at_this_instant: 0, plan, referee }
    }

    /// A game that has been dealt at one device.
    pub fn local(plan: Plan<G>, seed: u64, lineup: Lineup) -> Self {
        let mut rig = Self::new(plan, seed);
        rig.devices.push(Device::new(Role::Local(lineup.clone()), rig.chance.seed()));
        rig.open(0);
        rig.change((plan.deal)(seed, lineup));
        rig
    }

    /// A table for up to four, with its host alone.
    pub fn hosted(plan: Plan<G>, seed: u64) -> Self {
        let mut rig = Self::new(plan, seed);
        let mut host = Device::new(Role::Host, rig.chance.seed());
        let sizes = *G::PLAYERS.start()..=4;
        let room = Room::new(G::SLUG, &key::<G>(), sizes, "Ann".to_owned(), rig.chance.seed());
        host.store.save(Room::KEY, &room).unwrap();
        rig.devices.push(host);
        rig.open(0);
        rig.run_until(|rig| rig.hosting().address().is_some());
        rig
    }

    /// Ann, Ben and Cal at a game that has been dealt.
    pub fn online(plan: Plan<G>, seed: u64) -> Self {
        let mut rig = Self::hosted(plan, seed);
        for name in ["Ben", "Cal"] {
            rig.arrive(name);
        }
        rig.deal(seed);
        rig.run_for(500);
        rig
    }

    pub fn invite(&self) -> Invite {
        Invite::of(self.hosting().room().key)
    }

    /// Brings a new guest, and runs until it is seated or refused.
    pub fn arrive(&mut self, name: &str) -> &tell_time::online::Guest {
        let index = self.devices.len();
        self.devices.push(Device::new(Role::Guest(self.invite()), self.chance.seed()));
        self.open(index);
        self.send(index, Event::Lobby(LobbyAction::Name(name.to_owned())));
        self.run_until(|rig| {
            rig.guest(index).lobby.is_some() || rig.guest(index).refusal.is_some()
        });
        self.guest(index)
    }

    /// Deals to whoever is at the hosted table.
    pub fn deal(&mut self, seed: u64) {
        self.change((self.plan.deal)(seed, self.hosting().room().lineup()));
    }

    pub fn change(&mut self, change: Change<G>) {
        self.send(0, Event::Change(Box::new(change)));
    }

    /// Loads the page afresh. Only what is on disk is left of the last one.
    pub fn open(&mut self, index: usize) {
        self.relay.disconnect(index);
        self.devices[index].open(self.plan.save, self.now);
        self.attend(index, |_| {});
    }

    pub fn reload(&mut self, index: usize) {
        self.send(index, Event::Attention(Attention::AWAY));
        self.open(index);
    }

    pub fn attend(&mut self, index: usize, change: impl FnOnce(&mut Attention)) {
        change(&mut self.devices[index].attention);
        self.send(index, Event::Attention(self.devices[index].attention));
    }

    pub fn gesture(&mut self, index: usize, gesture: Gesture) {
        self.send(index, Event::Gesture(gesture));
    }

    pub fn tap(&mut self, index: usize, seat: Seat, action: G::Action) {
        self.send(index, Event::Tap(Tap { pressed_at: self.now, seat, action: Box::new(action) }));
    }

    /// Handles one event, and has the referee look at what came of it.
    pub fn send(&mut self, index: usize, event: Event) {
        let device = &mut self.devices[index];
        for effect in device.handle(event, self.now) {
            match effect {
                Effect::Connect(_) | Effect::Disconnect => self.relay.disconnect(index),
                Effect::Send(frame) => self.relay.hear(index, &frame, self.now),
                other => device.carry_out(other, self.now),
            }
        }
        self.referee.follow(self.devices[0].session().and_then(Session::sitting));
        self.referee.inspect(&mut self.devices[index]);
    }

    /// Goes on to the next thing that happens, unless that is after `limit`.
    fn step(&mut self, limit: Millis) -> bool {
        let wakers = self.devices.iter().map(Device::next_wake).zip((0..).map(Some));
        let all = wakers.chain([(self.relay.next_arrival(), None)]);
        let next = all.filter_map(|(at, who)| Some((at?, who))).min().filter(|it| it.0 <= limit);
        let then = next.map_or(limit, |it| it.0).max(self.now);
        self.at_this_instant = if then == self.now { self.at_this_instant + 1 } else { 0 };
        assert!(self.at_this_instant < 20_000, "a loop is spinning");
        self.now = then;
        let Some((_, who)) = next else { return false };
        let (index, event) = match who {
            Some(index) => (index, self.devices[index].wake(self.now)),
            None => {
                let (index, frame) = self.relay.deliver();
                (index, Some(Event::Net(NetEvent::Frame(frame))))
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
    pub fn let_play(&mut self, plays: bool) {
        self.devices.iter_mut().for_each(|device| device.plays(plays, self.now));
    }

    /// Plays on until every screen with a seat shows the end, and checks what they were told.
    #[track_caller]
    pub fn finish(&mut self) {
        self.let_play(true);
        let is_done = |it: &Client<G>| it.has_played_finale() && it.trail.is_some();
        self.run_until(|rig| rig.clients().count() == rig.seated() && rig.clients().all(is_done));
        self.clients().for_each(|client| Referee::compare(client, &self.sitting().table));
    }

    fn seated(&self) -> usize {
        let is_local = matches!(self.devices[0].role, Role::Local(_));
        if is_local { 1 } else { self.sitting().lineup.people().len() as usize }
    }

    fn clients(&self) -> impl Iterator<Item = &Client<G>> {
        self.devices.iter().filter_map(Device::client)
    }

    pub fn client(&self, index: usize) -> &Client<G> {
        self.devices[index].client().unwrap()
    }

    pub fn sitting(&self) -> &Sitting<G> {
        self.devices[0].session().and_then(Session::sitting).unwrap()
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.sitting().trail.iter().flat_map(|trail| trail.moves()).count()
    }

    pub fn hosting(&self) -> &Hosting {
        self.devices[0].find().unwrap()
    }

    pub fn guest(&self, index: usize) -> &tell_time::online::Guest {
        self.devices[index].find::<Visiting>().unwrap().guest()
    }
}

pub fn key<G: Registered>() -> String {
    format!("{}:1", G::SLUG)
}
