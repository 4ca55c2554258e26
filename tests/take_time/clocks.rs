//! Parsing and writing the text notation for clocks.

use tell_time::engine::Chance;
use tell_time::games::take_time::*;
use tell_time::save::{json, read};

use crate::support::any_clock;

#[test]
fn the_manual_lists_every_clock_as_it_is_played() {
    let manual = include_str!("../../docs/take-time.md").replace('†', "");
    for clock in ClockId::all() {
        let row = manual.lines().find(|line| line.starts_with(&format!("| {clock} |"))).unwrap();
        let cells: Vec<_> = row.split('|').collect();
        let listed = format!("{},{}", cells[2], cells[3..10].join("|"));
        assert_eq!(listed.parse::<Clock>().unwrap().id(), Some(clock));
    }
}

#[test]
fn any_clock_is_read_back_from_its_text_however_that_is_spaced_or_cased() {
    let mut chance = Chance::new(1.into());
    for clock in (0..2000).map(|_| any_clock(&mut chance)) {
        assert_eq!(read(&json(&clock)), Ok(clock));
        let text = clock.written_out();
        for typed in [
            text.to_uppercase(),
            text.replace(' ', ""),
            format!(" {}\n", text.replace(' ', "\u{a0} ")),
        ] {
            assert_eq!(typed.parse(), Ok(clock), "{typed}");
        }
    }
}

#[test]
fn text_that_is_no_clock_is_refused_with_its_cell_and_its_cause() {
    for (text, cause) in [
        ("11-1", "7 cells between '|', and this has 1"),
        ("free | | | | |", "and this has 6"),
        ("no cap | | | | | |", "cell 1 (hand and centre): 'no cap' lacks 'fixed' or 'free'"),
        ("free, fixed | | | | | |", "cell 1 (hand and centre): 'fixed' clashes"),
        ("free | | pairs | | | |", "cell 3 (segment 2): 'pairs' is no symbol"),
        ("free | sum 9-8 | | | | |", "'sum 9-8' is no symbol"),
        ("free | no 13 | | | | |", "'no 13' is no symbol"),
        ("free | equal to 7 | | | | |", "'equal to 7' is no symbol"),
        ("free | turn CW, turn CCW | | | | |", "'turn CCW' clashes"),
        ("free | low | low | low | | |", "cell 4 (segment 3): 'low' is one symbol too many"),
        (&format!("free{}", "| blocked".repeat(6)), "can leave no segment open"),
        (&"|".repeat(1001), "over 1000 bytes"),
    ] {
        let said = text.parse::<Clock>().unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn each_chapters_scene_breaks_one_rule_and_then_passes_or_else_shows_a_rule_about_moves() {
    let scenes: Vec<_> =
        ClockId::all_and_plain().filter_map(|clock| chapter_scene(Dial::new(clock))).collect();
    let passes = |layout: &Layout| Verdict::new(layout, Segment::FIRST).passed();
    let is_whole = |layout: &Layout| Segment::ALL.into_iter().all(|at| layout.count(at) > 0);
    assert_eq!(scenes.len(), 10);
    for (chapter, [before, after]) in (1..).zip(&scenes) {
        match chapter {
            4 | 7 | 8 => {
                assert!(!is_whole(after) && before.placements.len() < after.placements.len())
            }
            _ => assert!(is_whole(before) && !passes(before) && passes(after), "{chapter}"),
        }
    }
    assert_eq!(scenes[7].clone().map(|layout| layout.dial.turns), [0, 1]);
}
