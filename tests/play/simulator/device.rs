//! A simulated device. It does for the game loop what `src/platform` does in a browser.

use std::any::Any;
use std::rc::Rc;

use tell_time::bots::job::{self, Job};
use tell_time::engine::{Chance, Lineup, Seat, Seed, Teamwork, Viewer};
use tell_time::online::Invite;
use tell_time::play::*;
use tell_time::save::online::{DealRecord, Room, TakeOverError};
use tell_time::save::replay::EncodedReplay;
use tell_time::save::statistics::Statistics;
use tell_time::save::{Match, Overview, Speed, Store, decode, json, read};

use super::person::PersonInput;
use super::referee::{FollowedMatch, InspectedViews};
use super::{DeviceRole, Games, people_and_bots, person, save_key};
use crate::support::browser::{FakeStorage, SharedFakeStorage};

/// The relay that guests' links name, which is the first in the site's list.
const RELAY: &str = "127.0.0.1:1";
/// How long a page waits before it gives up on a dead worker.
const WORKER_TIMEOUT: Millis = 4000;

/// A browser with one tab, which runs a game loop, and the person in front of it.
pub struct Device<G: TableGame> {
    pub role: DeviceRole,
    /// The browser's storage, which outlasts a reload.
    pub browser: Rc<FakeStorage>,
    pub store: Store<SharedFakeStorage, Games>,
    pub attention: Attention,
    /// How many relays the site lists.
    pub relays: usize,
    /// The page is frozen, as on a phone that is locked or in another app.
    pub is_asleep: bool,
    /// The bots' worker fails every job.
    pub has_dead_worker: bool,
    /// The game's code has not arrived yet, so a guest has a lobby but no client.
    pub has_slow_download: bool,
    /// Extra time that the worker takes over each job.
    pub worker_lag: Millis,
    /// Each job takes up to this many milliseconds more, at random.
    pub worker_jitter: u32,
    /// Take Time's plans come from the real planner, which takes seconds, and not from the quick
    /// fallback.
    pub runs_real_planner: bool,
    pub has_hosted: bool,
    pub jobs_done: u32,
    /// The jobs that the worker has run since the referee last checked them.
    pub jobs: Vec<String>,
    /// The replays of finished matches, which a browser would put in IndexedDB.
    pub archive: Vec<EncodedReplay>,
    /// How often the player has been told that a move was dropped because another tab had moved on.
    pub overtaken_count: u32,
    pub(super) inspected: InspectedViews<G>,
    pub(super) followed: FollowedMatch<G>,
    /// Every view that this device's screen has been given, through all reloads, with its match's id.
    pub views_shown: Vec<(u32, Viewer, G::View)>,
    game_loop: Option<GameLoop>,
    /// The deal that the page has opened as a guest, until it starts to host.
    inherited: Option<OpenedDeal>,
    /// Events that are on their way to the game loop, each with the time at which it is due.
    inbox: Vec<(Millis, Event)>,
    /// When the person next looks at the screen, or `None` if autoplay is off.
    next_look_at: Option<Millis>,
    chance: Chance,
}

/// Whether this worker job asks a bot to propose a Take Time plan.
fn asks_for_plan<G: TableGame>(job: &str) -> bool {
    let job: serde_json::Value = job.parse().unwrap();
    let view = serde_json::from_value(job["knows"]["view"].clone()).unwrap();
    !job["level"].is_null() && G::Teamwork::awaits_proposal(&view)
}

impl<G: TableGame> Device<G> {
    pub fn new(role: DeviceRole, seed: Seed) -> Self {
        let browser = Rc::new(FakeStorage::default());
        Self {
            role,
            store: Store::for_games(SharedFakeStorage(browser.clone())),
            browser,
            attention: Attention { is_at_table: true, speed: Speed::Normal, ..Attention::AWAY },
            relays: 1,
            is_asleep: false,
            has_dead_worker: false,
            has_slow_download: false,
            worker_lag: 0,
            worker_jitter: 300,
            runs_real_planner: false,
            has_hosted: false,
            jobs_done: 0,
            jobs: Vec::new(),
            archive: Vec::new(),
            overtaken_count: 0,
            inspected: InspectedViews::default(),
            followed: FollowedMatch::default(),
            views_shown: Vec::new(),
            game_loop: None,
            inherited: None,
            inbox: Vec::new(),
            next_look_at: None,
            chance: Chance::new(seed),
        }
    }

    /// Forgets all that is only in the page's memory, as a reload does.
    pub fn renew_store(&mut self) {
        self.store = Store::for_games(SharedFakeStorage(self.browser.clone()));
    }

