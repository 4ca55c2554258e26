//! The table of clocks in the manual is the one in the code.

use tell_time::games::take_time::*;

fn centre(rule: &Centre) -> String {
    match rule {
        Centre::NoCap => "no cap".into(),
        Centre::NoFaceUp => "no face-up".into(),
        Centre::MustPlay(which) => format!("play {which:?}").to_lowercase(),
        Centre::Pairs => "pairs".into(),
        Centre::Differences => "differences".into(),
        Centre::Spread(limit) => format!("spread {limit}"),
        Centre::Hour(start) => format!("hour at {}", start.number()),
        Centre::SecondHand => "second hand".into(),
        handicap => panic!("no clock says {handicap:?}"),
    }
}

fn symbol(symbol: Symbol) -> String {
    match symbol {
        Symbol::Count(1) => "1 card".into(),
        Symbol::Count(count) => format!("{count} cards"),
        Symbol::Suits { solar, lunar: 0 } => format!("{solar}S"),
        Symbol::Suits { solar, lunar } => format!("{solar}S+{lunar}L"),
        Symbol::Sum(from, to) => format!("sum {from}–{to}"),
        Symbol::Near(goal) => format!("near {goal}"),
        Symbol::Nth(nth) => ["1st", "2nd", "3rd"][usize::from(nth) - 1].into(),
        Symbol::Last => "last".into(),
        Symbol::Without(from, to) => format!("no {from}/{}/{to}", from + 1),
        Symbol::Extreme(end, suit) => {
            let suit = suit.map_or("", |suit| if suit == Suit::Solar { " S" } else { " L" });
            format!("{end:?}").to_lowercase() + suit
        }
        Symbol::LowWith(_) => "low".into(),
        Symbol::Draw => "draw".into(),
        Symbol::Turn(Direction::Clockwise) => "turn CW".into(),
        Symbol::Turn(Direction::Anticlockwise) => "turn CCW".into(),
        Symbol::Blocked => "blocked".into(),
        Symbol::Gap(gap, other) => format!("gap {gap} → {}", other.number()),
        Symbol::Equal(other) => format!("equal → {}", other.number()),
    }
}

#[test]
fn the_manual_lists_every_clock_as_it_is_played() {
    let manual = include_str!("../../docs/take-time.md");
    for clock in ClockId::all() {
        let rules = clock.rules();
        let mut cells = vec![
            clock.to_string(),
            format!("{:?}", rules.hand).to_lowercase(),
            rules.centre.iter().map(centre).collect::<Vec<_>>().join(", "),
        ];
        for segment in Segment::ALL {
            cells.push(
                Dial::new(clock).symbols_at(segment).map(symbol).collect::<Vec<_>>().join(", "),
            );
        }
        let row = manual.lines().find(|line| line.starts_with(&format!("| {clock} |"))).unwrap();
        let listed: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '†'])).collect();
        assert_eq!(listed[1..10], cells);
    }
}
