//! A host and its guests on a relay that loses, repeats, delays and reorders packets.

use tell_time::bots::{Bots, Knowledge, Temperament};
use tell_time::engine::{Chance, Input, Seat, Viewer};
use tell_time::online::*;
use tell_time::save::online::{Key, Room, Who};
use tell_time::save::{Seeds, Sitting, decode, encode};

const TICK: u64 = 100;

pub struct Visitor<G: Bots> {
    pub guest: Guest,
    pub key: Key,
    pub mirror: Option<Mirror<G>>,
    topics: Vec<String>,
    /// Where its view last was among those that the host has had for its seat.
    seen: usize,
    has_moved: bool,
}

pub struct Rig<G: Bots> {
    pub host: Host,
    pub visitors: Vec<Visitor<G>>,
    pub sitting: Option<Sitting<G>>,
    pub chance: Chance,
    pub now: u64,
    /// Percent of packets that are lost, and the same of those that are repeated or late.
    pub mishaps: u32,
    /// Whether guests and the host make their moves.
    pub is_playing: bool,
    /// Everything that has been published, if this is `Some`.
    pub wiretap: Option<Vec<Post>>,
    host_topic: String,
    flight: Vec<(u64, Post)>,
    kept: Vec<Post>,
    /// By seat: each view that the host has had.
    views: Vec<Vec<G::View>>,
}

impl<G: Bots> Rig<G> {
    pub fn new(seed: u64, most: u8) -> Self {
        let mut chance = Chance::new(seed.into());
        let room = Room::new("game", "entry", 2..=most, "Host".to_owned(), chance.seed());
        let host = Host::new(room, chance.seed(), 0);
        let (visitors, sitting, wiretap, flight, kept, views) = Default::default();
        let host_topic = host.invite().host_topic();
        Self {
            host,
            visitors,
            sitting,
            chance,
            now: 0,
            mishaps: 0,
            is_playing: false,
            wiretap,
            host_topic,
            flight,
            kept,
            views,
        }
    }

    pub fn visitor(&mut self, key: Key, name: Option<&str>) -> Visitor<G> {
        let mut guest = Guest::new(self.host.invite(), key, self.chance.seed());
        guest.send(&ToHost::Join(name.map(str::to_owned)));
        self.flight.extend(self.kept.iter().map(|post| (self.now, post.clone())));
        Visitor { topics: guest.topics(), guest, key, mirror: None, seen: 0, has_moved: false }
    }

    /// Brings a new guest, and runs until it is seated or refused.
    pub fn arrive(&mut self, name: &str) -> &mut Guest {
        let key = self.chance.seed();
        let visitor = self.visitor(key, Some(name));
        self.visitors.push(visitor);
        self.run_until(|rig| {
            rig.visitors
                .last()
                .is_some_and(|it| it.guest.lobby.is_some() || it.guest.refusal.is_some())
        });
        &mut self.visitors.last_mut().unwrap().guest
    }

    pub fn reload_guest(&mut self, index: usize) {
        self.visitors[index] = self.visitor(self.visitors[index].key, None);
    }

    pub fn reload_host(&mut self) {
        self.host =
            Host::new(decode(&encode(&self.host.room)).unwrap(), self.chance.seed(), self.now);
        self.host.wake(self.now);
        self.sit_down();
    }

    pub fn deal(&mut self, setup: G::Setup) {
        let seeds = Seeds { deal: self.chance.seed(), bots: self.chance.seed() };
        self.sitting = Some(Sitting::deal(setup, self.host.room.lineup(), seeds));
        self.views = vec![Vec::new(); self.host.room.members.len()];
        self.note_views();
        self.sit_down();
    }

    pub fn sitting(&self) -> &Sitting<G> {
        self.sitting.as_ref().unwrap()
    }

    fn sit_down(&mut self) {
        let sitting = self.sitting.as_ref().unwrap();
        for seat in self.host.sit_down(sitting.id(), &sitting.lineup).iter() {
            self.host.show(Scene::of(sitting, seat));
        }
    }

    fn note_views(&mut self) {
        let table = &self.sitting.as_ref().unwrap().table;
        for seat in Seat::all(table.players()).skip(1) {
            self.views[seat.index()].push(table.view(Viewer::Seat(seat)));
        }
    }

