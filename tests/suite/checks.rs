//! The checks that run on every game, written once against the `GameUnderTest` trait.

use serde_json::{Value, to_value};
use tell_time::bots::job::{self, Job};
use tell_time::bots::{Advice, Bots, Knowledge, Temperament};
use tell_time::engine::*;
use tell_time::save::replay::Replay;
use tell_time::save::{GameSave, Match, Origin, SaveableGame, decode, encode, json, read};

use crate::support::{lineup, sample, seeds, sweep};

/// What the suite needs to know about a game. These methods read the state from its JSON, so they
/// do not depend on the views that the suite checks.
pub trait GameUnderTest: Bots + SaveableGame + PartialEq + std::fmt::Debug {
    /// An everyday run checks one in this many set-ups.
    const SAMPLE_STEP: usize;

    /// Every combination of options and player count.
    fn setups() -> Vec<Self::Setup>;

    /// The names of all the cards in `game`, wherever they are.
    fn cards(game: &Value) -> Vec<String>;

    /// Shuffles the cards in `table` that `viewer` has still not seen after `input` has led to the
    /// state `after`. Returns the input's action, adjusted to the shuffled cards.
    fn swap_unseen(
        table: &mut Value,
        after: &Value,
        input: &Input<Self::Action>,
        viewer: Viewer,
        chance: &mut Chance,
    ) -> Self::Action;

    /// A random action, which may or may not be legal.
    fn random_action(view: &Self::View, chance: &mut Chance) -> Self::Action;
}

/// One move of a simulated game, with the table before and after it.
struct SimulatedMove<'a, G: Game> {
    before: &'a Table<G>,
    input: Input<G::Action>,
    after: &'a Table<G>,
    chance: &'a mut Chance,
}

/// The number of moves after which a game of random moves is cut off, as it may take very long to
/// end.
const RANDOM_STEPS: u32 = 150;

/// Plays each set-up with `normal` bots and again with random moves, and calls `check` on each
/// move.
fn each_step<G: GameUnderTest>(mut check: impl FnMut(SimulatedMove<G>)) {
    let &(_, random) = G::BASELINES.iter().find(|(name, _)| *name == "random").unwrap();
    for (round, strategy) in [G::NORMAL, random].into_iter().enumerate() {
        // The two rounds start at different set-ups, so that a sample covers more of them.
        let first = sweep(round * G::SAMPLE_STEP / 2, 0);
        for (index, setup) in
            sample(G::SAMPLE_STEP, G::setups().into_iter().enumerate().skip(first))
        {
            let mut chance = Chance::branch((round as u64).into(), index as u64);
            let mut table = Table::<G>::deal(setup, chance.seed());
            let mut steps = 0;
            while let Some(seat) = chance.seat_among(table.awaited()) {
                let action = strategy(&Knowledge::of(&table, seat), &mut chance);
                let input = Input { prompt: table.prompt(), seat, action };
                let before = table.clone();
                table.submit(input.clone()).expect("a bot's move is legal");
                check(SimulatedMove { before: &before, input, after: &table, chance: &mut chance });
                steps += 1;
                if round == 1 && steps == RANDOM_STEPS {
                    break;
                }
                assert!(steps < 5000, "set-up {index} never ends");
            }
        }
    }
}

/// The bot levels to test on one move. The expert is slow, so it is included on only 2% of moves. A
/// game with a ladder adds one of its rivals.
fn levels<G: Bots>(chance: &mut Chance) -> Vec<Level> {
    let plain = if chance.percent(2) { &Level::PLAIN[..] } else { &[Level::Easy, Level::Normal] };
    let rival = G::HABITS.and(chance.pick(&Rival::ALL)).map(|&rival| Level::Rival(rival));
    plain.iter().copied().chain(rival).collect()
}

fn state<G: Game>(table: &Table<G>) -> Value {
    to_value(table).unwrap()["game"].take()
}

pub fn cards_are_conserved<G: GameUnderTest>() {
    let sorted = |table: &Table<G>| {
        let mut cards = G::cards(&state(table));
        cards.sort();
        cards
    };
    each_step::<G>(|step| {
        assert!(!sorted(step.after).is_empty());
        assert_eq!(sorted(step.before), sorted(step.after));
    });
}

