//! Dealing, ending and scoring rounds.

use std::collections::BTreeSet;

use serde_json::json;
use tell_time::games::time_bluff::*;

use crate::support::seat;
use crate::time_bluff::rig::*;

fn winners(rig: &Rig) -> Vec<usize> {
    rig.public().winners().iter().map(|seat| seat.index()).collect()
}

#[test]
fn the_deck_is_59_cards_or_55_without_partners() {
    let clocks = "1 2 3 4 5 6 7 8 9 10 11 12 ".repeat(4);
    let mut expected =
        cards(&(clocks + "wild wild wild vortex vortex vortex beam broken snooze jungle cuckoo"));
    expected.sort();
    assert_eq!((Card::deck(true), Card::deck(false).len()), (expected, 55));
}

#[test]
fn each_player_gets_six_and_three_clocks_start_the_piles() {
    for seed in 0..100 {
        let view = dealt(Options::default(), 4, seed).public();
        assert_eq!((view.hand_sizes.values(), view.draw_pile), (&[6; 4][..], 32));
        assert!(view.piles.iter().all(|pile| matches!(pile.known[..], [Card::Clock(_)])));
    }
}

#[test]
fn the_first_dealer_is_random_and_the_deal_moves_left_each_round() {
    assert_eq!(
        (0..50)
            .map(|seed| dealt(Options::default(), 5, seed).mover())
            .collect::<BTreeSet<_>>()
            .len(),
        5
    );
    let mut rig = table("5 | 1 | 2", "7");
    rig.play("5", "").stands().then(Action::Ready).then(Action::Ready).then(Action::Ready);
    let view = rig.public();
    assert_eq!(
        (view.phase, view.round, view.hand_sizes.values()),
        (Phase::Turn(seat(1)), 2, &[6; 3][..])
    );
}

#[test]
fn a_player_who_empties_their_hand_does_not_draw_and_may_still_be_challenged() {
    let mut rig = table("5 6 | 1", "7");
    assert_eq!(rig.play("5", "6").hands(), " | 1");
    assert!(rig.challenged_by(1).won_round(0));
    assert_eq!(rig.hands(), " | 1 4 5 6");
}

#[test]
fn a_caught_finisher_takes_the_pile_and_play_goes_on() {
    let mut rig = table("2 6 | 1 3", "7");
    assert_eq!(rig.play("2", "6").challenged_by(1).fill("").phase(), Phase::Turn(seat(1)));
}

#[test]
fn whoever_has_no_cards_once_a_gap_is_filled_wins_the_round() {
    assert!(table("2 6 | 1", "7").play("2", "6").challenged_by(1).fill("1").won_round(1));
}

#[test]
fn cards_left_score_1_for_a_clock_10_for_a_vortex_and_5_for_any_other() {
    let mut rig = table("5 | 1 12 | wild | jungle | cuckoo | vortex", "7");
    assert_eq!(rig.public().leftovers, None);
    let view = rig.play("5", "").stands().public();
    assert_eq!(view.totals.values(), [0, 2, 5, 5, 5, 10]);
    assert_eq!(view.leftovers.unwrap()[seat(1)], cards("1 12"));
}

#[test]
fn the_match_ends_after_a_round_in_which_anyone_reaches_50_and_the_lowest_total_wins() {
    let after = |totals| {
        let mut rig = table("5 | 1 | 2", "7");
        winners(rig.edit(|game| game["totals"] = totals).play("5", "").stands())
    };
    assert_eq!(after(json!([20, 48, 9])), [0; 0]);
    assert_eq!(after(json!([20, 49, 9])), [2]);
    assert_eq!(after(json!([10, 49, 9])), [0, 2], "ties share the win");
}

#[test]
fn a_single_round_or_another_target_may_be_chosen() {
    let is_over = |target| {
        let options = Options { target, ..Options::default() };
        table_with(options, "5 | vortex", "7").play("5", "").stands().0.is_over()
    };
    assert_eq!([0, 10, 11].map(is_over), [true, true, false]);
}
