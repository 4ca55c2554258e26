//! The Vortex card, which passes every hand to a neighbour.

use tell_time::games::time_bluff::*;

use crate::support::seat;
use crate::time_bluff::rig::*;

const LEFT: Action = Action::Steer(PassDirection::Left);
const RIGHT: Action = Action::Steer(PassDirection::Right);

#[test]
fn every_hand_passes_to_the_neighbour_that_its_player_picks() {
    let after = |way| table("5 vortex 1 | 2 | 3", "7 11").play("5", way).hands();
    assert_eq!([after("left"), after("right")], ["3 11 | 1 | 2", "2 11 | 3 | 1"]);
}

#[test]
fn the_vortex_leaves_the_game_and_a_flip_replaces_it() {
    let mut rig = table("5 vortex 1 | 2", "7 11");
    let view = rig.play("5", "left").view(0);
    assert_eq!((&view.piles[0].known, view.vortexes_out), (&cards("4 5 7"), 1));
    assert!(view.challengeable_claim().is_some());
}

#[test]
fn a_vortex_played_as_the_cover_resolves_before_the_draw_which_depends_on_the_new_hand() {
    assert_eq!(
        table("5 vortex 1 | 2 2 2 3 3 3", "7 11").play("5", "left").hands(),
        "2 2 2 3 3 3 | 1"
    );
    assert_eq!(
        table("5 vortex 2 2 2 3 3 3 | 1", "7 11").play("5", "left").hands(),
        "1 11 | 2 2 2 3 3 3"
    );
}

#[test]
fn a_flipped_vortex_activates_in_turn_and_whoever_flipped_it_picks() {
    let mut rig = table("5 vortex 1 | 2 | 3", "vortex wild 11");
    assert_eq!(rig.play("5", "left").mover(), 0);
    assert_eq!(rig.then(LEFT).then(Action::Name(hour(2))).hands(), "2 11 | 3 | 1");
    assert_eq!((rig.wants(), rig.public().vortexes_out), (Some(3), 2));

    let mut rig = table("1 2 6 | 3 | 7 9", "10 vortex 11");
    assert_eq!(rig.play("1", "6").challenged_by(2).fill("").mover(), 2);
    assert_eq!(rig.then(RIGHT).hands(), "3 | 7 9 | 1 2 4 6 10");
    assert_eq!(rig.phase(), Phase::Turn(seat(1)));
}

#[test]
fn after_a_vortex_as_a_last_card_whoever_receives_the_empty_hand_wins_with_no_challenge() {
    assert!(table("1 vortex | 2 | 3", "7").play("1", "right").won_round(2));
    assert!(
        table("1 2 6 | vortex | 3", "7 9")
            .play("1", "6")
            .challenged_by(1)
            .fill("left")
            .won_round(2)
    );
}

#[test]
fn the_challenger_steers_an_uncovered_vortex_which_resolves_before_the_loser_takes_the_pile() {
    let mut rig = table("vortex 6 1 | 2 | 3", "10 7");
    assert_eq!(rig.play("vortex", "6").challenged_by(2).mover(), 2);
    assert_eq!(rig.then(LEFT).hands(), "3 | 1 10 | 2 4 6 7");
    assert!(matches!(rig.phase(), Phase::Filling(_, winner) if winner == seat(0)));
}

#[test]
fn an_uncovered_vortex_is_replaced_by_any_top_card_which_is_shown_and_added_to_the_pile() {
    let mut rig = table("vortex 6 1 | 2", "10 cuckoo");
    assert_eq!(rig.play("vortex", "6").challenged_by(1).then(LEFT).hands(), "2 | 1 4 6 10 cuckoo");
    assert!(rig.has_seen(0, Event::Flipped(Card::Cuckoo)));
    assert!(
        table("vortex 6 1 | 2", "10").play("vortex", "6").challenged_by(1).then(LEFT).ran_out()
    );
}

#[test]
fn another_vortex_as_the_replacement_activates_in_turn() {
    let mut rig = table("vortex 6 1 | 2 | 3", "10 vortex 7");
    assert_eq!(rig.play("vortex", "6").challenged_by(2).then(LEFT).mover(), 2);
    assert_eq!(rig.then(LEFT).hands(), "2 | 3 | 1 4 6 7 10");
}

#[test]
fn a_vortex_that_makes_a_finishers_claim_true_does_not_activate() {
    let mut rig = table("vortex | 2", "10");
    assert!(rig.play("vortex", "").challenged_by(1).won_round(0));
    assert_eq!(rig.hands(), " | 2 4 vortex");
}

#[test]
fn a_vortex_uncovered_in_a_finishers_banned_stack_passes_the_empty_hand_on() {
    let mut rig = table("vortex wild | 2 | 3", "10");
    assert!(rig.play("vortex", "wild 1").challenged_by(1).then(LEFT).won_round(1));
    assert_eq!(rig.hands(), "3 4 10 wild |  | 2");
}
