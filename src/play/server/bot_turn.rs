//! One move by a bot. The bot thinks in the worker during its pause, and moves once both are over. If the
//! worker is slow or fails, the table waits and asks again, so that no weaker bot moves in its place.

use crate::bots::job::Job;
use crate::bots::{Bots, Knowledge, Persona, Temperament};
use crate::engine::{Input, Level, Player, PlayerKind, Seat, Teamwork};
use crate::play::{BotDelay, Context, JobId, Millis, Timer, earliest};
use crate::save::{Match, Speed, json, read};

/// How long the worker may take before the screen says why it waits, in milliseconds.
const SLOW_MOVE_AFTER: u32 = 3000;
const SLOW_PLAN_AFTER: u32 = 10_000;
/// Milliseconds after a failure before the worker is asked again.
const RETRY_DELAY: u32 = 3000;

/// A lone person takes in each claim while they are asked about it, so the bots' pauses are divided
/// by this.
const BRISK_DIVISOR: u32 = 3;

/// A move that a bot is working on.
pub struct BotTurn<G: Bots> {
    seat: Seat,
    pause: Timer,
    /// The move is a proposed plan. That is slow to work out, and any edit by a person makes it useless, so
    /// the worker is asked only after the pause.
    is_proposal: bool,
    thinking: Thinking<G>,
    /// Runs while the worker is thinking. When it is up, the screen says that the bot is slow.
    slow_timer: Timer,
    has_failed: bool,
}

enum Thinking<G: Bots> {
    NotAsked,
    Asked(JobId, Job<G>),
    AwaitsRetry(Timer),
    Done(G::Action),
}

/// A bot that stands in for a person plays a steady, normal game. A rival has a habit in place of a
/// temperament.
fn character(player: &Player) -> (Level, Temperament) {
    match player.kind {
        PlayerKind::Bot(level @ Level::Rival(_)) => (level, Temperament::Steady),
        PlayerKind::Bot(level) => (level, Persona::of(&player.name).temperament()),
        PlayerKind::Person => (Level::Normal, Temperament::Steady),
    }
}

impl<G: Bots> BotTurn<G> {
    /// The pause is short if the table `is_brisk`.
    pub fn begin(current: &Match<G>, seat: Seat, speed: Speed, is_brisk: bool) -> Self {
        let (public, (_, temperament)) = (current.public_view(), character(&current.lineup[seat]));
        let pause = temperament.pause_millis(G::bot_pause(&public))
            / if is_brisk { BRISK_DIVISOR } else { 1 };
        let is_proposal = G::Teamwork::awaits_proposal(&public);
        Self {
            seat,
            // Before a proposal, the pause leaves time for a person's next tap, so it is never sped up.
            pause: Timer::new(if is_proposal { pause } else { speed.scale(pause) }),
            is_proposal,
            thinking: Thinking::NotAsked,
            slow_timer: Timer::new(if is_proposal { SLOW_PLAN_AFTER } else { SLOW_MOVE_AFTER }),
            has_failed: false,
        }
    }

    pub fn run_timers(&mut self, is_running: bool, now: Millis) {
        self.pause.run(is_running, now);
        self.slow_timer.run(is_running && matches!(self.thinking, Thinking::Asked(..)), now);
        if let Thinking::AwaitsRetry(delay) = &mut self.thinking {
            delay.run(is_running, now);
        }
    }

    /// Gives the worker its job, unless it already has it or the table is paused.
    pub fn ask_worker(&mut self, current: &Match<G>, context: &mut Context) {
        let is_time = match self.thinking {
            Thinking::NotAsked if self.is_proposal => self.pause.is_due(),
            Thinking::NotAsked => self.pause.is_running(),
            Thinking::AwaitsRetry(delay) => delay.is_due(),
            Thinking::Asked(..) | Thinking::Done(_) => false,
        };
        if is_time {
            let (level, temperament) = character(&current.lineup[self.seat]);
            let knows = Knowledge { temperament, ..Knowledge::of(&current.table, self.seat) };
            let job = Job::new(level, knows, current.bot_chance(self.seat).seed());
            self.thinking = match current.has_simple_bots {
                true => Thinking::Done(job.simple_move()),
                false => Thinking::Asked(context.think(json(&job)), job),
            };
        }
    }

    pub fn receive_answer(&mut self, id: JobId, answer: Option<&str>) {
        if let Thinking::Asked(asked, job) = &self.thinking
            && *asked == id
        {
            let action = answer.and_then(|text| read(text).ok()).filter(|made| job.allows(made));
            self.has_failed = action.is_none();
            let retry = Thinking::AwaitsRetry(Timer::new(RETRY_DELAY));
            self.thinking = action.map_or(retry, Thinking::Done);
        }
    }

    pub fn due_move(&self, current: &Match<G>) -> Option<Input<G::Action>> {
        let Thinking::Done(action) = &self.thinking else { return None };
        let (prompt, seat) = (current.table.prompt(), self.seat);
        self.pause.is_due().then(|| Input { prompt, seat, action: action.clone() })
    }

    pub fn delay(&self, current: &Match<G>) -> Option<BotDelay> {
        let Self { seat, has_failed, slow_timer, .. } = *self;
        let is_slow = matches!(self.thinking, Thinking::Asked(..)) && slow_timer.millis_left() == 0;
        let offers_simple_bots = !current.origin.is_unaided();
        (is_slow || has_failed).then_some(BotDelay { seat, has_failed, offers_simple_bots })
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let unless_due = |timer: Timer| timer.deadline().filter(|_| !timer.is_due());
        match self.thinking {
            Thinking::NotAsked if self.is_proposal => self.pause.deadline(),
            Thinking::NotAsked => self.pause.is_running().then_some(0),
            Thinking::Asked(..) => earliest([self.pause, self.slow_timer].map(unless_due)),
            Thinking::AwaitsRetry(delay) => delay.deadline(),
            Thinking::Done(_) => self.pause.deadline(),
        }
    }
}
