//! The loop as its driver has it, whichever game it plays and wherever that game's authority is.

use std::any::Any;

use super::client::Seats;
use super::event::{Effect, Event, JobId, Millis};
use super::line::{FromLine, ToLine};
use crate::bots::Bots;
use crate::engine::{Chance, Seed};
use crate::save::{Saved, Saves};

/// A game that has all that the loop needs.
pub trait Registered: Bots + Saved {}

impl<G: Bots + Saved> Registered for G {}

/// What a machine has to hand for the length of one event.
pub struct Context<'a> {
    pub now: Millis,
    /// Milliseconds since 1970.
    pub date: u64,
    pub saves: &'a mut dyn Saves,
    /// Every seed and key is drawn from this.
    pub chance: &'a mut Chance,
    pub effects: Vec<Effect>,
    last_job: &'a mut JobId,
}

impl Context<'_> {
    pub fn think(&mut self, job: String) -> JobId {
        *self.last_job = self.last_job.wrapping_add(1);
        self.effects.push(Effect::Think { id: *self.last_job, job });
        *self.last_job
    }
}

/// A table at this device alone, or either end of an online one.
pub trait Machine: Any {
    fn handle(&mut self, event: Event, context: &mut Context);

    fn next_deadline(&self) -> Option<Millis>;

    fn session(&self) -> Option<&dyn AnySession>;

    /// Gives an online table its game, whose code may have come later than the connection's.
    fn attach(&mut self, _session: Box<dyn AnySession>) {}
}

/// A [`Session`](super::Session) of any game.
pub trait AnySession: Machine {
    fn hear(&mut self, news: FromLine, context: &mut Context);

    fn take_outbox(&mut self) -> Vec<ToLine>;

    /// Whether the rules keep the people at this device from talking.
    fn is_silenced(&self) -> bool;

    /// Who is awaited, while there is a game.
    fn seats(&self) -> Option<Seats>;

    /// Whether the screen has yet to show the latest move.
    fn is_behind(&self) -> bool;

    /// Whether nothing has been played in its series or campaign.
    fn is_blank(&self) -> bool;
}

pub struct Loop {
    machine: Box<dyn Machine>,
    chance: Chance,
    last_job: JobId,
}

impl Loop {
    pub fn new(machine: Box<dyn Machine>, seed: Seed) -> Self {
        Self { machine, chance: Chance::new(seed), last_job: 0 }
    }

    /// The saves are handed in, not written by an effect: a move counts only once its write has
    /// not been found stale.
    pub fn handle(
        &mut self,
        event: Event,
        now: Millis,
        date: u64,
        saves: &mut dyn Saves,
    ) -> Vec<Effect> {
        let Self { machine, chance, last_job } = self;
        let mut context = Context { now, date, saves, chance, effects: Vec::new(), last_job };
        machine.handle(event, &mut context);
        context.effects
    }

    /// When to send [`Event::Time`], unless something else happens first.
    pub fn next_deadline(&self) -> Option<Millis> {
        self.machine.next_deadline()
    }

    pub fn attach(&mut self, session: Box<dyn AnySession>) {
        self.machine.attach(session);
    }

    /// The machine or its session, whichever is a `T`.
    pub fn find<T: Any>(&self) -> Option<&T> {
        let session = || (self.machine.session()? as &dyn Any).downcast_ref();
        (&*self.machine as &dyn Any).downcast_ref().or_else(session)
    }
}
