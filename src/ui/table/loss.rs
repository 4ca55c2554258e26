//! Asks for confirmation before a change that would destroy progress, such as abandoning a match.

use crate::save::Loss;
use crate::ui::app::App;
use crate::ui::widgets::confirm;

/// Calls `then` at once if there is no `loss`, and otherwise once the player has agreed to it.
pub fn confirm_loss(app: App, loss: Option<Loss>, then: impl Fn() + Send + Sync + 'static) {
    match loss.map(dialog_texts) {
        Some([question, cost, verb]) => confirm(app, question, cost, verb, then),
        None => then(),
    }
}

/// The dialog's question, its explanation of what would be lost, and its confirm button's label.
fn dialog_texts(loss: Loss) -> [String; 3] {
    match loss {
        Loss::Game => {
            [t!("series.abandon_question"), t!("series.abandon_cost"), t!("series.abandon")]
        }
        Loss::CountedAttempt => {
            [t!("tt.give_up.question"), t!("tt.give_up.cost"), t!("tt.give_up.verb")]
        }
        Loss::Attempt => {
            [t!("tt.give_up.question"), t!("tt.give_up.practice_cost"), t!("tt.give_up.verb")]
        }
        Loss::OtherPractice => {
            [t!("tt.practice.replace"), t!("tt.practice.replace_cost"), t!("series.start")]
        }
        Loss::Tokens { clock, count } => [
            t!("tt.next.switch_question"),
            t!("tt.next.switch_cost", clock = clock, count = count),
            t!("tt.next.switch_verb"),
        ],
    }
}
