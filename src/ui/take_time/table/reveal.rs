//! The animation that ends an attempt: the clock's hand sweeps round the dial, the cards turn over,
//! and each segment is judged.

use leptos::prelude::*;

use super::bar_chart::bar_chart;
use crate::games::take_time::{self, AttemptOutcome, CentreRule, RevealStep, TakeTime, View};
use crate::platform::sound::Sound;
use crate::ui::table::{MatchHandle, PromptLine, TableSignals};
use crate::ui::widgets::{Button, on_change};

/// Tracks the animation that turns the cards over at the end of an attempt. The match's client does
/// the timing, and this type only looks up the current step.
#[derive(Clone, Copy)]
pub struct RevealAnimation {
    signals: TableSignals,
    view: RwSignal<View>,
    /// The animation's steps. `None` until every card is placed.
    pub script: Memo<Option<take_time::Reveal>>,
    /// The index of the current step. `None` before and after the animation.
    step_index: Memo<Option<usize>>,
}

impl RevealAnimation {
    /// Follows the animation that the client runs after the last move, whose steps match those of
    /// `script` one for one.
    pub fn new(MatchHandle { signals, view, .. }: MatchHandle<TakeTime>) -> Self {
        let script = Memo::new(move |_| {
            let view = view.read();
            view.layout().map(|layout| take_time::Reveal::new(&layout, view.plan.start))
        });
        let step_index =
            Memo::new(move |_| script.read().as_ref().and_then(|_| signals.animation_step.get()));
        Self { signals, view, script, step_index }
    }

    /// The current step. `None` before and after the animation.
    pub fn step(self) -> Option<RevealStep> {
        self.script.read().as_ref()?.steps.get(self.step_index.get()?).cloned()
    }

    /// Whether the animation has finished, so that the result may be shown.
    pub fn is_done(self) -> bool {
        self.script.read().is_some() && self.step_index.get().is_none()
    }

    /// Plays a sound at each step, and a final one that depends on the attempt's `outcome`.
    pub fn add_sound(self, outcome: Callback<(), Option<AttemptOutcome>>) {
        let play_sound = move || {
            let sound = match self.step() {
                Some(step) => self.sound_of(&step),
                None => outcome.run(()).map(outcome_sound),
            };
            if let Some(sound) = sound {
                self.signals.mode.app.play_sound(sound);
            }
        };
        on_change(move || (self.step_index.get(), self.is_done()), move || untrack(play_sound));
    }

    fn sound_of(self, step: &RevealStep) -> Option<Sound> {
        Some(match self.script.read().as_ref()?.judgement(step, step.at) {
            Some(true) => Sound::SegmentPassed(step.judged as u8),
            Some(false) => Sound::SegmentFailed,
            None if step.suspense.is_some() => Sound::Heartbeat,
            None if step.turned == 0 => Sound::Ratchet,
            None => Sound::Flip,
        })
    }

    /// What is shown under the dial during the animation: a skip button, the running sum and a
    /// chart.
    pub fn controls(self) -> AnyView {
        view! {
            <div class="headline">
                <PromptLine text=t!("tt.reveal.prompt") />
                // At the top, so that a late tap cannot land on the buttons that follow the
                // animation.
                <Button label=t!("table.skip") class="quiet" on_click=move || self.signals.skip() />
            </div>
            <p class="tally" data-testid="tally">{move || self.suspense_text().or_else(|| self.running_sum()).unwrap_or_default()}</p>
            {self.bar_chart()}
        }
        .into_any()
    }

    pub fn bar_chart(self) -> Option<AnyView> {
        let (script, layout) = (self.script.get_untracked()?, self.view.read_untracked().layout()?);
        Some(bar_chart(script, layout, Signal::derive(move || self.step())))
    }

    /// During a pause before a decisive card is turned over, says what value the card needs to
    /// have.
    fn suspense_text(self) -> Option<String> {
        Some(match self.step()?.suspense?.needs.map(|values| values.into_inner()) {
            Some((from, to)) if from == to => t!("tt.reveal.needs_one", value = from),
            Some((from, to)) => t!("tt.reveal.needs", from = from, to = to),
            None => t!("tt.reveal.hangs"),
        })
    }

    /// The running sum of the segment whose cards are being turned over, such as "3 + 5 = 8".
    fn running_sum(self) -> Option<String> {
        let step = self.step()?;
        let shown = self.script.read().as_ref()?.counted(&step, &self.view.read().layout()?);
        let values: Vec<u8> = shown.cards(step.at).map(|card| card.value()).collect();
        let sum = match values[..] {
            [] => return None,
            [value] => value.to_string(),
            [one, other] if shown.dial.clock.has_centre_rule(CentreRule::Differences) => {
                format!("{} − {} = {}", one.max(other), one.min(other), one.abs_diff(other))
            }
            _ => {
                let term = |&value: &u8| match shown.dial.counted_value(value, values.len()) {
                    counted if counted == value => value.to_string(),
                    counted => format!("{value}→{counted}"),
                };
                let terms: Vec<String> = values.iter().map(term).collect();
                format!("{} = {}", terms.join(" + "), shown.total(step.at))
            }
        };
        Some(t!("tt.reveal.tally", segment = step.at.number(), sum = sum))
    }
}

fn outcome_sound(outcome: AttemptOutcome) -> Sound {
    match outcome {
        AttemptOutcome::Failure => Sound::Failure,
        AttemptOutcome::NearMiss(..) => Sound::NearMiss,
        AttemptOutcome::Pass => Sound::Pass,
        AttemptOutcome::Reborn | AttemptOutcome::RebirthOpens => Sound::Chimes,
        AttemptOutcome::Chapter(_) | AttemptOutcome::Fortieth | AttemptOutcome::Complete => {
            Sound::Fanfare
        }
    }
}
