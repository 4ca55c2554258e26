//! A browser with one tab: what `platform` gives the loop.

use std::rc::Rc;

use tell_time::bots::job::{Job, Worker};
use tell_time::engine::{Chance, Lineup, Seed, Teamwork};
use tell_time::online::Invite;
use tell_time::play::*;
use tell_time::save::online::Room;
use tell_time::save::statistics::Statistics;
use tell_time::save::{Speed, Store, json, read};

use super::referee::Inspected;
use super::{Games, Role, key, person, seating};
use crate::support::browser::{Browser, SharedBrowser};

const RELAY: &str = "127.0.0.1:1";
/// How long a page waits for a worker that has died.
const WORKER_PATIENCE: Millis = 4000;

pub struct Device<G: Registered> {
    pub role: Role,
    pub browser: Rc<Browser>,
    pub store: Store<SharedBrowser, Games>,
    pub attention: Attention,
    /// How many relays the site lists.
    pub relays: usize,
    /// Its page is frozen, as on a phone that is locked or in another app.
    pub is_asleep: bool,
    pub has_dead_worker: bool,
    /// How much longer than usual its worker takes.
    pub worker_lag: Millis,
    pub plans_in_earnest: bool,
    pub jobs_done: u32,
    /// What the worker has been asked since the referee last looked.
    pub jobs: Vec<String>,
    /// Each summary and record that has been kept.
    pub archive: Vec<(String, String)>,
    pub overtaken: u32,
    pub(super) inspected: Inspected<G>,
    game_loop: Option<Loop>,
    inbox: Vec<(Millis, Event)>,
    /// When the person next looks at the screen, if they are playing.
    glance_at: Option<Millis>,
    chance: Chance,
}

fn is_for_a_plan<G: Registered>(job: &str) -> bool {
    let job: serde_json::Value = job.parse().unwrap();
    let view = serde_json::from_value(job["knows"]["view"].clone()).unwrap();
    !job["level"].is_null() && G::Teamwork::awaits_proposal(&view)
}

impl<G: Registered> Device<G> {
    pub fn new(role: Role, seed: Seed) -> Self {
        let browser = Rc::new(Browser::default());
        Self {
            role,
            store: Store::for_games(SharedBrowser(browser.clone())),
            browser,
            attention: Attention { is_at_table: true, speed: Speed::Normal, ..Attention::AWAY },
            relays: 1,
            is_asleep: false,
            has_dead_worker: false,
            worker_lag: 0,
            plans_in_earnest: false,
            jobs_done: 0,
            jobs: Vec::new(),
            archive: Vec::new(),
            overtaken: 0,
            inspected: Inspected::default(),
            game_loop: None,
            inbox: Vec::new(),
            glance_at: None,
            chance: Chance::new(seed),
        }
    }

    /// `blank` is the save for a key that has none yet.
    pub fn open(&mut self, blank: fn(Lineup) -> G::Save, now: Millis) {
        self.store = Store::for_games(SharedBrowser(self.browser.clone()));
        (self.inbox, self.inspected) = Default::default();
        let (store, seed) = (&mut self.store, self.chance.seed());
        let key = store.load::<Room>(Room::KEY).map_or_else(key::<G>, |room| room.entry);
        let save = store.load(&key);
        let machine: Box<dyn Machine> = match self.role.clone() {
            Role::Local(lineup) => {
                Box::new(Session::<G>::local(&key, save.unwrap_or_else(|| blank(lineup)), store))
            }
            Role::Host => {
                let mut hosting = Hosting::take_up(store, seed, now).unwrap();
                let save = save.unwrap_or_else(|| blank(seating(3, 0)));
                hosting.attach(Box::new(Session::<G>::hosted(&key, save, store)));
                Box::new(hosting)
            }
            Role::Guest(invite) => Box::new(Visiting::new(RELAY, invite, store, seed)),
            Role::Gone => match OutboxSender::collect(store) {
                Some(courier) => Box::new(courier),
                None => return self.game_loop = None,
            },
        };
        self.start(machine);
    }

    /// What its page would now turn to, if it has given up a table or been given one.
    pub fn next_role(&mut self) -> Option<Role> {
        if self.find::<Visiting>().is_some_and(|it| it.guest().is_appointed) {
            return self.take_over().ok().map(|()| Role::Host);
        }
        let Some(Departure::Succeeded(address)) = self.find::<Hosting>()?.departure() else {
            return None;
        };
        Some(Role::Guest(Invite::at(address).unwrap().1))
    }

