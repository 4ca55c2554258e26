//! Who can read a deal: what is stored where, and when a device gives up its share of the key.

use serde_json::{Value, json};
use tell_time::engine::{Chance, Level, Seed};
use tell_time::online::limits::ELECT_AFTER;
use tell_time::online::{Authenticator, Ballot, DealKey, HostAnnouncement, packet_kind, share_key};
use tell_time::play::*;
use tell_time::save::online::{DealRecord, Key, Revision, SealedChanges, SealedDeal, Visits};
use tell_time::save::{Disk, GameSave, json};

use crate::play::simulator::*;

fn record<G: TableGame>(sim: &mut Simulator<G>, index: usize) -> DealRecord {
    let key = if index == sim.host { DealRecord::HOST_KEY } else { DealRecord::GUEST_KEY };
    sim.devices[index].store.load(key).unwrap_or_default()
}

fn copy<G: TableGame>(sim: &mut Simulator<G>, index: usize) -> SealedDeal {
    record(sim, index).copy.unwrap()
}

fn private_key<G: TableGame>(sim: &mut Simulator<G>, index: usize) -> Key {
    match index == sim.host {
        true => sim.relay_host().room().key,
        false => sim.devices[index].store.load::<Visits>(Visits::KEY).unwrap().tables[0].key,
    }
}

/// Whether the owners of these private keys can open `copy` together.
fn can_open(copy: &SealedDeal, private_keys: &[Key]) -> bool {
    let mut owners: Vec<_> = private_keys.iter().map(|&key| Authenticator::new(key)).collect();
    let key_of = |holder| {
        Some(share_key(copy.lock, owners.iter_mut().find(|owner| owner.public_key == holder)?))
    };
    DealKey::recover(copy, key_of).and_then(|key| DealKey::open(copy, key)).is_some()
}

/// All that the device's browser has stored, spare copies included.
fn stored_text<G: TableGame>(sim: &Simulator<G>, index: usize) -> String {
    let browser = &*sim.devices[index].browser;
    browser.keys().iter().filter_map(|key| browser.read(key)).collect::<String>().replace('\\', "")
}

#[test]
fn it_takes_most_of_the_holders_and_at_least_two_to_open_a_copy() {
    let mut chance = Chance::new(1.into());
    for (people, needed) in [(2, 2), (3, 2), (4, 3), (5, 3), (8, 5), (12, 7)] {
        let mut private: Vec<Key> = (0..people).map(|_| chance.seed()).collect();
        let public: Vec<Key> =
            private.iter().map(|&key| Authenticator::new(key).public_key).collect();
        let copy =
            DealKey::split(&public, &mut chance).seal("cards", Revision::default(), true).unwrap();
        chance.shuffle(&mut private);
        assert!(copy.is_valid() && can_open(&copy, &private[..needed]));
        assert!(!can_open(&copy, &private[..needed - 1]));
    }
}

fn host_stores_no_hand<G: TableGame>(scenario: Scenario<G>) {
    let mut sim = Simulator::online(scenario, 1);
    sim.set_autoplay(true);
    for new_host in [None, Some(2)] {
        if let Some(index) = new_host {
            sim.lobby_action(0, LobbyAction::HandOver(sim.guest_key(index)));
            sim.run_until(|sim| sim.hosts() == [index]);
            sim.run_until_one_host();
        }
        let moves = sim.moves();
        sim.run_until(|sim| sim.moves() > moves + 3);
        let (host, entry) = (sim.host, sim.relay_host().room().entry.clone());
        let (stored, current) = (stored_text(&sim, host), sim.current_match());
        let seed = &serde_json::to_value(current.table.chance()).unwrap()["seed"];
        assert!(!current.is_over() && !stored.contains(seed.as_str().unwrap()));
        let own_views =
            sim.devices[host].views_shown.iter().filter(|(_, viewer, _)| viewer.seat().is_some());
        assert!(own_views.map(|(.., view)| json(view)).all(|view| !stored.contains(&view)));
        let save: G::Save = sim.devices[host].store.load(&entry).unwrap();
        assert!(save.current_match().is_none());
        assert!(!can_open(&copy(&mut sim, host), &[private_key(&mut sim, host)]));
    }
}

#[test]
fn the_hosts_storage_holds_its_progress_and_no_hand_not_even_its_own() {
    host_stores_no_hand(OFFICE);
    host_stores_no_hand(TIME_BLUFF);
    host_stores_no_hand(TAKE_TIME);
}

