//! The game loop at this device. It keeps the table to itself, and hands components a view.

use leptos::prelude::*;

use super::persona::Persona;
use super::seating::{Line, Reach, Seating, Status};
use crate::bots::job::Job;
use crate::bots::{Bots, Knowledge, Temperament};
use crate::engine::{Happening, Input, Kind, Level, Lineup, Player, Seat, SeatSet, Viewer};
use crate::platform::{sound::Sound, thinker};
use crate::save::{Sitting, read};
use crate::ui::app::App;
use crate::ui::widgets::watch;

/// How a game comes across at the table.
pub trait Presented: Bots {
    /// An event that `by` caused, in words. `None` leaves it out of the log.
    fn describe(event: &Self::Event, by: Seat, lineup: &Lineup) -> Option<String>;

    fn sound(event: &Self::Event) -> Option<Sound>;

    /// How many milliseconds a bot waits. It gets the public view, so no pause can betray a card.
    fn bot_pause(public: &Self::View) -> u32;

    /// Whether the table stops to watch `event`. See [`Session::spectacle`].
    fn is_spectacle(_event: &Self::Event) -> bool {
        false
    }
}

/// Stores a game, and says whether play may go on from it.
pub type Save<G> = Callback<Sitting<G>, bool>;

pub struct Session<G: Presented> {
    pub seating: Seating,
    /// The view of whoever holds the device.
    pub view: Memo<G::View>,
    app: App,
    stage: RwSignal<Stage<G>>,
    save: Save<G>,
}

/// The game as it is saved, and as it is shown if that lags behind.
struct Stage<G: Presented> {
    live: Sitting<G>,
    held: Option<Held<G>>,
}

/// During a spectacle: the game before the move, and that move's public events.
struct Held<G: Presented> {
    before: Sitting<G>,
    events: Vec<Happening<G::Event>>,
}

impl<G: Presented> Stage<G> {
    fn shown(&self) -> &Sitting<G> {
        self.held.as_ref().map_or(&self.live, |held| &held.before)
    }

    fn status(&self) -> Status {
        let Sitting { table, stand_ins, .. } = &self.live;
        let awaited = if self.held.is_some() { SeatSet::EMPTY } else { table.awaited() };
        Status { prompt: table.prompt(), awaited, stand_ins: *stand_ins, is_over: table.is_over() }
    }

    /// Latest first.
    fn log(&self, viewer: Viewer, reach: Reach) -> Vec<Line> {
        let Sitting { table, lineup, .. } = self.shown();
        let lines = table.history(viewer).into_iter().rev().filter_map(|past| {
            Some(Line { by: past.by, text: G::describe(&past.event, past.by, lineup)? })
        });
        let wanted =
            lines.enumerate().take_while(|(index, line)| reach.covers(viewer, *index, line));
        wanted.map(|(_, line)| line).collect()
    }
}

impl<G: Presented> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Presented> Copy for Session<G> {}

impl<G: Presented> Session<G> {
    /// Takes up `sitting`. Each change goes to `save` before it is shown, and is dropped if that
    /// returns false.
    pub fn resume(app: App, sitting: Sitting<G>, save: Save<G>) -> Self {
        if sitting.lineup.people().len() < sitting.lineup.players().into() {
            thinker::prepare();
        }
        let lineup = StoredValue::new(sitting.lineup.clone());
        let stage = RwSignal::new(Stage { live: sitting, held: None });
        let seating = Seating {
            lineup,
            status: Memo::new(move |_| stage.read().status()),
            lifted: RwSignal::new(None),
            log: Callback::new(move |(viewer, reach): (Viewer, Reach)| {
                stage.read().log(viewer, reach)
            }),
            news: RwSignal::new(String::new()),
            set_stand_ins: Callback::new(move |stand_ins: SeatSet| {
                let mut next = stage.read_untracked().live.clone();
                next.stand_ins = stand_ins;
                if save.run(next.clone()) {
                    stage.write().live = next;
                }
            }),
        };
        let view = Memo::new(move |_| stage.read().shown().table.view(seating.viewer()));
        let session = Self { seating, view, app, stage, save };
        watch(move || session.schedule_bot());
        session
    }

