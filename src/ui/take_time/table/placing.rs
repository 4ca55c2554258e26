//! The controls for placing cards. A player drags a card to a segment, or taps the card and the
//! segment, and then confirms.

use leptos::prelude::*;

use super::hand::{hand, sorted_place};
use super::notes::notes;
use super::plan;
use super::play::Play;
use crate::engine::Viewer;
use crate::games::take_time::{Action, Card, CentreRule, Face, Phase, Segment};
use crate::ui::table::{Curtain, Dropping, PromptLine, aided, hide_button};
use crate::ui::take_time::signs::Spot;
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, When, live, on_change, paragraph, watch};

/// The move that the player is putting together and has not confirmed yet. Its segment is the one
/// that is selected on the dial.
#[derive(Clone, Copy)]
struct Draft {
    play: Play,
    card: RwSignal<Option<Card>>,
    is_up: RwSignal<bool>,
}

impl Draft {
    fn new(play: Play) -> Self {
        Self { play, card: play.chosen, is_up: play.is_up }
    }

    fn face(self) -> Face {
        if self.is_up.get() { Face::Up } else { Face::Down }
    }

    /// The complete, legal move, or a message that says what is missing or not allowed.
    fn action(self) -> Result<Action, String> {
        let view = self.play.view();
        let segment = self.play.selected.get().and_then(Spot::segment);
        if view.passing.is_some() {
            let segment = segment.ok_or_else(|| t!("tt.place.choose_for_passed"))?;
            return view
                .allows_segment(segment)
                .map(|()| Action::Direct(segment))
                .map_err(words::refusal);
        }
        let passes = view.dial.has_centre_rule(CentreRule::PassACard);
        let segment = segment.filter(|_| !passes);
        let checks = [
            self.card.get().map(|card| view.allows_card(card)),
            segment.map(|segment| view.allows_segment(segment)),
            Some(view.allows_face(self.face())),
        ];
        checks.into_iter().flatten().collect::<Result<(), _>>().map_err(words::refusal)?;
        match (self.card.get(), segment) {
            (Some(card), _) if passes => Ok(Action::Pass { card, face: self.face() }),
            (Some(card), Some(segment)) => Ok(Action::Place { card, segment, face: self.face() }),
            (Some(_), None) => Err(t!("tt.place.choose_segment")),
            (None, _) if matches!(view.phase, Phase::Offer(_)) => Err(t!("tt.place.offer")),
            (None, _) if passes => Err(t!("tt.place.choose_to_pass")),
            (None, _) => Err(t!("tt.place.choose_card")),
        }
    }

    fn submit(self, action: Action) {
        if let Some(seat) = self.play.session.seating.mover() {
            self.play.clear_choice();
            self.play.session.act(seat, action);
        }
    }

    /// Selects the card, segment and face of a move that a hint or the tutorial suggests.
    fn take_up(self, suggestion: Action) {
        let (card, segment, face) = match suggestion {
            Action::Place { card, segment, face } => (Some(card), Some(segment), face),
            Action::Pass { card, face } => (Some(card), None, face),
            Action::Direct(segment) => (None, Some(segment), Face::Down),
            _ => (None, None, Face::Down),
        };
        self.card.set(card);
        self.is_up.set(face == Face::Up);
        self.play.selected.set(segment.map(Spot::Segment));
    }

    /// Selects a dragged card, given by its [`sorted_place`], and the segment that it was dropped
    /// on. Returns whether that makes a legal move. If not, the prompt says why.
    fn put(self, card_index: usize, segment_index: usize) -> bool {
        self.card.set(
            self.play.view().hand.iter().copied().find(|&card| sorted_place(card) == card_index),
        );
        self.play.selected.set(Segment::ALL.get(segment_index).copied().map(Spot::Segment));
        self.action().is_ok()
    }
}

pub fn placing(play: Play) -> AnyView {
    let seating = play.session.seating;
    let draft = Draft::new(play);
    let is_holding = move || seating.viewer() != Viewer::Public;
    seating.on_handover(Callback::new(move |()| play.clear_choice()));
    let put = Callback::new(move |(card, place)| draft.put(card, place));
    play.session.take_drops(Dropping {
        put,
        draft: Signal::derive(move || draft.action().ok()),
        clear: Callback::new(move |()| play.clear_choice()),
    });
    let has_left = move || draft.card.get().is_some_and(|card| !play.view().hand.contains(&card));
    on_change(has_left, move || {
        if has_left() {
            play.clear_choice()
        }
    });
    // Discard any hint from the discussion, which these controls cannot apply.
    play.session.suggestion.set(None);
    watch(move || {
        if let Some(suggestion) = play.session.suggestion.get() {
            draft.take_up(suggestion);
        }
    });
    let news =
        live(move || paragraph(plan::passing(play).unwrap_or_else(|| seating.recap().join(" "))));
    view! {
        // "Wait" is at the top, so that a second tap on "Look at my cards", or on the button that
        // shows a hidden hand, cannot land on it.
        <div class="headline">
            <PromptLine text=move || prompt(draft) />
            <When test=move || seating.mover().is_some() && matches!(play.view().phase, Phase::Offer(_))>
                <Button label=t!("tt.place.wait") on_click=move || draft.submit(Action::Wait) />
            </When>
            {plan::button(play, "tool")}
        </div>
        {aided(seating, notes(play, news, false), None, true)}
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
        Ok(action) => words::action(action),
        Err(_) if is_mover() && play.view().passing.is_some() => t!("tt.place.idle_passed"),
        Err(_) if play.view().dial.has_centre_rule(CentreRule::PassACard) => {
            t!("tt.place.idle_pass")
        }
        Err(_) => t!("tt.place.idle"),
    };
    let place = move || {
        if let Ok(action) = draft.action() {
            draft.submit(action);
        }
    };
    view! {
        <div class="actions">
            <When test=is_peeking>{hide_button(seating, "primary")}</When>
            <When test=move || !is_peeking() && play.view().passing.is_none()>
                <Button
                    label=t!("tt.place.face_up")
                    icon="eye"
                    class="narrow"
                    pressed=move || draft.is_up.get()
                    on_click=move || draft.is_up.set(!draft.is_up.get())
                />
            </When>
            <When test=move || !is_peeking()>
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
