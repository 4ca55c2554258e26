//! Runs a tutorial at the real table. The other seats follow its script, and the learner has to as well.

use crate::engine::{Input, Playable, Seat, Table, TutorialStep, Viewer};
use crate::play::{Millis, Timer, TutorialStatus};
use crate::save::Speed;

/// A tutorial's steps, and how many of them are done.
pub struct TutorialScript<G: Playable> {
    steps: Vec<TutorialStep<G::Action>>,
    done: usize,
    /// The pause before another seat's move.
    pause: Option<Timer>,
}

impl<G: Playable> TutorialScript<G> {
    pub fn new(steps: Vec<TutorialStep<G::Action>>) -> Self {
        Self { steps, done: 0, pause: None }
    }

    pub fn is_reading(&self) -> bool {
        self.steps.get(self.done) == Some(&TutorialStep::Read)
    }

    pub fn status(&self, table: &Table<G>) -> TutorialStatus {
        let has_text = |step: &&TutorialStep<G::Action>| !matches!(step, TutorialStep::Other(..));
        let (step, earlier_texts) =
            (self.steps.get(self.done), self.steps[..self.done].iter().filter(has_text));
        // In a challenge window, the game may wait for the learner before the script does.
        let is_early =
            !matches!(step, Some(TutorialStep::Move(_))) && table.awaited().contains(Seat::FIRST);
        TutorialStatus {
            step: self.done,
            text: step.filter(has_text).map(|_| earlier_texts.count()),
            is_reading: self.is_reading(),
            holds_learner: is_early || self.is_reading(),
            percent_done: 100 * self.done / self.steps.len().max(1),
        }
    }

    pub fn advance(&mut self) {
        (self.done, self.pause) = ((self.done + 1).min(self.steps.len()), None);
    }

    /// Starts or counts the pause before another seat's move, if one is next.
    pub fn run_timer(&mut self, table: &Table<G>, speed: Speed, is_running: bool, now: Millis) {
        if self.others_move(table).is_some() {
            let pause = || Timer::new(speed.scale(G::bot_pause(&table.view(Viewer::Public))));
            self.pause.get_or_insert_with(pause).run(is_running, now);
        }
    }

    pub fn due_move(&self, table: &Table<G>) -> Option<Input<G::Action>> {
        self.others_move(table).filter(|_| self.pause.is_some_and(Timer::is_due))
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.pause?.deadline()
    }

    fn others_move(&self, table: &Table<G>) -> Option<Input<G::Action>> {
        let Some(TutorialStep::Other(seat, action)) = self.steps.get(self.done).cloned() else {
            return None;
        };
        table.awaited().contains(seat).then(|| Input { prompt: table.prompt(), seat, action })
    }
}
