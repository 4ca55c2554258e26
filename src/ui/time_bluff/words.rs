//! Describes the cards, events, moves and refusals of Tom's Time Bluff to the player.

use crate::engine::{Lineup, Seat};
use crate::games::time_bluff::{
    Action, Card, Cover, Event, Gift, PassDirection, Refusal, Showdown, View,
};
use crate::ui::table::answer_suggestion;

/// Names the length of a match that ends at `target` points. 0 means a single round.
pub fn length(target: u8) -> String {
    if target == 0 { t!("tb.one_round") } else { t!("tb.to_target", target = target) }
}

pub fn card(card: Card) -> String {
    match card {
        Card::Clock(hour) => t!("tb.clock", hour = hour.number()),
        Card::Wild => t!("tb.wild"),
        Card::Vortex => t!("tb.vortex"),
        Card::Partner(partner) => t_nth!("tb.partners", partner as u8 + 1),
        Card::Cuckoo => t!("tb.cuckoo"),
    }
}

/// Names a card that is played face up, with any choice that goes with it, such as the hour that a
/// Wild card stands for.
pub fn cover(cover: Cover, lineup: &Lineup) -> String {
    let name = card(cover.card());
    match cover {
        Cover::Wild(hour) => t!("tb.cover.as_hour", card = name, hour = hour.number()),
        // Between two players, passing hands left or right is the same.
        Cover::Vortex(_) if lineup.players() == 2 => name,
        Cover::Vortex(PassDirection::Left) => t!("tb.cover.left", card = name),
        Cover::Vortex(PassDirection::Right) => t!("tb.cover.right", card = name),
        Cover::Partner(_, Some(Gift { card: gift, to })) => {
            t!("tb.cover.giving", card = name, gift = card(gift), name = lineup[to].name)
        }
        Cover::Clock(_) | Cover::Partner(_, None) => name,
    }
}

/// Says what a special card does. `None` for an ordinary card, which shows only an hour.
pub fn help(card: Card) -> Option<String> {
    Some(match card {
        Card::Clock(_) => return None,
        Card::Wild => t!("tb.help.wild"),
        Card::Vortex => t!("tb.help.vortex"),
        Card::Partner(partner) => t_nth!("tb.help.partners", partner as u8 + 1),
        Card::Cuckoo => t!("tb.help.cuckoo"),
    })
}

/// Says why a move is not allowed.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NeedsItsClock => t!("tb.refusal.needs_clock"),
        Refusal::NoPartnerInGap => t!("tb.refusal.gap"),
        Refusal::NoDrawDue => t!("tb.refusal.no_draw"),
        // The table asks for what is missing before it checks a move.
        _ => t!("table.not_now"),
    }
}

/// Describes an event that followed a move of the seat `by`. `None` for private events, whose
/// effect the player sees in their hand.
pub fn event(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
    let name_of = |seat: Seat| &lineup[seat].name;
    let name = name_of(by);
    Some(match *event {
        Event::Hid(pile, hour) => {
            t!("tb.event.hid", name = name, hour = hour.number(), pile = pile.index() + 1)
        }
        Event::Laid(laid) => t!("tb.event.laid", name = name, card = card(laid)),
        Event::Named(hour) => t!("tb.event.named", hour = hour.number()),
        Event::Gave(to) => t!("tb.event.gave", name = name, other = name_of(to)),
        Event::Drew(seat, count) => t!("tb.event.drew", name = name_of(seat), count = count),
        Event::Stuck => t!("tb.event.stuck", name = name),
        Event::ForgotToDraw => t!("tb.event.forgot", name = name),
        Event::MissedTurn(seat) => t!("tb.event.missed", name = name_of(seat)),
        Event::Shown(showdown) => format!("{} {}", opening(showdown, lineup), verdict(showdown)),
        Event::HandsPassed(direction) => hands_pass(direction),
        Event::Flipped(flipped) => t!("tb.event.flipped", card = card(flipped)),
        Event::Buried(_) => t!("tb.event.buried"),
        Event::Took(seat, count) => t!("tb.event.took", name = name_of(seat), count = count),
        Event::RoundOver(finisher) => round_over(finisher, lineup),
        Event::Dealt => t!("tb.event.dealt"),
        Event::Spent(_) | Event::Received(_) => return None,
    })
}

/// Describes the move that a hint suggests.
pub fn suggestion(action: Action, view: &View, lineup: &Lineup) -> String {
    match action {
        Action::Play { pile, hidden, cover } => {
            let (hidden, pile) = (card(hidden), pile.index() + 1);
            match cover.map(|cover| self::cover(cover, lineup)) {
                Some(cover) => t!("tb.hint.play", card = hidden, pile = pile, cover = cover),
                None => t!("tb.hint.play_last", card = hidden, pile = pile),
            }
        }
        Action::Answer(answer) => answer_suggestion(answer),
        Action::Steer(way) => {
            let giver = view.viewer.seat().map_or(Seat::FIRST, |me| way.giver(me, view.players()));
            t!("tb.hint.steer", name = lineup[giver].name)
        }
        Action::Name(hour) => t!("tb.hint.name", hour = hour.number()),
        Action::Fill(Some(cover)) => t!("tb.hint.fill", card = self::cover(cover, lineup)),
        Action::Fill(None) => t!("tb.hint.flip"),
        Action::Draw => t!("tb.hint.draw"),
        Action::EndTurn | Action::Ready => t!("tb.hint.end_turn"),
    }
}

pub fn hands_pass(direction: PassDirection) -> String {
    match direction {
        PassDirection::Left => t!("tb.event.passed_left"),
        PassDirection::Right => t!("tb.event.passed_right"),
    }
}

/// Says how a round ended. `finisher` is the player who emptied their hand, or `None` if the cards
/// ran out.
pub fn round_over(finisher: Option<Seat>, lineup: &Lineup) -> String {
    match finisher {
        Some(seat) => t!("tb.event.round_won", name = lineup[seat].name),
        None => t!("tb.event.ran_out"),
    }
}

/// Says who has challenged whom.
pub fn opening(showdown: Showdown, lineup: &Lineup) -> String {
    t!(
        "reveal.calls",
        name = lineup[showdown.challenger].name,
        player = lineup[showdown.claim.player].name
    )
}

/// Says what the challenged card was, and whether the claim was true.
pub fn verdict(showdown: Showdown) -> String {
    let shown = card(showdown.card);
    match (showdown.is_true(), showdown.claim.is_banned(showdown.card)) {
        (true, _) => t!("tb.verdict.truth", card = shown),
        (false, true) => t!("tb.verdict.banned", card = shown),
        (false, false) => t!("tb.verdict.lie", card = shown),
    }
}
