//! The controls for placing cards. A player drags a card to a segment, or taps the card and the
//! segment, and then confirms.

use leptos::prelude::*;

use super::context::TableContext;
use super::hand::{hand, sorted_index};
use super::notes::notes;
use super::plan;
use crate::engine::Viewer;
use crate::games::take_time::{Action, Card, CentreRule, Face, Phase, Segment};
use crate::ui::table::{Curtain, DropHandlers, PromptLine, hide_hand_button, notes_with_hints};
use crate::ui::take_time::rule_description::DialArea;
use crate::ui::take_time::{card, words};
use crate::ui::widgets::{Button, When, live, on_change, paragraph, watch};

/// The move that the player is putting together and has not confirmed yet. Its segment is the one
/// that is selected on the dial.
#[derive(Clone, Copy)]
struct MoveDraft {
    table: TableContext,
    card: RwSignal<Option<Card>>,
    is_face_up: RwSignal<bool>,
}

impl MoveDraft {
    fn new(table: TableContext) -> Self {
        Self { table, card: table.chosen, is_face_up: table.is_face_up }
    }

    fn face(self) -> Face {
        if self.is_face_up.get() { Face::Up } else { Face::Down }
    }

    /// Whether the player is offered the choice of letting someone else play the first card.
    fn may_wait(self) -> bool {
        matches!(self.table.view().phase, Phase::Offer(_))
            && !self.table.match_handle.signals.is_tutorial()
    }

    /// The complete, legal move, or a message that says what is missing or not allowed.
    fn action(self) -> Result<Action, String> {
        let view = self.table.view();
        let segment = self.table.selected.get().and_then(DialArea::segment);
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
            (None, _) if self.may_wait() => Err(t!("tt.place.offer")),
            (None, _) if passes => Err(t!("tt.place.choose_to_pass")),
            (None, _) => Err(t!("tt.place.choose_card")),
        }
    }

    fn submit(self, action: Action) {
        let back = match action {
            Action::Place { card, .. } => Some(card::back_selector(card.suit())),
            _ => None,
        };
        self.table.match_handle.signals.submit(back.as_deref(), move |seat| {
            self.table.clear_choice();
            self.table.match_handle.act(seat, action);
        });
    }

    /// Selects the card, the segment and the face (up or down) of a move that a hint or the
    /// tutorial suggests.
    fn apply_suggestion(self, suggestion: Action) {
        let (card, segment, face) = match suggestion {
            Action::Place { card, segment, face } => (Some(card), Some(segment), face),
            Action::Pass { card, face } => (Some(card), None, face),
            Action::Direct(segment) => (None, Some(segment), Face::Down),
            _ => (None, None, Face::Down),
        };
        self.card.set(card);
        self.is_face_up.set(face == Face::Up);
        self.table.selected.set(segment.map(DialArea::Segment));
    }

    /// Selects a dragged card, given by its [`sorted_index`], and the segment that it was dropped
    /// on. Returns whether that makes a legal move. If not, the prompt says why.
    fn drop_card(self, card_index: usize, segment_index: usize) -> bool {
        self.card.set(
            self.table.view().hand.iter().copied().find(|&card| sorted_index(card) == card_index),
        );
        self.table.selected.set(Segment::ALL.get(segment_index).copied().map(DialArea::Segment));
        self.action().is_ok()
    }
}

pub fn placing(table: TableContext) -> AnyView {
    let signals = table.match_handle.signals;
    let draft = MoveDraft::new(table);
    let is_holding = move || signals.viewer() != Viewer::Public;
    signals.on_viewer_change(Callback::new(move |()| table.clear_choice()));
    let add_card = Callback::new(move |(card_index, segment_index)| {
        draft.drop_card(card_index, segment_index)
    });
    table.match_handle.enable_card_drops(DropHandlers {
        add_card,
        pending_move: Signal::derive(move || draft.action().ok()),
        clear: Callback::new(move |()| table.clear_choice()),
    });
    let has_left = move || draft.card.get().is_some_and(|card| !table.view().hand.contains(&card));
    on_change(has_left, move || {
        if has_left() {
            table.clear_choice()
        }
    });
    // Discard any hint left from the planning phase, since these controls cannot apply it.
    table.match_handle.suggestion.set(None);
    watch(move || {
        if let Some(suggestion) = table.match_handle.suggestion.get() {
            draft.apply_suggestion(suggestion);
        }
    });
    let recent_moves = live(move || {
        paragraph(plan::passing_advice(table).unwrap_or_else(|| signals.recap().join(" ")))
    });
    view! {
        // "Wait" is at the top, so that a second tap on "Look at my cards", or on the button that
        // shows a hidden hand, cannot land on it.
        <div class="headline">
            <PromptLine text=move || prompt(draft) />
            <When test=move || signals.mover().is_some() && draft.may_wait()>
                <Button label=t!("tt.place.wait") on_click=move || draft.submit(Action::Wait) />
            </When>
            {plan::button(table, "tool")}
        </div>
        {notes_with_hints(signals, notes(table, recent_moves), None, true)}
        <div class="tray">
            <When test=is_holding>{hand(table, draft.card)} {controls(draft)}</When>
            <When test=move || signals.curtained().is_some()><Curtain signals /></When>
        </div>
    }
    .into_any()
}

fn prompt(draft: MoveDraft) -> String {
    let signals = draft.table.match_handle.signals;
    match signals.mover() {
        Some(_) => draft.action().err().unwrap_or_else(|| t!("turn.confirm")),
        None => signals.waiting_prompt(),
    }
}

fn controls(draft: MoveDraft) -> AnyView {
    let (table, signals) = (draft.table, draft.table.match_handle.signals);
    let is_mover = move || signals.mover().is_some();
    let is_peeking = move || signals.is_peeking();
    let label = move || match draft.action() {
        Ok(action) => words::action(action),
        Err(_) if is_mover() && table.view().passing.is_some() => t!("tt.place.idle_passed"),
        Err(_) if table.view().dial.has_centre_rule(CentreRule::PassACard) => {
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
            <When test=is_peeking>{hide_hand_button(signals, "primary")}</When>
            <When test=move || !is_peeking() && table.view().passing.is_none()>
                <Button
                    label=t!("tt.place.face_up")
                    icon="eye"
                    class="narrow"
                    pressed=move || draft.is_face_up.get()
                    on_click=move || draft.is_face_up.set(!draft.is_face_up.get())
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