#[test]
fn a_copys_size_is_the_same_whatever_the_cards() {
    let sizes = (0..6).map(|seed| {
        let mut sim = Simulator::online(BLUFF, seed);
        sim.set_autoplay(true);
        sim.run_until(|sim| sim.moves() > 10 + seed as usize);
        let SealedDeal { ciphertext, changes, .. } = copy(&mut sim, 1);
        (ciphertext.len(), changes.unwrap().len())
    });
    assert_eq!(sizes.collect::<std::collections::HashSet<_>>().len(), 1);
}

/// Changes, adds or removes something at a random depth.
fn alter(value: &mut Value, chance: &mut Chance) {
    let fresh =
        [json!(null), json!(7), json!([]), json!([null, null]), json!({ "0": [1], "a": {} })];
    let fresh = fresh[chance.below(5) as usize].clone();
    let index = chance.below(4) as usize;
    match (chance.below(8), value) {
        (0, Value::Array(items)) => _ = items.pop(),
        (1..=3, Value::Array(items)) => items.push(fresh),
        (_, Value::Array(items)) if index < items.len() => alter(&mut items[index], chance),
        (0, Value::Object(fields)) => _ = fields.insert(index.to_string(), fresh),
        (_, Value::Object(fields)) if !fields.is_empty() => {
            let index = index % fields.len();
            alter(fields.values_mut().nth(index).unwrap(), chance);
        }
        (_, value) => *value = fresh,
    }
}

#[test]
fn a_copy_that_is_kept_up_with_changes_opens_to_the_latest_text() {
    let mut chance = Chance::new(1.into());
    let mut key = DealKey::split(&[chance.seed(), chance.seed()], &mut chance);
    let mut value = json!({ "a": [[], [1, 2]], "b": [], "c": { "d": [{}] } });
    let mut kept = key.seal(&value.to_string(), Revision::default(), true).unwrap();
    let mut whole_copies = 0;
    for number in 1..=500 {
        alter(&mut value, &mut chance);
        let revision = Revision { number, ..Revision::default() };
        let copy = key.seal(&value.to_string(), revision, true).unwrap();
        whole_copies += usize::from(copy.changes.is_none());
        kept = copy.changes().map_or(copy, |changes| kept.with(changes).unwrap());
        assert_eq!(DealKey::open(&kept, key.secret), Some(value.to_string()));
    }
    assert_eq!(whole_copies, 20);
}

#[test]
fn a_watcher_has_no_share_and_each_deal_and_each_leaver_brings_a_new_key() {
    let mut sim = Simulator::hosted(OFFICE, 1).dealt_to(&["Ben", "Cal", "Dee", "Eve"], 1);
    let keys: Vec<Key> = (0..5).map(|index| private_key(&mut sim, index)).collect();
    let first = copy(&mut sim, 1);
    assert!(record(&mut sim, 4).copy.is_none() && !can_open(&first, &[keys[1], keys[2], keys[4]]));
    assert!(can_open(&first, &keys[1..4]));

    sim.lobby_action(3, LobbyAction::Leave);
    sim.run_for(1000);
    let second = copy(&mut sim, 1);
    assert!(can_open(&second, &keys[1..3]) && !can_open(&second, &keys[2..5]));
    sim.deal(1);
    sim.run_for(1000);
    assert!(first.lock != second.lock && second.lock != copy(&mut sim, 1).lock);
}

#[test]
fn with_one_person_left_the_game_is_saved_like_a_local_one() {
    let mut sim = Simulator::hosted(OFFICE, 1);
    sim.lobby_action(0, LobbyAction::AddBot("Vega".to_owned(), Level::Easy));
    let mut sim = sim.dealt_to(&["Ben"], 1);
    let deal = sim.current_match().id;
    sim.lobby_action(1, LobbyAction::Leave);
    sim.run_for(1000);
    sim.relay.offline_devices = vec![0];
    sim.reload(0);
    assert_eq!((sim.current_match().id, record(&mut sim, 0).copy), (deal, None));
}

/// Has the guest at `index` stand for election, with a later copy than anyone's, for so long. Returns how
/// many ballots have carried a share meanwhile.
fn shares_for_impostor<G: TableGame>(sim: &mut Simulator<G>, index: usize, time: Millis) -> usize {
    let (invite, lock) = (sim.invite(), copy(sim, index).lock);
    let mut macs = Authenticator::new(private_key(sim, index));
    let readers: Vec<Key> = sim.guest_lobby(index).room.as_ref().unwrap().keys().collect();
    let ballot = Ballot {
        voter: macs.public_key,
        revision: Revision { election: 50, term: 0, number: 0 },
        election: 51,
        choice: Some(macs.public_key),
        has_lost_host: true,
        is_in_play: true,
        could_win: true,
        asks_to_open: Some(lock),
        share_key: None::<Seed>,
    };
    sim.relay.published = Some(Vec::new());
    for _ in 0..time / 1000 {
        sim.relay.publish(ballot.publish(&invite, &mut macs, &readers), sim.now);
        sim.run_for(1000);
    }
    let packets = sim.relay.published.take().unwrap().into_iter().map(|published| published.packet);
    let ballots = packets.filter(|packet| packet[0] == packet_kind::BALLOT);
    let ballots = ballots.filter_map(|packet| Ballot::read(&packet, &invite, &mut macs));
    ballots.filter(|vote| vote.share_key.is_some() && vote.choice == ballot.choice).count()
}

