//! The replay viewer's controls: the choice of whose view is shown, the step's description, the
//! hands and the timeline.

use leptos::ev::Event;
use leptos::prelude::*;

use crate::engine::{Seat, Viewer};
use crate::save::replay::ClaimOutcome;
use crate::ui::table::awards::awards;
use crate::ui::table::{CardPicture, ReplayAnnotations, ReplayCursor, badge};
use crate::ui::text::list;
use crate::ui::widgets::{Button, Select, icon, live, span};

/// What the controls under a replay's board need, in a form that is the same for every game.
#[derive(Clone, Copy)]
pub struct ReplayControls {
    pub cursor: ReplayCursor,
    pub annotations: ReplayAnnotations,
    /// Every claim (what a player said their face-down cards were) in the match. Empty in a game
    /// without bluffing.
    pub claims: StoredValue<Vec<ClaimOutcome>>,
    /// The sentence that says who won.
    pub outcome: StoredValue<String>,
    /// Describes the step that is on screen.
    pub step_text: Signal<String>,
    /// A seat's cards at the step that is on screen.
    pub hand: Callback<Seat, Vec<CardPicture>>,
    /// Starts a new match from the position at the given step.
    pub play_from: Callback<usize>,
    /// Opens the dialog that makes a link to this match.
    pub share: Callback<()>,
}

impl ReplayControls {
    /// The lies that the chosen view reveals: all of them if all cards are shown, and otherwise
    /// those that the chosen player told or saw caught. Reactive.
    fn lies(self) -> Vec<ClaimOutcome> {
        let seat = self.cursor.viewer.get().seat();
        let is_known = |claim: &ClaimOutcome| {
            seat.is_none_or(|seat| seat == claim.by) || claim.challenger.is_some()
        };
        self.claims
            .read_value()
            .iter()
            .copied()
            .filter(|claim| claim.is_lie && is_known(claim))
            .collect()
    }

