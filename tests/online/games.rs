//! 10,000 games on a bad relay, with reloads. The rig checks each view that a guest gets.

use rayon::prelude::*;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Level, Seat};
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::{self, Shedding};
use tell_time::games::take_time::{self, ClockId, TakeTime};
use tell_time::games::time_bluff::{self, TimeBluff};
use tell_time::online::*;
use tell_time::save::online::{Remark, Who};
use tell_time::save::{Sitting, read};

use crate::rig::Rig;
use crate::support::{fixture, handicaps, lineup, seeds};

fn take_time(seed: u64, players: u8) -> take_time::Setup {
    let clock = ClockId::all().nth(seed as usize % ClockId::COUNT).unwrap();
    let handicaps = handicaps(if seed.is_multiple_of(3) { seed as usize / 3 } else { 0 }, clock);
    take_time::Setup {
        clock,
        handicaps,
        players,
        bonus: Default::default(),
        plan: Default::default(),
    }
}

fn time_bluff(_: u64, players: u8) -> time_bluff::Setup {
    time_bluff::Setup { options: time_bluff::Options { target: 0, ..Default::default() }, players }
}

fn bluff(seed: u64, players: u8) -> shedding::Setup<Variant> {
    let options = if seed.is_multiple_of(2) { Variant::Chinese } else { Variant::American };
    shedding::Setup { options, players, starter: None }
}

fn office(_: u64, players: u8) -> shedding::Setup<()> {
    shedding::Setup { options: (), players, starter: None }
}

fn all_finish<G: Bots>(games: u64, setup: fn(u64, u8) -> G::Setup) {
    (0..games).into_par_iter().for_each(|seed| {
        let mut rig = Rig::<G>::new(seed, 4);
        rig.mishaps = [5, 10, 25][seed as usize % 3];
        for name in ["Ben", "Cal"] {
            assert_eq!(rig.arrive(name).refusal, None);
        }
        if seed % 5 == 0 {
            rig.host.room.add("Vega", Who::Bot(Level::Normal)).unwrap();
        }
        rig.deal(setup(seed, rig.host.room.members.len() as u8));
        rig.is_playing = true;
        let wait = rig.chance.below(15_000);
        rig.run_for(wait.into());
        match rig.chance.below(4) {
            0 => rig.reload_host(),
            1 => rig.reload_guest(seed as usize % 2),
            _ => {}
        }
        rig.run_until(Rig::is_settled);
    });
}

#[test]
fn take_time_finishes_on_a_bad_relay() {
    all_finish::<TakeTime>(4000, take_time);
}

#[test]
fn time_bluff_finishes_on_a_bad_relay() {
    all_finish::<TimeBluff>(2500, time_bluff);
}

#[test]
fn bluff_finishes_on_a_bad_relay() {
    all_finish::<Shedding<Bluff>>(1000, bluff);
}

#[test]
fn office_finishes_on_a_bad_relay() {
    all_finish::<Shedding<Office>>(2500, office);
}

/// A seat's scene after some random moves, and the last of those moves.
fn sample<G: Bots>(setup: G::Setup, moves: usize) -> (Scene, Move) {
    let (mut sitting, mut chance) =
        (Sitting::<G>::deal(setup, lineup(3), seeds(1)), Chance::new(1.into()));
    let mut actions = Vec::new();
    while let Some(seat) = sitting.table.awaited().first().filter(|_| actions.len() < moves) {
        actions.push(G::BASELINES[0].1(&Knowledge::of(&sitting.table, seat), &mut chance));
        sitting.table.answer(seat, actions.last().unwrap().clone()).unwrap();
    }
    let scene = Scene::of(&sitting, Seat::FIRST);
    let made = Mirror::<G>::new(&scene).unwrap().order(actions.last().unwrap());
    (scene, made)
}

/// If this fails, releases no longer understand each other: raise `PROTOCOL`, and record its file.
#[test]
fn messages_are_those_recorded_for_this_protocol() {
    let remark = Remark { name: "Ben".to_owned(), text: "Hello".to_owned() };
    let mut to_guest = vec![
        ToGuest::Lobby(Rig::<TakeTime>::new(1, 4).host.lobby()),
        ToGuest::Refused(Refusal::NeedsName("bluff".to_owned(), "Ann".to_owned())),
        ToGuest::Chat(vec![remark.clone()]),
        ToGuest::Said(remark),
    ];
    let mut to_host = vec![
        ToHost::Join(None),
        ToHost::Watching(true),
        ToHost::Back,
        ToHost::Hinted(1),
        ToHost::Leave,
    ];
    for (scene, made) in [
        sample::<TakeTime>(take_time(25, 3), 12),
        sample::<TakeTime>(take_time(189, 3), 12),
        sample::<TimeBluff>(time_bluff(0, 3), 28),
        sample::<Shedding<Bluff>>(bluff(0, 3), 20),
        sample::<Shedding<Office>>(office(0, 3), 21),
    ] {
        to_guest.push(ToGuest::Scene(scene));
        to_host.push(ToHost::Act(made));
    }
    to_guest.push(read(r#"{"ending":{"deal":1,"trail":"{}"}}"#).unwrap());
    let recording = serde_json::to_string_pretty(&(to_guest, to_host)).unwrap() + "\n";
    let name = format!("protocol-{PROTOCOL}.json");
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), &recording).unwrap();
    assert!(recording == fixture(&name), "see target/tmp/{name}");
}

/// A view that names a seat beyond the table would make the page index out of bounds.
fn refuses_views_of_another_table<G: Bots>(setup: fn(u64, u8) -> G::Setup) {
    let (mut sitting, mut chance) =
        (Sitting::<G>::deal(setup(1, 4), lineup(4), seeds(2)), Chance::new(2.into()));
    let mut refused = 0;
    while let Some(seat) = sitting.table.awaited().first() {
        let view = sitting.table.view(tell_time::engine::Viewer::Seat(Seat::FIRST));
        assert!(
            G::could_see(&view, Seat::FIRST, 4) && !G::could_see(&view, Seat::FIRST.left(4), 4)
        );
        let mut json = serde_json::to_value(&view).unwrap();
        for list in ["backs", "counts", "totals"] {
            json.get_mut(list).and_then(|it| it.as_array_mut()?.pop());
        }
        if sitting.table.awaited().iter().any(|seat| seat.index() == 3) {
            assert!(!G::could_see(&serde_json::from_value(json).unwrap(), Seat::FIRST, 3));
            refused += 1;
        }
        sitting
            .table
            .answer(seat, G::NORMAL(&Knowledge::of(&sitting.table, seat), &mut chance))
            .unwrap();
    }
    assert!(refused > 3);
}

#[test]
fn a_guest_refuses_a_view_that_does_not_fit_its_table() {
    refuses_views_of_another_table::<TakeTime>(take_time);
    refuses_views_of_another_table::<TimeBluff>(time_bluff);
    refuses_views_of_another_table::<Shedding<Bluff>>(bluff);
}
