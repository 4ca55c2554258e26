//! Puts the reasons for hints into words.

use crate::bots::time_bluff::TimeBluffReason;
use crate::ui::table;

/// Why a hint's move is a good one, in a sentence.
pub fn reason(reason: TimeBluffReason) -> String {
    match reason {
        TimeBluffReason::Common(common) => table::bluff_reason_text(common),
        TimeBluffReason::Safe => t!("why.safe"),
        TimeBluffReason::Unloads(points) => t!("why.unloads", points = points),
        TimeBluffReason::Swaps(count) => t!("why.swaps", count = count),
        TimeBluffReason::ShedsACard => t!("why.sheds_a_card"),
        TimeBluffReason::SetsUp => t!("why.sets_up"),
        TimeBluffReason::AnyWillDo => t!("why.any_will_do"),
        TimeBluffReason::KeepsCards => t!("why.keeps_cards"),
        TimeBluffReason::DrawIsDue => t!("why.draw_is_due"),
    }
}
