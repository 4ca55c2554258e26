//! The game loop at this device. It keeps the table to itself, and hands components a view.

mod bots;
mod online;
mod stage;

use leptos::prelude::*;

use super::seating::{Reach, Seating, Status};
use crate::bots::Bots;
use crate::engine::{Happening, Input, Lineup, Seat, SeatSet, Viewer};
use crate::online::Step;
use crate::platform::{sound::Sound, timer};
use crate::save::Sitting;
use crate::ui::app::App;
use crate::ui::widgets::watch;
use stage::{Happenings, Source, Stage};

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

    /// The seats that the rules keep from talking.
    fn silenced(_view: &Self::View) -> SeatSet {
        SeatSet::EMPTY
    }
}

/// Stores a game, and says whether play may go on from it.
pub type Save<G> = Callback<Sitting<G>, bool>;

pub struct Session<G: Presented> {
    pub seating: Seating,
    /// The view of whoever holds the device.
    pub view: Memo<G::View>,
    /// The events that the table has stopped to watch. They are saved already, but the view and
    /// the log stay as they were, and nobody here moves, until [`Self::end_spectacle`].
    pub spectacle: Memo<Vec<G::Event>>,
    app: App,
    stage: RwSignal<Stage<G>>,
    /// A guest's move is on its way to the host.
    is_sending: RwSignal<bool>,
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
        let session = Self::new(app, Source::Here(Box::new(sitting)), here, save);
        session.employ_bots();
        session.serve_guests();
        session
    }

    fn new(app: App, source: Source<G>, here: SeatSet, save: Save<G>) -> Self {
        let (lineup, wire) = (StoredValue::new(source.lineup().clone()), app.wire());
        let (stage, is_sending) = (RwSignal::new(Stage::new(source)), RwSignal::new(false));
        let status = Memo::new(move |_| {
            let status = stage.read().status();
            let is_cut_off = wire.is_some_and(|wire| !wire.is_host() && wire.is_stalled.get());
            if is_cut_off || is_sending.get() {
                Status { awaited: SeatSet::EMPTY, ..status }
            } else {
                status
            }
        });
        let this = StoredValue::new(None::<Self>);
        let seating = Seating {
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
        let session = Self { seating, view, spectacle, app, stage, is_sending, save };
        this.set_value(Some(session));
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
        self.submit(Input { prompt, seat, action });
    }

    pub fn end_spectacle(self) {
        let events = self.stage.write().advance(true);
        self.tell(&events);
    }

    /// The game as it is saved. `None` for a guest.
    fn sitting(self) -> Option<Sitting<G>> {
        match self.stage.read_untracked().live() {
            Source::Here(sitting) => Some(Sitting::clone(sitting)),
            Source::Afar(_) => None,
        }
    }

    fn submit(self, input: Input<G::Action>) {
        let (Some(mut next), by) = (self.sitting(), input.seat) else { return };
        let Ok(events) = next.table.submit(input) else { return };
        if !self.save.run(next.clone()) {
            return;
        }
        self.pass_to_guests(&next, &|seat| Step::of(&next, seat, by, &events));
        let public = events.seen_by(Viewer::Public);
        let events = public.map(|event| Happening { by, event: event.clone() }).collect();
        self.show(Source::Here(Box::new(next)), events);
        self.seating.pass_on();
    }

    fn set_stand_ins(self, stand_ins: SeatSet) {
        let Some(mut next) = self.sitting() else { return self.take_seat_back() };
        next.stand_ins = stand_ins;
        if self.save.run(next.clone()) {
            self.pass_to_guests(&next, &|seat| Step::quiet(&next, seat));
            self.show(Source::Here(Box::new(next)), Vec::new());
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
