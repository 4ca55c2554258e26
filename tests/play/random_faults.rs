//! Whole matches, with faults at random points. The simulator's referee checks each screen after
//! each event.

use tell_time::engine::{Level, SeatSet};
use tell_time::play::{Event, Gesture, LobbyAction, TableGame};
use tell_time::save::online::Room;
use tell_time::save::replay::Replay;
use tell_time::save::{Disk, GameSave, Speed, decode};

use crate::play::simulator::*;
use crate::support::{for_each_seed, sweep};

/// Something that goes wrong for a while during a match.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Reload,
    FullStorage,
    /// The page reloads while its storage is full, and loses the moves that it could not save.
    ReloadWithFullStorage,
    DeadWorker,
    HiddenPage,
    /// The player looks at another page of the app.
    OtherPage,
    NoNetwork,
    Asleep,
    /// The first relay passes nothing on.
    MuteRelay,
    /// The person does nothing, so that challenge windows run out.
    IdlePlayer,
    /// A bot plays one person's seat.
    StandIn,
}

use Fault::*;

const FAULTS: [Fault; 11] = [
    Reload,
    FullStorage,
    ReloadWithFullStorage,
    DeadWorker,
    HiddenPage,
    OtherPage,
    NoNetwork,
    Asleep,
    MuteRelay,
    IdlePlayer,
    StandIn,
];

/// Starts or ends a fault. Those that concern one device happen at the device `index`.
fn set_fault<G: TableGame>(sim: &mut Simulator<G>, index: usize, fault: Fault, is_on: bool) {
    let device = &mut sim.devices[index];
    match fault {
        Reload => sim.reload(index),
        FullStorage | ReloadWithFullStorage if is_on => device.browser.quota.set(Some(0)),
        FullStorage | ReloadWithFullStorage => {
            if fault == ReloadWithFullStorage {
                sim.reload(index);
            }
            sim.devices[index].browser.quota.set(None);
            sim.devices[index].store.settle();
        }
        DeadWorker => sim.devices[0].has_dead_worker = is_on,
        HiddenPage => sim.set_attention(index, |attention| attention.is_hidden = is_on),
        OtherPage => sim.set_attention(index, |attention| attention.is_at_table = !is_on),
        NoNetwork => sim.relay.offline_devices = Vec::from_iter(is_on.then_some(index)),
        Asleep if is_on => sim.sleep(index),
        Asleep => sim.wake(index),
        MuteRelay => sim.relay.mute_brokers = Vec::from_iter(is_on.then_some(0)),
        IdlePlayer => device.set_autoplay(!is_on, sim.now),
        StandIn => {
            let people = sim.devices[sim.host].client().map(|client| client.lineup.people());
            let seat = sim.chance.seat_among(people.unwrap_or_default()).filter(|_| is_on);
            sim.gesture(sim.host, Gesture::StandIns(SeatSet::from_iter(seat)));
        }
    }
}

