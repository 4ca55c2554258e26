//! The messages between a host and its guests: their recorded form, and how a guest validates them.

use serde_json::Value;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Seat, SeatSet, SeriesGame, Viewer};
use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::TakeTime;
use tell_time::games::time_bluff::TimeBluff;
use tell_time::online::{Ballot, HostAnnouncement, Outgoing};
use tell_time::play::*;
use tell_time::save::online::Key;
use tell_time::save::{Match, Origin, json};

use crate::play::simulator::*;
use crate::support::shape::Shapes;
use crate::support::{assert_recorded, fixture, lineup, seat, seeds, setup};

/// What the server sends to a guest who reconnects some way into a real game.
fn messages_to_guest<G: TableGame>(scenario: Scenario<G>, seed: u64, moves: usize) -> Vec<Value> {
    let mut sim = Simulator::online(scenario, seed);
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.moves() >= moves || sim.current_match().table.is_over());
    let mut lobby = Lobby::from(sim.lobby().room.clone());
    lobby.host_key = Some(sim.invite().host);
    let (guest, save) = (sim.guest_key(1), sim.server_save());
    let store = &mut sim.devices[0].store;
    store.put(&lobby.room.entry, save);
    let table = Hosted::<G>::start(lobby, store);
    let mut game_loop = GameLoop::new(Box::new(JoinOnEveryEvent { table, guest }), 1.into());
    game_loop.handle(Event::Input, 0, 0, store);
    let sent = game_loop.find_mut::<JoinOnEveryEvent>().unwrap().table.take_outgoing();
    let text = |message| match message {
        Outgoing::Private(_, text) | Outgoing::Shared(text, _) => text,
    };
    sent.into_iter().map(|message| text(message).parse().unwrap()).collect()
}

/// A hosted table with no transport. Before each event, it is sent a request to join from `guest`.
struct JoinOnEveryEvent {
    table: Box<dyn HostedTable>,
    guest: Key,
}

impl StateMachine for JoinOnEveryEvent {
    fn handle(&mut self, event: &Event, context: &mut Context) {
        self.table.receive_text(self.guest, &json(&LobbyRequest::Join(None)));
        self.table.handle(event, context);
        self.table.release(false, context);
    }

    fn next_deadline(&self) -> Option<Millis> {
        None
    }
}

/// Reads each recorded message as a guest does, and asserts that encoding it again loses nothing.
fn assert_understood<G: TableGame>(recording: &Value, name: &str) {
    let messages = recording[name].as_array().unwrap();
    let host = messages.iter().find_map(|message| message.pointer("/lobby/charter/host")).unwrap();
    let host = serde_json::from_value(host.clone()).unwrap();
    for recorded in messages {
        let text = recorded.to_string();
        let again = match LobbyUpdate::from_text(&text, host) {
            Some(update) => json(&update),
            None => {
                ServerMessage::<G>::from_text(&text, SeatSet::only(seat(1)), 3).unwrap().to_text()
            }
        };
        assert_eq!(again.parse::<Value>().unwrap(), *recorded);
    }
    assert!(messages.iter().any(|message| message["snapshot"]["deal"].is_u64()));
}

/// This test also writes a fresh recording to `target/tmp`. After raising `PROTOCOL`, copy that to
/// `tests/fixtures`.
#[test]
fn the_messages_that_were_recorded_for_this_protocol_are_understood() {
    let today = serde_json::json!({
        "rebirth": messages_to_guest(TAKE_TIME, 191, 12),
        "take-time": messages_to_guest(TAKE_TIME, 25, 99),
        "time-bluff": messages_to_guest(TIME_BLUFF, 0, 12),
        "bluff": messages_to_guest(BLUFF, 0, 10),
        "office": messages_to_guest(OFFICE, 0, 10),
    });
    let name = format!("protocol-{PROTOCOL}.json");
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), format!("{today:#}\n"))
        .unwrap();
    for recording in [today, fixture(&name).parse().unwrap()] {
        assert_understood::<TakeTime>(&recording, "rebirth");
        assert_understood::<TakeTime>(&recording, "take-time");
        assert_understood::<TimeBluff>(&recording, "time-bluff");
        assert_understood::<Shedding<Bluff>>(&recording, "bluff");
        assert_understood::<Shedding<Office>>(&recording, "office");
    }
}

/// If this fails, releases no longer understand each other: raise `PROTOCOL`.
#[test]
fn every_message_has_the_shape_that_was_recorded_for_this_protocol() {
    fn add<G: TableGame>(shapes: &mut Shapes) {
        let label = |part: &str| format!("{}.{part}", G::SLUG);
        shapes.add::<ClientMessage<G>>(&label("client")).add::<ServerMessage<G>>(&label("server"));
        shapes.add::<G::Save>(&label("handover"));
    }
    let mut shapes = Shapes::default();
    shapes.add::<LobbyRequest>("lobby_request").add::<LobbyUpdate>("lobby_update");
    shapes.add::<HostAnnouncement>("announcement").add::<Ballot>("ballot");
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
            G::is_valid_view(&public, Viewer::Public, 4)
                && !G::is_valid_view(&view, Viewer::Public, 4)
        );
        assert!(G::is_valid_view(&view, first, 4) && !G::is_valid_view(&view, second, 4));
        let mut json = serde_json::to_value(&view).unwrap();
        for list in ["backs", "counts", "totals"] {
            json.get_mut(list).and_then(|list| list.as_array_mut()?.pop());
        }
        if current_match.table.awaited().iter().any(|seat| seat.index() == 3) {
            assert!(!G::is_valid_view(&serde_json::from_value(json).unwrap(), first, 3));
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
