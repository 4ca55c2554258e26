//! Judging a finished layout, with one test for each rule that a clock can have.

use tell_time::games::take_time::ViolationKind::*;
use tell_time::games::take_time::*;

use crate::support::*;

fn layout(name: &str, segments: &str) -> Layout {
    laid_out(dial(name), segments)
}

fn violations_of(layout: &Layout) -> Vec<(u8, ViolationKind)> {
    let violations = Verdict::new(layout, Segment::FIRST).violations;
    violations.iter().map(|violation| (violation.segment.number(), violation.kind)).collect()
}

fn violations(name: &str, segments: &str) -> Vec<(u8, ViolationKind)> {
    violations_of(&layout(name, segments))
}

fn at(number: u8) -> Segment {
    Segment::at(number)
}

#[test]
fn totals_may_stay_level_and_reach_24() {
    assert_eq!(violations("2-4", "S3 | S8 | S11 | L11 | S10 L10 | S12 L12"), []);
}

#[test]
fn every_segment_needs_a_card() {
    assert_eq!(violations("2-4", "S1 | S2 | | S4 | S5 | S6"), [(3, Empty)]);
}

#[test]
fn no_total_is_smaller_than_the_one_before() {
    let falls = Falls { measure: 11, before: 14 };
    assert_eq!(violations("2-4", "S1 | S2 | S12 L2 | S11 | L12 | S10 L10"), [(4, falls)]);
}

#[test]
fn no_total_is_over_24_unless_there_is_no_cap() {
    let cards = "S1 | S2 | S3 | S4 | S5 | S12 L12 L1";
    assert_eq!(violations("2-4", cards), [(6, OverCap { total: 25 })]);
    assert_eq!(violations("1-1", cards), []);
}

#[test]
fn a_free_hand_finds_a_start_that_works_and_a_fixed_hand_does_not() {
    let cards = "S9 L9 | S10 L10 | S1 L1 | S2 L2 | S3 L3 | S4 L4";
    let verdict = Verdict::new(&layout("5-1", cards), at(6));
    assert_eq!((verdict.passed(), verdict.start), (true, at(3)));
    assert_eq!(violations("2-4", cards), [(3, Falls { measure: 2, before: 20 })]);
}

#[test]
fn a_free_hand_stays_where_it_was_pointed_if_no_start_works() {
    let verdict =
        Verdict::new(&layout("5-1", "S9 L9 | S1 L1 | S8 L8 | S2 L2 | S3 L3 | S4 L4"), at(4));
    assert_eq!((verdict.passed(), verdict.start), (false, at(4)));
}

#[test]
fn counts_and_suits_are_exact() {
    let suits = Suits { held: (1, 1), wanted: (1, 0) };
    let count = Count { held: 4, wanted: 3 };
    assert_eq!(
        violations("1-1", "S1 L1 | S3 | S4 | S5 | S6 | S7 S8 S9 S10"),
        [(1, suits), (6, count)]
    );
}

#[test]
fn a_sum_includes_its_ends() {
    let with =
        |third| violations("1-2", &format!("S1 | S2 | {third} | S3 S4 L9 | S9 S10 | S11 L11"));
    assert_eq!((with("S8"), with("S12")), (vec![], vec![]));
    assert_eq!(with("S7"), [(3, Sum { total: 7, from: 8, to: 12 })]);
    assert_eq!(with("S12 L1"), [(3, Sum { total: 13, from: 8, to: 12 })]);
}

#[test]
fn near_allows_a_tie_and_nothing_closer() {
    let with = |second| violations("1-4", &format!("S4 | {second} | S9 | S5 L5 | S11 | S12"));
    assert_eq!(with("S8"), []);
    assert_eq!(with("S7"), [(1, NotNearest { total: 4, goal: 6, rival: at(2), rival_total: 7 })]);
}

#[test]
fn places_in_the_order_of_play_are_checked_and_others_may_join_them() {
    let mut layout = layout("1-3", "S1 | S2 L1 | S4 | S5 | S6 | S10 L10");
    let missed = |nth, found| OutOfPlace { nth: Some(nth), found_at: at(found) };
    assert_eq!(violations_of(&layout), [(3, missed(1, 1))]);
    layout.placements.swap(0, 3);
    assert_eq!(violations_of(&layout), []);
}

#[test]
fn last_is_the_last_card_of_the_whole_team() {
    let mut layout = layout("7-2", "S1 | S2 | S3 | S4 | S5 | S6");
    assert_eq!(violations_of(&layout), [(5, OutOfPlace { nth: None, found_at: at(6) })]);
    layout.placements.swap(4, 5);
    assert_eq!(violations_of(&layout), []);
}

#[test]
fn forbidden_values_count_on_their_own_segments_alone() {
    let forbidden = Forbidden { value: 9, from: 7, to: 9 };
    assert_eq!(violations("2-2", "S1 | S7 | S9 | S10 | S8 L8 | S12 L12"), [(3, forbidden)]);
}

#[test]
fn either_of_two_highest_cards_serves() {
    assert_eq!(violations("6-1", "L12 S1 | S2 L2 | S3 L3 | S4 L4 | S5 L5 | S12 S11"), []);
    let missed = MissesExtreme { end: HighOrLow::High, suit: None, value: 12, found_at: at(6) };
    assert_eq!(
        violations("6-1", "L11 S1 | S2 L2 | S3 L3 | S4 L4 | S5 L5 | S12 S11"),
        [(1, missed)]
    );
}

