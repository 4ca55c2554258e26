//! Take Time's bots obey the symbols and the plan, and their simulation matches the real rules.

use tell_time::bots::take_time::planner::{opening_plan, propose};
use tell_time::bots::take_time::{AttemptContext, CompiledRules, Move, Simulation};
use tell_time::bots::{Bots, Knowledge, Strategy};
use tell_time::engine::{Chance, Level, Table, Viewer};
use tell_time::games::take_time::*;

use crate::support::*;

fn baseline(wanted: &str) -> Strategy<TakeTime> {
    let &(_, strategy) = TakeTime::BASELINES.iter().find(|(name, _)| *name == wanted).unwrap();
    strategy
}

fn play_to_end(
    mut table: Table<TakeTime>,
    strategy: impl Fn(&Knowledge<TakeTime>, &mut Chance) -> Action,
) -> Table<TakeTime> {
    let mut chance = Chance::new(0.into());
    while let Some(seat) = table.awaited().first() {
        table.answer(seat, strategy(&Knowledge::of(&table, seat), &mut chance)).unwrap();
    }
    table
}

fn final_views(level: Level, setup: Setup) -> impl Iterator<Item = View> {
    final_views_of(if level == Level::Expert { sweep(1, 6) } else { sweep(8, 40) }, level, setup)
}

fn final_views_of(deals: u64, level: Level, setup: Setup) -> impl Iterator<Item = View> {
    let end = move |seed: u64| {
        play_to_end(Table::deal(setup, seed.into()), |knowledge, chance| {
            TakeTime::choose(level, knowledge, chance)
        })
    };
    (0..deals).map(move |seed| end(seed).view(Viewer::Public))
}

fn mean(figures: impl Iterator<Item = u8>) -> f32 {
    let figures: Vec<f32> = figures.map(f32::from).collect();
    figures.iter().sum::<f32>() / figures.len() as f32
}

fn setup_with_stored_plan(name: &str) -> Setup {
    Setup { plan: opening_plan(Dial::new(clock(name))), ..setup(name, 3) }
}

#[test]
fn no_level_breaks_a_symbol_that_is_wholly_in_its_power() {
    for name in sample(2, ["1-2", "1-3", "3-3", "4-1", "5-1", "6-1", "6-3"]) {
        for end in Level::PLAIN
            .into_iter()
            .flat_map(|level| final_views(level, setup_with_stored_plan(name)))
        {
            for Violation { kind, .. } in end.verdict().unwrap().violations {
                let is_avoidable = matches!(
                    kind,
                    ViolationKind::Empty
                        | ViolationKind::Count { .. }
                        | ViolationKind::OutOfPlace { .. }
                );
                assert!(!is_avoidable, "{name}: {kind:?}");
            }
        }
    }
}

/// The set-up once the bots have fitted their plan to the team's change.
fn setup_after_change(name: &str, change: impl FnOnce(&mut Plan)) -> Setup {
    let mut setup = setup_with_stored_plan(name);
    change(&mut setup.plan);
    Setup { plan: setup.plan.with(propose(Dial::new(setup.clock), &setup.plan)), ..setup }
}

#[test]
fn each_level_follows_a_plan_that_the_team_has_made() {
    let third = Segment::at(3);
    let plans = [
        (14, "5-7=6 9-11=10 10-12,2-4=14 7-9,5-7,1-2=15 8-10,4-6,2-4=17 11-12,7-9=20"),
        (7, "1-2=1 3-5=4 6-8=7 9-11,2-4=13 8-10,5-7,2-4=18 10-12,7-9,3-5,1-2=24"),
    ];
    for (target, segments) in sample(2, plans) {
        let text = format!("{segments} from=1 end=0 starter=1-12 lead=ends show=0 graded=false");
        let setup = Setup { plan: Plan::default().with(text.parse().unwrap()), ..setup("2-4", 3) };
        for level in Level::PLAIN {
            let deals = sweep(if level == Level::Expert { 6 } else { 15 }, 30);
            let total = mean(
                final_views_of(deals, level, setup).map(|end| end.layout().unwrap().total(third)),
            );
            assert!((total - target as f32).abs() < 2.5, "{level:?} made {total} of {target}");
        }
    }
}

#[test]
fn each_level_builds_the_order_from_where_the_hand_is_pointed() {
    for (name, start) in [("5-1", Segment::at(3)), ("4-3", Segment::at(6))] {
        let setup = setup_after_change(name, |plan| plan.start = start);
        for level in Level::PLAIN {
            let layouts: Vec<_> = final_views_of(sweep(4, 12), level, setup)
                .map(|end| end.layout().unwrap())
                .collect();
            let total = |segment| mean(layouts.iter().map(|layout| layout.total(segment)));
            assert!(total(start) + 5.0 < total(start.turned(5)), "{level:?} on {name}");
        }
    }
}