#[test]
fn nobody_gives_a_guest_a_share_until_the_host_has_been_unheard_for_long_enough() {
    let mut sim = Simulator::online(OFFICE, 1);
    assert_eq!(shares_for_impostor(&mut sim, 2, 40_000), 0);
    sim.reload(0);
    assert_eq!(shares_for_impostor(&mut sim, 2, 20_000), 0);
    sim.sleep(0);
    assert_eq!(shares_for_impostor(&mut sim, 2, ELECT_AFTER - 3000), 0);
    assert!(shares_for_impostor(&mut sim, 2, 4000) > 0);
}

#[test]
fn a_guest_who_only_says_that_it_was_elected_does_not_get_the_table() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.run_for(10_000);
    let mut macs = Authenticator::new(private_key(&mut sim, 2));
    let (host, readers) = (macs.public_key, [sim.invite().host, sim.guest_key(1)]);
    let claim =
        HostAnnouncement { host, election: 7, term: 0, has_majority: true, is_closed: false };
    sim.relay.publish(claim.publish(&sim.invite(), &mut macs, &readers), sim.now);
    sim.run_for(30_000);
    assert_eq!((sim.hosts(), sim.host_name_seen_by(1)), (vec![0], Some("Ann")));
    sim.play_to_end();
}

#[test]
fn a_copy_that_is_over_a_limit_or_damaged_is_refused() {
    let mut sim = Simulator::online(OFFICE, 1);
    let (good, host) = (copy(&mut sim, 1), sim.invite().host);
    let is_read = |copy: SealedDeal| {
        LobbyUpdate::from_text(&json(&LobbyUpdate::Deal(DealUpdate::Sealed(copy))), host).is_some()
    };
    let with_shares =
        |shares: &[(Key, String)]| SealedDeal { shares: shares.to_vec(), ..good.clone() };
    assert!(is_read(good.clone()) && !is_read(with_shares(&good.shares[..1])));
    assert!(!is_read(with_shares(&[good.shares.clone(), good.shares.clone()].concat())));
    assert!(!is_read(SealedDeal { ciphertext: "A".repeat(SealedDeal::LIMIT + 1), ..good.clone() }));

    let keys = [0, 1, 2].map(|index| private_key(&mut sim, index));
    let later = Revision { number: good.revision.number + 1, ..good.revision };
    assert!(!can_open(&SealedDeal { revision: later, ..good.clone() }, &keys));
    assert!(!can_open(&SealedDeal { revision: later, changes: None, ..good.clone() }, &keys));
    assert!(!can_open(&SealedDeal { revision: later, base: later, ..good.clone() }, &keys));
    let with_changes = |base: Revision, length: usize| {
        let ciphertext = "A".repeat(length);
        good.with(SealedChanges { revision: later, is_in_play: true, base, ciphertext })
    };
    assert!(!can_open(&with_changes(good.base, 876).unwrap(), &keys));
    assert_eq!((with_changes(later, 876), with_changes(good.base, 1025)), (None, None));
    assert!(!can_open(&SealedDeal { ciphertext: "é".to_owned(), ..good }, &keys));
}

#[test]
fn a_table_that_was_stored_with_its_cards_readable_goes_on_and_is_sealed() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.moves() > 5);
    sim.set_autoplay(false);
    sim.run_for(1000);
    let (moves, save) = (sim.moves(), sim.server_save());
    let entry = sim.relay_host().room().entry.clone();
    sim.devices[0].store.put(&entry, save);
    for (device, key) in sim.devices.iter_mut().zip([
        DealRecord::HOST_KEY,
        DealRecord::GUEST_KEY,
        DealRecord::GUEST_KEY,
    ]) {
        tell_time::save::Saves::remove(&mut device.store, key);
    }
    for index in 0..3 {
        sim.open(index);
    }
    assert_eq!(sim.moves(), moves);
    sim.run_for(3000);
    assert!(!stored_text(&sim, 0).contains("\"seed\""));
    sim.sleep(0);
    sim.run_until_one_host();
    assert_eq!(sim.moves(), moves);
}