pub fn every_unfinished_state_has_a_move<G: GameUnderTest>() {
    each_step::<G>(|step| {
        for seat in step.before.awaited().iter() {
            let temperament = *step.chance.pick(&Temperament::ALL).unwrap();
            let knowledge = Knowledge { temperament, ..Knowledge::of(step.before, seat) };
            let mut actions = Vec::new();
            for level in levels::<G>(step.chance) {
                actions.push(G::choose(level, &knowledge, step.chance));
            }
            actions
                .extend(G::BASELINES.iter().map(|(_, strategy)| strategy(&knowledge, step.chance)));
            for action in actions {
                assert_eq!(
                    G::allows(&knowledge.view, &action),
                    Ok(()),
                    "{action:?} at {:?}",
                    knowledge.view
                );
            }
        }
    });
}

pub fn a_job_gets_the_bots_own_move_and_the_simple_one_is_legal<G: GameUnderTest>() {
    each_step::<G>(|step| {
        let (level, seed) = {
            let levels = levels::<G>(step.chance);
            (*step.chance.pick(&levels[1..]).unwrap(), step.chance.seed())
        };
        let knowledge = || Knowledge::of(step.before, step.input.seat);
        let job = Job::new(level, knowledge(), seed);
        let answer = job::run::<G>(&serde_json::to_string(&job).unwrap()).unwrap();
        let own = G::choose(level, &knowledge(), &mut Chance::new(seed));
        assert_eq!(read::<G::Action>(&answer).unwrap(), own);
        assert!(job.allows(&own) && job.allows(&job.simple_move()));
    });
}

pub fn a_hint_is_a_legal_move<G: GameUnderTest>() {
    let mut reasons = std::collections::HashSet::new();
    each_step::<G>(|step| {
        // A hint runs the expert, which may search, so only a sample of the moves is checked.
        if step.chance.percent(sweep(10, 4)) {
            let knowledge = || Knowledge::of(step.before, step.input.seat);
            let answer = job::run::<G>(&json(&Job::hint(knowledge(), step.chance.seed()))).unwrap();
            let Advice::<G> { action, reason } = read(&answer).unwrap();
            assert_eq!(G::allows(&knowledge().view, &action), Ok(()), "{action:?}");
            let kind = json(&reason).replace("\"why\"", "").replace("\"Common\"", "");
            reasons.insert(kind.split('"').nth(1).unwrap().to_owned());
        }
    });
    assert!(reasons.len() >= 5, "{} kinds of reason", reasons.len());
}

pub fn a_replay_shows_each_seat_what_it_saw<G: GameUnderTest>() {
    let mut whole = 0;
    for (index, setup) in G::setups().into_iter().enumerate().step_by(3) {
        let (seeds, mut chance) = (seeds(index as u64), Chance::new(1.into()));
        let table = Table::<G>::deal(setup, seeds.deal);
        let mut current_match =
            Match::from_table(table.clone(), lineup(table.players()), Origin::Series, seeds);
        let (mut seen, mut made) = (Vec::new(), Vec::new());
        while let Some(seat) = chance.seat_among(current_match.table.awaited()) {
            let action = G::EASY(&Knowledge::of(&current_match.table, seat), &mut chance);
            made.push((seat, action.clone()));
            let events = current_match
                .submit(Input { prompt: current_match.table.prompt(), seat, action }, false)
                .unwrap();
            if events.seen_by(Viewer::Public).any(G::is_notable) {
                seen.push((seat, events, current_match.table.view(Viewer::Seat(Seat::SECOND))));
            }
        }
        let move_log = read(&json(&current_match.move_log)).unwrap();
        let replay = Replay::<G>::of(&move_log, current_match.lineup).unwrap();
        let replay: Replay<G> = decode(&encode(&replay)).unwrap();
        let steps = replay.frames[1..].iter();
        let shown: Vec<_> = steps
            .map(|frame| {
                (frame.by, frame.events.clone(), frame.game.view(Viewer::Seat(Seat::SECOND)))
            })
            .collect();
        assert!(seen.ends_with(&shown), "set-up {index}");
        let decisions: Vec<_> =
            replay.decisions().map(|(by, action)| (by, action.clone())).collect();
        assert!(made.ends_with(&decisions) && replay.is_partial == (decisions.len() < made.len()));
        whole += usize::from(!replay.is_partial);
    }
    assert!(2 * whole > G::setups().len() / 3, "{whole} games were kept whole");
}

pub fn the_tutorial_is_legal_and_ends_in_a_win<G: GameUnderTest>() {
    let Tutorial { game, steps } = G::tutorial();
    let mut table = Table::with_game(game, Chance::new(0.into()));
    assert_eq!(table.validate(), Ok(()));
    for step in steps {
        let (seat, action) = match step.clone() {
            TutorialStep::Read => continue,
            TutorialStep::Move(action) => (Seat::FIRST, action),
            TutorialStep::Other(seat, action) => (seat, action),
        };
        assert_eq!(table.answer(seat, action).err(), None, "{step:?}");
    }
    assert!(G::winners(&table.view(Viewer::Public)).contains(Seat::FIRST));
}