#[test]
fn every_level_starts_and_shows_as_the_plan_says() {
    let (mut chance, mut counts) = (Chance::new(5.into()), [0; 3]);
    for (index, clock) in ClockId::all().enumerate() {
        let setup = setup_with_stored_plan(&clock.to_string());
        // The expert is slow, so it plays few of the clocks.
        let level = if index % sweep(20, 5) == 4 { Level::Expert } else { Level::PLAIN[index % 2] };
        let proposed_plan = setup.plan.proposal.unwrap();
        let (mut table, mut waits) = (Table::<TakeTime>::deal(setup, chance.seed()), 0);
        while let Some(seat) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, seat);
            let action = TakeTime::choose(level, &knowledge, &mut chance);
            let can_start =
                knowledge.view.playable_cards().any(|card| proposed_plan.starts_with(card));
            if matches!(knowledge.view.phase, Phase::Offer(_)) && waits < 3 {
                let starts =
                    matches!(action, Action::Place { card, .. } if proposed_plan.starts_with(card));
                assert_eq!((starts, action == Action::Wait), (can_start, !can_start), "{clock}");
                waits += usize::from(!can_start);
            }
            if let Action::Place { card, segment, face } = action {
                // Stated from the view alone, for a segment's first card.
                let is_first = knowledge.view.placed_at(segment).next().is_none();
                let is_due =
                    !proposed_plan.parts[segment].outlines[0].values().contains(&card.value());
                if is_first
                    && usize::from(knowledge.view.face_ups_left()) + 1 < knowledge.view.cards_left()
                {
                    assert_eq!(
                        face == Face::Up,
                        is_due && knowledge.view.face_ups_left() > 0,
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
        let mut table = Table::<TakeTime>::deal(setup_with_stored_plan("2-4"), seed.into());
        while let Some(seat) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, seat);
            let [easy, slip] = [TakeTime::EASY, baseline("slip")]
                .map(|strategy| strategy(&knowledge, &mut chance));
            if matches!(easy, Action::Place { .. }) && knowledge.view.hand.len() > 1 {
                (moves, slips) = (moves + 1, slips + usize::from(easy != slip));
            }
            table.answer(seat, slip).unwrap();
        }
    }
    assert!((14..=19).contains(&(100 * slips / moves)), "{slips} of {moves}");
}

/// The search runs on a fast model of the game. This checks that model against the real rules, move
/// by move.
#[test]
fn the_simulation_plays_and_judges_as_the_real_table_does() {
    let (mut chance, mut passes) = (Chance::new(3.into()), 0);
    let mut others = Chance::new(4.into());
    let rounds = sweep(5, 60);
    for (round, id) in (0..rounds).flat_map(|round| ClockId::all().map(move |id| (round, id))) {
        let mix = if round % 4 == 0 { chance.below(64) as usize } else { 0 };
        let clock = if round % 10 == 1 { any_clock(&mut others) } else { id.into() };
        let handicaps = handicaps(mix, id).with(Handicap::PassACard, false).allowed_on(clock);
        let setup = with_quick_plan(Setup { clock, handicaps, ..setup("plain", 2 + round % 3) });
        let deck = Card::shuffled(&mut chance);
        let mut table =
            Table::with_game(TakeTime::from_deck(setup, &deck).unwrap(), chance.clone());
        let context = AttemptContext::new(
            &CompiledRules::new(Dial::with_handicaps(clock, handicaps)),
            &setup.plan.proposal.unwrap(),
        );
        let mut simulation = Simulation::deal(&context, setup.players, Bonus::NONE, &deck);
        while let Some(seat) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, seat);
            let strategy = if chance.percent(6) { baseline("random") } else { TakeTime::NORMAL };
            let action = strategy(&knowledge, &mut chance);
            if let Action::Place { card, segment, face } = action {
                simulation.turn =
                    if simulation.board.cards_placed == 0 { seat.index() } else { simulation.turn };
                assert_eq!(
                    (simulation.turn, simulation.observation(&context).hand),
                    (seat.index(), &knowledge.view.hand[..])
                );
                let open = knowledge.view.open_segments().map(|open| 1 << open.index()).sum::<u8>();
                assert_eq!(simulation.board.open(&context), open);
                let slot = knowledge.view.hand.iter().position(|&held| held == card).unwrap();
                simulation.play(
                    &context,
                    Move { slot, segment: segment.index(), is_face_up: face == Face::Up },
                );
            }
            table.answer(seat, action).unwrap();
        }
        let verdict = table.view(Viewer::Public).verdict().unwrap();
        assert!(simulation.is_over());
        assert_eq!(simulation.shortfall(&context) == 0, verdict.passed(), "{clock}: {verdict:?}");
        passes += usize::from(verdict.passed());
    }
    let percent = 100 * passes / (ClockId::COUNT * usize::from(rounds));
    assert!((20..80).contains(&percent), "{percent}% passed");
}

#[test]
fn no_bot_waits_twice() {
    for strategy in [TakeTime::EASY, TakeTime::NORMAL, baseline("random")] {
        for seed in 0..200 {
            let history =
                play_to_end(Table::deal(setup_with_stored_plan("4-1"), seed.into()), strategy)
                    .history(Viewer::Public);
            assert!(history.iter().filter(|past| past.event == Event::Waited).count() <= 3);
        }
    }
}

#[test]
fn home_plays_its_highest_card_at_half_its_value_or_the_nearest_room() {
    let table = table_with_deck(setup("2-4", 4), "S8 S1 S2  L8 S3 S4  S7 L1 L2  L7 L3 L4");
    let placed = play_to_end(table, baseline("home")).view(Viewer::Public).placed;
    let first: Vec<_> =
        placed[..4].iter().map(|placed| (placed.card.unwrap(), placed.segment.number())).collect();
    assert_eq!(first, [(card("S8"), 4), (card("L8"), 4), (card("S7"), 5), (card("L7"), 5)]);
}
