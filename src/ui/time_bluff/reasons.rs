use crate::bots::time_bluff::Reason;
use crate::ui::table;

/// Why a hint's move is a good one, in a sentence.
pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Common(common) => table::reason(common),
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
