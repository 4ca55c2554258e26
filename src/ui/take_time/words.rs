//! Translated names and sentences for Take Time's clocks, cards, moves, events and broken rules. A
//! printed clock is one of the 40 in the physical game, the plain clock has no special rules, and
//! Solar and Lunar are the two suits.

use crate::engine::{Lineup, Seat};
use crate::games::take_time::{
    Action, Campaign, Card, CentreRule, Clock, ClockId, Dial, Difficulty, Event, Face, Handicap,
    HighOrLow, MAX_TOTAL, MustPlay, Refusal, Suit, TurnDirection, Violation, ViolationKind,
};
use crate::save::StockName;
use crate::save::take_time::NamedClock;

/// A printed clock's title, which gives its number, or the title of the plain clock.
pub fn clock_title(clock: ClockId) -> String {
    if clock == ClockId::PLAIN { t!("tt.plain_clock") } else { t!("tt.clock", clock = clock) }
}

/// The title of any clock: the `name` that its designer gave it, or else its printed title, or else
/// a stock title for a custom clock.
pub fn any_title(clock: Clock, name: Option<&NamedClock>) -> String {
    let name = name.map(|named| named.name.clone()).filter(|name| !name.is_empty());
    name.or(clock.id().map(clock_title)).unwrap_or_else(|| t!("tt.new_clock"))
}

/// A campaign's name. A default name is given in the current language.
pub fn campaign_name(name: &str) -> String {
    match StockName::campaign_number(name) {
        Some(number) => t!("tt.campaign.stock_name", number = number),
        None => name.to_owned(),
    }
}

pub fn difficulty(difficulty: Difficulty) -> String {
    t_nth!("tt.difficulties", difficulty as u8 + 1)
}

/// A printed clock's title with the name of its chapter. The plain clock has no chapter.
pub fn clock_name(clock: ClockId) -> String {
    if clock == ClockId::PLAIN {
        return clock_title(clock);
    }
    t!("tt.clock_name", clock = clock, chapter = t_nth!("tt.chapters", clock.chapter()))
}

/// The title of the dial's clock, followed by "Rebirth" if it has handicaps (extra rules that only
/// the Rebirth mode offers).
pub fn dial_name(dial: Dial) -> String {
    let rebirth = (!dial.handicaps.is_empty()).then(|| t!("tt.rebirth.title"));
    [any_title(dial.clock, None)].into_iter().chain(rebirth).collect::<Vec<_>>().join(" · ")
}

pub fn handicap(handicap: Handicap) -> String {
    t_nth!("tt.handicaps", handicap as u8 + 1)
}

/// The label of the button that makes a move.
pub fn action(action: Action) -> String {
    match action {
        Action::Place { card: placed, segment, face } => {
            let (card, segment) = (card(placed), segment.number());
            match face {
                Face::Up => t!("tt.place.up", card = card, segment = segment),
                Face::Down => t!("tt.place.down", card = card, segment = segment),
            }
        }
        Action::Pass { card: passed, face: Face::Up } => {
            t!("tt.place.pass_up", card = card(passed))
        }
        Action::Pass { card: passed, face: Face::Down } => {
            t!("tt.place.pass_down", card = card(passed))
        }
        Action::Direct(segment) => t!("tt.place.direct", segment = segment.number()),
        Action::Wait => t!("tt.place.wait"),
        Action::Look
        | Action::Mark { .. }
        | Action::Point(_)
        | Action::Propose(_)
        | Action::Choose(_)
        | Action::MakeOwn
        | Action::Edit(_)
        | Action::Decline
        | Action::Restart => t!("tt.discuss.look"),
    }
}

/// Says which card the player called `name` placed, and where. `None` for any other action.
pub fn past_move(action: Action, name: &str) -> Option<String> {
    let Action::Place { card: placed, segment, .. } = action else { return None };
    Some(t!("tt.cause.played", name = name, card = card(placed), segment = segment.number()))
}

/// Says which clock a campaign is at and how many are passed, or that the campaign is complete.
pub fn progress(campaign: &Campaign, in_play: Option<ClockId>) -> String {
    match in_play.or(campaign.next()) {
        Some(clock) => t!("tt.progress.at", clock = clock, count = campaign.passed()),
        None => t!("tt.milestone.complete"),
    }
}

pub fn suit(suit: Suit) -> String {
    match suit {
        Suit::Solar => t!("tt.solar"),
        Suit::Lunar => t!("tt.lunar"),
    }
}

pub fn card(card: Card) -> String {
    t!("tt.card", suit = suit(card.suit()), value = card.value())
}

/// A number of Solar cards and a number of Lunar cards, in words.
pub fn suits(counts: (u8, u8)) -> String {
    match counts {
        (0, 0) => t!("tt.suits.none"),
        (count, 0) => t!("tt.suits.solar", count = count),
        (0, count) => t!("tt.suits.lunar", count = count),
        (solar, count) => t!("tt.suits.both", solar = solar, count = count),
    }
}

/// Names the lowest or the highest card, either overall or within one suit.
pub fn extreme(end: HighOrLow, of: Option<Suit>) -> String {
    match (end, of) {
        (HighOrLow::Low, None) => t!("tt.lowest"),
        (HighOrLow::High, None) => t!("tt.highest"),
        (HighOrLow::Low, Some(of)) => t!("tt.lowest_of", suit = suit(of)),
        (HighOrLow::High, Some(of)) => t!("tt.highest_of", suit = suit(of)),
    }
}

