//! A tutorial at the real table. The other seats follow the script, and so must the learner.

use leptos::prelude::*;

use super::stage::Source;
use super::{Presented, Session};
use crate::engine::{Chance, Cue, Input, Lesson, Level, Seat, SeatSet, Table, Viewer};
use crate::save::Sitting;
use crate::ui::app::App;
use crate::ui::table::aids::Coach;
use crate::ui::table::default_lineup;
use crate::ui::table::tutorial::settle;
use crate::ui::widgets::watch;

impl<G: Presented> Session<G> {
    /// Nothing of it is saved or counted.
    pub fn lesson(app: App) -> Self {
        settle(app, G::SLUG);
        let Lesson { game, cues } = G::lesson();
        let mut lineup = default_lineup(game.players(), Level::Easy);
        lineup[Seat::FIRST].name = t!("lesson.learner");
        let sitting = Sitting::at(Table::with_game(game, Chance::new(0.into())), lineup, 0.into());
        let (source, here) = (Source::Here(Box::new(sitting)), SeatSet::only(Seat::FIRST));
        let (cues, done) = (StoredValue::new(cues), RwSignal::new(0_usize));
        let go_on = move || *done.write() += 1;
        // Only the script's own moves get as far as being saved.
        let session = Self::new(
            app,
            None,
            source,
            here,
            Callback::new(move |_| {
                go_on();
                true
            }),
        );

        let cue = move || cues.read_value().get(done.get()).cloned();
        let has_text = |cue: &&Cue<G::Action>| !matches!(cue, Cue::Other(..));
        let text = Signal::derive(move || {
            let (cues, is_watching) = (cues.read_value(), !session.spectacle.read().is_empty());
            cues.get(done.get()).filter(|cue| has_text(cue) && !is_watching)?;
            G::lesson_texts().into_iter().nth(cues[..done.get()].iter().filter(has_text).count())
        });
        let is_reading = Signal::derive(move || cue() == Some(Cue::Read));
        let progress = Signal::derive(move || 100 * done.get() / cues.read_value().len());
        let coach = Coach {
            slug: G::SLUG,
            text,
            is_reading,
            progress,
            go_on: Callback::new(move |()| go_on()),
        };
        session.seating.aids.coach.set_value(Some(coach));

        let follow = move || {
            let expected = if let Some(Cue::Move(action)) = cue() { Some(action) } else { None };
            // In a window the learner may be awaited ahead of their cue.
            let is_early =
                expected.is_none() && session.stage.read().status().awaited.contains(Seat::FIRST);
            session.is_held.set(is_reading.get() || is_early);
            session.expected.set(expected);
        };
        untrack(follow);
        watch(follow);
        watch(move || {
            if let Some(Cue::Other(seat, action)) = cue() {
                session.play_for(seat, action);
            }
        });
        session
    }

    fn play_for(self, seat: Seat, action: G::Action) {
        let stage = self.stage.read();
        if stage.status().awaited.contains(seat) && !self.app.is_paused() {
            let input = Input { prompt: stage.status().prompt, seat, action };
            let pause = G::bot_pause(&stage.shown.view(Viewer::Public));
            self.app.after(pause, Box::new(move || self.submit(input)));
        }
    }

    /// Answers a move that is not the script's.
    pub(super) fn correct(self) {
        if let Some(expected) = self.expected.get_untracked() {
            self.put_forward(expected, &|said| t!("lesson.not_that", hint = said));
        }
    }
}
