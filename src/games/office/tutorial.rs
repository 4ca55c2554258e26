//! The scripted tutorial of Escape Tom's Office.

use super::rules::{ITEMS, Office, REDS_PER_ITEM};
use crate::engine::Seat;
use crate::engine::TutorialStep::{Move, Other, Read};
use crate::games::shedding::{Action, BELIEVE, CHALLENGE, Rank, TutorialDeal, play};

/// A game that shows a true play, a lie that is caught, a special card (one that matches three
/// items), a lie that is not caught, discarding the pile, and a face-up last play.
pub fn script() -> TutorialDeal<Office> {
    let rival = Seat::SECOND;
    let steps = vec![
        Read,
        Move(play("2 2", 2)),
        Other(rival, BELIEVE),
        Other(rival, play("1 2 5", 2)),
        Move(CHALLENGE),
        Move(play("2-3-5", 3)),
        Other(rival, BELIEVE),
        Other(rival, Action::Discard),
        Other(rival, play("1", 1)),
        Move(BELIEVE),
        Move(play("4", 1)),
        Other(rival, BELIEVE),
        Other(rival, play("1", 1)),
        Move(BELIEVE),
        Move(Action::Discard),
        Read,
        Move(play("6 6", 6)),
    ];
    // The red cards, which show the item to claim, start with coffee, key, badge and tie.
    let reds =
        [1, 2, 0, 5, 3, 4].map(|steps| Rank::FIRST.after(steps, ITEMS)).repeat(REDS_PER_ITEM);
    let hands = &["2 2 2-3-5 4 6 6", "1 1 2 3 5 5"];
    TutorialDeal { rules: Office { reds, showing: 0 }, hands, steps }
}
