//! A tutorial at the real table. The other seats follow the script, and so must the learner.

use super::timer::Timer;
use crate::engine::{Input, Playable, Seat, Table, TutorialStep, Viewer};
use crate::save::Speed;

pub struct Script<G: Playable> {
    steps: Vec<TutorialStep<G::Action>>,
    done: usize,
    /// Before another seat's move.
    pub pause: Option<Timer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TutorialStatus {
    /// Which of the tutorial's texts goes with this cue, if it has one.
    pub text: Option<usize>,
    /// That text asks for no move, and waits to have been read.
    pub is_reading: bool,
    pub percent_done: usize,
}

impl<G: Playable> Script<G> {
    pub fn new(steps: Vec<TutorialStep<G::Action>>) -> Self {
        Self { steps, done: 0, pause: None }
    }

    pub fn status(&self) -> TutorialStatus {
        let has_text = |cue: &&TutorialStep<G::Action>| !matches!(cue, TutorialStep::Other(..));
        let earlier_texts = self.steps[..self.done].iter().filter(has_text).count();
        TutorialStatus {
            text: self.cue().filter(has_text).map(|_| earlier_texts),
            is_reading: self.cue() == Some(&TutorialStep::Read),
            percent_done: 100 * self.done / self.steps.len().max(1),
        }
    }

    fn cue(&self) -> Option<&TutorialStep<G::Action>> {
        self.steps.get(self.done)
    }

    pub fn go_on(&mut self) {
        (self.done, self.pause) = ((self.done + 1).min(self.steps.len()), None);
    }

    /// The one move that the learner may make now.
    pub fn expected(&self) -> Option<&G::Action> {
        if let Some(TutorialStep::Move(action)) = self.cue() { Some(action) } else { None }
    }

    /// In a window the learner may be awaited ahead of their cue.
    pub fn holds_learner(&self, table: &Table<G>) -> bool {
        let is_early = self.expected().is_none() && table.awaited().contains(Seat::FIRST);
        is_early || self.cue() == Some(&TutorialStep::Read)
    }

    /// Starts the pause before another seat's move, if one is next.
    pub fn prepare(&mut self, table: &Table<G>, speed: Speed) {
        if self.pause.is_none() && self.others_move(table).is_some() {
            self.pause = Some(Timer::new(speed.scale(G::bot_pause(&table.view(Viewer::Public)))));
        }
    }

    pub fn others_move(&self, table: &Table<G>) -> Option<Input<G::Action>> {
        let Some(TutorialStep::Other(seat, action)) = self.cue().cloned() else { return None };
        table.awaited().contains(seat).then(|| Input { prompt: table.prompt(), seat, action })
    }
}
