//! Each line of chat arrives once, or is marked as waiting.

use tell_time::games::take_time::Action;

use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_line_that_is_written_while_the_host_is_away_waits_through_a_reload() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.sleep(0);
    for line in ["Hello?", "Hello?", "Anyone?"] {
        rig.say(1, line);
        rig.run_for(5000);
    }
    rig.reload(1);
    assert_eq!(rig.guest(1).chat.unsent.len(), 3);
    rig.wake(0);
    rig.run_for(2000);
    assert_eq!([rig.chat_of(1), rig.chat_of(2)], [["Hello?", "Hello?", "Anyone?"]; 2]);
    assert_eq!(rig.guest(1).chat.unsent, []);
}

#[test]
fn a_line_whose_receipt_is_lost_does_not_double() {
    for reloads in [0, 1] {
        let mut rig = Rig::online(OFFICE, 1);
        rig.run_for(1000);
        rig.say(1, "Once");
        rig.relay.cut_off = vec![1];
        rig.run_for(20_000);
        assert_eq!((rig.chat_of(2), rig.guest(1).chat.unsent.len()), (vec!["Once"], 1));
        rig.reload(reloads);
        rig.relay.cut_off.clear();
        rig.run_for(20_000);
        assert_eq!([rig.chat_of(1), rig.chat_of(2)], [["Once"]; 2]);
        assert_eq!(rig.guest(1).chat.unsent, []);
    }
}

#[test]
fn only_lines_from_others_that_this_device_has_not_had_are_news() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.say(0, "Old");
    rig.say(1, "Mine");
    rig.run_for(500);
    assert_eq!(rig.arrive("Dee").chat.received, 0);
    rig.deal(1);
    rig.reload(0);
    rig.run_for(2000);
    assert_eq!([1, 2, 3].map(|it| rig.guest(it).chat.received), [1, 2, 0]);

    rig.sleep(2);
    rig.say(0, "New");
    rig.devices[2].is_asleep = false;
    rig.reload(2);
    rig.run_for(1000);
    assert_eq!((rig.guest(2).chat.received, rig.chat_of(2).len()), (1, 3));
}

#[test]
fn at_take_time_the_line_of_someone_who_has_looked_waits_for_the_reveal() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    rig.tap(1, seat(1), Action::Look);
    // The first is written before its screen knows that it has looked.
    for line in ["I have a 12", "And a 1"] {
        rig.say(1, line);
        rig.run_for(500);
    }
    rig.say(2, "Low first");
    rig.run_for(10_000);
    assert_eq!(rig.chat_of(2), ["Low first"]);
    rig.finish();
    rig.run_for(4000);
    assert_eq!(rig.chat_of(2), ["Low first", "I have a 12", "And a 1"]);
}