#[test]
fn the_highest_lunar_is_satisfied_if_none_was_played_but_not_by_a_solar_twin() {
    assert_eq!(violations("3-4", "S9 | S10 | S11 S2 | S6 | S1 S7 | S8"), []);
    let missed =
        MissesExtreme { end: HighOrLow::High, suit: Some(Suit::Lunar), value: 9, found_at: at(2) };
    assert!(violations("3-4", "S9 | L9 | S11 S2 | S6 | S1 S7 | S8").contains(&(1, missed)));
}

#[test]
fn low_on_two_segments_takes_the_two_lowest_counting_repeats_either_way_round() {
    let low_faults = |cards| {
        let violations = violations("9-3", cards).into_iter();
        violations.filter(|(_, kind)| matches!(kind, MissesLowPair { .. })).collect::<Vec<_>>()
    };
    assert_eq!(low_faults("S1 | S5 | S6 | S2 | S7 | S8"), []);
    assert_eq!(low_faults("S2 | S5 | S6 | S1 | S7 | S8"), []);
    assert_eq!(low_faults("S1 | S2 | S6 | L1 | S7 | S8"), []);
    let missed = MissesLowPair { other: at(4), lowest: 1, second: 1 };
    assert_eq!(low_faults("S1 L1 | S5 | S6 | S2 | S7 | S8"), [(1, missed)]);
}

#[test]
fn pairs_are_exactly_two_cards_everywhere() {
    let count = |held| Count { held, wanted: 2 };
    let cards = "S1 | S2 L2 | S3 L3 | S4 L4 | S5 L5 | S6 L6 L1";
    assert_eq!(violations("5-1", cards), [(1, count(1)), (6, count(3))]);
}

#[test]
fn differences_order_the_pairs_and_near_still_uses_totals() {
    let violations = violations("6-3", "S12 L12 | S1 L2 | S5 L7 | S3 L6 | S4 L9 | S2 L10");
    assert!(violations.iter().all(|(_, kind)| !matches!(kind, Falls { .. })));
    assert!(
        violations
            .contains(&(1, NotNearest { total: 24, goal: 12, rival: at(3), rival_total: 12 }))
    );
}

#[test]
fn symbols_are_judged_where_they_end_up() {
    // The first card turns the dial, which takes the sum from segment 5 to segment 6.
    let layout = layout("8-1", "S8 L8 | | S1 | S2 | S3 | S4");
    assert!(violations_of(&layout).contains(&(6, Sum { total: 4, from: 16, to: 20 })));
}

#[test]
fn a_gap_is_at_least_so_wide_round_the_whole_dial() {
    assert_eq!(violations("9-2", "S1 | S3 | S5 | S7 | S9 | S11"), []);
    let narrow = GapTooSmall { other: at(3), gap: 1, wanted: 2 };
    assert_eq!(violations("9-2", "S1 | S3 | S4 | S7 | S9 | S11"), [(2, narrow)]);
}

#[test]
fn equal_compares_two_totals() {
    assert_eq!(violations("9-3", "S1 S3 | S4 | S5 | S2 S6 | S8 | S9"), []);
    let unequal = Unequal { total: 8, other: at(5), other_total: 9 };
    assert_eq!(violations("9-3", "S1 S3 | S4 | S5 | S2 S6 | L9 | S9"), [(4, unequal)]);
}

#[test]
fn spread_limits_the_largest_total_minus_the_smallest() {
    assert_eq!(violations("9-4", "S5 | L5 | S6 | S7 | S8 | S9"), []);
    let wide = Spread { total: 10, smallest: 5, limit: 4 };
    assert_eq!(violations("9-4", "S5 | L5 | S6 | S7 | S8 | S10"), [(6, wide)]);
}

#[test]
fn the_hour_hand_orders_each_segments_first_card() {
    assert_eq!(violations("10-1", "S2 | S3 | L3 | S5 | S6 | S1 S12"), []);
    let falls = HourFalls { value: 2, before: 12 };
    assert_eq!(violations("10-1", "S2 | S3 | L3 | S5 | S6 | S12 S1"), [(1, falls)]);
}

#[test]
fn each_puzzle_of_the_tutorial_has_right_and_wrong_moves_on_a_bare_dial() {
    let solutions = GoalPuzzle::all().map(|puzzle| {
        let clock = puzzle.layout.dial.clock;
        assert!(clock.rules().is_empty() && clock.hand() == ClockHand::Fixed);
        assert!(!Verdict::new(&puzzle.layout, Segment::at(1)).passed());
        let moves = puzzle.hand.iter().flat_map(|&card| Segment::ALL.map(|at| (card, at)));
        let passes =
            |&(card, at): &_| Verdict::new(&puzzle.with(card, at), Segment::at(1)).passed();
        moves.filter(passes).map(|(card, at)| (card.value(), at.number())).collect::<Vec<_>>()
    });
    assert_eq!(solutions, [vec![(6, 3)], vec![(2, 5), (3, 5)]]);
}
