//! A tutorial at the real table. The other seats follow the script, and so must the learner.

use super::timer::Timer;
use crate::engine::{Cue, Input, Playable, Seat, Table, Viewer};
use crate::save::Speed;

pub struct Script<G: Playable> {
    cues: Vec<Cue<G::Action>>,
    done: usize,
    /// Before another seat's move.
    pub pause: Option<Timer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonStatus {
    /// Which of the tutorial's texts goes with this cue, if it has one.
    pub text: Option<usize>,
    /// That text asks for no move, and waits to have been read.
    pub is_reading: bool,
    pub percent_done: usize,
}

impl<G: Playable> Script<G> {
    pub fn new(cues: Vec<Cue<G::Action>>) -> Self {
        Self { cues, done: 0, pause: None }
    }

    pub fn status(&self) -> LessonStatus {
        let has_text = |cue: &&Cue<G::Action>| !matches!(cue, Cue::Other(..));
        let earlier_texts = self.cues[..self.done].iter().filter(has_text).count();
        LessonStatus {
            text: self.cue().filter(has_text).map(|_| earlier_texts),
            is_reading: self.cue() == Some(&Cue::Read),
            percent_done: 100 * self.done / self.cues.len().max(1),
        }
    }

    fn cue(&self) -> Option<&Cue<G::Action>> {
        self.cues.get(self.done)
    }

    pub fn go_on(&mut self) {
        (self.done, self.pause) = ((self.done + 1).min(self.cues.len()), None);
    }

    /// The one move that the learner may make now.
    pub fn expected(&self) -> Option<&G::Action> {
        if let Some(Cue::Move(action)) = self.cue() { Some(action) } else { None }
    }

    /// In a window the learner may be awaited ahead of their cue.
    pub fn holds_learner(&self, table: &Table<G>) -> bool {
        let is_early = self.expected().is_none() && table.awaited().contains(Seat::FIRST);
        is_early || self.cue() == Some(&Cue::Read)
    }

    /// Starts the pause before another seat's move, if one is next.
    pub fn prepare(&mut self, table: &Table<G>, speed: Speed) {
        if self.pause.is_none() && self.others_move(table).is_some() {
            self.pause = Some(Timer::new(speed.scale(G::bot_pause(&table.view(Viewer::Public)))));
        }
    }

    pub fn others_move(&self, table: &Table<G>) -> Option<Input<G::Action>> {
        let Some(Cue::Other(seat, action)) = self.cue().cloned() else { return None };
        table.awaited().contains(seat).then(|| Input { prompt: table.prompt(), seat, action })
    }
}
