use tell_time::bots::take_time::Sketch;
use tell_time::bots::{Bots, Knowledge, Strategy};
use tell_time::engine::{Chance, Level, Table, Viewer};
use tell_time::games::take_time::*;

use crate::support::*;

fn baseline(wanted: &str) -> Strategy<TakeTime> {
    TakeTime::BASELINES.iter().find(|(name, _)| *name == wanted).unwrap().1
}

fn played(mut table: Table<TakeTime>, strategy: Strategy<TakeTime>) -> Table<TakeTime> {
    let mut chance = Chance::new(0.into());
    while let Some(seat) = table.awaited().first() {
        table.answer(seat, strategy(&Knowledge::of(&table, seat), &mut chance)).unwrap();
    }
    table
}

fn normal_ends(setup: Setup) -> impl Iterator<Item = View> {
    let end =
        move |seed: u64| played(Table::deal(setup, seed.into()), TakeTime::strategy(Level::Normal));
    (0..40).map(move |seed| end(seed).view(Viewer::Public))
}

fn sketched(name: &str) -> Setup {
    Setup { plan: Sketch::of(clock(name)).plan(), ..setup(name, 3) }
}

#[test]
fn normal_never_breaks_a_symbol_that_is_wholly_in_its_power() {
    for name in ["1-2", "1-3", "3-3", "4-1", "5-1", "6-1", "6-3"] {
        for end in normal_ends(sketched(name)) {
            for Breach { fault, .. } in end.verdict().unwrap().breaches {
                let is_avoidable =
                    matches!(fault, Fault::Empty | Fault::Count { .. } | Fault::OutOfPlace { .. });
                assert!(!is_avoidable, "{name}: {fault:?}");
            }
        }
    }
}

#[test]
fn normal_aims_for_the_marked_targets() {
    let mean_total = |target| {
        let mut setup = sketched("2-4");
        setup.plan.targets[Segment::at(3)] = Some(target);
        let totals = normal_ends(setup).map(|end| end.layout().unwrap().total(Segment::at(3)));
        totals.map(u32::from).sum::<u32>() / 40
    };
    assert!(mean_total(4) <= 7 && mean_total(20) >= 17, "{} and {}", mean_total(4), mean_total(20));
}

#[test]
fn normal_builds_the_order_from_where_the_hand_is_pointed() {
    for start in Segment::ALL {
        let ends = normal_ends(Setup { plan: Plan::starting_at(start), ..setup("5-1", 3) });
        let layouts = ends.map(|end| end.layout().unwrap());
        assert!(layouts.into_iter().all(|it| it.total(start) < it.total(start.turned(5))));
    }
}

#[test]
fn no_bot_waits_twice() {
    for strategy in [TakeTime::strategy(Level::Normal), baseline("random")] {
        for seed in 0..200 {
            let history =
                played(Table::deal(sketched("4-1"), seed.into()), strategy).history(Viewer::Public);
            assert!(history.iter().filter(|past| past.event == Event::Waited).count() <= 3);
        }
    }
}

#[test]
fn home_plays_its_highest_card_at_half_its_value_or_the_nearest_room() {
    let table = rigged(setup("2-4", 4), "S8 S1 S2  L8 S3 S4  S7 L1 L2  L7 L3 L4");
    let placed = played(table, baseline("home")).view(Viewer::Public).placed;
    let first: Vec<_> =
        placed[..4].iter().map(|it| (it.card.unwrap(), it.segment.number())).collect();
    assert_eq!(first, [(card("S8"), 4), (card("L8"), 4), (card("S7"), 5), (card("L7"), 5)]);
}
