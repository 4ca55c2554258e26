//! Explains in words why a move is good. Hints use this, and so does the move-by-move review of a
//! finished attempt.

use super::{plan_words, words};
use crate::bots::take_time::review::MoveJudgement;
use crate::bots::take_time::{FaceUpReason, MainReason, MistakeReason, MoveExplanation};
use crate::games::take_time::{Action, Clock, Face, HighOrLow};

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
        MainReason::Outline(outline) => t!("why.outline", card = plan_words::outline(outline)),
        MainReason::Harmless(total) => t!("why.harmless", total = total),
    };
    let showing = showing.filter(|_| has_plan).map(|showing| match showing {
        FaceUpReason::Off => t!("why.shown_off"),
        FaceUpReason::First => t!("why.shown_first"),
        FaceUpReason::Spare => t!("why.shown_spare"),
    });
    [why].into_iter().chain(showing).collect()
}

/// Says which move was better than the judged one. For a mistake, it also says what the move put at
/// risk, and which card would have mended that.
pub fn better_move(judgement: &MoveJudgement, clock: Clock) -> String {
    let (better, _) = judgement.best;
    let advice = match (judgement.action, better) {
        (
            Action::Place { card: played, segment: at, .. },
            Action::Place { card, segment, face },
        ) => {
            let (name, number) = (words::card(card), segment.number());
            match (played == card, at == segment, face) {
                (true, true, Face::Up) => t!("tt.coach.show_it"),
                (true, true, Face::Down) => t!("tt.coach.hide_it"),
                (true, false, _) => t!("tt.coach.other_segment", card = name, segment = number),
                (false, ..) => t!("tt.coach.other_card", card = name, segment = number),
            }
        }
        _ => t!("tt.coach.other_move", action = words::action(better)),
    };
    let mut sentences = vec![advice];
    if let Some(MistakeReason { trouble, needed }) = judgement.mistake_reason {
        sentences.insert(0, t!("tt.coach.risk", trouble = plan_words::trouble(trouble, clock)));
        let is_said = |&(card, segment): &(_, _)| matches!(better, Action::Place { card: other, segment: at, .. } if (other, at) == (card, segment));
        if let Some((card, segment)) = needed.filter(|needed| !is_said(needed)) {
            sentences.push(t!(
                "tt.coach.needed",
                segment = segment.number(),
                card = words::card(card)
            ));
        }
    }
    sentences.join(" ")
}