    /// Starts the game loop that the device's role needs. `new_save` makes the save if the disk has
    /// none.
    pub fn open(&mut self, new_save: fn(Lineup) -> G::Save) {
        (self.inbox, self.inspected, self.followed) = Default::default();
        let (store, seed) = (&mut self.store, self.chance.seed());
        let key = store.load::<Room>(Room::KEY).map_or_else(save_key::<G>, |room| room.entry);
        let save = store.load(&key);
        let machine: Box<dyn StateMachine> = match self.role.clone() {
            DeviceRole::Local(lineup) => {
                let state =
                    ServerState::<G> { save: save.or_else(|| Some(new_save(lineup))), lobby: None };
                Box::new(Loopback::new(TableServer::new(state, &key, store)))
            }
            DeviceRole::Host => Box::new(
                RelayHost::start(Hosted::<G>::start, self.inherited.take(), store, seed).unwrap(),
            ),
            DeviceRole::Guest(invite) => Box::new(RelayGuest::new(RELAY, invite, store, seed)),
            DeviceRole::TypingCode(code) => Box::new(CodeLookup::new(code, seed)),
            DeviceRole::Gone => match OutboxSender::start(store) {
                Some(outbox_sender) => Box::new(outbox_sender),
                None => return self.game_loop = None,
            },
        };
        self.start(machine);
        if let DeviceRole::Host = self.role {
            self.has_hosted = true;
            self.command(HostCommand::StartFrom(Box::new(new_save(people_and_bots(3, 0)))));
        }
    }

    /// The role that the page would now switch to, if it has been elected, handed the table or replaced as
    /// its host.
    pub fn next_role(&mut self, now: Millis) -> Option<DeviceRole> {
        if self.find::<RelayGuest>().is_some_and(RelayGuest::is_next_host) {
            return self.take_over(now).ok().map(|()| DeviceRole::Host);
        }
        let Some(HostExit::Replaced(address)) = &self.find::<RelayHost>()?.exit else {
            return None;
        };
        let (_, invite) = Invite::from_address(address).unwrap();
        Some(DeviceRole::Guest(invite))
    }

    /// Has this guest store the table as its own, so that its page can host it.
    pub fn take_over(&mut self, now: Millis) -> Result<(), TakeOverError> {
        let guest = self.game_loop.as_ref().unwrap().find::<RelayGuest>().unwrap();
        self.inherited = guest.take_over(now, &mut self.store)?;
        Ok(())
    }

    /// Starts a new game loop round `machine`, in place of any other.
    pub fn start(&mut self, machine: Box<dyn StateMachine>) {
        self.game_loop = Some(GameLoop::new(machine, self.chance.seed()));
    }

