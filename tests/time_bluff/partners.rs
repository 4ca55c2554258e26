//! The four Partner cards.

use tell_time::games::time_bluff::*;

use crate::support::seat;
use crate::time_bluff::rig::*;

#[test]
fn a_partner_goes_on_the_hidden_card_and_its_clock_on_top() {
    for (partner, clock) in [("broken", 6), ("snooze", 9), ("jungle", 12), ("beam", 3)] {
        let mut rig = table(&format!("5 {partner} {clock} | 1"), "2 7");
        assert_eq!(
            rig.play("5", partner).view(0).piles[0].known,
            cards(&format!("4 5 {partner} {clock}"))
        );
    }
}

#[test]
fn a_partners_clock_is_never_a_wild() {
    assert_eq!(
        table("5 broken wild | 1", "2").try_play("5", "broken"),
        Err(Refusal::NeedsItsClock)
    );
}

#[test]
fn a_partner_acts_before_the_draw_and_the_effect_stands_whatever_a_challenge_finds() {
    let mut rig = table("1 broken 6 2 | 3", "10 11");
    assert_eq!(rig.play("1", "broken").hands(), "2 11 | 3 10");
    assert_eq!(rig.challenged_by(1).hands(), "1 2 4 6 11 broken | 3 10");
}

#[test]
fn beam_gives_a_card_face_down_to_a_player_you_choose() {
    let mut rig = table("5 beam 3 7 9 | 1 | 2", "10");
    assert_eq!(rig.try_play("5", "beam"), Err(Refusal::NeedsGift));
    assert_eq!(rig.try_play("5", "beam 7 0"), Err(Refusal::WrongGift));
    assert_eq!(rig.try_play("5", "beam 7 3"), Err(Refusal::WrongGift));
    assert_eq!(rig.try_play("5", "beam 3 2"), Err(Refusal::NotInHand));
    assert_eq!(rig.play("5", "beam 7 2").hands(), "9 10 | 1 | 2 7");
    assert_eq!([1, 2].map(|index| rig.has_seen(index, Event::Received(cards("7")))), [false, true]);
}

#[test]
fn beam_gives_nothing_if_you_have_no_card() {
    assert!(table("5 beam 3 | 1", "10").play("5", "beam").stands().won_round(0));
}

#[test]
fn broken_makes_every_other_player_draw_clockwise() {
    assert_eq!(
        table("5 broken 6 7 | 1 | 2", "9 10 11").play("5", "broken").hands(),
        "7 11 | 1 9 | 2 10"
    );
    assert!(table("5 broken 6 7 | 1 | 2", "9").play("5", "broken").ran_out());
}

#[test]
fn snooze_makes_the_next_player_draw_and_miss_one_turn() {
    let mut rig = table("5 snooze 9 7 7 | 1 | 2 3 6", "10 11 11 11");
    assert_eq!(rig.play("5", "snooze").hands(), "7 7 11 | 1 10 | 2 3 6");
    assert_eq!(rig.stands().mover(), 2);
    assert_eq!(rig.play("2", "3").stands().play("7", "7").stands().mover(), 1);
}

#[test]
fn the_sleeper_may_still_challenge() {
    let mut rig = table("1 snooze 9 7 | 2", "10 11 3");
    assert_eq!(rig.play("1", "snooze").challenged_by(1).fill("").phase(), Phase::Turn(seat(0)));
}

#[test]
fn under_jungle_the_hidden_card_cannot_be_challenged() {
    assert_eq!(
        table("cuckoo jungle 12 7 | 1", "10").play("cuckoo", "jungle").phase(),
        Phase::Turn(seat(1))
    );
    assert!(table("cuckoo jungle 12 | 1", "10").play("cuckoo", "jungle").won_round(0));
}
