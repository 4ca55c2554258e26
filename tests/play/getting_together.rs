//! Joining by a short code, switching a table to another game, and meeting again.

use tell_time::engine::{Level, Playable};
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::online::{Invite, TableCode};
use tell_time::play::*;
use tell_time::save::online::{PastTable, Room, Visits};
use tell_time::save::{GameSave, Saves};

use crate::play::simulator::*;

/// Types a code on a new device, and returns what comes of that.
fn look_up<G: TableGame>(sim: &mut Simulator<G>, code: TableCode) -> CodeStatus {
    let index = sim.start_joining("", sim.invite());
    sim.switch_role(index, DeviceRole::TypingCode(code));
    let status =
        |sim: &Simulator<G>| sim.devices[index].find::<CodeLookup>().unwrap().status.clone();
    sim.run_until(|sim| status(sim) != CodeStatus::Looking);
    let found = status(sim);
    sim.switch_role(index, DeviceRole::Gone);
    found
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for typed in [
        "012345678",
        " 012 345 678\n",
        "012-345-678",
        "012.345.678.",
        "０１２　３４５　６７８",
        "“012\u{a0}345\u{200b}678”",
    ] {
        assert_eq!(TableCode::parse(typed), Ok(TableCode(12_345_678)), "{typed}");
    }
    assert_eq!(TableCode(12_345_678).to_string(), "012 345 678");
    let wrong = ["012 345 67", "012 345 678 901 234", "012 345 67B", "", "٠١٢٣"];
    assert_eq!(
        wrong.map(TableCode::parse),
        [Err(Some(8)), Err(Some(15)), Err(None), Err(None), Err(None)]
    );
}

#[test]
fn the_right_code_gives_the_link_and_the_relay_sees_neither() {
    let mut sim = Simulator::hosted_with(OFFICE, 1, 4, 2);
    let (code, address) = (sim.relay_host().code().unwrap(), sim.relay_host().address().unwrap());
    sim.reload(0);
    (sim.relay.published, sim.relay.fault_percent) = (Some(Vec::new()), 10);
    assert_eq!(look_up(&mut sim, code), CodeStatus::Found(address));
    let secrets = [sim.invite().code(), format!("{:05}", code.0 % 100_000)];
    for published in sim.relay.published.take().unwrap() {
        let seen = published.topic + &String::from_utf8_lossy(&published.packet);
        assert!(secrets.iter().all(|secret| !seen.contains(secret)));
    }
    assert_eq!(
        look_up(&mut sim, TableCode((code.0 + 100_000) % 1_000_000_000)),
        CodeStatus::Unanswered
    );
}

#[test]
fn the_code_changes_after_three_wrong_tries_and_is_withdrawn_after_thirty() {
    let mut sim = Simulator::hosted(OFFICE, 1);
    let first = sim.relay_host().code().unwrap();
    for tries in 1..=TableCode::TRY_LIMIT {
        let code = sim.relay_host().code().unwrap();
        let guess = if tries == 4 { first } else { code.changed(&mut sim.chance) };
        assert_eq!(look_up(&mut sim, guess), CodeStatus::Wrong);
        sim.reload(0);
        assert_eq!(sim.relay_host().code() != Some(code), tries % TableCode::TRIES == 0);
    }
    let last = TableCode(sim.relay_host().room().code.unwrap());
    assert_eq!((sim.relay_host().code(), look_up(&mut sim, last)), (None, CodeStatus::Unanswered));
}

#[test]
fn a_new_host_has_a_code_that_leads_straight_to_it() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.sleep(0);
    sim.run_until_one_host();
    let (code, invite) = (sim.relay_host().code().unwrap(), sim.relay_host().invite());
    let CodeStatus::Found(address) = look_up(&mut sim, code) else {
        panic!("the code was refused")
    };
    assert_eq!(Invite::from_address(&address).unwrap().1, invite);
}

#[test]
fn a_table_that_switches_its_game_keeps_its_link_and_its_people() {
    let mut sim = Simulator::hosted_with(COINS, 1, 5, 1);
    sim.lobby_action(0, LobbyAction::AddBot("Vega".to_owned(), Level::Easy));
    let mut sim = sim.dealt_to(&["Ben", "Cal", "Dee"], 1);
    let (room, link) = (sim.relay_host().room().clone(), sim.relay_host().address());
    let (office, store) = (Shedding::<Office>::SLUG, &mut sim.devices[0].store);
    room.switch_game(office, Room::SERIES, 2..=3, store);
    let host = RelayHost::start(Hosted::<Shedding<Office>>::start, None, store, 1.into()).unwrap();
    sim.relay.disconnect(|id| id.device == 0);
    sim.devices[0].start(Box::new(host));
    sim.run_for(3000);

    assert_eq!((sim.roster(), sim.relay_host().address()), (vec!["Ann", "Ben", "Cal"], link));
    assert!(!sim.relay_host().is_waiting());
    for index in 1..4 {
        let guest = sim.relay_guest(index);
        assert!(guest.client.is_none() && guest.lobby.handover.is_empty());
        assert_eq!(guest.lobby.state.as_ref().unwrap().room.game, office);
    }
    sim.sleep(0);
    sim.run_for(40_000);
    assert_eq!(sim.hosts(), [0]);
}

#[test]
fn a_closed_table_opens_again_with_its_link_and_nobody_is_asked_for_a_name() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.play_to_end();
    let link = sim.relay_host().address();
    sim.lobby_action(0, LobbyAction::Leave);
    sim.run_for(20_000);
    assert_eq!(sim.guest_lobby(1).refusal, Some(Refusal::Closed));
    let visit = sim.devices[1].store.load::<Visits>(Visits::KEY).unwrap().tables.remove(0);
    assert_eq!(visit.friends, ["Ann", "Cal"]);
    // Ben stays on the page, and Cal comes back later.
    sim.sleep(2);

    let store = &mut sim.devices[0].store;
    store.load::<PastTable>(PastTable::KEY).unwrap().reopen(store);
    assert_eq!(store.load::<PastTable>(PastTable::KEY), None);
    sim.switch_role(0, DeviceRole::Host);
    sim.run_for(1000);
    assert_eq!((sim.roster(), sim.relay_host().address()), (vec!["Ann", "Ben"], link));
    sim.wake(2);
    sim.open(2);
    sim.run_for(1000);
    assert_eq!(sim.roster(), ["Ann", "Ben", "Cal"]);
    sim.deal(1);
    sim.run_for(500);
    sim.play_to_end();
}

#[test]
fn a_series_keeps_its_wins_while_its_table_is_closed() {
    let mut sim = Simulator::hosted(COINS, 1);
    let room = Room { entry: Room::SERIES.to_owned(), ..sim.relay_host().room().clone() };
    sim.devices[0].store.save(Room::KEY, &room).unwrap();
    sim.open(0);
    let mut sim = sim.dealt_to(&["Ben", "Cal"], 1);
    sim.play_to_end();
    sim.lobby_action(0, LobbyAction::Leave);
    let store = &mut sim.devices[0].store;
    store.load::<PastTable>(PastTable::KEY).unwrap().reopen(store);
    let saves: &mut dyn Saves = store;
    let series = saves
        .load::<<crate::play::coins::Coins as tell_time::save::SaveableGame>::Save>(Room::SERIES)
        .unwrap();
    assert!((COINS.results)(&series.overview()) == Some(1) && series.current_match().is_none());
}
