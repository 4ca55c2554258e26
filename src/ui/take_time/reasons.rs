//! Why a move is a good one, for a hint and for the review alike.

use super::{plan, words};
use crate::bots::take_time::{Reason, Showing, Why};
use crate::games::take_time::End;

/// Why this card and place, and why it is shown. A table with no plan is told of none.
pub fn why(Reason { why, showing, .. }: Reason, has_plan: bool) -> Vec<String> {
    let why = match why {
        Why::OnlyMove => t!("why.forced"),
        Why::DueHere => t!("why.due_here"),
        Why::Extreme(end @ End::Low, suit) => t!("why.lowest", card = words::extreme(end, suit)),
        Why::Extreme(end @ End::High, suit) => t!("why.highest", card = words::extreme(end, suit)),
        Why::Route => t!("why.route"),
        Why::LeastHarm => t!("why.least_harm"),
        Why::Gamble => t!("why.gamble"),
        Why::Waits if !has_plan => t!("why.poor_start"),
        Why::Sent if !has_plan => t!("why.likeliest"),
        _ if !has_plan => t!("why.rising"),
        Why::Waits => t!("why.waits"),
        Why::Starts => t!("why.starts"),
        Why::Sent => t!("why.sent"),
        Why::MakesUp(total, target) if total == target => t!("why.on_target", target = target),
        Why::MakesUp(total, target) => t!("why.makes_up", total = total, target = target),
        Why::Outline(band) => t!("why.outline", card = plan::band(band)),
        Why::Harmless(total) => t!("why.harmless", total = total),
    };
    let showing = showing.filter(|_| has_plan).map(|showing| match showing {
        Showing::Off(count) => t!("why.shown_off", count = count),
        Showing::First => t!("why.shown_first"),
        Showing::Spare => t!("why.shown_spare"),
    });
    [why].into_iter().chain(showing).collect()
}

/// The odds, and how they compare with the plan's move or the next best.
pub fn comparison(
    Reason { odds, rival, leaves_plan, .. }: Reason,
    has_plan: bool,
) -> Option<String> {
    let (odds, rival) = (odds?, rival.map(|(action, odds)| (words::option(action), odds)));
    Some(match rival {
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