    /// Acts for a person at this device. Does nothing unless the table is waiting for them.
    pub fn act(self, seat: Seat, action: G::Action) {
        let prompt = self.seating.status.get_untracked().prompt;
        if self.seating.due().contains(seat) {
            self.submit(Input { prompt, seat, action });
        }
    }

    /// The events that the table has stopped to watch. They are saved already, but the view and
    /// the log stay as they were, and nobody moves, until [`Self::end_spectacle`]. Reactive.
    pub fn spectacle(self) -> Vec<G::Event> {
        let stage = self.stage.read();
        let events = stage.held.iter().flat_map(|held| &held.events);
        events.map(|it| it.event.clone()).filter(G::is_spectacle).collect()
    }

    pub fn end_spectacle(self) {
        let held = self.stage.write().held.take();
        if let Some(held) = held {
            self.tell(&held.events);
        }
    }

    fn submit(self, input: Input<G::Action>) {
        let by = input.seat;
        let mut next = self.stage.read_untracked().live.clone();
        let Ok(events) = next.table.submit(input) else { return };
        if !self.save.run(next.clone()) {
            return;
        }
        let public = events.seen_by(Viewer::Public);
        let events: Vec<_> = public.map(|event| Happening { by, event: event.clone() }).collect();
        let before = std::mem::replace(&mut self.stage.write().live, next);
        if events.iter().any(|it| G::is_spectacle(&it.event)) {
            self.stage.write().held = Some(Held { before, events });
        } else {
            self.tell(&events);
        }
        self.seating.pass_on();
    }

    fn tell(self, events: &[Happening<G::Event>]) {
        let mut news = Vec::new();
        for Happening { by, event } in events {
            news.extend(G::describe(event, *by, &self.seating.lineup.read_value()));
            if let Some(sound) = G::sound(event) {
                self.app.play(sound);
            }
        }
        if !news.is_empty() {
            self.seating.news.set(news.join(" "));
        }
    }

    /// A bot thinks during its pause, and moves when both are over.
    fn schedule_bot(self) {
        if self.app.is_paused() {
            return;
        }
        let sitting = &self.stage.read().live;
        let Some(seat) = sitting.first_bot(self.seating.bots_due()) else { return };
        let (level, temperament) = match &sitting.lineup[seat] {
            Player { kind: Kind::Bot(level), name } => (*level, Persona::of(name).temperament()),
            Player { kind: Kind::Person, .. } => (Level::Normal, Temperament::Steady),
        };
        let knows = Knowledge { temperament, ..Knowledge::of(&sitting.table, seat) };
        let job = Job::new(level, knows, sitting.bot_chance(seat).seed());
        let prompt = sitting.table.prompt();
        let pause = temperament.pace(G::bot_pause(&sitting.table.view(Viewer::Public)));
        ponder(
            self.app,
            pause,
            &serde_json::to_string(&job).unwrap_or_default(),
            Box::new(move |answer| {
                let action = job.settle(answer.and_then(|json| read(&json).ok()));
                self.submit(Input { prompt, seat, action });
            }),
        );
    }
}

type Reply = Box<dyn FnOnce(Option<String>)>;

/// Calls `then` with the worker's answer to `job`, once `pause` is over. As with any timer, nothing
/// happens if the effect that asked runs again first.
fn ponder(app: App, pause: u32, job: &str, then: Reply) {
    // Whichever of the two ends first leaves its part here.
    let (answered, waiting) = (StoredValue::new(None), StoredValue::new_local(None::<Reply>));
    thinker::think(
        job,
        Box::new(move |answer| match waiting.try_update_value(Option::take).flatten() {
            Some(then) => then(answer),
            None => drop(answered.try_set_value(Some(answer))),
        }),
    );
    app.after(
        pause,
        Box::new(move || match answered.get_value() {
            Some(answer) => then(answer),
            None => waiting.set_value(Some(then)),
        }),
    );
}
