use crate::bots::Reason;
use crate::games::take_time::End;
use crate::ui::take_time::extreme;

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
        Reason::Disproved => t!("why.disproved"),
        Reason::LastChance => t!("why.last_chance"),
        Reason::Calls(odds, count) => t!("why.calls", odds = odds, count = count),
        Reason::Believes(odds, count) => t!("why.believes", odds = odds, count = count),
        Reason::LongShot(odds, count) => t!("why.long_shot", odds = odds, count = count),
        Reason::GoesOut => t!("why.goes_out"),
        Reason::Truth => t!("why.truth"),
        Reason::ForcedLie => t!("why.forced_lie"),
        Reason::WorthALie(count) => t!("why.worth_a_lie", count = count),
        Reason::Padded => t!("why.padded"),
        Reason::NothingFits(count) => t!("why.nothing_fits", count = count),
        Reason::HoldsBack => t!("why.holds_back"),
        Reason::Safe => t!("why.safe"),
        Reason::Unloads(points) => t!("why.unloads", points = points),
        Reason::Swaps(count) => t!("why.swaps", count = count),
        Reason::ShedsACard => t!("why.sheds_a_card"),
        Reason::SetsUp => t!("why.sets_up"),
        Reason::AnyWillDo => t!("why.any_will_do"),
        Reason::KeepsCards => t!("why.keeps_cards"),
        Reason::DrawIsDue => t!("why.draw_is_due"),
    }
}
