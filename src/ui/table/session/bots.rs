//! Bots' moves, which the worker thinks out.

use leptos::prelude::*;

use super::{Presented, Session};
use crate::bots::job::Job;
use crate::bots::{Knowledge, Temperament};
use crate::engine::{Input, Kind, Level, Player, SeatSet, Viewer};
use crate::platform::thinker;
use crate::save::{Sitting, json, read};
use crate::ui::app::App;
use crate::ui::table::persona::Persona;
use crate::ui::widgets::watch;

type Reply = Box<dyn FnOnce(Option<String>)>;

impl<G: Presented> Session<G> {
    pub(super) fn employ_bots(self) {
        if !untrack(|| self.seating.automated()).is_empty() {
            thinker::prepare();
        }
        watch(move || self.schedule_bot());
    }

    /// A bot thinks during its pause, and moves when both are over.
    fn schedule_bot(self) {
        let due = self.seating.bots_due();
        if due.is_empty() || self.app.is_paused() {
            return;
        }
        self.with_sitting(|sitting| self.set_thinking(sitting, due));
    }

    fn set_thinking(self, sitting: &Sitting<G>, due: SeatSet) {
        let Some(seat) = sitting.first_bot(due) else { return };
        let (level, temperament) = match &sitting.lineup[seat] {
            Player { kind: Kind::Bot(level), name } => (*level, Persona::of(name).temperament()),
            Player { kind: Kind::Person, .. } => (Level::Normal, Temperament::Steady),
        };
        let knows = Knowledge { temperament, ..Knowledge::of(&sitting.table, seat) };
        let job = Job::new(level, knows, sitting.bot_chance(seat).seed());
        let (prompt, text) = (sitting.table.prompt(), json(&job));
        let pause = temperament.pace(G::bot_pause(&sitting.table.view(Viewer::Public)));
        let play = move |answer: Option<String>| {
            let action = job.settle(answer.and_then(|json| read(&json).ok()));
            self.submit(Input { prompt, seat, action });
        };
        ponder(self.app, pause, &text, Box::new(play));
    }
}

/// Calls `then` with the worker's answer to `job`, once `pause` is over. As with any timer, nothing
/// happens if the effect that asked runs again first.
fn ponder(app: App, pause: u32, job: &str, then: Reply) {
    // Whichever of the two ends first leaves its part here.
    let (answered, waiting) = (StoredValue::new(None), StoredValue::new_local(None::<Reply>));
    let on_answer = move |answer| match waiting.try_update_value(Option::take).flatten() {
        Some(then) => then(answer),
        None => drop(answered.try_set_value(Some(answer))),
    };
    let on_time = move || match answered.get_value() {
        Some(answer) => then(answer),
        None => waiting.set_value(Some(then)),
    };
    thinker::choose_move(job, Box::new(on_answer));
    app.after(pause, Box::new(on_time));
}
