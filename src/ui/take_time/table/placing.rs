//! Placing: choose a card and a segment, then confirm.

use leptos::prelude::*;

use super::Play;
use super::hand::hand;
use super::notes::notes;
use crate::engine::Viewer;
use crate::games::take_time::{Action, Card, Face, Phase};
use crate::ui::table::{Curtain, PromptLine, hide_button};
use crate::ui::take_time::signs::Spot;
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, When, paragraph};

/// A move while it is being put together.
#[derive(Clone, Copy)]
struct Draft {
    play: Play,
    card: RwSignal<Option<Card>>,
    is_up: RwSignal<bool>,
}

impl Draft {
    fn new(play: Play) -> Self {
        Self { play, card: RwSignal::new(None), is_up: RwSignal::new(false) }
    }

    fn face(self) -> Face {
        if self.is_up.get() { Face::Up } else { Face::Down }
    }

    /// The move, or what stands in its way in words.
    fn action(self) -> Result<Action, String> {
        let view = self.play.view();
        let segment = self.play.selected.get().and_then(Spot::segment);
        let checks = [
            self.card.get().map(|card| view.allows_card(card)),
            segment.map(|segment| view.allows_segment(segment)),
            Some(view.allows_face(self.face())),
        ];
        checks.into_iter().flatten().collect::<Result<(), _>>().map_err(words::refusal)?;
        match (self.card.get(), segment) {
            (Some(card), Some(segment)) => Ok(Action::Place { card, segment, face: self.face() }),
            (Some(_), None) => Err(t!("tt.place.choose_segment")),
            (None, _) if matches!(view.phase, Phase::Offer(_)) => Err(t!("tt.place.offer")),
            (None, _) => Err(t!("tt.place.choose_card")),
        }
    }

    fn submit(self, action: Action) {
        if let Some(seat) = self.play.session.seating.mover() {
            self.clear();
            self.play.session.act(seat, action);
        }
    }

    fn clear(self) {
        self.card.set(None);
        self.is_up.set(false);
        self.play.selected.set(None);
    }
}

pub fn placing(play: Play) -> AnyView {
    let seating = play.session.seating;
    let draft = Draft::new(play);
    let is_holding = move || seating.viewer() != Viewer::Public;
    seating.on_handover(Callback::new(move |()| draft.clear()));
    view! {
        <PromptLine text=move || prompt(draft) />
        {notes(play, |play| paragraph(play.session.seating.recap().join(" ")))}
        <div class="tray">
            <When test=is_holding>{hand(play, draft.card)} {controls(draft)}</When>
            <When test=move || seating.curtained().is_some()><Curtain seating /></When>
        </div>
    }
    .into_any()
}

fn prompt(draft: Draft) -> String {
    let seating = draft.play.session.seating;
    match seating.mover() {
        Some(_) => draft.action().err().unwrap_or_else(|| t!("turn.confirm")),
        None => seating.waiting_prompt(),
    }
}

fn controls(draft: Draft) -> AnyView {
    let (play, seating) = (draft.play, draft.play.session.seating);
    let is_mover = move || seating.mover().is_some();
    let is_peeking = move || seating.is_peeking();
    let label = move || match draft.action() {
        Ok(Action::Place { card, segment, face }) => {
            let (card, segment) = (words::card(card), segment.number());
            match face {
                Face::Up => t!("tt.place.up", card = card, segment = segment),
                Face::Down => t!("tt.place.down", card = card, segment = segment),
            }
        }
        _ => t!("tt.place.idle"),
    };
    let place = move || {
        if let Ok(action) = draft.action() {
            draft.submit(action);
        }
    };
    view! {
        <div class="actions">
            <When test=is_peeking>{hide_button(seating, "primary")}</When>
            <When test=move || is_mover() && matches!(play.view().phase, Phase::Offer(_))>
                <Button label=t!("tt.place.wait") class="narrow" on_click=move || draft.submit(Action::Wait) />
            </When>
            <When test=move || !is_peeking()>
                <Button
                    label=t!("tt.place.face_up")
                    icon="eye"
                    class="narrow"
                    pressed=move || draft.is_up.get()
                    on_click=move || draft.is_up.set(!draft.is_up.get())
                />
                <Button
                    label
                    class="primary"
                    test_id="confirm"
                    disabled=move || !is_mover() || draft.action().is_err()
                    on_click=place
                />
            </When>
        </div>
    }
    .into_any()
}
