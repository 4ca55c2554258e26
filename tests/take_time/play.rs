//! The rules of an attempt: the deal, the discussion and placing cards.

use tell_time::engine::{LOG_LIMIT, Rejection, Seat, Table, Viewer};
use tell_time::games::take_time::*;

use crate::support::*;

type Attempt = Table<TakeTime>;

/// Leaves the deck unshuffled: seat 0 holds S1 onwards, and the undealt cards are L1 onwards.
const IN_ORDER: &str = "";

/// A table whose deck starts with `top`, at which every player has looked at their cards.
fn looked(setup: Setup, top: &str) -> Attempt {
    let mut table = table_with_deck(setup, top);
    for seat in Seat::all(setup.players) {
        table.answer(seat, Action::Look).unwrap();
    }
    table
}

fn try_place(table: &mut Attempt, name: &str, segment: u8, face: Face) -> Result<(), Refusal> {
    let action = Action::Place { card: card(name), segment: Segment::at(segment), face };
    match table.answer(table.awaited().first().unwrap(), action) {
        Ok(_) => Ok(()),
        Err(Rejection::Refused(refusal)) => Err(refusal),
        Err(other) => panic!("{other:?}"),
    }
}

fn place(table: &mut Attempt, moves: &[(&str, u8)]) {
    for &(name, segment) in moves {
        try_place(table, name, segment, Face::Down).unwrap();
    }
}

/// Plays the first card that the awaited seat may play.
fn place_any(table: &mut Attempt, segment: u8, face: Face) -> Result<(), Refusal> {
    let view = table.view(Viewer::Seat(table.awaited().first().unwrap()));
    try_place(table, &view.playable_cards().next().unwrap().to_string(), segment, face)
}

fn open_segments(table: &Attempt) -> Vec<u8> {
    table.view(Viewer::Public).open_segments().map(Segment::number).collect()
}

#[test]
fn a_seed_always_gives_the_same_deal() {
    let mut table = Attempt::deal(setup("1-1", 3), 2026.into());
    table.answer(seat(0), Action::Look).unwrap();
    table.answer(seat(2), Action::Look).unwrap();
    assert_eq!(
        [view_of(&table, 0).hand, view_of(&table, 2).hand].concat(),
        cards("S4 L12 S1 L1 S12 L8 S10 L4")
    );
}

#[test]
fn twelve_cards_are_dealt_six_four_or_three_each() {
    for (players, hand, reserve) in [(2, 4, 2), (3, 4, 0), (4, 3, 0)] {
        let view = table_with_deck(setup("1-1", players), IN_ORDER).view(Viewer::Public);
        assert_eq!(view.cards_left(), 12);
        for backs in view.backs.values() {
            assert_eq!((backs.hand.len(), backs.reserve.len()), (hand, reserve));
        }
    }
}

#[test]
fn in_the_discussion_suits_are_visible_and_values_are_not() {
    let view = view_of(&table_with_deck(setup("1-1", 4), "L1 S2 L3"), 0);
    assert_eq!(view.backs[seat(0)].hand, [Suit::Lunar, Suit::Solar, Suit::Lunar]);
    assert_eq!(view.hand, []);
}

#[test]
fn looking_ends_your_part_in_the_discussion() {
    let mut table = table_with_deck(setup("3-1", 3), IN_ORDER);
    let mark = Action::Mark { segment: Segment::at(2), target: Some(9) };
    table.answer(seat(0), Action::Look).unwrap();
    assert_eq!(view_of(&table, 0).hand, cards("S1 S2 S3 S4"));
    assert_eq!(table.answer(seat(0), mark).err(), Some(Rejection::NotAwaited));

    table.answer(seat(1), mark).unwrap();
    table.answer(seat(1), Action::Point(Segment::at(5))).unwrap();
    let plan = view_of(&table, 2).plan;
    assert_eq!((plan.targets[Segment::at(2)], plan.start), (Some(9), Segment::at(5)));
}

