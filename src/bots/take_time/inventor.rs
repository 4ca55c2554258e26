//! Generates random clocks that are not among those printed in the boxed game.

use super::rating::Rating;
use crate::bots::probability::FastRng;
use crate::engine::{Chance, Seed};
use crate::games::take_time::{Clock, ClockRule, Difficulty, RuleConflict};

/// How far below a difficulty's range a clock's first rating (its estimated pass rate) may be, in
/// percentage points, for the clock to be rated again. The first rating uses a rough plan, so it is
/// more often too low than too high.
const LEEWAY_BELOW: u8 = 12;
/// How far above the range the first rating may be, in percentage points.
const LEEWAY_ABOVE: u8 = 2;

/// The clock that `seed` generates, with its rating. `None` if it is not of the given difficulty.
pub fn invent(difficulty: Difficulty, seed: Seed) -> Option<(Clock, Rating)> {
    let (clock, wanted) = (candidate(seed), Rating::pass_rates_for(difficulty));
    let first = Rating::first(clock);
    let near_range = wanted.start().saturating_sub(LEEWAY_BELOW)..=wanted.end() + LEEWAY_ABOVE;
    if !near_range.contains(&first.percent()) {
        return None;
    }
    let rating = first.refined(clock);
    (rating.can_be_planned && wanted.contains(&rating.percent())).then_some((clock, rating))
}

/// A random new clock that a player could have built in the workshop (the clock editor), with no
/// conflicting rules.
pub fn candidate(seed: Seed) -> Clock {
    let rng = &mut FastRng::new(&mut Chance::new(seed));
    let is_valid = |clock: &Clock| {
        let rules = clock.rules();
        let rules_in_same_place =
            |rule: &ClockRule| rules.iter().filter(|other| other.place() == rule.place()).count();
        clock.id().is_none()
            && rules.len() > 1
            && rules.iter().all(|rule| rules_in_same_place(rule) <= ClockRule::MOST_IN_ONE_PLACE)
            && RuleConflict::all(*clock).is_empty()
    };
    std::iter::repeat_with(|| random_clock(rng)).find(is_valid).expect("the search has no end")
}

/// A random clock with about as many symbols (rules on segments) as a printed one has. Its rules
/// may conflict.
pub fn random_clock(rng: &mut FastRng) -> Clock {
    std::iter::repeat_with(|| random_text(rng))
        .find_map(|text| text.parse().ok())
        .expect("the search has no end")
}

/// A random clock in the text notation that `Clock` is parsed from. The text may not parse.
fn random_text(rng: &mut FastRng) -> String {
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
    cells[0].push(if rng.with_probability(0.35) { "fixed" } else { "free" }.to_owned());
    for _ in 0..[0, 0, 0, 1, 1, 1, 1, 2][rng.below(8)] {
        cells[0].push(match CENTRES[rng.below(CENTRES.len())] {
            "spread" => format!("spread {}", 4 + rng.below(11)),
            "hour at" => format!("hour at {}", 1 + rng.below(6)),
            word => word.to_owned(),
        });
    }
    for _ in 0..[1, 2, 2, 2, 3, 3, 4][rng.below(7)] {
        let (segment, from) = (rng.below(6), 4 + rng.below(17));
        let other = 1 + (segment + [1, 1, 5, 2][rng.below(4)]) % 6;
        cells[1 + segment].push(match SYMBOLS[rng.below(SYMBOLS.len())] {
            "sum" => format!("sum {from}-{}", from + 4 + rng.below(2) * 4),
            "near" => format!("near {}", from + rng.below(4)),
            "gap" => format!("gap {} to {other}", 2 + rng.below(5)),
            "equal to" => format!("equal to {other}"),
            word => word.to_owned(),
        });
    }
    cells.map(|cell| cell.join(", ")).join(" | ")
}