/// Plays a match to its end through random faults, and asserts that every device has counted it
/// exactly once.
fn play_through_faults<G: TableGame>(
    mut sim: Simulator<G>,
    scenario: Scenario<G>,
    fault_count: u32,
) {
    for index in 0..sim.devices.len() {
        let speed = *sim.chance.pick(&[Speed::Instant, Speed::Fast, Speed::Normal]).unwrap();
        sim.set_attention(index, |attention| attention.speed = speed);
    }
    sim.set_autoplay(true);
    for _ in 0..fault_count {
        let [quiet_time, length] = [6000, 20_000].map(|most| u64::from(sim.chance.below(most)));
        let (index, mut fault) = (
            sim.chance.below(sim.devices.len() as u32) as usize,
            *sim.chance.pick(&FAULTS).unwrap(),
        );
        sim.run_for(quiet_time);
        let was_hosting = sim.hosts().contains(&index);
        set_fault(&mut sim, index, fault, true);
        sim.run_for(length);
        // A real page warns before a reload that would lose a result, or the key of a host who has
        // stepped down, so the player would stay.
        let has_stepped_down = was_hosting && !sim.hosts().contains(&index);
        let is_over = sim.devices[sim.host].current_match().is_some_and(|played| played.is_over());
        if fault == ReloadWithFullStorage && (is_over || has_stepped_down) {
            fault = FullStorage;
        }
        set_fault(&mut sim, index, fault, false);
    }
    sim.play_to_end();
    // Coming back to a game that is over counts nothing again.
    let index = sim.chance.below(sim.devices.len() as u32) as usize;
    sim.reload(index);
    sim.play_to_end();
    sim.run_until(|sim| {
        let overview = |index: usize| sim.devices[index].overview();
        (1..sim.devices.len()).all(|index| overview(index) == overview(0))
    });

    let host = sim.host;
    let room = sim.devices[host].store.load::<Room>(Room::KEY);
    let key = room.map_or_else(save_key::<G>, |room| room.entry);
    let saved: G::Save = sim.devices[host].store.load(&key).unwrap();
    assert!(saved.current_match().unwrap().table.is_over());
    assert!((scenario.results)(&saved.overview()).is_none_or(|results| results == 1));
    for device in &mut sim.devices {
        assert_eq!(
            (device.statistics().played(), device.archive.len(), device.overtaken_count),
            (1, 1, 0)
        );
        assert!(device.overview() == Some(&saved.overview()));
    }
    // Only a device that has hosted keeps the game.
    let has_game =
        |device: &&Device<G>| (&*device.browser).keys().iter().any(|key| key.contains(G::SLUG));
    assert!(sim.devices[1..].iter().filter(has_game).all(|device| device.has_hosted));
    if sim.chance.percent(5) {
        let replay: Replay<G> = decode(&sim.devices[index].archive[0].replay).unwrap();
        assert!(
            replay.decisions().map(Some).eq(sim.current_match().move_log.as_ref().unwrap().moves())
        );
    }
}

/// Plays local matches through faults, with this many people and at least three players.
fn at_one_device<G: TableGame>(scenario: Scenario<G>, people: u8) {
    for_each_seed(sweep(6, 60), |seed| {
        let bots = (3 - people).max(seed as u8 % 2);
        play_through_faults(
            Simulator::local(scenario, seed, people_and_bots(people, bots)),
            scenario,
            4,
        );
    });
}

/// Plays online matches through faults, on relays that limit the rate and lose packets.
fn online<G: TableGame>(scenario: Scenario<G>, games: u64) {
    for_each_seed(games, |seed| {
        let mut sim = Simulator::hosted_with(scenario, seed, 4, 1 + seed as usize % 2);
        sim.relay.rate_limit = Some(10);
        sim.relay.fault_percent = [5, 10, 25][seed as usize / 2 % 3];
        for name in ["Ben", "Cal"] {
            assert_eq!(sim.join(name).refusal, None);
        }
        if seed % 5 == 0 {
            sim.send(0, Event::Lobby(LobbyAction::AddBot("Vega".to_owned(), Level::Normal)));
        }
        sim.deal(seed);
        play_through_faults(sim, scenario, 2);
    });
}

/// Makes a module of three tests for each game.
macro_rules! fault_tests {
    ($($game:ident: $scenario:ident, $quick:literal, $full:literal;)*) => {$(
        mod $game {
            #[test]
            fn alone() {
                super::at_one_device(super::$scenario, 1);
            }

            #[test]
            fn round_one_device() {
                super::at_one_device(super::$scenario, 3);
            }

            #[test]
            fn online() {
                super::online(super::$scenario, super::sweep($quick, $full));
            }
        }
    )*};
}

// The numbers are how many online matches are played in an everyday run, and in a full sweep. A full
// sweep has 10,000 matches of the four real games, with fewer of the games that take longer.
fault_tests! {
    take_time: TAKE_TIME, 80, 8600;
    time_bluff: TIME_BLUFF, 21, 700;
    bluff: BLUFF, 6, 300;
    office: OFFICE, 10, 400;
    coins: COINS, 21, 100;
}