    fn submit(&mut self, input: Input<G::Action>) {
        let (sitting, by) = (self.sitting.as_mut().unwrap(), input.seat);
        let Ok(events) = sitting.table.submit(input) else { return };
        for seat in sitting.lineup.people().without(Seat::FIRST).iter() {
            self.host.step(seat, Step::of(sitting, seat, by, &events));
        }
        self.note_views();
    }

    pub fn publish(&mut self, posts: Vec<Post>) {
        for post in posts {
            self.wiretap.iter_mut().for_each(|all| all.push(post.clone()));
            self.kept.extend(post.is_kept.then(|| post.clone()));
            let copies = 1 + u32::from(self.chance.percent(self.mishaps))
                - u32::from(self.chance.percent(self.mishaps));
            for _ in 0..copies {
                let longest =
                    if self.chance.percent(self.mishaps) { 3000 } else { 1 + 20 * self.mishaps };
                self.flight.push((self.now + u64::from(self.chance.below(longest)), post.clone()));
            }
        }
    }

    pub fn tick(&mut self) {
        self.now += TICK;
        let mut due: Vec<_> = self.flight.extract_if(.., |it| it.0 <= self.now).collect();
        due.sort_by_key(|it| it.0);
        due.into_iter().for_each(|(_, post)| self.deliver(&post));
        if self.is_playing {
            self.make_moves();
        }
        let mut posts = self.host.posts(self.now);
        posts.extend(self.visitors.iter_mut().flat_map(|it| it.guest.posts(self.now)));
        self.publish(posts);
    }

    pub fn run_for(&mut self, millis: u64) {
        (0..millis / TICK).for_each(|_| self.tick());
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.tick();
            assert!(self.now < 4 * 3_600_000, "the table is stuck");
        }
    }

    fn deliver(&mut self, post: &Post) {
        if post.topic == self.host_topic {
            for request in self.host.receive(&post.packet, self.now) {
                match request {
                    Request::Scene(seat) => self.host.show(Scene::of(self.sitting(), seat)),
                    Request::Act(seat, made) => {
                        made.input(self.sitting(), seat).into_iter().for_each(|it| self.submit(it))
                    }
                    Request::Back(_) | Request::Hinted(_) => {}
                }
            }
        }
        for visitor in self.visitors.iter_mut().filter(|it| it.topics.contains(&post.topic)) {
            for notice in visitor.guest.receive(&post.packet, self.now) {
                match notice {
                    Notice::Scene(scene) => visitor.mirror = Mirror::new(&scene),
                    Notice::Step(step) => {
                        drop(visitor.mirror.as_mut().unwrap().advance(&step).unwrap())
                    }
                }
                let mirror = visitor.mirror.as_ref().unwrap();
                let later = self.views[mirror.seat.index()][visitor.seen..]
                    .iter()
                    .position(|it| *it == mirror.view);
                visitor.seen += later.expect("a guest sees only its own seat's views, in order");
                visitor.has_moved = false;
            }
        }
    }

    fn make_moves(&mut self) {
        for Visitor { guest, mirror, has_moved, .. } in &mut self.visitors {
            let Some(mirror) =
                mirror.as_ref().filter(|it| it.awaited.contains(it.seat) && !*has_moved)
            else {
                continue;
            };
            let (seat, view, history) = (mirror.seat, mirror.view.clone(), mirror.log.clone());
            let knows = Knowledge { seat, view, history, temperament: Temperament::Steady };
            guest.send(&ToHost::Act(mirror.order(&G::NORMAL(&knows, &mut self.chance))));
            *has_moved = true;
        }
        let table = &self.sitting.as_ref().unwrap().table;
        let is_here =
            |seat: &Seat| !matches!(self.host.room.members[seat.index()].who, Who::Guest(_));
        if let Some(seat) = table.awaited().iter().find(is_here) {
            let action = G::NORMAL(&Knowledge::of(table, seat), &mut self.chance);
            self.submit(Input { prompt: table.prompt(), seat, action });
        }
    }

    /// Whether the game is over, and each guest has the host's view and log for its seat.
    pub fn is_settled(&self) -> bool {
        let table = &self.sitting().table;
        let is_in_step = |mirror: &Mirror<G>| {
            let viewer = Viewer::Seat(mirror.seat);
            let mut logs = mirror.log.iter().rev().zip(table.history(viewer).into_iter().rev());
            mirror.view == table.view(viewer)
                && !mirror.log.is_empty()
                && logs.all(|(one, other)| *one == other)
        };
        table.is_over() && self.visitors.iter().all(|it| it.mirror.as_ref().is_some_and(is_in_step))
    }
}