    pub fn controls(self) -> AnyView {
        let ReplayCursor { step, last_step, .. } = self.cursor;
        let ReplayAnnotations { notes, marked_steps, mistake_steps, graph } = self.annotations;
        let retry_from =
            move || step.get() - usize::from(mistake_steps.read().contains(&step.get()));
        let next_lie = move || {
            let lies = self.lies().into_iter().map(|lie| lie.frame);
            lies.chain(marked_steps.get()).filter(|&frame| frame > step.get()).min()
        };
        let button = move |label: String, icon: &'static str, to: Signal<Option<usize>>| {
            let go = move || {
                if let Some(to) = to.get() {
                    step.set(to);
                }
            };
            view! { <Button label icon class="tool" repeats=true on_click=go /> }
        };
        let to_lie = (!self.claims.read_value().is_empty()).then(|| {
            button(
                t!("replay.next_lie"),
                "mask",
                Signal::derive(move || next_lie().or(Some(last_step))),
            )
        });
        view! {
            <div class="eyes">
                {self.viewer_select()}
                <Button
                    label=move || if retry_from() < step.get() { t!("again.this_move") } else { t!("again.open") }
                    test_id="try-again"
                    disabled=move || retry_from() == last_step
                    on_click=move || self.play_from.run(retry_from())
                />
                <Button label=t!("send.open") icon="upload" class="tool" test_id="send-replay" on_click=self.share />
            </div>
            <p class="story" role="status" data-testid="story">{live(move || self.lie_label())} {move || self.step_text.get()}</p>
            <div class="open-hands" tabindex="0">
                {live(move || (step.get() == last_step).then(|| self.result_panel()).into_any())}
                <div class="commentary" data-testid="commentary">{live(move || notes.run(()))}</div>
                {live(move || (step.get() < last_step).then(|| self.hands()).into_any())}
            </div>
            <div class="transport">
                {button(t!("replay.back"), "back", Signal::derive(move || step.get().checked_sub(1)))}
                {self.timeline()}
                {button(t!("replay.forward"), "onward", Signal::derive(move || Some(last_step.min(step.get() + 1))))}
                {to_lie}
                {graph.is_none().then(|| button(t!("replay.end"), "end", Signal::derive(move || Some(last_step))))}
            </div>
        }
        .into_any()
    }

    fn viewer_select(self) -> AnyView {
        let seats = move || Seat::all(self.cursor.signals.lineup.read_value().players());
        let as_seen =
            seats().map(|seat| t!("replay.as_seen", name = self.cursor.signals.name(seat)));
        let options = [t!("replay.open")].into_iter().chain(as_seen).collect();
        let chosen = move || self.cursor.viewer.get().seat().map_or(0, |seat| seat.index() + 1);
        let choose = move |index: usize| {
            let seat = index.checked_sub(1).and_then(|index| seats().nth(index));
            self.cursor.viewer.set(seat.map_or(Viewer::Public, Viewer::Seat));
        };
        view! { <Select label=t!("replay.eyes") options chosen on_choose=choose /> }.into_any()
    }

    /// If this step is a lie that the chosen view reveals, says whether it was caught.
    fn lie_label(self) -> AnyView {
        let Some(lie) = self.lies().into_iter().find(|lie| lie.frame == self.cursor.step.get())
        else {
            return ().into_any();
        };
        let (class, text) = match lie.challenger {
            Some(challenger) => {
                ("lie caught", t!("replay.caught", name = self.cursor.signals.name(challenger)))
            }
            None => ("lie", t!("replay.uncaught")),
        };
        view! { <strong class=class>{icon("mask")} {text}</strong> }.into_any()
    }

    fn timeline(self) -> AnyView {
        let ReplayCursor { step, last_step, .. } = self.cursor;
        let tick = move |class: &'static str, frame: usize| {
            view! { <span class=class style=("--at", (1000 * frame / last_step).to_string())></span> }
        };
        let ticks = move || {
            let lies = self.lies().into_iter().map(|lie| {
                tick(if lie.challenger.is_some() { "lie caught" } else { "lie" }, lie.frame)
            });
            lies.chain(
                self.annotations.marked_steps.get().into_iter().map(|marked| tick("rash", marked)),
            )
            .collect_view()
            .into_any()
        };
        let graph = self.annotations.graph;
        let seek = move |event: Event| {
            step.set(event_target_value(&event).parse().unwrap_or(0).min(last_step))
        };
        view! {
            <div class=if graph.is_some() { "timeline graphed" } else { "timeline" }>
                <div class="ticks" aria-hidden="true">
                    {live(move || graph.map_or_else(ticks, |graph| graph.run(())))}
                </div>
                <input
                    type="range"
                    max=last_step.to_string()
                    aria-label=t!("replay.step")
                    prop:value=move || step.get().to_string()
                    on:input=seek
                />
            </div>
        }
        .into_any()
    }

    fn hands(self) -> AnyView {
        let (lineup, viewer) =
            (self.cursor.signals.lineup.get_value(), self.cursor.viewer.get().seat());
        let row = |seat: Seat| {
            let (names, faces): (Vec<String>, Vec<AnyView>) =
                self.hand.run(seat).into_iter().unzip();
            view! {
                <li>
                    <span class="holder">{badge(lineup.values(), seat)} {span("name", self.cursor.signals.name(seat))}</span>
                    <span class="cards">{faces}</span>
                    {span("unseen", list(&names))}
                </li>
            }
        };
        let seats =
            Seat::all(lineup.players()).filter(|&seat| viewer.is_none_or(|viewer| viewer == seat));
        view! { <ul class="held-cards">{seats.map(row).collect_view()}</ul> }.into_any()
    }

    fn result_panel(self) -> AnyView {
        view! {
            <h2>{self.outcome.get_value()}</h2>
            {awards(&self.cursor.signals.lineup.read_value(), &self.claims.read_value(), "awards")}
        }
        .into_any()
    }
}
