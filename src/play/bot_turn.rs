//! A bot's move. It thinks in the worker during its pause, and moves when both are over.

use super::event::{JobId, Millis};
use super::machine::Context;
use super::timer::Timer;
use crate::bots::job::Job;
use crate::bots::{Bots, Knowledge, Persona, Temperament};
use crate::engine::{Input, Level, Player, PlayerKind, Seat, Viewer};
use crate::save::{Sitting, Speed, json, read};

pub struct BotTurn<G: Bots> {
    seat: Seat,
    pub pause: Timer,
    /// It takes long, and anything that a person says voids it, so it is begun after the pause.
    is_proposal: bool,
    thought: Thought<G>,
}

enum Thought<G: Bots> {
    NotAsked,
    Asked(JobId, Job<G>),
    Done(G::Action),
}

/// A bot that stands in for a person plays a steady, normal game.
fn character(player: &Player) -> (Level, Temperament) {
    match player.kind {
        PlayerKind::Bot(level) => (level, Persona::of(&player.name).temperament()),
        PlayerKind::Person => (Level::Normal, Temperament::Steady),
    }
}

impl<G: Bots> BotTurn<G> {
    pub fn begin(sitting: &Sitting<G>, seat: Seat, speed: Speed) -> Self {
        let public = sitting.table.view(Viewer::Public);
        let pause = character(&sitting.lineup[seat]).1.pace(G::bot_pause(&public));
        let is_proposal = G::awaits_proposal(&public);
        // That pause waits for a person's next tap, which comes no sooner at a higher speed.
        let pause = if is_proposal { pause } else { speed.scale(pause) };
        Self { seat, pause: Timer::new(pause), is_proposal, thought: Thought::NotAsked }
    }

    /// Sends the job, unless that has been done or the table stands still.
    pub fn ask(&mut self, sitting: &Sitting<G>, context: &mut Context) {
        let is_time = self.pause.is_running() && (!self.is_proposal || self.pause.is_due());
        if matches!(self.thought, Thought::NotAsked) && is_time {
            let (level, temperament) = character(&sitting.lineup[self.seat]);
            let knows = Knowledge { temperament, ..Knowledge::of(&sitting.table, self.seat) };
            let job = Job::new(level, knows, sitting.bot_chance(self.seat).seed());
            self.thought = Thought::Asked(context.think(json(&job), !self.is_proposal), job);
        }
    }

    pub fn hear(&mut self, id: JobId, answer: Option<&str>) {
        if let Thought::Asked(asked, job) = &self.thought
            && *asked == id
        {
            self.thought = Thought::Done(job.settle(answer.and_then(|json| read(json).ok())));
        }
    }

    pub fn input(&self, sitting: &Sitting<G>) -> Option<Input<G::Action>> {
        let Thought::Done(action) = &self.thought else { return None };
        let input =
            || Input { prompt: sitting.table.prompt(), seat: self.seat, action: action.clone() };
        self.pause.is_due().then(input)
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        match self.thought {
            Thought::NotAsked if self.is_proposal => self.pause.deadline(),
            Thought::NotAsked => self.pause.is_running().then_some(0),
            Thought::Asked(..) if self.pause.is_due() => None,
            Thought::Asked(..) | Thought::Done(_) => self.pause.deadline(),
        }
    }
}
