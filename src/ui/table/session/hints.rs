//! Hints, which the worker thinks out from the asking seat's view alone.

use leptos::prelude::*;

use super::{Presented, Session};
use crate::bots::job::Job;
use crate::bots::{Advice, Knowledge, Temperament};
use crate::engine::{Seed, Viewer};
use crate::online::ToHost;
use crate::platform::thinker;
use crate::save::{json, read};
use crate::ui::table::reasons::reason;
use crate::ui::widgets::on_change;

impl<G: Presented> Session<G> {
    /// A hint is for one seat and one question. It would show the next player a card.
    pub(super) fn forget_hints(self) {
        on_change(
            move || (self.seating.status.get().prompt, self.seating.mover()),
            move || self.seating.aids.hint.set(None),
        );
    }

    pub(super) fn hint(self) {
        let (seating, hint) = (self.seating, self.seating.aids.hint);
        let Some(seat) = seating.mover().filter(|_| seating.allows_hints()) else { return };
        if let Some(expected) = self.expected.get() {
            return self.put_forward(expected, &|said| said);
        }
        let (viewer, prompt) = (Viewer::Seat(seat), seating.status.get().prompt);
        let history = self.stage.read().shown.history(viewer);
        let knows = Knowledge::<G> {
            seat,
            view: self.view.get(),
            history,
            temperament: Temperament::Steady,
        };
        // Asking again gives the same hint.
        let job = json(&Job::hint(knows, Seed::from(u64::from(prompt.0))));
        hint.set(Some(t!("hint.thinking")));
        let reply = move |answer: Option<String>| {
            let is_wanted = hint.try_get_untracked().flatten().is_some();
            if !is_wanted || (seating.status.get().prompt, seating.mover()) != (prompt, Some(seat))
            {
                return;
            }
            match answer.and_then(|json| read::<Advice<G::Action>>(&json).ok()) {
                None => hint.set(Some(t!("hint.failed"))),
                Some(mut advice) => {
                    if seating.automated().is_empty() {
                        advice.reason = advice.reason.without_plan();
                    }
                    self.note_hint();
                    self.put_forward(advice.action, &|said| {
                        t!("hint.because", hint = said, reason = reason(advice.reason))
                    });
                }
            }
        };
        thinker::think(&job, Box::new(reply));
    }

    /// Says `action`, in the words that `frame` puts round it, and hands it to the controls.
    pub(super) fn put_forward(self, action: G::Action, frame: &dyn Fn(String) -> String) {
        let said = G::suggest(&action, &self.view.read(), &self.seating.lineup.read_value());
        self.seating.aids.hint.set(Some(frame(said)));
        self.suggestion.set(Some(action));
    }

    pub(super) fn note_hint(self) {
        let is_noted = self.with_sitting(|sitting| sitting.is_hinted) == Some(true);
        if !is_noted && !self.amend(&|sitting| sitting.is_hinted = true) {
            self.tell_host(ToHost::Hinted(self.deal()));
        }
    }
}
