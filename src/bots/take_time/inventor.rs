//! Makes up clocks that are in no box.

use super::rating::Rating;
use crate::bots::odds::Dice;
use crate::engine::{Chance, Seed};
use crate::games::take_time::{Clock, Conflict, Difficulty, Rule};

/// How far a first figure may lie outside a difficulty for a clock to be rated in earnest. It comes
/// from a rough plan, and so is more often too low than too high.
const LEEWAY: (u8, u8) = (12, 2);

/// A clock of that difficulty, or `None` if the one that `seed` gives is not.
pub fn invent(difficulty: Difficulty, seed: Seed) -> Option<(Clock, Rating)> {
    let (clock, wanted) = (candidate(seed), Rating::band(difficulty));
    let first = Rating::first(clock);
    let is_near = wanted.start().saturating_sub(LEEWAY.0)..=wanted.end() + LEEWAY.1;
    is_near.contains(&first.percent()).then_some(())?;
    let rating = first.sharpened(clock);
    (rating.can_be_planned && wanted.contains(&rating.percent())).then_some((clock, rating))
}

/// A new clock that the workshop could have built, with no rule that contradicts another.
pub fn candidate(seed: Seed) -> Clock {
    let dice = &mut Dice::new(&mut Chance::new(seed));
    let is_fit = |clock: &Clock| {
        let rules = clock.rules();
        let beside = |rule: &Rule| rules.iter().filter(|it| it.place() == rule.place()).count();
        clock.id().is_none()
            && rules.len() > 1
            && rules.iter().all(|rule| beside(rule) <= Rule::MOST_IN_ONE_PLACE)
            && Conflict::all(*clock).is_empty()
    };
    std::iter::repeat_with(|| random_clock(dice)).find(is_fit).expect("the search has no end")
}

/// A clock with about as many of the printed symbols as a printed one has.
pub fn random_clock(dice: &mut Dice) -> Clock {
    std::iter::repeat_with(|| random_text(dice))
        .find_map(|text| text.parse().ok())
        .expect("the search has no end")
}

fn random_text(dice: &mut Dice) -> String {
    const CENTRES: [&str; 14] = [
        "no cap",
        "no cap",
        "no face-up",
        "play highest",
        "play lowest",
        "play leftmost",
        "pairs",
        "pairs",
        "differences",
        "differences",
        "spread",
        "hour at",
        "hour at",
        "second hand",
    ];
    const SYMBOLS: [&str; 34] = [
        "1 card",
        "2 cards",
        "2 cards",
        "3 cards",
        "1S",
        "1L",
        "1S+1L",
        "2S+2L",
        "sum",
        "sum",
        "near",
        "near",
        "1st",
        "2nd",
        "3rd",
        "last",
        "no 1/2/3",
        "no 4/5/6",
        "no 7/8/9",
        "no 10/11/12",
        "high",
        "high",
        "low",
        "low",
        "low S",
        "high L",
        "draw",
        "draw",
        "turn CW",
        "turn CCW",
        "blocked",
        "gap",
        "gap",
        "equal to",
    ];
    let mut cells: [Vec<String>; 7] = Default::default();
    cells[0].push(if dice.happens(0.35) { "fixed" } else { "free" }.to_owned());
    for _ in 0..[0, 0, 0, 1, 1, 1, 1, 2][dice.below(8)] {
        cells[0].push(match CENTRES[dice.below(CENTRES.len())] {
            "spread" => format!("spread {}", 4 + dice.below(11)),
            "hour at" => format!("hour at {}", 1 + dice.below(6)),
            word => word.to_owned(),
        });
    }
    for _ in 0..[1, 2, 2, 2, 3, 3, 4][dice.below(7)] {
        let (at, from) = (dice.below(6), 4 + dice.below(17));
        let other = 1 + (at + [1, 1, 5, 2][dice.below(4)]) % 6;
        cells[1 + at].push(match SYMBOLS[dice.below(SYMBOLS.len())] {
            "sum" => format!("sum {from}-{}", from + 4 + dice.below(2) * 4),
            "near" => format!("near {}", from + dice.below(4)),
            "gap" => format!("gap {} to {other}", 2 + dice.below(5)),
            "equal to" => format!("equal to {other}"),
            word => word.to_owned(),
        });
    }
    cells.map(|cell| cell.join(", ")).join(" | ")
}