#[test]
fn a_fixed_hand_cannot_be_pointed_nor_a_target_put_over_the_cap() {
    let view = view_of(&table_with_deck(setup("1-4", 3), IN_ORDER), 0);
    let mark = |target| view.allows(Action::Mark { segment: Segment::FIRST, target: Some(target) });
    assert_eq!(view.allows(Action::Point(Segment::at(2))), Err(Refusal::HandIsFixed));
    assert_eq!((mark(24), mark(25)), (Ok(()), Err(Refusal::TargetTooHigh)));
}

#[test]
fn the_offer_to_start_goes_round_and_turns_then_go_clockwise() {
    let mut table = looked(setup("1-1", 3), IN_ORDER);
    for index in [0, 1, 2, 0, 1] {
        table.answer(seat(index), Action::Wait).unwrap();
    }
    place(&mut table, &[("S9", 1), ("S1", 1)]);
    assert_eq!(table.view(Viewer::Public).phase, Phase::Placing(seat(1)));
    assert_eq!(view_of(&table, 1).allows(Action::Wait), Err(Refusal::NotNow));
}

#[test]
fn waiting_for_ever_cannot_outgrow_the_log() {
    let mut table = looked(setup("1-1", 2), IN_ORDER);
    for turn in 0..LOG_LIMIT + 10 {
        table.answer(seat(turn as u8 % 2), Action::Wait).unwrap();
    }
    assert_eq!((table.history(Viewer::Public).len(), table.validate()), (LOG_LIMIT, Ok(())));
}

#[test]
fn the_reserve_is_neither_seen_nor_played_until_the_fourth_card_is_down() {
    let mut table = looked(setup("1-1", 2), IN_ORDER);
    place(&mut table, &[("S2", 1), ("S7", 1)]);
    assert_eq!(view_of(&table, 0).hand, cards("S1 S3 S4"));
    assert_eq!(try_place(&mut table, "S5", 1, Face::Down), Err(Refusal::NotInHand));
    place(&mut table, &[("S3", 1), ("S8", 1)]);
    assert_eq!(view_of(&table, 0).hand, cards("S1 S4 S5 S6"));
    assert_eq!(view_of(&table, 1).hand, cards("S9 S10 S11 S12"));
}

#[test]
fn everyone_knows_who_placed_what_where_but_only_own_and_face_up_values() {
    let mut table = looked(setup("1-1", 3), IN_ORDER);
    place(&mut table, &[("S1", 4), ("S5", 2)]);
    try_place(&mut table, "S9", 6, Face::Up).unwrap();
    let known: Vec<_> = view_of(&table, 0)
        .placed
        .iter()
        .map(|placed| (placed.seat.index(), placed.segment.number(), placed.card))
        .collect();
    assert_eq!(known, [(0, 4, Some(card("S1"))), (1, 2, None), (2, 6, Some(card("S9")))]);
}

#[test]
fn the_allowance_is_one_pool_of_a_card_a_player_and_one_a_bonus_token() {
    for (players, tokens) in [(2, 0), (3, 1), (4, 3)] {
        let mut table = looked(Setup { bonus: bonus(tokens), ..setup("1-1", players) }, IN_ORDER);
        for _ in 0..players + tokens {
            place_any(&mut table, 1, Face::Up).unwrap();
        }
        assert_eq!(place_any(&mut table, 1, Face::Up), Err(Refusal::AllowanceSpent));
        assert_eq!(place_any(&mut table, 1, Face::Down), Ok(()));
    }
}

#[test]
fn no_face_up_holds_whatever_the_bonus() {
    let mut table = looked(Setup { bonus: bonus(3), ..setup("2-4", 3) }, IN_ORDER);
    assert_eq!(place_any(&mut table, 1, Face::Up), Err(Refusal::NoFaceUp));
}

#[test]
fn symbols_that_are_judged_at_the_reveal_forbid_no_move() {
    assert_eq!(try_place(&mut looked(setup("2-1", 3), IN_ORDER), "S1", 1, Face::Down), Ok(()));
}

