//! What the viewer is asked on their move, and the buttons that answer.

use leptos::prelude::*;

use super::draft::{MoveDraft, MoveProblem};
use super::words;
use crate::engine::{Seat, SeatSet};
use crate::games::time_bluff::{Action, Card, Cover, Hour, PassDirection, Phase};
use crate::ui::table::choice_row;
use crate::ui::widgets::{Button, Choice, When, keyed};

/// Tells the viewer what to do next, or what their move will do. `None` if it is not their move.
pub fn prompt(draft: MoveDraft) -> Option<String> {
    let phase = draft.table.own_phase()?;
    if let Some(empty_hand_receiver) = draft.empty_hand_receiver() {
        return Some(t!(
            "tb.ask.gives_round",
            name = draft.table.signals.name(empty_hand_receiver)
        ));
    }
    Some(match draft.selection.get().refused_drop.map_or_else(|| draft.action(), Err) {
        Ok(Action::Play { pile, hidden, cover }) => {
            let claim = draft.table.view().claim_on(pile, cover.map(Cover::card))?;
            match (claim.is_true_of(hidden), claim.is_banned(hidden)) {
                (true, _) => t!("turn.truth"),
                (false, true) => t!("tb.ask.banned"),
                (false, false) => t!("turn.bluff"),
            }
        }
        Ok(Action::Draw) => t!("tb.ask.stuck"),
        Ok(Action::Fill(_)) => t!("tb.ask.gap"),
        Ok(Action::EndTurn) => t!("tb.ask.finish"),
        Ok(_) => t!("turn.confirm"),
        Err(MoveProblem::NeedsHiddenCard) => t!("tb.ask.hidden"),
        Err(MoveProblem::NeedsCover) => t!("tb.ask.cover"),
        Err(MoveProblem::NeedsGift) => t!("tb.ask.gift"),
        Err(MoveProblem::NeedsPile) => t!("tb.ask.pile"),
        Err(MoveProblem::NeedsHour) if matches!(phase, Phase::Naming(..)) => {
            t!("tb.ask.flipped_wild")
        }
        Err(MoveProblem::NeedsHour) => t!("tb.ask.hour"),
        Err(MoveProblem::NeedsDirection) => t!("tb.ask.direction"),
        Err(MoveProblem::NeedsReceiver) => t!("tb.ask.receiver"),
        Err(MoveProblem::WrongPile) if matches!(phase, Phase::Filling(..)) => t!("tb.ask.gap"),
        Err(MoveProblem::WrongPile) => t!("tb.refusal.other_pile"),
        Err(MoveProblem::CuckooAsCover) => t!("tb.refusal.cuckoo"),
        Err(MoveProblem::Refused(refusal)) => words::refusal(refusal),
    })
}

/// The buttons for any extra choice that the move needs: the hour that a Wild card stands for, the
/// direction in which a Vortex card passes everyone's hand, or who receives a card that is given
/// away.
pub fn extra_choice(draft: MoveDraft) -> AnyView {
    let (table, selection) = (draft.table, draft.selection);
    let topic = move || match (table.own_phase(), selection.get().cover) {
        (Some(Phase::Naming(..)), _) => Some(MoveProblem::NeedsHour),
        (Some(Phase::Steering(..)), _) => Some(MoveProblem::NeedsDirection),
        (Some(Phase::Turn(_) | Phase::Filling(..)), Some(Card::Wild)) => {
            Some(MoveProblem::NeedsHour)
        }
        (Some(Phase::Turn(_) | Phase::Filling(..)), Some(Card::Vortex)) => {
            Some(MoveProblem::NeedsDirection)
        }
        (Some(Phase::Turn(_)), _) if selection.get().gift.is_some() => {
            Some(MoveProblem::NeedsReceiver)
        }
        _ => None,
    };
    const TOPICS: [MoveProblem; 3] =
        [MoveProblem::NeedsHour, MoveProblem::NeedsDirection, MoveProblem::NeedsReceiver];
    let key =
        move || TOPICS.iter().position(|&known| Some(known) == topic()).unwrap_or(TOPICS.len());
    keyed(key, move || match (topic(), table.signals.mover()) {
        (Some(MoveProblem::NeedsHour), _) => hour_picker(draft),
        (Some(MoveProblem::NeedsDirection), Some(me)) => direction_picker(draft, me),
        (Some(_), Some(me)) => receiver_picker(draft, me),
        _ => ().into_any(),
    })
}

