//! Screens with no seat. The simulator's referee checks that each gets only the public view.

use tell_time::engine::Viewer;
use tell_time::online::limits::GONE_AFTER;
use tell_time::play::*;

use crate::play::simulator::*;

/// Finishes the match, and asserts that this device has only the public view and counts no
/// statistics.
fn watches_to_the_end<G: TableGame>(sim: &mut Simulator<G>, index: usize) {
    sim.play_to_end();
    sim.run_until(|sim| {
        sim.client(index).queue.has_played_finale() && sim.client(index).move_log.is_some()
    });
    assert!(
        views(sim.client(index))
            .eq([(Viewer::Public, &sim.current_match().table.view(Viewer::Public))])
    );
    assert_eq!(sim.devices[index].statistics().played(), 0);
}

fn seatless_host_and_latecomer_watch<G: TableGame>(scenario: Scenario<G>) {
    let mut sim = Simulator::hosted(scenario, 1);
    sim.lobby_action(0, LobbyAction::Sit(false));
    let mut sim = sim.dealt_to(&["Ben", "Cal", "Dee"], 1);
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.moves() > 5);
    sim.reload(0);
    sim.join("Eve");
    assert_eq!(sim.current_match().table.players(), 3);
    for index in [0, 4] {
        watches_to_the_end(&mut sim, index);
    }

    sim.deal(3);
    sim.run_for(500);
    assert_eq!(sim.client(4).seats().here.len(), 1);
    sim.play_to_end();
}

#[test]
fn a_host_with_no_seat_and_a_latecomer_see_the_public_table_in_every_game() {
    seatless_host_and_latecomer_watch(TAKE_TIME);
    seatless_host_and_latecomer_watch(TIME_BLUFF);
    seatless_host_and_latecomer_watch(BLUFF);
    seatless_host_and_latecomer_watch(OFFICE);
}

#[test]
fn at_a_full_table_people_watch_and_chat_and_the_first_who_is_there_gets_a_free_seat() {
    let mut sim =
        Simulator::hosted(OFFICE, 1).dealt_to(&["Ben", "Cal", "Dee", "Eve", "Fay", "Gil"], 1);
    assert_eq!(sim.join("eve").refusal, Some(Refusal::SeatTaken));
    sim.say(5, "Good luck");
    watches_to_the_end(&mut sim, 5);
    assert_eq!(sim.chat_of(1), ["Good luck"]);

    sim.sleep(4);
    sim.run_for(10_000);
    sim.lobby_action(1, LobbyAction::Leave);
    sim.run_for(GONE_AFTER);
    assert_eq!(sim.roster(), ["Ann", "Cal", "Dee", "Fay"]);
    assert_eq!(sim.relay_host().room().onlookers.len(), 1);
}

#[test]
fn a_host_that_sits_down_again_plays_from_wherever_that_is() {
    let mut sim = Simulator::hosted(OFFICE, 1);
    sim.lobby_action(0, LobbyAction::Sit(false));
    sim.join("Ben");
    sim.lobby_action(0, LobbyAction::Sit(true));
    let mut sim = sim.dealt_to(&["Cal"], 1);
    assert_eq!(sim.roster(), ["Ben", "Ann", "Cal"]);
    assert_eq!(sim.client(0).seats().viewer(), Viewer::Seat(crate::support::seat(1)));
    sim.play_to_end();
}
