//! The short scene that opens each chapter: two pictures of the chapter's first clock, which show its
//! new rule at work.

use super::{Card, Dial, Face, Layout, Placement, Segment};
use crate::engine::{Seat, parse_cards};

/// Each picture lists the cards of segments 1 to 6. Where all six have cards, the first picture breaks
/// the new rule and the second mends it.
const SCENES: [[&str; 2]; 10] = [
    ["L2 | S4 | L6 | S8 | L10 | S3 L5 S7", "S2 | S4 | L6 | S8 | L10 | S3 L5 S7"],
    ["S2 | L5 | S7 | L8 | S10 | L9 S4", "S4 | L5 | S7 | L8 | S10 | L9 S2"],
    ["S10 L2 | L9 S5 | L12 S8 | S3 | L5 | S7", "L12 L2 | L9 S5 | S10 S8 | S3 | L5 | S7"],
    ["S12", "S12 | L9 | S5"],
    [
        "S1 L2 | S2 L3 | S7 | L1 S5 L6 | L7 S8 | S9 L11",
        "S1 L2 | S2 L3 | S7 L1 | S5 L6 | L7 S8 | S9 L11",
    ],
    [
        "S12 L11 | S3 L5 | S9 L2 | S4 L8 | S2 L9 | S1 L10",
        "S12 L11 | S3 L5 | S9 L6 | S4 L8 | S2 L9 | S1 L10",
    ],
    ["S3", "S3 L1"],
    ["", "S3"],
    ["S9 | L12 | S7 L7 | S8 L8 | S10 L9 | S11 L10", "S5 | L12 | S7 L7 | S8 L8 | S10 L9 | S11 L10"],
    ["S3 | L5 | S4 L3 | L8 | S10 | L1 S12", "S3 | L5 | S6 L2 | L8 | S10 | L1 S12"],
];

/// The two pictures of the scene that opens at `dial`. `None` unless that is a chapter's first clock.
pub fn chapter_scene(dial: Dial) -> Option<[Layout; 2]> {
    let clock = dial.clock.id().filter(|clock| clock.opens_chapter())?;
    let picture = |text: &str| {
        let cards_at = |(cards, segment): (&str, Segment)| {
            let laid =
                move |card: Card| Placement { seat: Seat::FIRST, card, segment, face: Face::Up };
            parse_cards(cards).into_iter().map(laid)
        };
        Layout::new(dial, text.split('|').zip(Segment::ALL).flat_map(cards_at).collect())
    };
    Some(SCENES.get(usize::from(clock.chapter()) - 1)?.map(picture))
}
