use tell_time::bots::take_time::planner::{opening, propose};
use tell_time::bots::take_time::{Decision, Move, Rules, Setting, World};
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
    ends_of(if level == Level::Expert { 6 } else { 40 }, level, setup)
}

fn ends_of(deals: u64, level: Level, setup: Setup) -> impl Iterator<Item = View> {
    let end = move |seed: u64| played(Table::deal(setup, seed.into()), TakeTime::strategy(level));
    (0..deals).map(move |seed| end(seed).view(Viewer::Public))
}

fn mean(figures: impl Iterator<Item = u8>) -> f32 {
    let figures: Vec<f32> = figures.map(f32::from).collect();
    figures.iter().sum::<f32>() / figures.len() as f32
}

fn sketched(name: &str) -> Setup {
    Setup { plan: opening(Dial::new(clock(name))), ..setup(name, 3) }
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

/// The set-up once the bots have fitted their plan to the team's change.
fn changed(name: &str, change: impl FnOnce(&mut Plan)) -> Setup {
    let mut setup = sketched(name);
    change(&mut setup.plan);
    Setup { plan: setup.plan.with(propose(Dial::new(setup.clock), &setup.plan)), ..setup }
}

#[test]
fn each_level_aims_for_the_targets_that_the_team_has_changed() {
    let third = Segment::at(3);
    for target in [7, 14] {
        let setup = changed("2-4", |plan| plan.targets[third] = Some(target));
        for level in Level::ALL {
            let total =
                mean(ends_of(30, level, setup).map(|end| end.layout().unwrap().total(third)));
            assert!((total - f32::from(target)).abs() < 2.5, "{level:?} made {total} of {target}");
        }
    }
}

#[test]
fn each_level_builds_the_order_from_where_the_hand_is_pointed() {
    for (name, start) in [("5-1", 3), ("4-3", 6)].map(|it| (it.0, Segment::at(it.1))) {
        let setup = changed(name, |plan| plan.start = start);
        for level in Level::ALL {
            let layouts: Vec<_> = ends(level, setup).map(|end| end.layout().unwrap()).collect();
            let total = |at| mean(layouts.iter().map(|it| it.total(at)));
            assert!(total(start) + 5.0 < total(start.turned(5)), "{level:?} on {name}");
        }
    }
}

#[test]
fn every_level_starts_and_shows_as_the_plan_says() {
    let (mut chance, mut counts) = (Chance::new(5.into()), [0; 3]);
    for (index, clock) in ClockId::all().enumerate() {
        let setup = sketched(&clock.to_string());
        let (sketch, level) = (setup.plan.sketch.unwrap(), Level::ALL[[0, 1, 0, 1, 2][index % 5]]);
        let (mut table, mut waits) = (Table::<TakeTime>::deal(setup, chance.seed()), 0);
        while let Some(seat) = table.awaited().first() {
            let knows = Knowledge::of(&table, seat);
            let action = TakeTime::strategy(level)(&knows, &mut chance);
            let can_start = knows.view.playable_cards().any(|card| sketch.starts_with(card));
            if matches!(knows.view.phase, Phase::Offer(_)) && waits < 3 {
                let starts =
                    matches!(action, Action::Place { card, .. } if sketch.starts_with(card));
                assert_eq!((starts, action == Action::Wait), (can_start, !can_start), "{clock}");
                waits += usize::from(!can_start);
            }
            if let Action::Place { card, segment, face } = action {
                // Stated from the view alone, for a segment's first card.
                let part = sketch.parts[segment];
                let is_first = knows.view.placed_at(segment).next().is_none();
                let want = Decision::new(&knows.view, seat).want(segment).unwrap_or(0);
                let is_due = match part.face_ups {
                    FaceUps::Usual => card.value().abs_diff(want) >= sketch.show_from,
                    face_ups => face_ups == FaceUps::First,
                };
                if is_first
                    && usize::from(knows.view.allowance_left()) + 1 < knows.view.cards_left()
                {
                    assert_eq!(
                        face == Face::Up,
                        is_due && knows.view.allowance_left() > 0,
                        "{clock}"
                    );
                    counts[usize::from(face == Face::Up)] += 1;
                }
            }
            table.answer(seat, action).unwrap();
        }
        counts[2] += waits;
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn slip_is_easy_but_for_one_move_in_six() {
    let (mut chance, mut moves, mut slips) = (Chance::new(6.into()), 0, 0);
    for seed in 0..200 {
        let mut table = Table::<TakeTime>::deal(sketched("2-4"), seed.into());
        while let Some(seat) = table.awaited().first() {
            let knows = Knowledge::of(&table, seat);
            let [easy, slip] = [TakeTime::EASY, baseline("slip")].map(|it| it(&knows, &mut chance));
            if matches!(easy, Action::Place { .. }) && knows.view.hand.len() > 1 {
                (moves, slips) = (moves + 1, slips + usize::from(easy != slip));
            }
            table.answer(seat, slip).unwrap();
        }
    }
    assert!((14..=19).contains(&(100 * slips / moves)), "{slips} of {moves}");
}

/// The search has a quick model of its own. This holds it to the real rules, move by move.
#[test]
fn the_compact_world_plays_and_judges_as_the_table_does() {
    let (mut chance, mut passes) = (Chance::new(3.into()), 0);
    let mut others = Chance::new(4.into());
    for (round, id) in (0..60).flat_map(|round| ClockId::all().map(move |it| (round, it))) {
        let mix = if round % 4 == 0 { chance.below(64) as usize } else { 0 };
        let clock = if round % 10 == 1 { any_clock(&mut others) } else { id.into() };
        let handicaps = handicaps(mix, id).with(Handicap::PassACard, false).on(clock);
        let setup = with_quick_plan(Setup { clock, handicaps, ..setup("plain", 2 + round % 3) });
        let deck = Card::shuffled(&mut chance);
        let mut table =
            Table::with_game(TakeTime::from_deck(setup, &deck).unwrap(), chance.clone());
        let setting =
            Setting::new(&Rules::new(Dial::under(clock, handicaps)), &setup.plan.sketch.unwrap());
        let mut world = World::deal(&setting, setup.players, Bonus::NONE, &deck);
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
