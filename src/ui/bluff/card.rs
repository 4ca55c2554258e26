//! Draws a standard playing card as SVG, in a box of 50 by 70 units.

use std::fmt::Write;

use leptos::prelude::*;

use crate::games::shedding::{Card, Rank, Suit};
use crate::ui::widgets::{icon, span};

/// The x and y of the centre of a pip, which is one of the suit symbols on a card.
type PipPosition = (u8, u8);

const MIDDLE: PipPosition = (25, 35);

/// The short name of a rank, as in a card's corner.
pub fn rank(claim: Rank) -> String {
    t_nth!("bluff.ranks", claim.number())
}

/// The SVG path of a suit's pip, relative to its centre and about nine units across.
fn pip_path(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => {
            "m0-5c-1.8 2.4-4.2 3.9-4.2 5.9a2 2 0 0 0 3.7 1l-.9 3h2.8l-.9-3a2 2 0 0 0 3.7-1c0-2-2.4-3.5-4.2-5.9z"
        }
        Suit::Hearts => {
            "m0 4.7c-1.8-2.8-4.4-4.2-4.4-6.6a2.3 2.3 0 0 1 4.4-.7 2.3 2.3 0 0 1 4.4.7c0 2.4-2.6 3.8-4.4 6.6z"
        }
        Suit::Diamonds => "m0-5 3.9 5-3.9 5-3.9-5z",
        Suit::Clubs => {
            "m1.4-.9a2.15 2.15 0 1 0-2.8 0 2.1 2.1 0 1 0 .9 2.6l-.9 3.1h2.8l-.9-3.1a2.1 2.1 0 1 0 .9-2.6z"
        }
    }
}

/// Where the pips of a number card go. Those in the first list are drawn a second time with the
/// card turned upside down, and those in the second are drawn once.
fn pip_positions(number: u8) -> (&'static [PipPosition], &'static [PipPosition]) {
    match number {
        2 => (&[(25, 19)], &[]),
        3 => (&[(25, 19)], &[MIDDLE]),
        4 => (&[(19, 20), (31, 20)], &[]),
        5 => (&[(19, 20), (31, 20)], &[MIDDLE]),
        6 => (&[(19, 20), (31, 20)], &[(19, 35), (31, 35)]),
        7 => (&[(19, 19), (31, 19)], &[(19, 35), (31, 35), (25, 27)]),
        8 => (&[(19, 19), (31, 19), (25, 27)], &[(19, 35), (31, 35)]),
        9 => (&[(19, 18), (31, 18), (19, 29), (31, 29)], &[MIDDLE]),
        10 => (&[(19, 18), (31, 18), (19, 30), (31, 30), (25, 24)], &[]),
        _ => (&[], &[]),
    }
}

/// Draws a card's face.
pub fn card(card: Card) -> AnyView {
    let (number, suit) = (card.claim().number(), card.suit().unwrap_or(Suit::Spades));
    let pips = |pip_positions: &[PipPosition], transform: &'static str| {
        let mut path = String::new();
        for (x, y) in pip_positions {
            _ = write!(path, "M{x} {y}{}", pip_path(suit));
        }
        leptos::svg::path().attr("d", path).attr("transform", transform)
    };
    let (twice, once) = pip_positions(number);
    // Every card also has a pip in two of its corners.
    let twice = [twice, &[(7, 25)]].concat();
    let upright = pips(&[&twice, once].concat(), "");
    let ace = (number == 1).then(|| pips(&[(0, 0)], "matrix(2.6 0 0 2.6 25 35)"));
    let court =
        number.checked_sub(11).and_then(|index| ["jack", "queen", "king"].get(usize::from(index)));
    view! {
        <span class="card-face pack" data-suit=suit.letter().to_string() aria-hidden="true">
            {court.map(|name| icon(name))}
            <svg class="pips" viewBox="0 0 50 70">{upright} {pips(&twice, "rotate(180 25 35)")} {ace}</svg>
            {span("index", rank(card.claim()))}
        </span>
    }
    .into_any()
}