/// Says why a move is not allowed.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::MustPlay(MustPlay::Highest) => t!("tt.refusal.highest"),
        Refusal::MustPlay(MustPlay::Lowest) => t!("tt.refusal.lowest"),
        Refusal::MustPlay(MustPlay::Leftmost) => t!("tt.refusal.leftmost"),
        Refusal::MustPlay(MustPlay::Solar) => t!("tt.refusal.solar"),
        Refusal::Blocked => t!("tt.refusal.blocked"),
        Refusal::UnderSecondHand => t!("tt.refusal.second_hand"),
        Refusal::NoFaceUp => t!("tt.refusal.no_face_up"),
        Refusal::AllowanceSpent => t!("tt.refusal.allowance"),
        // The table offers no control that leads to these.
        Refusal::NotYourTurn
        | Refusal::NotNow
        | Refusal::HandIsFixed
        | Refusal::TargetTooHigh
        | Refusal::UnsoundPlan
        | Refusal::NotInHand => t!("table.not_now"),
    }
}

/// A line for the move log. `None` for a private event, which the player's hand and the dial
/// already show.
pub fn event(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
    let [name, left, right] =
        [by, by.left(lineup.players()), by.right(lineup.players())].map(|seat| &lineup[seat].name);
    Some(match *event {
        Event::Looked => t!("tt.event.looked", name = name),
        Event::Waited => t!("tt.event.waited", name = name),
        Event::Hid { suit: of, segment } => {
            t!("tt.event.hid", name = name, suit = suit(of), segment = segment.number())
        }
        Event::Showed { card: shown, segment } => {
            t!("tt.event.showed", name = name, card = card(shown), segment = segment.number())
        }
        Event::Drew(of) => t!("tt.event.drew", name = name, suit = suit(of)),
        Event::PasserDrew(of) => t!("tt.event.drew", name = right, suit = suit(of)),
        Event::Passed(of, None) => {
            t!("tt.event.passed_down", name = name, suit = suit(of), other = left)
        }
        Event::Passed(_, Some(shown)) => {
            t!("tt.event.passed_up", name = name, card = card(shown), other = left)
        }
        Event::Turned(TurnDirection::Clockwise) => t!("tt.event.clockwise"),
        Event::Turned(TurnDirection::Anticlockwise) => t!("tt.event.anticlockwise"),
        Event::ReservesJoined => t!("tt.event.reserves"),
        Event::Revealed => t!("tt.event.revealed"),
        Event::Received(_) | Event::Spent(_) => return None,
    })
}

/// Says how a finished layout of cards breaks one of the rules of `clock`.
pub fn violation(violation: Violation, clock: Clock) -> String {
    let at = violation.segment.number();
    match violation.kind {
        ViolationKind::Empty => t!("tt.fault.empty", segment = at),
        ViolationKind::OverCap { total } => {
            t!("tt.fault.over_cap", segment = at, total = total, cap = MAX_TOTAL)
        }
        ViolationKind::Falls { measure, before }
            if clock.has_centre_rule(CentreRule::Differences) =>
        {
            t!("tt.fault.difference_falls", segment = at, difference = measure, before = before)
        }
        ViolationKind::Falls { measure, before } => {
            t!("tt.fault.falls", segment = at, total = measure, before = before)
        }
        ViolationKind::HourFalls { value, before } => {
            t!("tt.fault.hour", segment = at, value = value, before = before)
        }
        ViolationKind::Spread { total, smallest, limit } => {
            t!("tt.fault.spread", segment = at, total = total, smallest = smallest, limit = limit)
        }
        ViolationKind::Count { held, wanted } => {
            t!("tt.fault.count", segment = at, count = held, wanted = wanted)
        }
        ViolationKind::Suits { held, wanted } => {
            t!("tt.fault.suits", segment = at, held = suits(held), wanted = suits(wanted))
        }
        ViolationKind::Sum { total, from, to } => {
            t!("tt.fault.sum", segment = at, total = total, from = from, to = to)
        }
        ViolationKind::NotNearest { total, goal, rival, rival_total } => t!(
            "tt.fault.near",
            segment = at,
            total = total,
            goal = goal,
            other = rival.number(),
            other_total = rival_total,
        ),
        ViolationKind::OutOfPlace { nth: Some(nth), found_at } => {
            let place = t_nth!("tt.ordinals", nth);
            t!("tt.fault.nth", segment = at, place = place, other = found_at.number())
        }
        ViolationKind::OutOfPlace { nth: None, found_at } => {
            t!("tt.fault.last", segment = at, other = found_at.number())
        }
        ViolationKind::Forbidden { value, from, to } => {
            t!("tt.fault.without", segment = at, value = value, from = from, to = to)
        }
        ViolationKind::MissesExtreme { end, suit, value, found_at } => {
            let (card, other) = (extreme(end, suit), found_at.number());
            t!("tt.fault.extreme", segment = at, card = card, value = value, other = other)
        }
        ViolationKind::MissesLowPair { other, lowest, second } => {
            let other = other.number();
            t!("tt.fault.low_pair", segment = at, other = other, lowest = lowest, second = second)
        }
        ViolationKind::GapTooSmall { other, gap, wanted } => {
            t!("tt.fault.gap", segment = at, other = other.number(), gap = gap, wanted = wanted)
        }
        ViolationKind::Unequal { total, other, other_total } => {
            let other = other.number();
            t!(
                "tt.fault.equal",
                segment = at,
                total = total,
                other = other,
                other_total = other_total
            )
        }
    }
}
