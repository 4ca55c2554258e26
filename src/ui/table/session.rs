//! The game loop at this device. It keeps the table to itself, and hands components a view.

use leptos::prelude::*;

use super::seating::{Line, Seating, Status};
use crate::bots::{Bots, Knowledge};
use crate::engine::{Input, Kind, Level, Lineup, PromptId, Seat, SeatSet, Viewer};
use crate::platform::sound::Sound;
use crate::save::Sitting;
use crate::ui::app::App;
use crate::ui::widgets::watch;

/// How a game comes across at the table.
pub trait Presented: Bots {
    /// An event that `by` caused, in words. `None` leaves it out of the log.
    fn describe(event: &Self::Event, by: Seat, lineup: &Lineup) -> Option<String>;

    fn sound(event: &Self::Event) -> Option<Sound>;

    /// How many milliseconds a bot waits. It gets the public view, so no pause can betray a card.
    fn bot_pause(public: &Self::View) -> u32;
}

pub struct Session<G: Presented> {
    pub seating: Seating,
    /// The view of whoever holds the device.
    pub view: Memo<G::View>,
    app: App,
    sitting: RwSignal<Sitting<G>>,
    save: Callback<Sitting<G>, bool>,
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
    pub fn resume(app: App, sitting: Sitting<G>, save: Callback<Sitting<G>, bool>) -> Self {
        let lineup = StoredValue::new(sitting.lineup.clone());
        let sitting = RwSignal::new(sitting);
        let seating = Seating {
            lineup,
            status: Signal::derive(move || status(&sitting.read())),
            lifted: RwSignal::new(None),
            log: Callback::new(move |viewer: Viewer| log(&sitting.read(), viewer)),
            news: RwSignal::new(String::new()),
            set_stand_ins: Callback::new(move |stand_ins: SeatSet| {
                let mut next = sitting.get_untracked();
                next.stand_ins = stand_ins;
                commit(sitting, save, next);
            }),
        };
        let view = Memo::new(move |_| sitting.read().table.view(seating.viewer()));
        let session = Self { seating, view, app, sitting, save };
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

    fn submit(self, input: Input<G::Action>) {
        let (seat, prompt) = (input.seat, input.prompt);
        let mut next = self.sitting.get_untracked();
        let Ok(events) = next.table.submit(input) else { return };
        let is_settled = next.table.prompt() != prompt;
        if !commit(self.sitting, self.save, next) {
            return;
        }

        let seating = self.seating;
        if is_settled && seating.present().len() > 1 && seating.viewer() == Viewer::Seat(seat) {
            seating.lower_curtain();
        }
        let mut news = Vec::new();
        for event in events.seen_by(Viewer::Public) {
            news.extend(G::describe(event, seat, &seating.lineup.read_value()));
            if let Some(sound) = G::sound(event) {
                self.app.play(sound);
            }
        }
        seating.news.set(news.join(" "));
    }

    fn schedule_bot(self) {
        let Some(seat) = self.seating.bot_due().filter(|_| !self.app.is_paused()) else { return };
        let table = &self.sitting.read().table;
        let (prompt, pause) = (table.prompt(), G::bot_pause(&table.view(Viewer::Public)));
        self.app.after(pause, Box::new(move || self.play_bot(seat, prompt)));
    }

    fn play_bot(self, seat: Seat, prompt: PromptId) {
        let sitting = self.sitting.get_untracked();
        let level = match sitting.lineup[seat].kind {
            Kind::Bot(level) => level,
            Kind::Person => Level::Normal,
        };
        let knows = Knowledge::of(&sitting.table, seat);
        let action = G::strategy(level)(&knows, &mut sitting.bot_chance(seat));
        self.submit(Input { prompt, seat, action });
    }
}

fn commit<G: Presented>(
    current: RwSignal<Sitting<G>>,
    save: Callback<Sitting<G>, bool>,
    next: Sitting<G>,
) -> bool {
    let is_saved = save.run(next.clone());
    if is_saved {
        current.set(next);
    }
    is_saved
}

fn status<G: Presented>(sitting: &Sitting<G>) -> Status {
    let Sitting { table, stand_ins, .. } = sitting;
    Status { prompt: table.prompt(), awaited: table.awaited(), stand_ins: *stand_ins }
}

fn log<G: Presented>(sitting: &Sitting<G>, viewer: Viewer) -> Vec<Line> {
    let lines = sitting.table.history(viewer).into_iter().filter_map(|past| {
        Some(Line { by: past.by, text: G::describe(&past.event, past.by, &sitting.lineup)? })
    });
    lines.collect()
}
