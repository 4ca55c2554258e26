//! A turn: the hidden card, the cover and the draw.

use tell_time::games::time_bluff::*;

use crate::support::seat;
use crate::time_bluff::rig::*;

const BY_HAND: Options = Options { partners: true, draw_by_hand: true, target: 50 };

#[test]
fn the_hidden_card_claims_the_hour_after_the_piles_top_and_1_follows_12() {
    let wants =
        table("1 2 | 3", "7").public().piles.iter().map(PileView::wants).collect::<Vec<_>>();
    assert_eq!(wants, [5, 9, 1].map(|number| Some(hour(number))));
}

#[test]
fn the_hidden_card_may_be_any_card_on_any_pile_even_when_you_hold_the_true_one() {
    for pile in PileId::ALL {
        let action = Action::Play { pile, hidden: card("2"), cover: cover("7") };
        assert_eq!(table("1 2 5 7 9 | 3", "7").try_to(action), Ok(()));
    }
}

#[test]
fn only_its_player_knows_the_hidden_card() {
    let mut rig = table("2 7 9 | 3", "1");
    rig.play("2", "7");
    assert_eq!(
        [0, 1].map(|index| rig.view(index).piles[0].known.clone()),
        [cards("4 2 7"), cards("4 7")]
    );
}

#[test]
fn the_cover_is_a_clock_of_any_hour_or_a_wild_whose_hour_you_name() {
    assert_eq!(table("5 11 2 | 3", "1").play("5", "11").wants(), Some(12));
    assert_eq!(table("5 wild 2 | 3", "1").play("5", "wild 2").wants(), Some(3));
    assert_eq!(table("5 11 | 3", "1").try_play("5", "10"), Err(Refusal::NotInHand));
    assert_eq!(table("5 11 | 3", "1").try_play("5", "5"), Err(Refusal::NotInHand));
}

#[test]
fn the_cover_is_skipped_only_if_the_hidden_card_was_your_last() {
    assert_eq!(table("5 | 3", "1").try_play("5", ""), Ok(()));
    assert_eq!(table("5 6 | 3", "1").try_play("5", ""), Err(Refusal::NeedsCover));
}

#[test]
fn with_one_to_five_cards_you_draw_one() {
    let after = |hand: &str| table(&format!("5 6 {hand} | 3"), "11").play("5", "6").hands();
    assert_eq!(after("1"), "1 11 | 3");
    assert_eq!(after("1 1 1 2 2"), "1 1 1 2 2 11 | 3");
    assert_eq!(after("1 1 1 2 2 2"), "1 1 1 2 2 2 | 3");
}

#[test]
fn with_draw_by_hand_ending_the_turn_without_a_due_draw_costs_two_cards() {
    let after =
        |action| table_with(BY_HAND, "5 6 1 | 3", "10 11").play("5", "6").then(action).hands();
    assert_eq!([after(Action::Draw), after(Action::EndTurn)], ["1 10 | 3", "1 10 11 | 3"]);
}

#[test]
fn with_draw_by_hand_a_full_hand_may_not_draw_and_pays_nothing() {
    let mut rig = table_with(BY_HAND, "5 6 1 1 1 2 2 2 | 3", "10 11");
    assert_eq!(rig.play("5", "6").try_to(Action::Draw), Err(Refusal::NoDrawDue));
    assert_eq!(rig.then(Action::EndTurn).hands(), "1 1 1 2 2 2 | 3");
}

#[test]
fn after_the_draw_the_others_may_challenge_and_the_turn_passes_left() {
    let mut rig = table("5 6 1 | 3 | 2", "10");
    assert_eq!(rig.play("5", "6").0.awaited().iter().collect::<Vec<_>>(), [seat(1), seat(2)]);
    assert_eq!(rig.stands().phase(), Phase::Turn(seat(1)));
}

#[test]
fn neither_the_cuckoo_nor_a_partner_without_its_clock_lies_face_up() {
    // `Cover` has no way to name the Cuckoo, so with a clock beside it, it has to be the hidden card.
    assert_eq!(table("5 cuckoo | 3", "1").try_play("5", ""), Err(Refusal::NeedsCover));
    assert_eq!(table("5 broken 3 | 3", "1").try_play("5", "broken"), Err(Refusal::NeedsItsClock));
    assert_eq!(table("6 broken | 3", "1").try_play("6", "broken"), Err(Refusal::NeedsItsClock));
}

#[test]
fn with_nothing_that_can_lie_face_up_you_draw_instead_and_only_then() {
    let mut rig = table("beam cuckoo | 3", "1");
    assert_eq!(rig.then(Action::Draw).hands(), "1 beam cuckoo | 3");
    assert_eq!(rig.phase(), Phase::Turn(seat(1)));
    assert_eq!(table("1 cuckoo | 3", "1").try_to(Action::Draw), Err(Refusal::MustPlay));
    assert_eq!(table("cuckoo | 3", "1").try_to(Action::Draw), Err(Refusal::MustPlay));
}

#[test]
fn a_card_needed_from_an_empty_draw_pile_ends_the_round_with_no_challenge() {
    assert!(table("5 6 1 | 3", "").play("5", "6").ran_out());
    assert!(table("beam cuckoo | 3", "").then(Action::Draw).ran_out());
    assert!(table_with(BY_HAND, "5 6 1 | 3", "2").play("5", "6").then(Action::EndTurn).ran_out());
    assert!(
        !table("5 6 1 | 3", "2").play("5", "6").phase().is_round_over(),
        "empty is not yet out"
    );
}

#[test]
fn the_cuckoo_has_four_ways_out() {
    assert_eq!(table("cuckoo 6 1 | 3", "2").play("cuckoo", "6").stands().hands(), "1 2 | 3");
    assert!(table("cuckoo | 3", "2").play("cuckoo", "").stands().won_round(0));
    assert_eq!(table("cuckoo 5 beam 3 | 3", "2").play("5", "beam cuckoo 1").hands(), " | 3 cuckoo");
    assert_eq!(table("cuckoo 5 vortex | 3", "1 2").play("5", "left").hands(), "2 3 | cuckoo");
}
