//! The reveal: the cards turn over one by one, clockwise from the hand.

use leptos::prelude::*;

use crate::games::take_time::{Centre, Layout, Phase, View};
use crate::platform::sound::Sound;
use crate::ui::table::PromptLine;
use crate::ui::take_time::journey::Saved;
use crate::ui::widgets::{Button, watch};

/// Milliseconds before the first card turns, between cards, and before the result.
const OPENING: u32 = 1300;
const BETWEEN: u32 = 650;
const SUSPENSE: u32 = 1200;
const DONE: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Reveal {
    saved: Saved,
    view: Memo<View>,
    /// How many cards have been turned, or [`DONE`] once the result may be shown.
    turned: RwSignal<usize>,
}

impl Reveal {
    /// Starts when the last card is down. One that has been watched opens at its result.
    pub fn follow(saved: Saved, view: Memo<View>) -> Self {
        let is_watched = !saved.journey.read_value().awaits_reveal;
        let is_done = is_watched && view.read_untracked().phase == Phase::Revealed;
        let reveal = Self { saved, view, turned: RwSignal::new(if is_done { DONE } else { 0 }) };
        watch(move || reveal.schedule());
        reveal
    }

    /// For a replay, which has no suspense, and may go back.
    pub fn at_once(saved: Saved, view: Memo<View>) -> Self {
        let turned = RwSignal::new(0);
        watch(move || turned.set(if view.read().phase == Phase::Revealed { DONE } else { 0 }));
        Self { saved, view, turned }
    }

    pub fn is_done(self) -> bool {
        self.turned.get() == DONE
    }

    /// The part of `layout` that has been turned, in that order.
    pub fn so_far(self, layout: &Layout) -> Layout {
        let lap = self.view.read().start().lap();
        let in_order =
            lap.iter().flat_map(|&at| layout.placements.iter().filter(move |it| it.segment == at));
        Layout {
            dial: layout.dial,
            placements: in_order.take(self.turned.get()).copied().collect(),
        }
    }

    pub fn skip(self) {
        let Some(verdict) = self.view.read_untracked().verdict() else { return };
        if self.turned.get_untracked() != DONE {
            self.saved.edit(&mut |journey| journey.awaits_reveal = false);
            self.turned.set(DONE);
            self.saved.app.play(if verdict.passed() { Sound::Win } else { Sound::Lose });
        }
    }

    pub fn controls(self) -> AnyView {
        view! {
            <PromptLine text=t!("tt.reveal.prompt") />
            // Above the tally, so that a late tap cannot land on what to do next.
            <Button label=t!("table.skip") class="quiet" on_click=move || self.skip() />
            <p class="tally" data-testid="tally">{move || self.tally().unwrap_or_default()}</p>
        }
        .into_any()
    }

    fn schedule(self) {
        let view = self.view.read();
        if view.phase != Phase::Revealed || self.is_done() || self.saved.app.is_paused() {
            return;
        }
        match self.turned.get() {
            turned if turned == view.placed.len() => {
                self.saved.app.after(SUSPENSE, Box::new(move || self.skip()))
            }
            turned => {
                let turn_next = move || {
                    self.turned.set(turned + 1);
                    self.saved.app.play(Sound::Flip);
                };
                self.saved
                    .app
                    .after(if turned == 0 { OPENING } else { BETWEEN }, Box::new(turn_next));
            }
        }
    }

    /// The sum in the segment that is being turned.
    fn tally(self) -> Option<String> {
        let shown = self.so_far(&self.view.read().layout()?);
        let at = shown.placements.last()?.segment;
        let values: Vec<u8> = shown.cards(at).map(|card| card.value()).collect();
        let sum = match values[..] {
            [value] => value.to_string(),
            [one, other] if shown.dial.clock.rules().says(Centre::Differences) => {
                format!("{} − {} = {}", one.max(other), one.min(other), one.abs_diff(other))
            }
            _ => {
                let term = |&value: &u8| match shown.dial.pips(value, values.len()) {
                    pips if pips == value => value.to_string(),
                    pips => format!("{value}→{pips}"),
                };
                let terms: Vec<String> = values.iter().map(term).collect();
                format!("{} = {}", terms.join(" + "), shown.total(at))
            }
        };
        Some(t!("tt.reveal.tally", segment = at.number(), sum = sum))
    }
}
