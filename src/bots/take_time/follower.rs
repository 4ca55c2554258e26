//! The plan follower: a hand-written policy that does what the plan says and infers nothing. Each
//! term of its score corresponds to a sentence of the plan as players see it, as `docs/plans.md`
//! lists.
//!
//! A symbol is a rule printed on a segment, and pips are points of card value.

use super::forecast::Interval;
use super::ideal_values::extreme_card_index;
use super::observation::{ExtremeCardStatus, MoveEffect, Observation};
use super::rules::ExtremeRule;
use crate::games::take_time::Card;

// The costs below were tuned by stochastic gradient ascent on the pass rate of three plan followers.

/// The cost per pip by which a segment's last card misses.
const LAST_MISS: f32 = 0.8;
/// The cost per pip of a miss that a later card in the segment can make up for.
const EARLY_MISS: f32 = 0.88;
/// The cost of bringing a segment as close as can be to a neighbour's total.
const ORDER_CROWDING: f32 = 0.5;
/// The same for a limit that a symbol sets on the total.
const LIMIT_CROWDING: f32 = 1.06;
/// The same for the first cards on a clock with an hour hand.
const HOUR_CROWDING: f32 = 1.56;
/// The cost of playing a card that several other outlines could use.
const USEFUL_LATER: f32 = 6.0;
/// The cost of taking a segment's last outline, after which nothing can be made up for there.
const CLOSING: f32 = 0.29;
/// The fixed cost of placing a card where the plan has no outline (no place for a card) left.
const EXTRA_CARD: f32 = 9.0;
/// The further cost of each pip of such a card.
const EXTRA_CARD_PER_PIP: f32 = 0.2;
/// The fixed cost of appearing to break a symbol or the ascending order of totals.
const VIOLATION: f32 = 6.4;
/// The further cost of each pip by which the move breaks the rule.
const VIOLATION_PER_PIP: f32 = 2.57;
/// The bonus for each step by which the plan wants a card played earlier.
const EARLY_PLAY_BONUS: f32 = 0.33;
/// The cost of adding to an occupied segment, so that an empty one is preferred among equals.
const OCCUPIED_SEGMENT: f32 = 0.71;
/// The cost of passing a card face up so that it reaches another segment than it would face down.
const DIVERTED_PASS: f32 = 2.0;
/// The cost of leaving no way to fill the remaining outlines.
const DEAD_END: f32 = 11.25;
/// The bonus for giving the highest or lowest card to the symbol that needs it, and the cost of
/// playing that card elsewhere.
const EXTREME_CARD: f32 = 7.52;
/// The cost of filling that symbol's outline with a card that is known not to be the highest or
/// lowest.
const WRONG_EXTREME_CARD: f32 = 6.3;

/// The score of placing the card at `slot` in `segment`. Higher is better.
#[inline]
pub fn score(observation: &Observation, slot: usize, segment: usize, effect: &MoveEffect) -> f32 {
    let (card, forecast, context) =
        (observation.hand[slot], &observation.forecasts[segment], observation.context);
    let miss = effect.miss.abs() as f32;
    let misfit = match forecast.vacant {
        0 => EXTRA_CARD + EXTRA_CARD_PER_PIP * miss,
        1 => LAST_MISS * miss + CLOSING,
        _ => EARLY_MISS * miss,
    };
    let violation = match effect.violation {
        0 => 0.0,
        pips => VIOLATION + VIOLATION_PER_PIP * pips as f32,
    };

    let extreme_scores = context
        .requirements()
        .extremes
        .iter()
        .map(|&extreme| extreme_score(observation, slot, segment, extreme));
    // A tie goes to the higher card, whatever the order of the hand.
    let tie = 0.001 * f32::from(2 * card.value() + card.suit() as u8) - 0.0001 * segment as f32;
    EARLY_PLAY_BONUS * f32::from(context.urgency(card.value())) + extreme_scores.sum::<f32>() + tie
        - misfit
        - violation
        - crowding(observation, card.value(), segment, effect)
        - USEFUL_LATER * usefulness(observation, card.value(), segment)
        - OCCUPIED_SEGMENT * f32::from(forecast.count > 0)
        - DEAD_END * f32::from(!observation.is_viable(segment))
        - DIVERTED_PASS * f32::from(observation.needs_face_up_pass(slot, segment))
}

