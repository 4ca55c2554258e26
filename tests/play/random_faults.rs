//! Seeded games with trouble at random points. The rig's referee checks each screen after each event.

use rayon::prelude::*;
use tell_time::engine::{Level, SeatSet};
use tell_time::play::{Event, Gesture, LobbyAction, Registered};
use tell_time::save::replay::Replay;
use tell_time::save::{Disk, GameSave, Speed, decode};

use crate::play::simulator::*;
use crate::support::sweep;

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Reload,
    FullStorage,
    /// What was played meanwhile is lost.
    ReloadWithFullStorage,
    DeadWorker,
    HiddenPage,
    OtherPage,
    NoNetwork,
    Asleep,
    /// The first relay goes quiet.
    MuteRelay,
    /// Nobody answers, so that windows run out.
    Dozing,
    StandIn,
}

use Trouble::*;

const TROUBLES: [Trouble; 11] = [
    Reload,
    FullStorage,
    ReloadWithFullStorage,
    DeadWorker,
    HiddenPage,
    OtherPage,
    NoNetwork,
    Asleep,
    MuteRelay,
    Dozing,
    StandIn,
];

fn switch<G: Registered>(rig: &mut Rig<G>, index: usize, trouble: Trouble, is_on: bool) {
    let device = &mut rig.devices[index];
    match trouble {
        Reload => rig.reload(index),
        FullStorage | ReloadWithFullStorage if is_on => device.browser.quota.set(Some(0)),
        FullStorage | ReloadWithFullStorage => {
            if trouble == ReloadWithFullStorage {
                rig.reload(index);
            }
            rig.devices[index].browser.quota.set(None);
            rig.devices[index].store.settle();
        }
        DeadWorker => rig.devices[0].has_dead_worker = is_on,
        HiddenPage => rig.attend(index, |it| it.is_hidden = is_on),
        OtherPage => rig.attend(index, |it| it.is_at_table = !is_on),
        NoNetwork => rig.relay.cut_off = Vec::from_iter(is_on.then_some(index)),
        Asleep if is_on => rig.sleep(index),
        Asleep => rig.wake(index),
        MuteRelay => rig.relay.mute = Vec::from_iter(is_on.then_some(0)),
        Dozing => device.plays(!is_on, rig.now),
        StandIn => {
            let seat = rig.chance.seat_among(rig.current_match().lineup.people()).filter(|_| is_on);
            rig.gesture(0, Gesture::StandIns(SeatSet::from_iter(seat)));
        }
    }
}

fn survive<G: Registered>(mut rig: Rig<G>, plan: Plan<G>, troubles: u32) {
    for index in 0..rig.devices.len() {
        let speed = *rig.chance.pick(&[Speed::Instant, Speed::Fast, Speed::Normal]).unwrap();
        rig.attend(index, |it| it.speed = speed);
    }
    rig.let_play(true);
    for _ in 0..troubles {
        let [calm, length] = [6000, 20_000].map(|most| u64::from(rig.chance.below(most)));
        let (index, mut trouble) = (
            rig.chance.below(rig.devices.len() as u32) as usize,
            *rig.chance.pick(&TROUBLES).unwrap(),
        );
        rig.run_for(calm);
        switch(&mut rig, index, trouble, true);
        rig.run_for(length);
        // A page warns before it lets go of a result.
        if trouble == ReloadWithFullStorage && rig.current_match().table.is_over() {
            trouble = FullStorage;
        }
        switch(&mut rig, index, trouble, false);
    }
    rig.finish();
    // Coming back to a game that is over counts nothing again.
    let index = rig.chance.below(rig.devices.len() as u32) as usize;
    rig.reload(index);
    rig.finish();
    rig.run_until(|rig| {
        let overview = |index: usize| rig.devices[index].overview();
        (1..rig.devices.len()).all(|index| overview(index) == overview(0))
    });

    let saved: G::Save = rig.devices[0].store.load(&key::<G>()).unwrap();
    assert!(saved.current_match().unwrap().table.is_over());
    assert!((plan.results)(&saved.overview()).is_none_or(|results| results == 1));
    for device in &mut rig.devices {
        assert_eq!(
            (device.statistics().played(), device.archive.len(), device.overtaken),
            (1, 1, 0)
        );
        assert!(device.overview() == Some(&saved.overview()));
    }
    assert!(
        rig.devices[1..]
            .iter()
            .flat_map(|it| (&*it.browser).keys())
            .all(|key| !key.contains(G::SLUG))
    );
    if rig.chance.percent(5) {
        let record: Replay<G> = decode(&rig.devices[index].archive[0].1).unwrap();
        assert!(
            record.decisions().map(Some).eq(rig.current_match().move_log.as_ref().unwrap().moves())
        );
    }
}

/// Names the seed of a run that fails.
fn each_seed(games: u64, run: impl Fn(u64) + Sync + std::panic::RefUnwindSafe) {
    let failed = (0..games)
        .into_par_iter()
        .find_any(|&seed| std::panic::catch_unwind(|| run(seed)).is_err());
    assert_eq!(failed, None, "the run with this seed has failed");
}

fn at_one_device<G: Registered>(plan: Plan<G>, people: u8) {
    each_seed(sweep(6, 60), |seed| {
        let bots = (3 - people).max(seed as u8 % 2);
        survive(Rig::local(plan, seed, seating(people, bots)), plan, 4);
    });
}

fn online<G: Registered>(plan: Plan<G>, games: u64) {
    each_seed(games, |seed| {
        let mut rig = Rig::hosted_on(plan, seed, 4, 1 + seed as usize % 2);
        rig.relay.rate = Some(10);
        rig.relay.mishaps = [5, 10, 25][seed as usize / 2 % 3];
        for name in ["Ben", "Cal"] {
            assert_eq!(rig.arrive(name).refusal, None);
        }
        if seed % 5 == 0 {
            rig.send(0, Event::Lobby(LobbyAction::AddBot("Vega".to_owned(), Level::Normal)));
        }
        rig.deal(seed);
        survive(rig, plan, 2);
    });
}

macro_rules! runs {
    ($($game:ident: $plan:ident, $quick:literal, $full:literal;)*) => {$(
        mod $game {
            #[test]
            fn alone() {
                super::at_one_device(super::$plan, 1);
            }

            #[test]
            fn round_one_device() {
                super::at_one_device(super::$plan, 3);
            }

            #[test]
            fn online() {
                super::online(super::$plan, super::sweep($quick, $full));
            }
        }
    )*};
}

// How many online games are played in an everyday run, and in a full sweep. That has 10,000 of the four real
// games, with fewer of those that take longer.
runs! {
    take_time: TAKE_TIME, 80, 8600;
    time_bluff: TIME_BLUFF, 21, 700;
    bluff: BLUFF, 6, 300;
    office: OFFICE, 10, 400;
    coins: COINS, 21, 100;
}