    pub fn take_over(&mut self) -> Result<(), Obstacle> {
        self.game_loop.as_ref().unwrap().find::<Visiting>().unwrap().take_over(&mut self.store)
    }

    pub fn start(&mut self, machine: Box<dyn Machine>) {
        self.game_loop = Some(Loop::new(machine, self.chance.seed()));
    }

    pub fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        let Some(game_loop) = &mut self.game_loop else { return Vec::new() };
        let legacy = |game_loop: &Loop| game_loop.find::<Visiting>()?.guest().legacy();
        let bequest =
            |game_loop: &Loop| game_loop.find::<Visiting>().map(|it| it.guest().bequest().clone());
        let before = bequest(game_loop);
        let effects = game_loop.handle(event, now, now, &mut self.store);
        if bequest(game_loop) != before
            && let Some(legacy) = legacy(game_loop)
        {
            legacy.update_own_campaign(&mut self.store);
        }
        // A page fetches the game's code once it knows which game that is.
        let is_seated = game_loop.find::<Visiting>().is_some_and(|it| it.game() == Some(G::SLUG));
        if is_seated && game_loop.find::<Session<G>>().is_none() {
            game_loop.attach(Box::new(Session::<G>::visited()));
            self.inbox.push((now, Event::Attention(self.attention)));
        }
        effects
    }

    pub fn carry_out(&mut self, effect: Effect, now: Millis) {
        match effect {
            Effect::Think { id, .. } if self.has_dead_worker => {
                self.inbox.push((now + WORKER_PATIENCE, Event::Thought(id, None)));
            }
            // Plans take seconds each, so most tables make do with the page's own quick one.
            Effect::Think { id, job } if !self.plans_in_earnest && is_for_a_plan::<G>(&job) => {
                let plan = json(&read::<Job<G>>(&job).unwrap().simple_move());
                self.inbox.push((now + 2000, Event::Thought(id, Some(plan))));
            }
            Effect::Think { id, job } => {
                let answer = Some(Games::work(&job).unwrap());
                let delay = self.worker_lag + u64::from(self.chance.below(300));
                self.inbox.push((now + delay, Event::Thought(id, answer)));
                self.jobs.push(job);
                self.jobs_done += 1;
            }
            Effect::Archive { summary, record, .. } => self.archive.push((summary, record)),
            Effect::Overtaken => self.overtaken += 1,
            Effect::FetchRelays => {
                let urls = (1..=self.relays).map(|port| format!("ws://127.0.0.1:{port}"));
                let list = serde_json::json!({ "relays": urls.collect::<Vec<_>>() }).to_string();
                self.inbox.push((now, Event::Net(NetEvent::Relays(Some(list)))));
            }
            _ => {}
        }
    }

    pub fn plays(&mut self, plays: bool, now: Millis) {
        self.glance_at = plays.then_some(now);
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.game_loop.as_ref()?.next_deadline()
    }

    pub fn next_wake(&self) -> Option<Millis> {
        let all =
            self.inbox.iter().map(|it| it.0).chain(self.next_deadline()).chain(self.glance_at);
        all.min().filter(|_| !self.is_asleep)
    }

    pub fn wake(&mut self, now: Millis) -> Option<Event> {
        if let Some(due) = self.inbox.iter().position(|it| it.0 <= now) {
            return Some(self.inbox.remove(due).1);
        }
        if self.next_deadline().is_some_and(|at| at <= now) {
            return Some(Event::Time);
        }
        self.glance_at = Some(now + 200 + u64::from(self.chance.below(600)));
        let session = self.game_loop.as_ref()?.find::<Session<G>>()?;
        person::react(
            session.client().filter(|_| self.attention.sees_table())?,
            now,
            &mut self.chance,
        )
    }

    pub fn find<T: 'static>(&self) -> Option<&T> {
        self.game_loop.as_ref()?.find()
    }

    pub fn session(&self) -> Option<&Session<G>> {
        self.find()
    }

    pub fn client(&self) -> Option<&Client<G>> {
        self.session()?.client()
    }

    pub fn statistics(&mut self) -> Statistics {
        self.store.load(Statistics::KEY).unwrap_or_default()
    }
}
