//! The tables that the instinct learns at, besides the printed clocks: clocks that are in no box,
//! handicaps, and plans that a team has changed.

use tell_time::bots::odds::Dice;
use tell_time::bots::take_time::instinct::Instinct;
use tell_time::bots::take_time::planner::{Brief, Planner, can_pass};
use tell_time::bots::take_time::{Rules, Setting};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial, Handicap, Handicaps, Segment};

/// Many rough plans teach more than a few good ones.
const PATIENCE: f32 = 0.08;

/// `None` if no plan was found for it.
pub fn table(number: u64, instinct: &Instinct) -> Option<Setting> {
    let dice = &mut Dice::new(&mut Chance::branch(2.into(), number));
    let printed = Clock::from(ClockId::all_and_plain().nth(dice.below(ClockId::COUNT + 1))?);
    let (dial, brief) = match number % 8 {
        0..=4 => (Dial::new(random_clock(dice)), Brief::default()),
        5 | 6 => {
            let picked = (0..=dice.below(5) / 2).map(|_| Handicap::ALL[dice.below(6)]);
            (Dial::under(printed, picked.collect::<Handicaps>().on(printed)), Brief::default())
        }
        _ => {
            let mut brief = Brief { start: Some(Segment::ALL[dice.below(6)]), ..Brief::default() };
            let (rank, start) = (dice.below(6), Dial::new(printed).fixed_start().or(brief.start)?);
            let target = if Rules::new(Dial::new(printed)).compares_differences {
                2 * rank
            } else {
                3 * rank + 2 + dice.below(8)
            };
            brief.marks[start.turned(rank as i32)] = Some(target as u8);
            (Dial::new(printed), brief)
        }
    };
    let rules = Rules::new(dial);
    Some(Setting::new(&rules, &Planner::new(&rules, brief).plan(instinct, PATIENCE)))
        .filter(can_pass)
}

/// A clock with about as many of the printed symbols as a printed one has.
fn random_clock(dice: &mut Dice) -> Clock {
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
