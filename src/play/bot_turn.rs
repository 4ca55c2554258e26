//! A bot's move. It thinks in the worker during its pause, and moves when both are over. If the
//! worker is slow or fails, the table waits and asks again: no other bot moves in its place.

use super::event::{JobId, Millis};
use super::machine::Context;
use super::timer::{Timer, earliest};
use crate::bots::job::Job;
use crate::bots::{Bots, Knowledge, Persona, Temperament};
use crate::engine::{Input, Level, Player, PlayerKind, Seat, Teamwork, Viewer};
use crate::save::{Match, Speed, json, read};

/// How long the worker may take before the screen says why it waits, in milliseconds.
const USUAL_MOVE_TIME: u32 = 3000;
const USUAL_PLAN_TIME: u32 = 10_000;
/// How long after a failure the worker is asked again.
const RETRY_DELAY: u32 = 3000;

pub struct BotTurn<G: Bots> {
    seat: Seat,
    pause: Timer,
    /// It takes long, and anything that a person says voids it, so it is begun after the pause.
    is_proposal: bool,
    thought: Thought<G>,
    /// Runs from the first time that the worker is asked.
    usual_time: Timer,
    has_failed: bool,
}

enum Thought<G: Bots> {
    NotAsked,
    Asked(JobId, Job<G>),
    AwaitsRetry(Timer),
    Done(G::Action),
}

/// A bot that is holding the table up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotDelay {
    pub seat: Seat,
    /// The worker has failed, where it is otherwise only slow.
    pub has_failed: bool,
    /// The players may go on with the simple bots that need no worker.
    pub offers_simple_bots: bool,
}

/// A bot that stands in for a person plays a steady, normal game.
fn character(player: &Player) -> (Level, Temperament) {
    match player.kind {
        PlayerKind::Bot(level) => (level, Persona::of(&player.name).temperament()),
        PlayerKind::Person => (Level::Normal, Temperament::Steady),
    }
}

impl<G: Bots> BotTurn<G> {
    pub fn begin(current_match: &Match<G>, seat: Seat, speed: Speed) -> Self {
        let public = current_match.table.view(Viewer::Public);
        let pause = character(&current_match.lineup[seat]).1.pace(G::bot_pause(&public));
        let is_proposal = G::Teamwork::awaits_proposal(&public);
        Self {
            seat,
            // That pause waits for a person's next tap, which comes no sooner at a higher speed.
            pause: Timer::new(if is_proposal { pause } else { speed.scale(pause) }),
            is_proposal,
            thought: Thought::NotAsked,
            usual_time: Timer::new(if is_proposal { USUAL_PLAN_TIME } else { USUAL_MOVE_TIME }),
            has_failed: false,
        }
    }

    pub fn keep_time(&mut self, is_running: bool, now: Millis) {
        self.pause.run(is_running, now);
        self.usual_time.run(is_running && matches!(self.thought, Thought::Asked(..)), now);
        if let Thought::AwaitsRetry(delay) = &mut self.thought {
            delay.run(is_running, now);
        }
    }

    /// Sends the job, unless that has been done or the table stands still.
    pub fn ask(&mut self, current_match: &Match<G>, context: &mut Context) {
        let is_time = match self.thought {
            Thought::NotAsked => {
                self.pause.is_running() && (!self.is_proposal || self.pause.is_due())
            }
            Thought::AwaitsRetry(delay) => delay.is_due(),
            Thought::Asked(..) | Thought::Done(_) => false,
        };
        if is_time {
            let (level, temperament) = character(&current_match.lineup[self.seat]);
            let knows = Knowledge { temperament, ..Knowledge::of(&current_match.table, self.seat) };
            let job = Job::new(level, knows, current_match.bot_chance(self.seat).seed());
            self.thought = match current_match.has_simple_bots {
                true => Thought::Done(job.simple_move()),
                false => Thought::Asked(context.think(json(&job)), job),
            };
        }
    }

    pub fn hear(&mut self, id: JobId, answer: Option<&str>) {
        if let Thought::Asked(asked, job) = &self.thought
            && *asked == id
        {
            let action =
                answer.and_then(|json| read(json).ok()).filter(|action| job.allows(action));
            self.has_failed = action.is_none();
            self.thought =
                action.map_or(Thought::AwaitsRetry(Timer::new(RETRY_DELAY)), Thought::Done);
        }
    }

    pub fn input(&self, current_match: &Match<G>) -> Option<Input<G::Action>> {
        let Thought::Done(action) = &self.thought else { return None };
        let input = || Input {
            prompt: current_match.table.prompt(),
            seat: self.seat,
            action: action.clone(),
        };
        self.pause.is_due().then(input)
    }

    pub fn delay(&self, current_match: &Match<G>) -> Option<BotDelay> {
        let is_slow =
            matches!(self.thought, Thought::Asked(..)) && self.usual_time.millis_left() == 0;
        (is_slow || self.has_failed).then(|| BotDelay {
            seat: self.seat,
            has_failed: self.has_failed,
            offers_simple_bots: !current_match.origin.is_compared(),
        })
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let unless_due = |timer: Timer| timer.deadline().filter(|_| !timer.is_due());
        match self.thought {
            Thought::NotAsked if self.is_proposal => self.pause.deadline(),
            Thought::NotAsked => self.pause.is_running().then_some(0),
            Thought::Asked(..) => earliest([self.pause, self.usual_time].map(unless_due)),
            Thought::AwaitsRetry(delay) => delay.deadline(),
            Thought::Done(_) => self.pause.deadline(),
        }
    }
}
