//! Challenges in Tom's Time Bluff, and what follows them.

use tell_time::engine::{Answer, Rejection, Viewer};
use tell_time::games::time_bluff::*;

use crate::support::seat;
use crate::time_bluff::rig::*;

fn showdown(rig: &Rig) -> Showdown {
    let mut events = rig.0.history(Viewer::Public).into_iter().rev();
    events
        .find_map(
            |past| if let Event::Shown(showdown) = past.event { Some(showdown) } else { None },
        )
        .unwrap()
}

fn is_true(hidden: &str, covered: &str) -> bool {
    let hand = "1 5 6 wild wild vortex vortex beam cuckoo";
    showdown(table(&format!("{hand} | 3"), "1 2").play(hidden, covered).challenged_by(1)).is_true()
}

#[test]
fn the_first_clockwise_from_the_player_challenges_however_quickly_the_others_spoke() {
    let mut rig = table("1 2 6 | 3 | 7 | 9", "10");
    rig.play("1", "6").answer(3, Answer::Challenge).answer(2, Answer::Challenge);
    assert_eq!(rig.mover(), 1);
    assert_eq!(showdown(rig.answer(1, Answer::Believe)).challenger, seat(2));
}

#[test]
fn nobody_after_a_challenger_is_waited_for() {
    let mut rig = table("1 2 6 | 3 | 7 | 9", "10");
    rig.play("1", "6").answer(2, Answer::Challenge);
    assert_eq!(
        rig.0.answer(seat(3), Action::Answer(Answer::Challenge)).err(),
        Some(Rejection::NotAwaited)
    );
    assert_eq!(showdown(rig.answer(1, Answer::Challenge)).challenger, seat(1));
}

#[test]
fn only_the_hidden_card_of_this_turn_is_turned() {
    let mut rig = table("1 2 6 | 7 9 3 | 10", "11 11");
    rig.play("1", "6").stands().play("7", "9").challenged_by(2);
    assert_eq!(showdown(&rig).card, card("7"));
    assert!(!rig.has_seen(1, Event::Received(cards("1 4 6 7 9"))));
    assert!(rig.has_seen(2, Event::Received(cards("1 4 6 7 9"))));
}

#[test]
fn the_hidden_card_is_true_if_it_is_the_claimed_hour_or_a_wild_or_a_vortex() {
    let hidden = ["5", "wild", "vortex", "1", "beam", "cuckoo"];
    assert_eq!(hidden.map(|card| is_true(card, "6")), [true, true, true, false, false, false]);
}

#[test]
fn a_wild_or_vortex_covered_with_a_wild_or_vortex_is_a_banned_stack_which_is_allowed_and_false() {
    for covered in ["wild 1", "left"] {
        assert_eq!(
            ["wild", "vortex", "5"].map(|card| is_true(card, covered)),
            [false, false, true]
        );
    }
}

#[test]
fn a_wild_or_vortex_played_onto_a_wild_is_false() {
    for (hidden, expected) in [("wild", false), ("vortex", false), ("3", true)] {
        let mut rig = table("5 wild 1 | wild vortex 3 6", "1 2 7");
        rig.play("5", "wild 2").stands().play(hidden, "6").challenged_by(0);
        assert_eq!(showdown(&rig).is_true(), expected);
    }
}

#[test]
fn the_loser_takes_that_whole_pile_and_the_winner_may_fill_the_gap() {
    let mut caught = table("1 2 6 | 3 7", "10");
    assert_eq!(caught.play("1", "6").challenged_by(1).hands(), "1 2 4 6 10 | 3 7");
    assert_eq!(caught.mover(), 1);
    let mut wronged = table("5 2 6 | 3 7", "10");
    assert_eq!(wronged.play("5", "6").challenged_by(1).hands(), "2 10 | 3 4 5 6 7");
    assert_eq!(wronged.mover(), 0);
}

#[test]
fn the_gap_takes_a_clock_a_wild_or_a_vortex_or_else_a_flip() {
    let after = |fill| {
        table("1 2 6 | 3 wild vortex 9 snooze", "10 11")
            .play("1", "6")
            .challenged_by(1)
            .fill(fill)
            .wants()
    };
    assert_eq!(["3", "wild 7", "left", ""].map(after), [4, 8, 12, 12].map(Some));
    let mut rig = table("1 2 6 | 9 snooze", "10");
    assert_eq!(
        rig.play("1", "6").challenged_by(1).try_to(Action::Fill(cover("snooze"))),
        Err(Refusal::NoPartnerInGap)
    );
}

#[test]
fn the_turn_then_passes_left_of_the_player() {
    for hidden in ["1", "5"] {
        let mut rig = table("1 5 6 | 3 | 7 9", "10 11");
        assert_eq!(rig.play(hidden, "6").challenged_by(2).fill("").phase(), Phase::Turn(seat(1)));
    }
}

fn flipped(draws: &str) -> Rig {
    let mut rig = table("1 2 6 | 3 | 7 9", &format!("10 {draws}"));
    rig.play("1", "6").challenged_by(2).fill("");
    rig
}

#[test]
fn a_flipped_wild_gets_its_hour_from_the_player_who_flipped() {
    let mut rig = flipped("wild");
    assert_eq!(rig.mover(), 2);
    assert_eq!(rig.then(Action::Name(hour(12))).wants(), Some(1));
    assert_eq!(rig.phase(), Phase::Turn(seat(1)));
}

#[test]
fn a_flipped_partner_or_cuckoo_goes_to_the_bottom_and_the_next_card_is_turned() {
    let mut rig = flipped("jungle cuckoo 11 5");
    assert_eq!(rig.wants(), Some(12));
    rig.edit(|game| {
        assert_eq!(game["round"]["draw_pile"], serde_json::json!(["cuckoo", "jungle", "5"]))
    });
}

#[test]
fn if_only_such_cards_are_left_the_round_ends() {
    assert!(flipped("jungle cuckoo").ran_out());
    assert!(flipped("").ran_out());
}