#[test]
fn play_highest_lowest_and_leftmost_name_the_cards_that_may_be_played() {
    let playable = |name, players| {
        let view = view_of(&looked(setup(name, players), "S5 L9 S2 S9 S12 S1"), 0);
        view.playable_cards().collect::<Vec<_>>()
    };
    // With two players, the S12 and S1 are in reserve and do not count.
    for players in [2, 3] {
        assert_eq!(playable("4-1", players), cards("L9 S9"));
        assert_eq!(playable("4-2", players), cards("S2"));
        assert_eq!(playable("4-3", players), cards("S5"));
    }
}

#[test]
fn draw_takes_the_top_undealt_card_whose_back_was_visible() {
    let mut table = looked(setup("7-1", 3), IN_ORDER);
    assert_eq!(view_of(&table, 1).draw_pile, Some(DrawPile { top: Suit::Lunar, left: 12 }));
    place(&mut table, &[("S2", 1)]);
    assert_eq!(view_of(&table, 0).hand, cards("S1 S3 S4 L1"));
    assert_eq!(view_of(&looked(setup("1-1", 3), IN_ORDER), 0).draw_pile, None);
}

#[test]
fn a_card_drawn_with_two_players_joins_the_hand_and_not_the_reserve() {
    let mut table = looked(setup("7-1", 2), IN_ORDER);
    place(&mut table, &[("S2", 1)]);
    assert_eq!(view_of(&table, 0).hand, cards("S1 S3 S4 L1"));
}

#[test]
fn empty_hands_are_skipped_and_placing_ends_when_all_are_empty() {
    let mut table = looked(setup("7-1", 4), IN_ORDER);
    for turn in 0..12 {
        place_any(&mut table, if turn == 2 { 1 } else { 2 }, Face::Down).unwrap();
    }
    assert_eq!(table.view(Viewer::Public).phase, Phase::Placing(seat(2)));
    place(&mut table, &[("L1", 2)]);
    assert!(table.is_over());
}

#[test]
fn drawing_stops_when_no_card_is_left() {
    let mut table = looked(setup("7-4", 3), IN_ORDER);
    while !table.is_over() {
        place_any(&mut table, 1, Face::Down).unwrap();
    }
    assert_eq!(table.view(Viewer::Public).layout().unwrap().total(Segment::FIRST), 156);
}

#[test]
fn a_turn_moves_every_symbol_and_no_card() {
    let mut table = looked(setup("8-1", 3), IN_ORDER);
    assert_eq!(place_any(&mut table, 3, Face::Down), Err(Refusal::Blocked));
    place(&mut table, &[("S1", 1)]);
    let view = table.view(Viewer::Public);
    assert_eq!(open_segments(&table), [1, 2, 3, 5, 6]);
    assert!(view.dial.shows(Segment::at(6), Symbol::Sum(16, 20)));
    assert_eq!(view.placed[0].segment, Segment::at(1));
}

#[test]
fn the_fixed_hand_of_8_4_turns_with_the_dial_either_way() {
    let mut table = looked(setup("8-4", 3), IN_ORDER);
    place(&mut table, &[("S1", 5)]);
    assert_eq!(table.view(Viewer::Public).start(), Segment::at(6));
    place(&mut table, &[("S5", 6), ("S9", 2)]);
    assert_eq!(table.view(Viewer::Public).start(), Segment::at(2));
}

#[test]
fn the_second_hand_blocks_3_and_6_then_4_and_1_then_5_and_2() {
    let mut table = looked(setup("10-4", 3), IN_ORDER);
    assert_eq!(place_any(&mut table, 6, Face::Down), Err(Refusal::UnderSecondHand));
    for open in [[1, 2, 4, 5], [2, 3, 5, 6], [1, 3, 4, 6], [1, 2, 4, 5]] {
        assert_eq!(open_segments(&table), open);
        place_any(&mut table, open[0], Face::Down).unwrap();
    }
}
