//! Describes events, moves and refusals to the player, in the shedding games (those in which
//! players race to empty their hands).

use super::Skin;
use crate::engine::{Lineup, Seat};
use crate::games::shedding::{Action, Event, Refusal, Showdown};
use crate::ui::table::answer_suggestion;
use crate::ui::text::list;

/// Describes an event that followed a move of the seat `by`. `None` for private events, and for
/// what the table shows well enough without words.
pub fn event(skin: &Skin, event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
    let name = &lineup[by].name;
    Some(match event {
        Event::Played { count, claim } => {
            t!(
                "shed.event.played",
                name = name,
                cards = (skin.counted)(*claim, usize::from(*count))
            )
        }
        Event::Passed => t!("shed.event.passed", name = name),
        Event::Shown(showdown) => {
            let cards: Vec<String> =
                showdown.cards.iter().map(|&card| (skin.card_name)(card)).collect();
            t!(
                "shed.event.shown",
                opening = opening(showdown, lineup),
                cards = list(&cards),
                verdict = verdict(showdown, lineup),
            )
        }
        Event::Cleared(count) => t!("shed.event.cleared", count = count),
        Event::Turned(claim) => t!("shed.event.turned", claim = skin.claim_name(*claim)),
        Event::Reshuffled => t!("shed.event.reshuffled"),
        Event::Won(winner) => t!("shed.event.won", name = lineup[*winner].name),
        Event::Stood | Event::Spent(_) | Event::Took(_) => return None,
    })
}

/// Describes the move that a hint suggests.
pub fn suggestion(skin: &Skin, action: &Action) -> String {
    match action {
        Action::Play { cards, claim } => {
            let cards: Vec<String> = cards.iter().copied().map(skin.card_name).collect();
            t!("shed.hint.play", cards = list(&cards), claim = skin.claim_name(*claim))
        }
        Action::Pass => t!("shed.hint.pass"),
        Action::Discard => t!("shed.hint.discard"),
        Action::Answer(answer) => answer_suggestion(*answer),
    }
}

/// Says why a play is being turned face up: it was challenged, or it empties the player's hand.
pub fn opening(showdown: &Showdown, lineup: &Lineup) -> String {
    let player = &lineup[showdown.player].name;
    match showdown.challenger {
        Some(challenger) => t!("reveal.calls", name = lineup[challenger].name, player = player),
        None => t!("shed.finishes", name = player),
    }
}

/// Says whether the play was true, and who takes the pile.
pub fn verdict(showdown: &Showdown, lineup: &Lineup) -> String {
    let Some(loser) = showdown.loser() else { return t!("shed.verdict.finish") };
    let (name, count) = (&lineup[loser].name, showdown.pile);
    if showdown.is_true() {
        t!("shed.verdict.truth", name = name, count = count)
    } else {
        t!("shed.verdict.lie", name = name, count = count)
    }
}

/// Says why a move is not allowed.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::FalseFinish => t!("shed.refusal.false_finish"),
        // The table offers no control that leads to the others.
        _ => t!("table.not_now"),
    }
}
