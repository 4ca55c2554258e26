//! A replay's dock: whose eyes, what happened, the hands, and the way back and forth.

use leptos::ev::Event;
use leptos::prelude::*;

use super::awards::awards;
use crate::engine::{Seat, Viewer};
use crate::save::record::Claimed;
use crate::ui::table::{CardPicture, Seating, badge};
use crate::ui::text::list;
use crate::ui::widgets::{Button, Select, icon, live, span};

#[derive(Clone, Copy)]
pub struct Reel {
    pub seating: Seating,
    pub step: RwSignal<usize>,
    pub last: usize,
    /// `Public` has all cards open.
    pub viewer: RwSignal<Viewer>,
    pub claims: StoredValue<Vec<Claimed>>,
    /// Who won.
    pub outcome: StoredValue<String>,
    /// This step in words.
    pub story: Signal<String>,
    pub hand: Callback<Seat, Vec<CardPicture>>,
}

impl Reel {
    /// Every lie, or those that the viewer's seat told or saw caught. Reactive.
    fn lies(self) -> Vec<Claimed> {
        let seat = self.viewer.get().seat();
        let is_known = |it: &Claimed| seat.is_none_or(|seat| seat == it.by) || it.caller.is_some();
        self.claims.read_value().iter().copied().filter(|it| it.is_lie && is_known(it)).collect()
    }

    pub fn controls(self) -> AnyView {
        let Self { step, last, .. } = self;
        let next_lie =
            move || self.lies().into_iter().map(|it| it.frame).find(|&it| it > step.get());
        let button = move |label: String, icon: &'static str, to: Signal<Option<usize>>| {
            let go = move || to.get().into_iter().for_each(|to| step.set(to));
            view! { <Button label icon class="tool" repeats=true on_click=go /> }
        };
        let to_lie = (!self.claims.read_value().is_empty()).then(|| {
            button(t!("replay.next_lie"), "mask", Signal::derive(move || next_lie().or(Some(last))))
        });
        view! {
            {self.eyes()}
            <p class="story" role="status" data-testid="story">{live(move || self.mark())} {move || self.story.get()}</p>
            <div class="open-hands" tabindex="0">
                {live(move || if step.get() == last { self.finale() } else { self.hands() })}
            </div>
            <div class="transport">
                {button(t!("replay.back"), "back", Signal::derive(move || step.get().checked_sub(1)))}
                {self.timeline()}
                {button(t!("replay.forward"), "onward", Signal::derive(move || Some(last.min(step.get() + 1))))}
                {to_lie}
                {button(t!("replay.end"), "end", Signal::derive(move || Some(last)))}
            </div>
        }
        .into_any()
    }

    fn eyes(self) -> AnyView {
        let seats = move || Seat::all(self.seating.lineup.read_value().players());
        let as_seen = seats().map(|seat| t!("replay.as_seen", name = self.seating.name(seat)));
        let options = [t!("replay.open")].into_iter().chain(as_seen).collect();
        let chosen = move || self.viewer.get().seat().map_or(0, |seat| seat.index() + 1);
        let choose = move |index: usize| {
            let seat = index.checked_sub(1).and_then(|index| seats().nth(index));
            self.viewer.set(seat.map_or(Viewer::Public, Viewer::Seat));
        };
        view! { <Select label=t!("replay.eyes") options chosen on_choose=choose /> }.into_any()
    }

    fn mark(self) -> AnyView {
        let Some(lie) = self.lies().into_iter().find(|it| it.frame == self.step.get()) else {
            return ().into_any();
        };
        let (class, text) = match lie.caller {
            Some(caller) => ("lie caught", t!("replay.caught", name = self.seating.name(caller))),
            None => ("lie", t!("replay.uncaught")),
        };
        view! { <strong class=class>{icon("mask")} {text}</strong> }.into_any()
    }

    fn timeline(self) -> AnyView {
        let Self { step, last, .. } = self;
        let tick = move |lie: Claimed| {
            let (class, at) =
                (if lie.caller.is_some() { "lie caught" } else { "lie" }, 1000 * lie.frame / last);
            view! { <span class=class style=("--at", at.to_string())></span> }
        };
        let seek =
            move |event: Event| step.set(event_target_value(&event).parse().unwrap_or(0).min(last));
        view! {
            <div class="timeline">
                <div class="ticks" aria-hidden="true">
                    {live(move || self.lies().into_iter().map(tick).collect_view().into_any())}
                </div>
                <input
                    type="range"
                    max=last.to_string()
                    aria-label=t!("replay.step")
                    prop:value=move || step.get().to_string()
                    on:input=seek
                />
            </div>
        }
        .into_any()
    }

    fn hands(self) -> AnyView {
        let (lineup, viewer) = (self.seating.lineup.get_value(), self.viewer.get().seat());
        let row = |seat: Seat| {
            let (names, faces): (Vec<String>, Vec<AnyView>) =
                self.hand.run(seat).into_iter().unzip();
            view! {
                <li>
                    <span class="holder">{badge(lineup.values(), seat)} {span("name", self.seating.name(seat))}</span>
                    <span class="cards">{faces}</span>
                    {span("unseen", list(&names))}
                </li>
            }
        };
        let seats = Seat::all(lineup.players()).filter(|&seat| viewer.is_none_or(|it| it == seat));
        view! { <ul class="held-cards">{seats.map(row).collect_view()}</ul> }.into_any()
    }

    fn finale(self) -> AnyView {
        view! {
            <h2>{self.outcome.get_value()}</h2>
            {awards(&self.seating.lineup.read_value(), &self.claims.read_value())}
        }
        .into_any()
    }
}
