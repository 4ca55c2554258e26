//! The reveal: the cards turn over one by one, clockwise from the hand.

use leptos::prelude::*;

use crate::games::take_time::{Centre, Layout, Phase, TakeTime, View};
use crate::platform::sound::Sound;
use crate::ui::table::{PromptLine, Seating, SessionHandle};
use crate::ui::widgets::{Button, on_change};

const DONE: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Reveal {
    seating: Seating,
    view: RwSignal<View>,
    /// How many cards have been turned, or [`DONE`] once the result may be shown.
    turned: Memo<usize>,
}

impl Reveal {
    /// It is the game's finale, in which each beat turns a card.
    pub fn of(SessionHandle { seating, view, .. }: SessionHandle<TakeTime>) -> Self {
        let turned = Memo::new(move |_| match view.read().phase {
            Phase::Revealed => seating.beat.get().unwrap_or(DONE),
            _ => 0,
        });
        Self { seating, view, turned }
    }

    pub fn add_sound(self) {
        let sound = move || match self.view.read_untracked().verdict() {
            Some(verdict) if self.is_done() && verdict.passed() => Sound::Win,
            Some(_) if self.is_done() => Sound::Lose,
            _ => Sound::Flip,
        };
        on_change(move || self.turned.get(), move || self.seating.place.app.play(sound()));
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

    pub fn controls(self) -> AnyView {
        view! {
            <PromptLine text=t!("tt.reveal.prompt") />
            // Above the tally, so that a late tap cannot land on what to do next.
            <Button label=t!("table.skip") class="quiet" on_click=move || self.seating.skip() />
            <p class="tally" data-testid="tally">{move || self.tally().unwrap_or_default()}</p>
        }
        .into_any()
    }

    /// The sum in the segment that is being turned.
    fn tally(self) -> Option<String> {
        let shown = self.so_far(&self.view.read().layout()?);
        let at = shown.placements.last()?.segment;
        let values: Vec<u8> = shown.cards(at).map(|card| card.value()).collect();
        let sum = match values[..] {
            [value] => value.to_string(),
            [one, other] if shown.dial.clock.says(Centre::Differences) => {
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
