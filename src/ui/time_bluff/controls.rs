//! What the viewer is asked on their move, and the buttons that answer.

use leptos::prelude::*;

use super::draft::{Draft, Need};
use super::words;
use crate::engine::{Seat, SeatSet};
use crate::games::time_bluff::{Action, Card, Cover, Hour, PassDirection, Phase};
use crate::ui::table::picker;
use crate::ui::widgets::{Button, Choice, When, keyed};

/// Tells the viewer what to do next, or what their move will do. `None` if it is not their move.
pub fn prompt(draft: Draft) -> Option<String> {
    let phase = draft.play.own_phase()?;
    if let Some(heir) = draft.heir() {
        return Some(t!("tb.ask.gives_round", name = draft.play.seating.name(heir)));
    }
    Some(match draft.picks.get().bad_drop.map_or_else(|| draft.action(), Err) {
        Ok(Action::Play { pile, hidden, cover }) => {
            let claim = draft.play.view().claim_on(pile, cover.map(Cover::card))?;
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
        Err(Need::Hidden) => t!("tb.ask.hidden"),
        Err(Need::Cover) => t!("tb.ask.cover"),
        Err(Need::Gift) => t!("tb.ask.gift"),
        Err(Need::Pile) => t!("tb.ask.pile"),
        Err(Need::Hour) if matches!(phase, Phase::Naming(..)) => t!("tb.ask.flipped_wild"),
        Err(Need::Hour) => t!("tb.ask.hour"),
        Err(Need::Direction) => t!("tb.ask.direction"),
        Err(Need::Receiver) => t!("tb.ask.receiver"),
        Err(Need::SamePile) if matches!(phase, Phase::Filling(..)) => t!("tb.ask.gap"),
        Err(Need::SamePile) => t!("tb.refusal.other_pile"),
        Err(Need::NotTheCuckoo) => t!("tb.refusal.cuckoo"),
        Err(Need::Refused(refusal)) => words::refusal(refusal),
    })
}

/// The buttons for any extra choice that the move needs: a Wild's hour, a Vortex's direction, or who
/// receives a gift.
pub fn question(draft: Draft) -> AnyView {
    let (play, picks) = (draft.play, draft.picks);
    let topic = move || match (play.own_phase(), picks.get().cover) {
        (Some(Phase::Naming(..)), _) => Some(Need::Hour),
        (Some(Phase::Steering(..)), _) => Some(Need::Direction),
        (Some(Phase::Turn(_) | Phase::Filling(..)), Some(Card::Wild)) => Some(Need::Hour),
        (Some(Phase::Turn(_) | Phase::Filling(..)), Some(Card::Vortex)) => Some(Need::Direction),
        (Some(Phase::Turn(_)), _) if picks.get().gift.is_some() => Some(Need::Receiver),
        _ => None,
    };
    const TOPICS: [Need; 3] = [Need::Hour, Need::Direction, Need::Receiver];
    let key =
        move || TOPICS.iter().position(|&known| Some(known) == topic()).unwrap_or(TOPICS.len());
    keyed(key, move || match (topic(), play.seating.mover()) {
        (Some(Need::Hour), _) => hours(draft),
        (Some(Need::Direction), Some(me)) => directions(draft, me),
        (Some(_), Some(me)) => receivers(draft, me),
        _ => ().into_any(),
    })
}

/// An index that selects none of the options of a [`Choice`].
const NONE_CHOSEN: usize = usize::MAX;

fn hours(draft: Draft) -> AnyView {
    let choice = view! {
        <Choice
            label=t!("tb.choice.hour")
            options=Hour::ALL.map(|hour| hour.number().to_string()).into()
            chosen=move || draft.picks.get().hour.map_or(NONE_CHOSEN, |hour| usize::from(hour.number() - 1))
            on_choose=move |index: usize| draft.change(&|picks| picks.hour = Some(Hour::ALL[index]))
        />
    };
    picker(choice.into_any())
}

fn directions(draft: Draft, me: Seat) -> AnyView {
    let view = draft.play.view();
    if view.players() == 2 {
        return ().into_any();
    }
    let option = |direction: PassDirection| {
        let giver = direction.giver(me, view.players());
        let (name, count) = (draft.play.seating.name(giver), view.hand_sizes[giver]);
        match direction {
            PassDirection::Left => t!("tb.choice.left", name = name, count = count),
            PassDirection::Right => t!("tb.choice.right", name = name, count = count),
        }
    };
    let choice = view! {
        <Choice
            label=t!("tb.choice.direction")
            options=PassDirection::BOTH.map(option).into()
            chosen=move || draft.picks.get().direction.map_or(NONE_CHOSEN, |direction| direction as usize)
            on_choose=move |index: usize| draft.change(&|picks| picks.direction = Some(PassDirection::BOTH[index]))
        />
    };
    picker(choice.into_any())
}

fn receivers(draft: Draft, me: Seat) -> AnyView {
    let others = SeatSet::all(draft.play.view().players()).without(me);
    let choice = view! {
        <Choice
            label=t!("tb.choice.receiver")
            options=others.iter().map(|seat| draft.play.seating.name(seat)).collect()
            chosen=move || others.iter().position(|seat| Some(seat) == draft.picks.get().receiver).unwrap_or(NONE_CHOSEN)
            on_choose=move |index: usize| draft.change(&|picks| picks.receiver = others.iter().nth(index))
        />
    };
    picker(choice.into_any())
}

/// The row of buttons under the hand on the viewer's move.
pub fn controls(draft: Draft) -> AnyView {
    let play = draft.play;
    let send = move || {
        if let Ok(action) = draft.action() {
            draft.submit(action);
        }
    };
    let is_drawing = move || matches!(play.phase(), Phase::Drawing(_));
    let has_picks = move || matches!(play.phase(), Phase::Turn(_) | Phase::Filling(..));
    view! {
        <div class="actions">
            <When test=has_picks>
                <Button label=t!("tb.do.clear") class="narrow" on_click=move || draft.clear() />
            </When>
            <Button
                label=move || label(draft)
                class="primary"
                test_id="confirm"
                disabled=move || draft.action().is_err()
                on_click=send
            />
            // Draw takes the confirm button's place, so a double tap draws and does not end the turn.
            <When test=is_drawing>
                <Button label=t!("tb.do.draw") class="wide" on_click=move || draft.draw_by_hand() />
            </When>
        </div>
    }
    .into_any()
}

/// The confirm button's label, which says what it will do.
fn label(draft: Draft) -> String {
    let named = |cover: Cover| words::cover(cover, &draft.play.seating.lineup.read_value());
    match draft.action() {
        Ok(Action::Play { pile, hidden, cover }) => {
            let hour = draft.play.view().pile(pile).wants().map_or(0, Hour::number);
            let card = words::card(hidden);
            match cover {
                Some(cover) => {
                    t!("tb.do.play", card = card, hour = hour, cover = named(cover))
                }
                None => t!("tb.do.play_last", card = card, hour = hour),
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
