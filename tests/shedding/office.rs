//! The rules of Escape Tom's Office.

use std::collections::BTreeSet;

use tell_time::engine::SeatSet;
use tell_time::games::office::Office;
use tell_time::games::shedding::*;

use crate::shedding::rig::*;
use crate::support::seat;

const HANDS: &str = "1 1 2 3 1-2-4 | 1 2 4 | 2 5 6";

fn dealt(players: u8, seed: u64) -> Rig<Office> {
    Rig::dealt((), players, None, seed)
}

#[test]
fn a_box_has_six_greens_of_each_item_and_these_six_specials() {
    let rig = dealt(2, 1);
    let mut greens = [rig.view(0).hand, rig.view(1).hand].concat();
    let mut expected = cards(&("1 2 3 4 5 6 ".repeat(6) + "1-2-4 2-3-5 3-4-6 4-5-1 5-6-2 6-1-3"));
    greens.sort();
    expected.sort();
    assert_eq!(greens, expected);
}

#[test]
fn seven_or_more_players_use_two_boxes() {
    let sizes = |players| {
        let view = dealt(players, 1).public();
        (view.deck_size, view.copies, view.turn_rules.reds_left)
    };
    assert_eq!((sizes(6), sizes(7)), ((42, 9, Some(17)), (84, 18, Some(35))));
}

#[test]
fn greens_are_dealt_evenly_and_any_remainder_is_discarded() {
    for (players, each) in [(2, 21), (3, 14), (4, 10), (5, 8), (6, 7), (7, 12), (11, 7), (12, 7)] {
        assert_eq!(dealt(players, 1).counts(), vec![each; players.into()]);
    }
}

#[test]
fn the_reds_are_three_of_each_and_are_shuffled_into_a_new_stack_when_all_have_been_turned() {
    let mut rig = dealt(2, 1);
    let mut turn_all = || {
        [(); 18].map(|()| {
            let red = rig.due().unwrap();
            rig.pass().pass();
            red
        })
    };
    let (mut first, mut second) = (turn_all(), turn_all());
    assert_ne!(first, second);
    first.sort();
    second.sort();
    assert_eq!([first, second], [[1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]; 2]);
    assert_eq!(rig.events(0).iter().filter(|&event| *event == Event::Reshuffled).count(), 2);
}

#[test]
fn whoever_was_hired_last_starts_or_else_anyone_and_play_goes_clockwise() {
    let mut rig = Rig::<Office>::dealt((), 4, Some(seat(3)), 1);
    assert_eq!((rig.turn(), rig.pass().turn()), (3, 0));
    assert_eq!((0..60).map(|seed| dealt(4, seed).turn()).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn with_no_green_cards_on_the_table_you_may_match_or_pass() {
    assert_eq!(office(HANDS).try_to(Action::Discard), Err(Refusal::CannotDiscard));
    assert_eq!(office(HANDS).try_to(Action::Pass), Ok(()));
    assert_eq!(office(HANDS).try_play("1", 1), Ok(()));
}

#[test]
fn with_some_you_may_match_or_discard_them_turn_a_new_red_and_then_match_or_pass() {
    let mut rig = office(HANDS);
    rig.play("1", 1).stands();
    assert_eq!(rig.try_to(Action::Pass), Err(Refusal::MustPlay));
    assert_eq!(rig.try_to(Action::Discard), Ok(()));
    assert_eq!((rig.turn(), rig.due()), (1, Some(2)));
    assert_eq!(rig.try_to(Action::Discard), Err(Refusal::CannotDiscard));
    assert_eq!(rig.try_to(Action::Pass), Ok(()));
}

#[test]
fn a_match_has_no_upper_limit_and_claims_the_red_card() {
    let mut rig = office("1 1 2 2 3 3 4 4 5 | 6");
    assert_eq!(rig.try_play("2", 2), Err(Refusal::WrongClaim));
    assert_eq!(rig.try_play("1 1 2 2 3 3 4 4", 1), Ok(()));
}

#[test]
fn if_nobody_challenges_the_cards_and_the_red_card_stay_and_the_next_player_goes() {
    let mut rig = office(HANDS);
    rig.play("2 3", 1).stands();
    assert_eq!((rig.public().pile_size(), rig.due(), rig.turn()), (2, Some(1), 1));
}

#[test]
fn discarded_cards_are_unseen_and_never_return() {
    let mut rig = office(HANDS);
    rig.play("2 3", 1).stands().try_to(Action::Discard).unwrap();
    assert_eq!(rig.events(1)[2..], [Event::Cleared(2), Event::Turned(claim(2))]);
    rig.play("4", 2).challenged_by(2);
    assert_eq!(rig.counts(), [3, 3, 3]);
}

#[test]
fn when_every_player_has_passed_a_new_red_is_turned_and_the_first_who_passed_goes_again() {
    let mut rig = office(HANDS);
    rig.play("1", 1).stands().try_to(Action::Discard).unwrap();
    assert_eq!(rig.pass().pass().due(), Some(2));
    assert_eq!((rig.pass().due(), rig.turn()), (Some(3), 1));
}

#[test]
fn after_a_match_any_other_player_may_challenge_and_only_that_play_is_turned_over() {
    let mut rig = office(HANDS);
    rig.play("3", 1).stands().play("1", 1);
    assert_eq!(rig.0.awaited(), SeatSet::all(3).without(seat(1)));
    assert_eq!(rig.challenged_by(0).public().showdown.unwrap().cards, cards("1"));
}

#[test]
fn if_any_card_does_not_match_its_player_takes_every_green_and_the_challenger_goes_next() {
    let mut rig = office(HANDS);
    rig.play("1", 1).stands().play("1 4", 1).challenged_by(0);
    assert_eq!((rig.counts(), rig.turn(), rig.due()), (vec![4, 4, 3], 0, Some(2)));
}

#[test]
fn if_all_match_the_challenger_takes_them_and_the_left_of_the_player_goes_next() {
    let mut rig = office(HANDS);
    rig.play("1 1", 1).challenged_by(2);
    assert_eq!((rig.counts(), rig.turn(), rig.due()), (vec![3, 3, 5], 1, Some(2)));
}

#[test]
fn a_special_matches_any_of_its_three_items() {
    let special = cards("1-2-4")[0];
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|item| special.matches(claim(item))),
        [true, true, false, true, false, false]
    );
    assert!(office(HANDS).play("1-2-4", 1).challenged_by(1).public().showdown.unwrap().is_true());
}

#[test]
fn a_play_that_would_empty_your_hand_goes_face_up_and_wins_at_once() {
    let view = office("1 1-2-4 | 2").play("1 1-2-4", 1).public();
    assert_eq!(view.winner(), Some(seat(0)));
    assert_eq!(view.showdown.unwrap().cards, cards("1 1-2-4"));
}

#[test]
fn a_lie_that_would_empty_your_hand_is_not_allowed() {
    assert_eq!(office("1 2 | 2").try_play("1 2", 1), Err(Refusal::FalseFinish));
}

#[test]
fn cards_that_were_turned_over_leave_the_table_with_the_next_pass() {
    let mut rig = office(HANDS);
    rig.play("1-2-4", 1).challenged_by(1);
    assert!(rig.public().showdown.is_some());
    let seat = rig.0.awaited().first().unwrap();
    rig.0.answer(seat, Action::Pass).unwrap();
    assert_eq!(rig.public().showdown, None);
}
