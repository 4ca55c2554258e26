//! Screens with no seat. The rig's referee holds each to the public view.

use tell_time::engine::Viewer;
use tell_time::online::limits::GONE_AFTER;
use tell_time::play::*;

use crate::play::simulator::*;

fn watches_to_the_end<G: Registered>(rig: &mut Rig<G>, index: usize) {
    rig.finish();
    rig.run_until(|rig| {
        rig.client(index).queue.has_played_finale() && rig.client(index).move_log.is_some()
    });
    assert!(
        views(rig.client(index))
            .eq([(Viewer::Public, &rig.current_match().table.view(Viewer::Public))])
    );
    assert_eq!(rig.devices[index].statistics().played(), 0);
}

fn with_a_screen_and_a_latecomer<G: Registered>(plan: Plan<G>) {
    let mut rig = Rig::hosted(plan, 1);
    rig.act(0, LobbyAction::Sit(false));
    let mut rig = rig.dealt_to(&["Ben", "Cal", "Dee"], 1);
    rig.let_play(true);
    rig.run_until(|rig| rig.moves() > 5);
    rig.reload(0);
    rig.arrive("Eve");
    assert_eq!(rig.current_match().table.players(), 3);
    [0, 4].into_iter().for_each(|index| watches_to_the_end(&mut rig, index));

    rig.deal(3);
    rig.run_for(500);
    assert_eq!(rig.client(4).seats().here.len(), 1);
    rig.finish();
}

#[test]
fn a_host_with_no_seat_and_a_latecomer_see_the_public_table_in_every_game() {
    with_a_screen_and_a_latecomer(TAKE_TIME);
    with_a_screen_and_a_latecomer(TIME_BLUFF);
    with_a_screen_and_a_latecomer(BLUFF);
    with_a_screen_and_a_latecomer(OFFICE);
}

#[test]
fn at_a_full_table_people_watch_and_chat_and_the_first_who_is_there_gets_a_free_seat() {
    let mut rig = Rig::hosted(OFFICE, 1).dealt_to(&["Ben", "Cal", "Dee", "Eve", "Fay", "Gil"], 1);
    assert_eq!(rig.arrive("eve").refusal, Some(Refusal::SeatTaken));
    rig.say(5, "Good luck");
    watches_to_the_end(&mut rig, 5);
    assert_eq!(rig.chat_of(1), ["Good luck"]);

    rig.sleep(4);
    rig.run_for(10_000);
    rig.act(1, LobbyAction::Leave);
    rig.run_for(GONE_AFTER);
    assert_eq!(rig.roster(), ["Ann", "Cal", "Dee", "Fay"]);
    assert_eq!(rig.hosting().room().onlookers.len(), 1);
}

#[test]
fn a_host_that_sits_down_again_plays_from_wherever_that_is() {
    let mut rig = Rig::hosted(OFFICE, 1);
    rig.act(0, LobbyAction::Sit(false));
    rig.arrive("Ben");
    rig.act(0, LobbyAction::Sit(true));
    let mut rig = rig.dealt_to(&["Cal"], 1);
    assert_eq!(rig.roster(), ["Ben", "Ann", "Cal"]);
    assert_eq!(rig.client(0).seats().viewer(), Viewer::Seat(crate::support::seat(1)));
    rig.finish();
}
