//! The game loop as the browser sees it: one state machine, whichever game it plays and wherever the
//! server is. Its traits are object-safe so that each game's code and the online code can be downloaded
//! separately.

use std::any::Any;

use super::client::Seats;
use super::event::{Effect, Event, JobId, Millis};
use crate::bots::Bots;
use crate::engine::{Chance, Seed};
use crate::save::{SaveableGame, Saves};

/// A game that can be played at a table, because it has both bots and a save.
pub trait TableGame: Bots + SaveableGame {}

impl<G: Bots + SaveableGame> TableGame for G {}

/// What a state machine can use while it handles one event.
pub struct Context<'a> {
    pub now: Millis,
    /// Milliseconds since 1970. Unlike `now`, this keeps running while the device sleeps.
    pub date: u64,
    pub saves: &'a mut dyn Saves,
    /// The source of every seed and key.
    pub chance: &'a mut Chance,
    pub effects: Vec<Effect>,
    last_job: &'a mut JobId,
}

impl Context<'_> {
    /// Gives the bots' worker a job, and returns the id that its answer will have.
    pub fn think(&mut self, job: String) -> JobId {
        *self.last_job = self.last_job.wrapping_add(1);
        self.effects.push(Effect::Think { id: *self.last_job, job });
        *self.last_job
    }
}

/// Something that the game loop can run, such as a local table or either end of an online one.
pub trait StateMachine: Any {
    fn handle(&mut self, event: &Event, context: &mut Context);

    /// When to send [`Event::Time`], unless another event comes first. 0 means as soon as possible.
    fn next_deadline(&self) -> Option<Millis>;

    /// The client of this device's screen, if there is one.
    fn client(&self) -> Option<&dyn AnyClient> {
        None
    }

    fn client_mut(&mut self) -> Option<&mut dyn AnyClient> {
        None
    }
}

/// A [`Client`](super::Client) of any game, for code that does not know the game.
pub trait AnyClient: StateMachine {
    /// Whose turn it is and who is at this device, while there is a match.
    fn seats(&self) -> Option<Seats>;

    /// Whether the rules forbid the people at this device to talk.
    fn is_silenced(&self) -> bool;
}

/// A client whose server is on another device. A local table has no use for this code.
pub trait RemoteClient: AnyClient {
    /// Takes in server messages. Invalid ones are dropped.
    fn receive_texts(&mut self, texts: &[String], is_connected: bool, context: &mut Context);

    /// Takes the messages that are waiting to go to the server.
    fn take_texts(&mut self) -> Vec<String>;

    /// The server messages that would bring a new client to where this one is, but for its older events.
    fn screen(&self) -> Vec<String>;

    /// Once a match in which this device had a seat is over: its id, and the parts of its shuffle.
    fn shuffle(&self) -> Option<(u32, &[Seed])>;

    /// Whether the finished match was dealt from `seed`, and its moves lead to what is on screen.
    fn is_dealt_from(&self, seed: Seed) -> bool;
}

/// Runs a state machine, and gives it randomness and job ids.
pub struct GameLoop {
    machine: Box<dyn StateMachine>,
    chance: Chance,
    last_job: JobId,
}

impl GameLoop {
    pub fn new(machine: Box<dyn StateMachine>, seed: Seed) -> Self {
        Self { machine, chance: Chance::new(seed), last_job: 0 }
    }

    /// Saving is not an effect, because a move counts only if no other tab has written first. The
    /// server needs that answer at once, so the `saves` are passed in.
    pub fn handle(
        &mut self,
        event: Event,
        now: Millis,
        date: u64,
        saves: &mut dyn Saves,
    ) -> Vec<Effect> {
        let Self { machine, chance, last_job } = self;
        let mut context = Context { now, date, saves, chance, effects: Vec::new(), last_job };
        machine.handle(&event, &mut context);
        context.effects
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.machine.next_deadline()
    }

    /// The state machine or its client, whichever is a `T`.
    pub fn find<T: Any>(&self) -> Option<&T> {
        let client = || (self.machine.client()? as &dyn Any).downcast_ref();
        (&*self.machine as &dyn Any).downcast_ref().or_else(client)
    }

    pub fn find_mut<T: Any>(&mut self) -> Option<&mut T> {
        match (&*self.machine as &dyn Any).is::<T>() {
            true => (&mut *self.machine as &mut dyn Any).downcast_mut(),
            false => (self.machine.client_mut()? as &mut dyn Any).downcast_mut(),
        }
    }
}