/// How risky it is to be only `margin` pips inside a limit: 1 on the limit, and 0 far from it.
#[inline]
fn risk(margin: i32) -> f32 {
    const RISKS: [f32; 7] = [1.0, 0.65, 0.4, 0.22, 0.12, 0.05, 0.0];
    RISKS[margin.clamp(0, 6) as usize] + 0.35 * (-margin).max(0) as f32
}

/// The cost of moving a segment towards its neighbours' totals, or towards a symbol's limit.
#[inline]
fn crowding(observation: &Observation, value: u8, segment: usize, effect: &MoveEffect) -> f32 {
    let forecast = &observation.forecasts[segment];
    let within =
        |limits: Interval, figure: i32| risk(figure - limits.min) + risk(limits.max - figure);
    let order = within(forecast.order, effect.measure) - within(forecast.order, forecast.measure);
    let symbols = within(forecast.symbols, effect.total) - within(forecast.symbols, forecast.total);
    let hour = match forecast.want {
        Some(want) if forecast.count == 0 && observation.context.requirements().hour.is_some() => {
            let (limits, [before, after]) = observation.hour_hand_limits(segment);
            // Each empty segment on the way to a limit needs a value of its own.
            let room = Interval {
                min: limits.min + before as i32 - 1,
                max: limits.max - after as i32 + 1,
            };
            within(room, value.into()) - within(room, want.into())
        }
        _ => 0.0,
    };
    // A later card in the segment can undo about half of the risk.
    let share = if forecast.vacant > 1 { 0.5 } else { 1.0 };
    share * (ORDER_CROWDING * order + LIMIT_CROWDING * symbols) + HOUR_CROWDING * hour
}

/// How well the plan's other empty outlines could use a card of `value`, from 0 to nearly 1.
#[inline]
fn usefulness(observation: &Observation, value: u8, segment: usize) -> f32 {
    const FITS: [f32; 4] = [1.0, 0.7, 0.35, 0.12];
    let fit = |wanted: u8| FITS.get(usize::from(wanted.abs_diff(value))).copied().unwrap_or(0.0);
    let near = value.saturating_sub(3)..=Card::TOP_VALUE.min(value + 3);
    let all: f32 = near
        .map(|wanted| fit(wanted) * f32::from(observation.wanted_values[usize::from(wanted)]))
        .sum();
    let others = all - observation.forecasts[segment].want.map_or(0.0, fit);
    others / (1.0 + others)
}

/// The part of a move's score that comes from one symbol which needs the highest or lowest card.
fn extreme_score(
    observation: &Observation,
    slot: usize,
    segment: usize,
    extreme: ExtremeRule,
) -> f32 {
    let nth =
        extreme_card_index(extreme, observation.context.segment_plan(extreme.segment)).unwrap_or(0);
    let count = usize::from(observation.board.counts[extreme.segment]);
    // If the symbol is limited to one suit or shared by two segments, the second most extreme value
    // is also likely to satisfy it.
    let reach = 1 + u8::from(extreme.suit.is_some() || extreme.partner.is_some());
    match observation.extreme_standing(slot, extreme) {
        ExtremeCardStatus::Best(distance)
            if distance < reach || observation.board.cards_left <= 3 && count > nth =>
        {
            match segment {
                _ if segment == extreme.segment && count >= nth => EXTREME_CARD,
                _ if Some(segment) == extreme.partner => 0.0,
                _ => -EXTREME_CARD,
            }
        }
        ExtremeCardStatus::Beaten if segment == extreme.segment && count == nth => {
            -WRONG_EXTREME_CARD
        }
        _ => 0.0,
    }
}
