//! The scripted tutorial of Bluff.

use super::Bluff;
use crate::engine::Seat;
use crate::engine::TutorialStep::{Move, Other, Read};
use crate::games::shedding::{Action, BELIEVE, CHALLENGE, TutorialDeal, play};

/// A game of the Chinese variant that shows a true play, a lie that is caught, a lie that is not, a
/// pass, and a true last play.
pub fn script() -> TutorialDeal<Bluff> {
    let (left, right) = (Seat::SECOND, Seat::THIRD);
    let steps = vec![
        Read,
        Move(play("7s 7h", 7)),
        Other(left, BELIEVE),
        Other(right, BELIEVE),
        Other(left, play("7c", 7)),
        Move(BELIEVE),
        Other(right, BELIEVE),
        Other(right, play("2s 9h", 7)),
        Move(CHALLENGE),
        Move(play("4c", 9)),
        Other(left, BELIEVE),
        Other(right, BELIEVE),
        Other(left, Action::Pass),
        Other(right, play("9h", 9)),
        Move(BELIEVE),
        Other(left, BELIEVE),
        Move(Action::Pass),
        Other(left, Action::Pass),
        Other(right, play("13c", 13)),
        Move(BELIEVE),
        Other(left, BELIEVE),
        Move(play("13s 13d", 13)),
        Other(left, CHALLENGE),
    ];
    let hands = &["7s 7h 4c 13s 13d", "7c 5d 10s 11h 3h", "2s 9h 13c 6d 1h"];
    TutorialDeal { rules: Bluff::Chinese, hands, steps }
}
