//! Explains a Take Time move: the simplest true statement in its favour, and the odds of passing
//! after it.
//!
//! A symbol is a rule printed on a segment, an outline is a place for one card in the team's plan,
//! and pips are points of card value. To show a card is to play it face up.

use serde::{Deserialize, Serialize};

use super::decision::Decision;
use super::observation::{ExtremeCardStatus, Move};
use super::rules::{ExtremeRule, has_segment};
use crate::bots::probability::logistic;
use crate::games::take_time::{Action, FaceUpPolicy, HighOrLow, Outline, Phase, Suit};

/// The explanation that a hint or a review gives for a move. Odds are the probability of passing
/// the attempt, in percent, as estimated from what the mover knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveExplanation {
    pub why: MainReason,
    /// Why the card goes face up, if it does.
    pub showing: Option<FaceUpReason>,
    pub odds: Option<u8>,
    /// A move to compare with, and its odds: the next best, or the plan's best if this move
    /// `leaves_plan`.
    #[serde(rename = "rival")]
    pub alternative: Option<(Action, u8)>,
    pub leaves_plan: bool,
}

/// The main reason for a move's choice of card and segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MainReason {
    OnlyMove,
    /// The seat declines to play the first card, because it has none that the plan starts with.
    Waits,
    /// The card is one that the plan starts with.
    Starts,
    /// A teammate passed the card face down, and the plan puts such a card in this segment.
    Sent,
    /// A symbol requires the team's first, second, third or last card to go here.
    DueHere,
    /// A symbol requires the lowest or highest card here (of one suit, if given), and the seat
    /// knows of no card more extreme than this one.
    Extreme(HighOrLow, Option<Suit>),
    /// The card completes its segment. Holds the total (or difference) that the segment roughly
    /// comes to, and then the plan's target.
    MakesUp(u8, u8),
    /// The card fits the segment's next outline, which is this one.
    Outline(Outline),
    /// Only this segment keeps the rest of the plan possible: it turns the dial towards where it
    /// must end, or uses a chance that will not come again.
    Route,
    /// The card fits no outline of the plan here, but appears to break no rule. Holds the total (or
    /// difference) that the segment roughly comes to.
    Harmless(u8),
    /// The move appears to break a rule, and so would every other move.
    LeastHarm,
    /// The move appears to break a rule, although another move would not.
    Gamble,
}

/// The reason for playing a card face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FaceUpReason {
    /// Face down, the card would mislead the others.
    Off,
    /// The plan shows this segment's first card.
    First,
    /// The team may show every remaining card that anyone could still learn from.
    Spare,
}

impl MoveExplanation {
    /// An explanation with only a main reason, and no odds.
    pub fn plain(why: MainReason) -> Self {
        Self { why, showing: None, odds: None, alternative: None, leaves_plan: false }
    }

    /// Explains a move. The odds and the move to compare with are left for the caller to fill in.
    pub fn of(decision: &Decision, card_move @ Move { slot, segment, is_face_up }: Move) -> Self {
        let observation = decision.observation();
        let (board, effect) = (observation.board, observation.effect(slot, segment));
        let showing = match decision.view.passing {
            _ if !is_face_up => None,
            Some(_) => None,
            None if observation.is_far_off(segment, &effect) => Some(FaceUpReason::Off),
            None if board.counts[segment] == 0
                && decision.context.segment_plan(segment).face_ups == FaceUpPolicy::First =>
            {
                Some(FaceUpReason::First)
            }
            None => (board.face_ups_left + 1 >= board.cards_left).then_some(FaceUpReason::Spare),
        };
        Self { showing, ..Self::plain(why(decision, card_move)) }
    }
}

fn why(decision: &Decision, card_move @ Move { slot, segment, .. }: Move) -> MainReason {
    let (observation, context) = (decision.observation(), &decision.context);
    let (board, requirements, forecast) =
        (observation.board, context.requirements(), &observation.forecasts[segment]);
    let (card, effect) = (observation.hand[slot], observation.effect(slot, segment));
    let is_due = requirements
        .due
        .get(usize::from(board.cards_placed))
        .is_some_and(|&due| has_segment(due, segment));
    // Where two segments share the two lowest cards, neither segment needs a particular one.
    let needs_this_card = |extreme: &&ExtremeRule| {
        extreme.segment == segment
            && extreme.partner.is_none()
            && matches!(
                observation.extreme_standing(slot, **extreme),
                ExtremeCardStatus::Best(0..=3)
            )
    };
    let is_offer = matches!(decision.view.phase, Phase::Offer(_));
    let comes_to = effect.measure.max(0) as u8;
    if decision.forced_move() == Some(card_move) {
        MainReason::Sent
    } else if is_due || board.cards_left == 1 && has_segment(requirements.last, segment) {
        MainReason::DueHere
    } else if let Some(extreme) = requirements.extremes.iter().find(needs_this_card) {
        MainReason::Extreme(extreme.end, extreme.suit)
    } else if is_offer
        && context.proposed_plan.starter != Outline::ANY
        && context.proposed_plan.starts_with(card)
    {
        MainReason::Starts
    } else if forecast.vacant == 1
        && (effect.miss.abs() <= 1 || forecast.count > 0 && effect.miss.abs() <= 2)
    {
        MainReason::MakesUp(comes_to, context.segment_plan(segment).target)
    } else if let Some(outline) = board.next_outline(context, segment)
        && outline.values().contains(&card.value())
    {
        MainReason::Outline(outline)
    } else if observation.choices().count() == 1 && observation.choices().eq([(slot, segment)]) {
        MainReason::OnlyMove
    } else if observation.viable_segments == 1 << segment {
        MainReason::Route
    } else if effect.violation == 0 {
        MainReason::Harmless(comes_to)
    } else if observation
        .choices()
        .all(|(slot, segment)| observation.effect(slot, segment).violation > 0)
    {
        MainReason::LeastHarm
    } else {
        MainReason::Gamble
    }
}

/// The probability of passing, in percent, to report for a move whose rollouts passed at
/// `pass_rate`.
///
/// The raw rate needs calibrating, because rollouts (simulated play to the end) are too sure of
/// their sampled deals, and the simulated players do not search. The constants were fitted to `lab
/// reviews --seed 7`.
pub fn calibrated_odds(decision: &Decision, pass_rate: f32) -> u8 {
    const LOGIT_SCALE: f32 = 0.9;
    /// The log-odds that searching adds, if any card is still to be played.
    const SEARCH_BONUS: f32 = 0.2;
    /// The further log-odds that searching adds for each such card.
    const SEARCH_BONUS_PER_CARD: f32 = 0.04;
    let pass_rate = pass_rate.clamp(0.004, 0.996);
    let to_come = f32::from(decision.history.board.cards_left - 1);
    let search = SEARCH_BONUS * to_come.min(1.0) + SEARCH_BONUS_PER_CARD * to_come;
    let calibrated = logistic(LOGIT_SCALE * libm::logf(pass_rate / (1.0 - pass_rate)) + search);
    (100.0 * calibrated).round().clamp(1.0, 99.0) as u8
}
