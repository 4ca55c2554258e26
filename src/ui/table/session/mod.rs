//! The game loop at this device. It keeps the table to itself, and hands components a view.

mod bots;
mod ending;
mod hints;
mod lesson;
mod online;
mod presented;
mod stage;

use leptos::prelude::*;

use super::Aids;
use super::seating::{Reach, Seating, Status};
use crate::engine::{Happening, Input, Seat, SeatSet, Viewer};
use crate::online::{Step, ToHost};
use crate::platform::timer;
use crate::save::Sitting;
use crate::ui::app::App;
use crate::ui::table::Wire;
use crate::ui::widgets::watch;
pub use presented::{Face, Presented};
use stage::{Happenings, Source, Stage};

/// Stores a game, and says whether play may go on from it.
pub type Save<G> = Callback<Sitting<G>, bool>;

pub struct Session<G: Presented> {
    pub seating: Seating,
    /// The view of whoever holds the device.
    pub view: Memo<G::View>,
    /// The events that the table has stopped to watch. They are saved already, but the view and
    /// the log stay as they were, and nobody here moves, until [`Self::end_spectacle`].
    pub spectacle: Memo<Vec<G::Event>>,
    /// A move that a hint or the tutorial has put forward, for the controls to take up.
    pub suggestion: RwSignal<Option<G::Action>>,
    pub app: App,
    stage: RwSignal<Stage<G>>,
    /// Nobody here may move: a guest's move is on its way to the host, or a tutorial is talking.
    is_held: RwSignal<bool>,
    /// In a tutorial, the one move that is accepted.
    expected: RwSignal<Option<G::Action>>,
    save: Save<G>,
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
        // A host comes first at its own table.
        let here = app.wire().map_or(sitting.lineup.people(), |_| SeatSet::only(Seat::FIRST));
        let session = Self::new(app, app.wire(), Source::Here(Box::new(sitting)), here, save);
        session.employ_bots();
        session.serve_guests();
        session
    }

    fn new(app: App, wire: Option<Wire>, source: Source<G>, here: SeatSet, save: Save<G>) -> Self {
        let lineup = StoredValue::new(source.lineup().clone());
        let (stage, is_held) = (RwSignal::new(Stage::new(source)), RwSignal::new(false));
        let status = Memo::new(move |_| {
            let status = stage.read().status();
            let is_cut_off = wire.is_some_and(|wire| !wire.is_host() && wire.is_stalled.get());
            if is_cut_off || is_held.get() {
                Status { awaited: SeatSet::EMPTY, ..status }
            } else {
                status
            }
        });
        let this = StoredValue::new(None::<Self>);
        let call = move |method: fn(Self)| {
            Callback::new(move |()| this.get_value().into_iter().for_each(method))
        };
        let aids = Aids {
            hint: RwSignal::new(None),
            ask_hint: call(Self::hint),
            coach: StoredValue::new(None),
            has_replay: Signal::derive(move || this.get_value().is_some_and(Self::has_replay)),
            open_replay: call(Self::open_replay),
        };
        let seating = Seating {
            aids,
            lineup,
            status,
            wire,
            here,
            lifted: RwSignal::new(None),
            log: Callback::new(move |(viewer, reach): (Viewer, Reach)| {
                stage.read().log(viewer, reach)
            }),
            news: RwSignal::new(String::new()),
            set_stand_ins: Callback::new(move |seats: SeatSet| {
                this.get_value().into_iter().for_each(|session| session.set_stand_ins(seats));
            }),
        };
        let view = Memo::new(move |_| stage.read().shown.view(seating.viewer()));
        let spectacle = Memo::new(move |_| stage.read().spectacle());
        let (suggestion, expected) = Default::default();
        let session =
            Self { seating, view, spectacle, suggestion, app, stage, is_held, expected, save };
        this.set_value(Some(session));
        session.forget_hints();
        watch(move || {
            if stage.read().is_between {
                timer::after(0, Box::new(move || stage.write().is_between = false));
            }
        });
        session
    }

    /// Acts for a person. Does nothing unless the table is waiting for them.
    pub fn act(self, seat: Seat, action: G::Action) {
        let prompt = self.seating.status.get_untracked().prompt;
        if !self.seating.people_due().contains(seat) {
            return;
        }
        if self.seating.is_guest() {
            return self.send(&action);
        }
        if self.expected.get_untracked().is_some_and(|expected| expected != action) {
            return self.correct();
        }
        self.submit(Input { prompt, seat, action });
    }

    pub fn end_spectacle(self) {
        let events = self.stage.write().advance(true);
        self.tell(&events);
    }

    /// Reads the game as it is saved. `None` for a guest.
    fn with_sitting<T>(self, read: impl FnOnce(&Sitting<G>) -> T) -> Option<T> {
        match self.stage.read_untracked().live() {
            Source::Here(sitting) => Some(read(sitting)),
            Source::Afar(_) | Source::Past(..) => None,
        }
    }

    fn submit(self, input: Input<G::Action>) {
        let (Some(mut next), by) = (self.with_sitting(Sitting::clone), input.seat) else { return };
        let Some(events) = next.submit(input) else { return };
        if !self.save.run(next.clone()) {
            return;
        }
        self.pass_to_guests(&next, &|seat| Step::of(&next, seat, by, &events));
        let (is_over, public) = (next.table.is_over(), events.seen_by(Viewer::Public));
        let events = public.map(|event| Happening { by, event: event.clone() }).collect();
        self.show(Source::Here(Box::new(next)), events);
        self.seating.pass_on();
        if is_over {
            self.conclude();
        }
    }

    /// Makes a change that is no move. Returns false for a guest, who has no sitting to change.
    fn amend(self, change: &dyn Fn(&mut Sitting<G>)) -> bool {
        let Some(mut next) = self.with_sitting(Sitting::clone) else { return false };
        change(&mut next);
        if self.save.run(next.clone()) {
            self.pass_to_guests(&next, &|seat| Step::quiet(&next, seat));
            self.show(Source::Here(Box::new(next)), Vec::new());
        }
        true
    }

    fn set_stand_ins(self, stand_ins: SeatSet) {
        if !self.amend(&|sitting| sitting.stand_ins = stand_ins) {
            self.tell_host(ToHost::Back);
        }
    }

    fn show(self, next: Source<G>, events: Happenings<G>) {
        let told = self.stage.write().push(next, events);
        self.tell(&told);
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
}
