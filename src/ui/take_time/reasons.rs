//! Explains in words why a move is good. Hints use this, and so does the move-by-move review of a
//! finished attempt.

use super::{plan_text, words};
use crate::bots::take_time::{FaceUpReason, MainReason, MoveExplanation};
use crate::games::take_time::HighOrLow;

/// A sentence on why this card goes to this segment, and another if there is a reason to play it
/// face up. The sentences mention the team's agreed plan only if `has_plan` is set.
pub fn why(MoveExplanation { why, showing, .. }: MoveExplanation, has_plan: bool) -> Vec<String> {
    let why = match why {
        MainReason::OnlyMove => t!("why.forced"),
        MainReason::DueHere => t!("why.due_here"),
        MainReason::Extreme(end @ HighOrLow::Low, suit) => {
            t!("why.lowest", card = words::extreme(end, suit))
        }
        MainReason::Extreme(end @ HighOrLow::High, suit) => {
            t!("why.highest", card = words::extreme(end, suit))
        }
        MainReason::Route => t!("why.route"),
        MainReason::LeastHarm => t!("why.least_harm"),
        MainReason::Gamble => t!("why.gamble"),
        MainReason::Waits if !has_plan => t!("why.poor_start"),
        MainReason::Sent if !has_plan => t!("why.likeliest"),
        _ if !has_plan => t!("why.rising"),
        MainReason::Waits => t!("why.waits"),
        MainReason::Starts => t!("why.starts"),
        MainReason::Sent => t!("why.sent"),
        MainReason::MakesUp(total, target) if total == target => {
            t!("why.on_target", target = target)
        }
        MainReason::MakesUp(total, target) => t!("why.makes_up", total = total, target = target),
        MainReason::Outline(band) => t!("why.outline", card = plan_text::band(band)),
        MainReason::Harmless(total) => t!("why.harmless", total = total),
    };
    let showing = showing.filter(|_| has_plan).map(|showing| match showing {
        FaceUpReason::Off(count) => t!("why.shown_off", count = count),
        FaceUpReason::First => t!("why.shown_first"),
        FaceUpReason::Spare => t!("why.shown_spare"),
    });
    [why].into_iter().chain(showing).collect()
}

/// A sentence that gives the odds of passing the clock after the move, and compares them with those
/// of the plan's move or the next best move. `None` if the odds are not known.
pub fn comparison(
    MoveExplanation { odds, alternative, leaves_plan, .. }: MoveExplanation,
    has_plan: bool,
) -> Option<String> {
    let (odds, alternative) =
        (odds?, alternative.map(|(action, odds)| (words::move_phrase(action), odds)));
    Some(match alternative {
        None => t!("why.odds", odds = odds),
        Some((option, other)) if leaves_plan && has_plan => {
            t!("why.leaves_plan", odds = odds, option = option, other = other)
        }
        Some((option, other)) if other + 2 >= odds => {
            t!("why.as_good", odds = odds, option = option)
        }
        Some((option, other)) => t!("why.better", odds = odds, option = option, other = other),
    })
}