    /// Gives the game loop an event, does what the page does after each one, and returns the loop's
    /// effects.
    pub fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        let Some(game_loop) = &mut self.game_loop else { return Vec::new() };
        let handover_text = |game_loop: &GameLoop| {
            let lobby = &game_loop.find::<RelayGuest>()?.lobby;
            lobby.room.as_ref().map(|_| lobby.handover.clone())
        };
        let before = handover_text(game_loop);
        let mut effects = game_loop.handle(event, now, now, &mut self.store);
        // A guest who has their own copy of the table's campaign keeps it up to date.
        if handover_text(game_loop) != before
            && let Some(handover) = game_loop.find().and_then(RelayGuest::handover_state)
        {
            handover.update_own_campaign(&mut self.store);
        }
        // A page fetches the game's code once it knows which game that is.
        if let Some(guest) = game_loop.find_mut::<RelayGuest>()
            && guest.game() == Some(G::SLUG)
            && guest.client.is_none()
            && !self.has_slow_download
        {
            guest.client = Some(Box::new(Client::<G>::default()));
            effects.extend(self.handle(Event::Attention(self.attention), now));
        }
        effects
    }

    /// Gives the client a move. It goes to the server with the next event.
    pub fn tap(&mut self, pressed_at: Millis, seat: Seat, action: G::Action) {
        self.game_loop
            .as_mut()
            .unwrap()
            .find_mut::<Client<G>>()
            .unwrap()
            .tap(pressed_at, seat, action);
    }

    /// Gives the client a command of the host's. It goes to the server with the next event.
    pub fn command(&mut self, command: HostCommand<G>) {
        self.game_loop.as_mut().unwrap().find_mut::<Client<G>>().unwrap().command(command);
    }

    /// Carries out an effect that has nothing to do with sockets.
    pub fn carry_out(&mut self, effect: Effect, now: Millis) {
        match effect {
            Effect::Think { id, .. } if self.has_dead_worker => {
                self.inbox.push((now + WORKER_TIMEOUT, Event::WorkerAnswer(id, None)));
            }
            // Plans take seconds each, so most tests use the page's quick fallback.
            Effect::Think { id, job } if !self.runs_real_planner && asks_for_plan::<G>(&job) => {
                let plan = json(&read::<Job<G>>(&job).unwrap().simple_move());
                self.inbox.push((now + 2000, Event::WorkerAnswer(id, Some(plan))));
            }
            Effect::Think { id, job } => {
                let answer = Some(job::run::<G>(&job).unwrap());
                let delay = self.worker_lag + u64::from(self.chance.below(self.worker_jitter));
                self.inbox.push((now + delay, Event::WorkerAnswer(id, answer)));
                self.jobs.push(job);
                self.jobs_done += 1;
            }
            Effect::Archive(kept) => self.archive.push(kept),
            Effect::Overtaken => self.overtaken_count += 1,
            Effect::FetchRelays => {
                let urls = (1..=self.relays).map(|port| format!("ws://127.0.0.1:{port}"));
                let list = serde_json::json!({ "relays": urls.collect::<Vec<_>>() }).to_string();
                self.inbox.push((now, Event::Net(NetEvent::Relays(Some(list)))));
            }
            _ => {}
        }
    }

    /// Starts or stops the simulated person at this device.
    pub fn set_autoplay(&mut self, is_on: bool, now: Millis) {
        self.next_look_at = is_on.then_some(now);
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.game_loop.as_ref()?.next_deadline()
    }

    /// When [`Self::wake`] next has something to do.
    pub fn next_wake(&self) -> Option<Millis> {
        let all = self
            .inbox
            .iter()
            .map(|&(at, _)| at)
            .chain(self.next_deadline())
            .chain(self.next_look_at);
        all.min().filter(|_| !self.is_asleep)
    }

    /// Returns the event that is due: one from the inbox, the loop's deadline, or else whatever the
    /// person does on looking at the screen.
    pub fn wake(&mut self, now: Millis) -> Option<Event> {
        if let Some(due) = self.inbox.iter().position(|&(at, _)| at <= now) {
            let (_, event) = self.inbox.remove(due);
            return Some(event);
        }
        if self.next_deadline().is_some_and(|at| at <= now) {
            return Some(Event::Time);
        }
        self.next_look_at = Some(now + 200 + u64::from(self.chance.below(600)));
        let shown = self.game_loop.as_ref()?.find::<Client<G>>()?.shown.as_ref();
        match person::next_input(shown.filter(|_| self.attention.sees_table())?, &mut self.chance)?
        {
            PersonInput::Gesture(gesture) => Some(Event::Gesture(gesture)),
            PersonInput::Move(seat, action) => {
                self.tap(now, seat, action);
                Some(Event::Input)
            }
        }
    }

    /// The running state machine of this type, if there is one.
    pub fn find<T: 'static>(&self) -> Option<&T> {
        self.game_loop.as_ref()?.find()
    }

    /// The table's server, if this device runs it.
    pub fn server(&self) -> Option<&TableServer<G>> {
        let hosted = || (&*self.find::<RelayHost>()?.table as &dyn Any).downcast_ref::<Hosted<G>>();
        let local = self.find::<Loopback<G>>().map(|table| &table.server);
        local.or_else(|| hosted().map(|table| &table.server))
    }

    /// The server's match, with its hidden cards.
    pub fn current_match(&self) -> Option<&Match<G>> {
        self.server()?.state.current()
    }

    /// The match as this device's screen knows it.
    pub fn client(&self) -> Option<&ClientMatch<G>> {
        self.find::<Client<G>>()?.shown.as_ref()
    }

    pub fn overview(&self) -> Option<&Overview<G>> {
        self.find::<Client<G>>()?.overview.as_ref()
    }

    pub fn status(&self) -> TableStatus {
        self.find::<Client<G>>().unwrap().status
    }

    /// A line that says where this device stands, for a test that has failed.
    pub fn summary(&self) -> String {
        let host = self.find::<RelayHost>().map(|host| {
            let Room { election, term, .. } = host.room();
            format!(
                "host {election}.{term}, waiting {}, locked {}",
                host.is_waiting(),
                host.is_locked()
            )
        });
        let guest = self.find::<RelayGuest>().map(|guest| {
            let room =
                guest.lobby.room.as_ref().map(|room| (room.host_name(), room.election, room.term));
            format!("guest of {room:?}, {:?}, {:?}", guest.contact(), guest.lobby.refusal)
        });
        let record = [DealRecord::HOST_KEY, DealRecord::GUEST_KEY]
            .into_iter()
            .find_map(|key| self.store.raw(key));
        let record = record.and_then(|text| decode::<DealRecord>(&text).ok());
        let record = record.map(|record| (record.revision, record.promised, record.is_in_play));
        let seats = self.client().map(|client| (client.seats().prompt, client.seats().awaited));
        format!("{} {record:?} {seats:?}\n", host.or(guest).unwrap_or_default())
    }

    pub fn statistics(&mut self) -> Statistics {
        self.store.load(Statistics::KEY).unwrap_or_default()
    }
}
