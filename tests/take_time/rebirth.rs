//! Rebirth's six handicaps, and its plain clock.

use tell_time::engine::{Rejection, Table, Viewer};
use tell_time::games::take_time::*;

use crate::support::*;

const DEAL: &str = "L1 S2 L11 S10  L3 L4 L5 L6  S3 S4 S5 S12";

fn looked(name: &str, players: u8, handicaps: Handicaps) -> Table<TakeTime> {
    let mut table = table_with_deck(Setup { handicaps, ..setup(name, players) }, DEAL);
    for index in 0..players {
        table.answer(seat(index), Action::Look).unwrap();
    }
    table
}

fn only(handicap: Handicap) -> Handicaps {
    [handicap].into_iter().collect()
}

fn place(name: &str, segment: u8) -> Action {
    Action::Place { card: card(name), segment: Segment::at(segment), face: Face::Down }
}

fn layout(name: &str, handicap: Handicap, segments: &str) -> Layout {
    laid_out(Dial::with_handicaps(clock(name), only(handicap)), segments)
}

fn violations(layout: &Layout) -> Vec<ViolationKind> {
    Verdict::new(layout, Segment::FIRST).violations.iter().map(|violation| violation.kind).collect()
}

#[test]
fn the_player_on_the_left_places_a_passed_card_without_seeing_it() {
    let mut table = looked("plain", 3, only(Handicap::PassACard));
    assert_eq!(table.answer(seat(0), place("S2", 1)), Err(Rejection::Refused(Refusal::NotNow)));
    table.answer(seat(0), Action::Pass { card: card("S2"), face: Face::Down }).unwrap();
    let passed = |index| view_of(&table, index).passing.map(|passing| (passing.suit, passing.card));
    assert_eq!(
        [passed(0), passed(1)],
        [Some((Suit::Solar, Some(card("S2")))), Some((Suit::Solar, None))]
    );
    assert_eq!(view_of(&table, 0).hand, cards("L1 L11 S10"));

    assert_eq!(table.answer(seat(0), Action::Direct(Segment::FIRST)), Err(Rejection::NotAwaited));
    table.answer(seat(1), Action::Direct(Segment::at(4))).unwrap();
    let PlacedCard { seat: owner, segment, card, .. } = view_of(&table, 1).placed[0];
    assert_eq!((owner, segment.number(), card), (seat(0), 4, None));
    assert_eq!(view_of(&table, 1).phase, Phase::Placing(seat(1)));
}

#[test]
fn a_card_passed_face_up_is_seen_and_its_passer_draws_for_it() {
    let mut table = looked("7-4", 3, only(Handicap::PassACard));
    table.answer(seat(0), Action::Pass { card: card("L11"), face: Face::Up }).unwrap();
    assert_eq!(table.view(Viewer::Public).passing.unwrap().card, Some(card("L11")));
    table.answer(seat(1), Action::Direct(Segment::FIRST)).unwrap();
    assert_eq!(view_of(&table, 0).hand, cards("L1 S2 S10 S1"));
    assert_eq!((view_of(&table, 1).hand.len(), view_of(&table, 1).face_ups_left()), (4, 2));
}

#[test]
fn the_second_hand_starts_at_the_pair_that_the_team_picks() {
    let mut handicaps = Handicaps::default();
    handicaps.second_hand = Some(Segment::at(2));
    let mut table = looked("2-4", 3, handicaps);
    for (index, name, open) in
        [(0, "L1", [1, 3, 4, 6]), (1, "L3", [1, 2, 4, 5]), (2, "S3", [2, 3, 5, 6])]
    {
        assert_eq!(
            view_of(&table, index).open_segments().map(Segment::number).collect::<Vec<_>>(),
            open
        );
        table.answer(seat(index), place(name, open[0])).unwrap();
    }
}

#[test]
fn a_solar_card_has_to_be_played_while_one_is_held() {
    let mut table = looked("plain", 3, only(Handicap::SolarFirst));
    let refusal = Rejection::Refused(Refusal::MustPlay(MustPlay::Solar));
    assert_eq!(table.answer(seat(0), place("L1", 1)), Err(refusal));
    table.answer(seat(0), place("S10", 1)).unwrap();
    assert_eq!(view_of(&table, 1).playable_cards().count(), 4);
}

#[test]
fn a_narrow_spread_is_twelve() {
    let spread = |last| {
        violations(&layout("plain", Handicap::NarrowSpread, &format!("S2|S3|S4|S5|S6|L12 {last}")))
    };
    assert_eq!(spread("L2"), []);
    assert_eq!(spread("L3"), [ViolationKind::Spread { total: 15, smallest: 2, limit: 12 }]);
}

#[test]
fn a_high_card_adds_ten_less_where_it_shares_a_segment() {
    let shrunk =
        layout("plain", Handicap::HighCardsShrink, "S10 L10|S11 L12|S9 L11|S12|S8 L9|L8 L7 L6");
    assert_eq!(Segment::ALL.map(|at| shrunk.total(at)), [0, 3, 10, 12, 17, 21]);
    assert_eq!(violations(&shrunk), []);
}

#[test]
fn symbols_about_single_cards_and_differences_use_printed_values() {
    // The 12 is the highest card, and 12 − 3 is the largest difference.
    let pairs = layout("6-1", Handicap::HighCardsShrink, "S12 S3|S5 L5|S7 S8|S9 L11|L1 L4|L2 L9");
    assert_eq!((pairs.measure(Segment::FIRST), violations(&pairs)), (Some(9), vec![]));
}

#[test]
fn fewer_eyes_take_two_from_the_allowance() {
    let allowance = |name, players| {
        view_of(&looked(name, players, only(Handicap::FewerEyes)), 0).face_up_limit()
    };
    assert_eq!([allowance("plain", 2), allowance("plain", 4), allowance("2-4", 4)], [0, 2, 0]);
}

#[test]
fn two_handicaps_do_not_go_with_some_clocks() {
    let barred = |handicap: Handicap| {
        let clocks =
            ClockId::all_and_plain().filter(|&clock| !handicap.is_allowed_on(clock.into()));
        clocks.map(String::from).collect::<Vec<_>>().join(" ")
    };
    let expected = ["", "8-1 8-2 8-3 8-4 10-4", "4-1 4-2 4-3 4-4", "", "", ""];
    assert_eq!(Handicap::ALL.map(barred), expected);
    let setup = Setup { handicaps: only(Handicap::SolarFirst), ..setup("4-1", 3) };
    assert!(TakeTime::from_deck(setup, &Card::deck()).is_err());
}

#[test]
fn the_plain_clock_is_no_part_of_a_campaign() {
    let mut campaign = Campaign::default();
    for clock in ClockId::all() {
        campaign.record(clock, true);
    }
    assert!(!campaign.can_attempt(ClockId::PLAIN));
    assert_eq!([ClockId::LAST.next(), ClockId::PLAIN.next()], [None, None]);
}