pub fn a_refused_input_changes_nothing<G: GameUnderTest>() {
    let (mut refused, mut accepted) = (0, 0);
    each_step::<G>(|step| {
        for seat in [step.input.seat, step.input.seat, step.chance.seat(Seat::LIMIT)] {
            let mut table = step.before.clone();
            let view = table.view(Viewer::Seat(step.input.seat));
            if table.answer(seat, G::random_action(&view, step.chance)).is_ok() {
                assert_eq!(table.validate(), Ok(()));
                accepted += 1;
            } else {
                assert_eq!(&table, step.before);
                refused += 1;
            }
        }
    });
    assert!(refused > 100 && accepted > sweep(30, 100), "{refused} refused, {accepted} accepted");
}

pub fn a_repeated_input_does_nothing<G: GameUnderTest>() {
    each_step::<G>(|step| {
        let mut table = step.after.clone();
        assert!(matches!(table.submit(step.input), Err(Rejection::Stale | Rejection::NotAwaited)));
        assert_eq!(&table, step.after);
    });
}

pub fn saving_and_loading_changes_nothing<G: GameUnderTest>() {
    let save = |table: &Table<G>| {
        G::Save::from_match(Match::from_table(
            table.clone(),
            lineup(table.players()),
            Origin::Series,
            seeds(0),
        ))
    };
    each_step::<G>(|step| {
        let mut loaded: G::Save = decode(&encode(&save(step.before))).unwrap();
        assert_eq!(&loaded.current_match().unwrap().table, step.before);
        loaded.submit(step.input, false).unwrap();
        assert_eq!(&loaded.current_match().unwrap().table, step.after);
        if step.after.is_over() {
            assert_eq!(encode(&decode::<G::Save>(&encode(&loaded)).unwrap()), encode(&loaded));
        }
    });
}

/// Swaps cards that a viewer has still not seen after a step, then takes that step again.
pub fn unseen_cards_change_nothing_for_a_seat<G: GameUnderTest>() {
    let (mut compared, mut skipped) = (0, 0);
    each_step::<G>(|step| {
        let other = step.chance.seat(step.before.players());
        for viewer in [Viewer::Seat(step.input.seat), Viewer::Seat(other), Viewer::Public] {
            let mut json = to_value(step.before).unwrap();
            let action =
                G::swap_unseen(&mut json, &state(step.after), &step.input, viewer, step.chance);
            let mut twin: Table<G> = read(&json.to_string()).unwrap();
            assert_alike(&twin, step.before, viewer, &levels::<G>(step.chance));
            // With other cards in hand, a move may be one that the rules no longer allow.
            if twin.answer(step.input.seat, action).is_ok() {
                assert_alike(&twin, step.after, viewer, &[Level::Normal]);
                compared += usize::from(&twin != step.after);
            } else {
                skipped += 1;
            }
        }
    });
    assert!(compared > 20 * skipped && compared > 100, "{compared} compared, {skipped} skipped");
}

fn assert_alike<G: GameUnderTest>(
    one: &Table<G>,
    other: &Table<G>,
    viewer: Viewer,
    levels: &[Level],
) {
    assert_eq!(one.view(viewer), other.view(viewer));
    assert_eq!(one.history(viewer), other.history(viewer));
    assert_eq!((one.prompt(), one.awaited()), (other.prompt(), other.awaited()));
    if let Some(seat) = viewer.seat().filter(|&seat| one.awaited().contains(seat)) {
        for &level in levels {
            let choice =
                |table| G::choose(level, &Knowledge::of(table, seat), &mut Chance::new(1.into()));
            assert_eq!(choice(one), choice(other));
        }
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

pub fn name(card: &Value) -> String {
    card.as_str().unwrap().to_owned()
}

/// The JSON pointer to each item of the list at `path`.
pub fn item_pointers(json: &Value, path: &str) -> Vec<String> {
    (0..items(json.pointer(path).unwrap()).count()).map(|index| format!("{path}/{index}")).collect()
}

/// Shuffles the values that the JSON pointers in `item_pointers` refer to.
pub fn shuffle_values(json: &mut Value, item_pointers: &[String], chance: &mut Chance) {
    let mut values: Vec<Value> =
        item_pointers.iter().map(|place| json.pointer(place).unwrap().clone()).collect();
    chance.shuffle(&mut values);
    for (place, value) in item_pointers.iter().zip(values) {
        *json.pointer_mut(place).unwrap() = value;
    }
}
