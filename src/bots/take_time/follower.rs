//! The plan follower: a hand-written policy that does what the plan says and infers nothing. Each
//! term of its score corresponds to a sentence of the plan as players see it, as `docs/plans.md`
//! lists.
//!
//! A symbol is a rule printed on a segment, and pips are points of card value.

use super::ideal_values::extreme_card_index;
use super::observation::{ExtremeCardStatus, MoveEffect, Observation};
use super::rules::ExtremeRule;

// The costs below are in pips: missing a segment's target by one with its last card costs 1.

/// The cost per pip of a miss that a later card in the segment can make up for.
const EARLY_MISS: f32 = 0.8;
/// The fixed cost of placing a card where the plan has no outline (no place for a card) left.
const EXTRA_CARD: f32 = 4.8;
/// The further cost of each pip of such a card.
const EXTRA_CARD_PER_PIP: f32 = 0.6;
/// The fixed cost of appearing to break a symbol or the ascending order of totals. The pips by
/// which the move breaks the rule are added.
const VIOLATION: f32 = 3.8;
/// The bonus for each step by which the plan wants a card played earlier.
const EARLY_PLAY_BONUS: f32 = 0.4;
/// The cost of adding to an occupied segment, so that an empty one is preferred among equals.
const OCCUPIED_SEGMENT: f32 = 0.4;
/// The cost of leaving no way to fill the remaining outlines.
const DEAD_END: f32 = 6.0;
/// The bonus for giving the highest or lowest card to the symbol that needs it, and the cost of
/// playing that card elsewhere.
const EXTREME_CARD: f32 = 4.8;
/// The cost of filling that symbol's outline with a card that is known not to be the highest or
/// lowest.
const WRONG_EXTREME_CARD: f32 = 3.0;

/// The score of placing the card at `slot` in `segment`. Higher is better.
#[inline]
pub fn score(observation: &Observation, slot: usize, segment: usize, effect: &MoveEffect) -> f32 {
    let (card, forecast, context) =
        (observation.hand[slot], &observation.forecasts[segment], observation.context);
    let miss = effect.miss.abs() as f32;
    let misfit = match forecast.vacant {
        0 => EXTRA_CARD + EXTRA_CARD_PER_PIP * miss,
        1 => miss,
        _ => EARLY_MISS * miss,
    };
    let violation = if effect.violation == 0 { 0.0 } else { VIOLATION + effect.violation as f32 };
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
        - OCCUPIED_SEGMENT * f32::from(forecast.count > 0)
        - DEAD_END * f32::from(!observation.is_viable(segment))
        - f32::from(observation.needs_face_up_pass(slot, segment))
            * f32::from(context.proposed_plan.show_from)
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
