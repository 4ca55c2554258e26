//! Each line of chat arrives once, or is marked as waiting.

use tell_time::games::take_time::Action;

use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_line_that_is_written_while_the_host_is_away_waits_through_a_reload() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.sleep(0);
    for line in ["Hello?", "Hello?", "Anyone?"] {
        sim.say(1, line);
        sim.run_for(5000);
    }
    sim.reload(1);
    assert_eq!(sim.guest_lobby(1).chat.unsent.len(), 3);
    sim.wake(0);
    sim.run_for(2000);
    assert_eq!([sim.chat_of(1), sim.chat_of(2)], [["Hello?", "Hello?", "Anyone?"]; 2]);
    assert_eq!(sim.guest_lobby(1).chat.unsent, []);
}

#[test]
fn a_line_whose_ack_is_lost_arrives_once() {
    for reloading_device in [0, 1] {
        let mut sim = Simulator::online(OFFICE, 1);
        sim.run_for(1000);
        sim.say(1, "Once");
        sim.relay.offline_devices = vec![1];
        sim.run_for(20_000);
        assert_eq!((sim.chat_of(2), sim.guest_lobby(1).chat.unsent.len()), (vec!["Once"], 1));
        sim.reload(reloading_device);
        sim.relay.offline_devices.clear();
        sim.run_for(20_000);
        assert_eq!([sim.chat_of(1), sim.chat_of(2)], [["Once"]; 2]);
        assert_eq!(sim.guest_lobby(1).chat.unsent, []);
    }
}

#[test]
fn only_new_lines_from_others_count_as_received() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.say(0, "Old");
    sim.say(1, "Mine");
    sim.run_for(500);
    assert_eq!(sim.join("Dee").chat.received, 0);
    sim.deal(1);
    sim.reload(0);
    sim.run_for(2000);
    assert_eq!([1, 2, 3].map(|index| sim.guest_lobby(index).chat.received), [1, 2, 0]);

    sim.sleep(2);
    sim.say(0, "New");
    sim.devices[2].is_asleep = false;
    sim.reload(2);
    sim.run_for(1000);
    assert_eq!((sim.guest_lobby(2).chat.received, sim.chat_of(2).len()), (1, 3));
}

#[test]
fn at_take_time_the_line_of_someone_who_has_looked_waits_for_the_reveal() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    sim.tap(1, seat(1), Action::Look);
    // The first line is written before the guest's screen knows that they have looked.
    for line in ["I have a 12", "And a 1"] {
        sim.say(1, line);
        sim.run_for(500);
    }
    sim.say(2, "Low first");
    sim.run_for(10_000);
    assert_eq!(sim.chat_of(2), ["Low first"]);
    sim.play_to_end();
    sim.run_for(4000);
    assert_eq!(sim.chat_of(2), ["Low first", "I have a 12", "And a 1"]);
}
