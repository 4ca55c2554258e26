use super::words::extreme;
use crate::bots::take_time::Reason;
use crate::games::take_time::End;

/// Why a hint's move is a good one, in a sentence.
pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::OnlyMove => t!("why.only_move"),
        Reason::PoorStart => t!("why.poor_start"),
        Reason::DueHere => t!("why.due_here"),
        Reason::Extreme(end @ End::Low, suit) => t!("why.lowest", card = extreme(end, suit)),
        Reason::Extreme(end @ End::High, suit) => t!("why.highest", card = extreme(end, suit)),
        Reason::MakesUp(target) => t!("why.makes_up", target = target),
        Reason::NearOutline(value) => t!("why.near_outline", value = value),
        Reason::BestOdds(odds) => t!("why.best_odds", odds = odds),
        Reason::NearestMiss => t!("why.nearest_miss"),
        Reason::FitsBest => t!("why.fits_best"),
        Reason::Expected(value) => t!("why.expected", value = value),
        Reason::Rising => t!("why.rising"),
        Reason::Likeliest => t!("why.likeliest"),
    }
}