/// An index that selects none of the options of a [`Choice`].
const NONE_CHOSEN: usize = usize::MAX;

fn hour_picker(draft: MoveDraft) -> AnyView {
    let choice = view! {
        <Choice
            label=t!("tb.choice.hour")
            options=Hour::ALL.map(|hour| hour.number().to_string()).into()
            chosen=move || draft.selection.get().hour.map_or(NONE_CHOSEN, |hour| usize::from(hour.number() - 1))
            on_choose=move |index: usize| draft.change(&|selection| selection.hour = Some(Hour::ALL[index]))
        />
    };
    choice_row(choice.into_any())
}

fn direction_picker(draft: MoveDraft, me: Seat) -> AnyView {
    let view = draft.table.view();
    if view.players() == 2 {
        return ().into_any();
    }
    let option = |direction: PassDirection| {
        let giver = direction.giver(me, view.players());
        let (name, count) = (draft.table.signals.name(giver), view.hand_sizes[giver]);
        match direction {
            PassDirection::Left => t!("tb.choice.left", name = name, count = count),
            PassDirection::Right => t!("tb.choice.right", name = name, count = count),
        }
    };
    let choice = view! {
        <Choice
            label=t!("tb.choice.direction")
            options=PassDirection::BOTH.map(option).into()
            chosen=move || draft.selection.get().direction.map_or(NONE_CHOSEN, |direction| direction as usize)
            on_choose=move |index: usize| draft.change(&|selection| selection.direction = Some(PassDirection::BOTH[index]))
        />
    };
    choice_row(choice.into_any())
}

fn receiver_picker(draft: MoveDraft, me: Seat) -> AnyView {
    let others = SeatSet::all(draft.table.view().players()).without(me);
    let choice = view! {
        <Choice
            label=t!("tb.choice.receiver")
            options=others.iter().map(|seat| draft.table.signals.name(seat)).collect()
            chosen=move || others.iter().position(|seat| Some(seat) == draft.selection.get().receiver).unwrap_or(NONE_CHOSEN)
            on_choose=move |index: usize| draft.change(&|selection| selection.receiver = others.iter().nth(index))
        />
    };
    choice_row(choice.into_any())
}

/// The row of buttons under the hand on the viewer's move.
pub fn controls(draft: MoveDraft) -> AnyView {
    let table = draft.table;
    let send = move || {
        if let Ok(action) = draft.action() {
            draft.submit(action);
        }
    };
    let is_drawing = move || matches!(table.phase(), Phase::Drawing(_));
    let has_selection = move || matches!(table.phase(), Phase::Turn(_) | Phase::Filling(..));
    view! {
        <div class="actions">
            <When test=has_selection>
                <Button label=t!("tb.do.clear") class="narrow" on_click=move || draft.clear() />
            </When>
            <Button
                label=move || label(draft)
                class="primary"
                test_id="confirm"
                disabled=move || draft.action().is_err()
                on_click=send
            />
            // The Draw button appears where the confirm button was, so a double tap draws a card
            // instead of ending the turn.
            <When test=is_drawing>
                <Button label=t!("tb.do.draw") class="wide" on_click=move || draft.draw_by_hand() />
            </When>
        </div>
    }
    .into_any()
}

/// The confirm button's label, which says what it will do.
fn label(draft: MoveDraft) -> String {
    let named = |cover: Cover| words::cover(cover, &draft.table.signals.lineup.read_value());
    match draft.action() {
        Ok(Action::Play { pile, hidden, cover }) => {
            let hour = draft.table.view().pile(pile).wants().map_or(0, Hour::number);
            let card = words::card(hidden);
            match cover {
                None | Some(Cover::Clock(_)) => t!("tb.do.play", card = card, hour = hour),
                Some(cover) => {
                    t!("tb.do.play_special", card = card, hour = hour, cover = named(cover))
                }
            }
        }
        Ok(Action::Draw) => t!("tb.do.draw"),
        Ok(Action::Fill(Some(cover))) => t!("tb.do.fill", card = named(cover)),
        Ok(Action::Fill(None)) => t!("tb.do.flip"),
        Ok(Action::Steer(_)) => t!("tb.do.steer"),
        Ok(Action::Name(hour)) => t!("tb.do.name", hour = hour.number()),
        Ok(_) => t!("tb.do.end_turn"),
        Err(_) => t!("tb.do.idle"),
    }
}
