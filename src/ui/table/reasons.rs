use crate::bots::brain::BluffReason;

/// Explains why a hint's move is a good one, in any bluffing game.
pub fn bluff_reason_text(reason: BluffReason) -> String {
    match reason {
        BluffReason::OnlyMove => t!("why.only_move"),
        BluffReason::Disproved => t!("why.disproved"),
        BluffReason::LastPlay => t!("why.last_chance"),
        BluffReason::Challenges(odds, count) => t!("why.calls", odds = odds, count = count),
        BluffReason::Believes(odds, count) => t!("why.believes", odds = odds, count = count),
        BluffReason::LongShot(odds, count) => t!("why.long_shot", odds = odds, count = count),
        BluffReason::GoesOut => t!("why.goes_out"),
        BluffReason::Truth => t!("why.truth"),
        BluffReason::ForcedLie => t!("why.forced_lie"),
        BluffReason::VoluntaryLie(count) => t!("why.worth_a_lie", count = count),
        BluffReason::Padded => t!("why.padded"),
        BluffReason::NothingFits(count) => t!("why.nothing_fits", count = count),
        BluffReason::HoldsBack => t!("why.holds_back"),
    }
}
