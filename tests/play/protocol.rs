//! What goes between a host and its guests.

use serde_json::Value;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, LoggedEvent, Seat, SeriesGame, Viewer};
use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::TakeTime;
use tell_time::games::time_bluff::TimeBluff;
use tell_time::online::*;
use tell_time::play::Registered;
use tell_time::save::{GameSave, Match, MoveLog, Origin, Overview, json, read};

use crate::rig::*;
use crate::support::shape::Shapes;
use crate::support::{assert_recorded, fixture, lineup, seeds, setup};

/// What a guest has been told some way into a real game, as the messages that would tell it again.
fn told<G: Registered>(plan: Plan<G>, seed: u64, moves: usize) -> Vec<ToGuest> {
    let mut rig = Rig::online(plan, seed);
    rig.let_play(true);
    rig.run_until(|rig| rig.moves() >= moves || rig.current_match().table.is_over());
    rig.let_play(false);
    rig.run_for(500);
    let message = |notice| match notice {
        Notice::Overview(it) => ToGuest::Overview(it),
        Notice::Snapshot(it) => ToGuest::Snapshot(it),
        Notice::Step(it) => ToGuest::Step(it),
        Notice::Time(it) => ToGuest::Time(it),
        Notice::Ending(it) => ToGuest::Ending(it),
    };
    let lobby = ToGuest::Lobby(rig.guest(1).lobby.clone().unwrap());
    [lobby].into_iter().chain(rig.guest(1).so_far().into_iter().map(message)).collect()
}

/// Reads each recorded message as a guest does, and expects nothing of it to be lost.
fn is_understood<G: Registered>(recording: &Value, name: &str) {
    let mut deal = 0;
    for recorded in recording[name].as_array().unwrap() {
        let message: ToGuest = read(&recorded.to_string()).unwrap();
        assert_eq!(serde_json::to_value(&message).unwrap(), *recorded);
        match message {
            ToGuest::Overview(text) => {
                let overview = read(&text).unwrap();
                assert!(G::Save::is_sound(&overview) && json(&overview) == text);
            }
            ToGuest::Snapshot(it) => {
                let (view, _) = it.latest.checked::<G>(it.viewer, it.lineup.players()).unwrap();
                let sent = recorded["snapshot"]["latest"]["view"].as_str().unwrap();
                assert_eq!(serde_json::to_value(view).unwrap(), sent.parse::<Value>().unwrap());
                deal = it.deal;
            }
            ToGuest::Ending(it) => {
                assert_eq!(json(&it.move_log::<G>(deal)), recorded["ending"]["trail"])
            }
            _ => {}
        }
    }
    assert_ne!(deal, 0);
}

/// A new `PROTOCOL` starts with the recording that this leaves in `target/tmp`.
#[test]
fn the_messages_that_were_recorded_for_this_protocol_are_understood() {
    let today = serde_json::json!({
        "rebirth": told(TAKE_TIME, 191, 12),
        "take-time": told(TAKE_TIME, 25, 99),
        "time-bluff": told(TIME_BLUFF, 0, 12),
        "bluff": told(BLUFF, 0, 10),
        "office": told(OFFICE, 0, 10),
    });
    let name = format!("protocol-{PROTOCOL}.json");
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), format!("{today:#}\n"))
        .unwrap();
    for recording in [today, fixture(&name).parse().unwrap()] {
        is_understood::<TakeTime>(&recording, "rebirth");
        is_understood::<TakeTime>(&recording, "take-time");
        is_understood::<TimeBluff>(&recording, "time-bluff");
        is_understood::<Shedding<Bluff>>(&recording, "bluff");
        is_understood::<Shedding<Office>>(&recording, "office");
    }
}

/// If this fails, releases no longer understand each other: raise `PROTOCOL`.
#[test]
fn every_message_has_the_shape_that_was_recorded_for_this_protocol() {
    fn add<G: Registered>(shapes: &mut Shapes) {
        let label = |part: &str| format!("{}.{part}", G::SLUG);
        shapes.add::<G::View>(&label("view")).add::<LoggedEvent<G::Event>>(&label("log"));
        shapes.add::<G::Save>(&label("bequest"));
        shapes.add::<MoveLog<G>>(&label("trail")).add::<Overview<G>>(&label("overview"));
    }
    let mut shapes = Shapes::default();
    shapes.add::<ToHost>("to_host").add::<ToGuest>("to_guest");
    add::<TakeTime>(&mut shapes);
    add::<TimeBluff>(&mut shapes);
    add::<Shedding<Bluff>>(&mut shapes);
    add::<Shedding<Office>>(&mut shapes);
    assert_recorded(&format!("protocol-{PROTOCOL}.txt"), &shapes.text);
}

/// A view that names a seat beyond the table would make the page index out of bounds.
fn refuses_views_of_another_table<G: Bots>(setup: G::Setup) {
    let (mut current_match, mut chance) =
        (Match::<G>::deal(setup, lineup(4), Origin::Series, seeds(2)), Chance::new(2.into()));
    let mut refused = 0;
    while let Some(seat) = current_match.table.awaited().first() {
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(Viewer::Seat);
        let (view, public) =
            (current_match.table.view(first), current_match.table.view(Viewer::Public));
        assert!(
            G::could_see(&public, Viewer::Public, 4) && !G::could_see(&view, Viewer::Public, 4)
        );
        assert!(G::could_see(&view, first, 4) && !G::could_see(&view, second, 4));
        let mut json = serde_json::to_value(&view).unwrap();
        for list in ["backs", "counts", "totals"] {
            json.get_mut(list).and_then(|it| it.as_array_mut()?.pop());
        }
        if current_match.table.awaited().iter().any(|seat| seat.index() == 3) {
            assert!(!G::could_see(&serde_json::from_value(json).unwrap(), first, 3));
            refused += 1;
        }
        current_match
            .table
            .answer(seat, G::NORMAL(&Knowledge::of(&current_match.table, seat), &mut chance))
            .unwrap();
    }
    assert!(refused > 3);
}

#[test]
fn a_guest_refuses_a_view_that_does_not_fit_its_table() {
    refuses_views_of_another_table::<TakeTime>(setup("1-2", 4));
    refuses_views_of_another_table::<TimeBluff>(TimeBluff::setup(Default::default(), 4, None));
    refuses_views_of_another_table::<Shedding<Bluff>>(Shedding::<Bluff>::setup(
        Default::default(),
        4,
        None,
    ));
}
