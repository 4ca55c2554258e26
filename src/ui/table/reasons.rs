use crate::bots::brain::Reason;

/// Why a hint's move is a good one, in any bluffing game.
pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::OnlyMove => t!("why.only_move"),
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
    }
}
