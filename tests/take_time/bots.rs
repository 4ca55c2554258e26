use tell_time::bots::take_time::{Move, Setting, Sketch, World};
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

fn ends(level: Level, setup: Setup) -> impl Iterator<Item = View> {
    let end = move |seed: u64| played(Table::deal(setup, seed.into()), TakeTime::strategy(level));
    (0..if level == Level::Expert { 6 } else { 40 }).map(move |seed| end(seed).view(Viewer::Public))
}

fn mean(figures: impl Iterator<Item = u8>) -> f32 {
    let figures: Vec<f32> = figures.map(f32::from).collect();
    figures.iter().sum::<f32>() / figures.len() as f32
}

fn sketched(name: &str) -> Setup {
    Setup { plan: Sketch::of(clock(name)).plan(), ..setup(name, 3) }
}

#[test]
fn no_level_breaks_a_symbol_that_is_wholly_in_its_power() {
    for name in ["1-2", "1-3", "3-3", "4-1", "5-1", "6-1", "6-3"] {
        for end in Level::ALL.into_iter().flat_map(|level| ends(level, sketched(name))) {
            for Breach { fault, .. } in end.verdict().unwrap().breaches {
                let is_avoidable =
                    matches!(fault, Fault::Empty | Fault::Count { .. } | Fault::OutOfPlace { .. });
                assert!(!is_avoidable, "{name}: {fault:?}");
            }
        }
    }
}

#[test]
fn each_level_aims_for_the_targets_that_the_team_has_changed() {
    let third = Segment::at(3);
    for level in Level::ALL {
        for target in [7, 10, 14, 16] {
            let mut setup = sketched("2-4");
            setup.plan.targets[third] = Some(target);
            let total = mean(ends(level, setup).map(|end| end.layout().unwrap().total(third)));
            assert!((total - f32::from(target)).abs() < 2.5, "{level:?} made {total} of {target}");
        }
    }
}

#[test]
fn each_level_builds_the_order_from_where_the_hand_is_pointed() {
    for (level, name) in Level::ALL.into_iter().flat_map(|it| [(it, "5-1"), (it, "4-3")]) {
        for start in [1, 3, 6].map(Segment::at) {
            let ends = ends(level, Setup { plan: Plan::starting_at(start), ..setup(name, 3) });
            let layouts: Vec<_> = ends.map(|end| end.layout().unwrap()).collect();
            let total = |at| mean(layouts.iter().map(|it| it.total(at)));
            assert!(total(start) + 5.0 < total(start.turned(5)), "{level:?} on {name}");
        }
    }
}

#[test]
fn each_sketch_rises_from_its_start_and_meets_any_target() {
    for clock in ClockId::all_and_plain() {
        let sketch = Sketch::of(clock);
        let targets = sketch.start.lap().map(|at| sketch.target(Dial::new(clock), at));
        assert!(
            targets.is_sorted() && targets[5] <= Plan::top_target(clock.into()),
            "{clock}: {targets:?}"
        );
        for (at, target) in
            Segment::ALL.into_iter().zip([2, 5, 7, 9, 11, Plan::top_target(clock.into())])
        {
            let mut plan = sketch.plan();
            plan.targets[at] = Some(target);
            assert_eq!(
                sketch.agreed(Dial::new(clock), &plan).target(Dial::new(clock), at),
                target,
                "{clock}"
            );
        }
    }
}

/// The search has a quick model of its own. This holds it to the real rules, move by move.
#[test]
fn the_compact_world_plays_and_judges_as_the_table_does() {
    let (mut chance, mut passes) = (Chance::new(3.into()), 0);
    for (round, clock) in (0..60).flat_map(|round| ClockId::all().map(move |it| (round, it))) {
        let mix = if round % 4 == 0 { chance.below(64) as usize } else { 0 };
        let dial = Dial::under(clock, handicaps(mix, clock).with(Handicap::PassACard, false));
        let setup = Sketch::setup(dial, 2 + round % 3, Bonus::NONE);
        let (deck, sketch) = (Card::shuffled(&mut chance), Sketch::for_dial(dial));
        let mut table =
            Table::with_game(TakeTime::from_deck(setup, &deck).unwrap(), chance.clone());
        let setting = Setting::new(dial, setup.players, &sketch, &setup.plan);
        let mut world = World::deal(&setting, table.view(Viewer::Public).allowance(), &deck);
        while let Some(seat) = table.awaited().first() {
            let knows = Knowledge::of(&table, seat);
            let strategy = if chance.percent(6) { baseline("random") } else { TakeTime::NORMAL };
            let action = strategy(&knows, &mut chance);
            if let Action::Place { card, segment, face } = action {
                world.turn = if world.board.down == 0 { seat.index() } else { world.turn };
                assert_eq!(
                    (world.turn, world.sight(&setting).hand),
                    (seat.index(), &knows.view.hand[..])
                );
                let open = knows.view.open_segments().map(|it| 1 << it.index()).sum::<u8>();
                assert_eq!(world.board.open(&setting), open);
                let slot = knows.view.hand.iter().position(|&it| it == card).unwrap();
                world.play(&setting, Move { slot, at: segment.index(), shows: face == Face::Up });
            }
            table.answer(seat, action).unwrap();
        }
        let verdict = table.view(Viewer::Public).verdict().unwrap();
        assert!(world.is_over());
        assert_eq!(world.shortfall(&setting) == 0, verdict.passed(), "{clock}: {verdict:?}");
        passes += usize::from(verdict.passed());
    }
    assert!((500..1900).contains(&passes), "{passes} of 2400 passed");
}

#[test]
fn no_bot_waits_twice() {
    for strategy in [TakeTime::EASY, TakeTime::NORMAL, baseline("random")] {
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
