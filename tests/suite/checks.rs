use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, to_value};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::*;

use crate::support::walk;

/// What the suite needs to know of a game. It reads the state as it is saved, and so owes nothing
/// to the views that it checks.
pub trait Subject:
    Bots<Action: Serialize + DeserializeOwned> + PartialEq + std::fmt::Debug
{
    /// Every combination of options and player count.
    fn setups() -> Vec<Self::Setup>;

    /// The names of all the cards in `game`, wherever they are.
    fn cards(game: &Value) -> Vec<String>;

    /// The cards that `viewer` has not seen, in groups that look alike from the back.
    fn unseen(game: &Value, viewer: Viewer) -> Vec<Vec<String>>;

    /// Any action at all, legal or not.
    fn wild_action(chance: &mut Chance) -> Self::Action;
}

struct Step<'a, G: Game> {
    before: &'a Table<G>,
    input: Input<G::Action>,
    after: &'a Table<G>,
    chance: &'a mut Chance,
}

/// Plays each set-up with `normal` bots, and again with random moves, and shows `check` each step.
fn each_step<G: Subject>(mut check: impl FnMut(Step<G>)) {
    let random = G::BASELINES.iter().find(|(name, _)| *name == "random").unwrap().1;
    for (round, strategy) in [G::strategy(Level::Normal), random].into_iter().enumerate() {
        for (index, setup) in G::setups().into_iter().enumerate() {
            let mut chance = Chance::branch((round as u64).into(), index as u64);
            let mut table = Table::<G>::deal(setup, chance.seed());
            let mut steps = 0;
            while let Some(&seat) = chance.pick(&table.awaited().iter().collect::<Vec<_>>()) {
                let action = strategy(&Knowledge::of(&table, seat), &mut chance);
                let input = Input { prompt: table.prompt(), seat, action };
                let before = table.clone();
                table.submit(input.clone()).expect("a bot's move is legal");
                check(Step { before: &before, input, after: &table, chance: &mut chance });
                steps += 1;
                assert!(steps < 5000, "set-up {index} never ends");
            }
        }
    }
}

fn state<G: Game>(table: &Table<G>) -> Value {
    to_value(table).unwrap()["game"].take()
}

pub fn cards_are_conserved<G: Subject>() {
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

pub fn every_unfinished_state_has_a_move<G: Subject>() {
    each_step::<G>(|step| {
        for seat in step.before.awaited().iter() {
            let knows = Knowledge::of(step.before, seat);
            let levels = [G::strategy(Level::Normal)];
            for strategy in levels.into_iter().chain(G::BASELINES.iter().map(|named| named.1)) {
                let action = strategy(&knows, step.chance);
                assert_eq!(
                    G::allows(&knows.view, &action),
                    Ok(()),
                    "{action:?} at {:?}",
                    knows.view
                );
            }
        }
    });
}

pub fn a_refused_input_changes_nothing<G: Subject>() {
    let (mut refused, mut accepted) = (0, 0);
    each_step::<G>(|step| {
        for seat in Seat::all(step.before.players() + 1).flat_map(|seat| [seat; 3]) {
            let mut table = step.before.clone();
            if table.answer(seat, G::wild_action(step.chance)).is_ok() {
                assert_eq!(table.check(), Ok(()));
                accepted += 1;
            } else {
                assert_eq!(&table, step.before);
                refused += 1;
            }
        }
    });
    assert!(refused > 100 && accepted > 100, "{refused} refused, {accepted} accepted");
}

pub fn a_repeated_input_does_nothing<G: Subject>() {
    each_step::<G>(|step| {
        let mut table = step.after.clone();
        assert!(matches!(table.submit(step.input), Err(Rejection::Stale | Rejection::NotAwaited)));
        assert_eq!(&table, step.after);
    });
}

pub fn saving_and_loading_changes_nothing<G: Subject>() {
    let reloaded = |table: &Table<G>| {
        let loaded: Table<G> =
            serde_json::from_str(&serde_json::to_string(table).unwrap()).unwrap();
        assert_eq!(loaded.check(), Ok(()));
        assert_eq!(&loaded, table);
        loaded
    };
    each_step::<G>(|step| {
        let mut table = reloaded(step.before);
        table.submit(step.input).unwrap();
        assert_eq!(&reloaded(&table), step.after);
    });
}

/// Swaps cards that a viewer has still not seen after a step, then takes that step again.
pub fn unseen_cards_change_nothing_for_a_seat<G: Subject>() {
    let (mut compared, mut skipped) = (0, 0);
    each_step::<G>(|step| {
        let viewers = Seat::all(step.before.players()).map(Viewer::Seat).chain([Viewer::Public]);
        for viewer in viewers {
            let swaps = random_swaps(G::unseen(&state(step.after), viewer), step.chance);
            let mut twin: Table<G> = swapped(step.before, &swaps);
            assert_alike(&twin, step.before, viewer);
            // With other cards in hand, a move may be one that the clock no longer allows.
            if twin.answer(step.input.seat, swapped(&step.input.action, &swaps)).is_ok() {
                assert_alike(&twin, step.after, viewer);
                compared += usize::from(&twin != step.after);
            } else {
                skipped += 1;
            }
        }
    });
    assert!(compared > 20 * skipped && compared > 100, "{compared} compared, {skipped} skipped");
}

fn assert_alike<G: Subject>(one: &Table<G>, other: &Table<G>, viewer: Viewer) {
    assert_eq!(one.view(viewer), other.view(viewer));
    assert_eq!(one.history(viewer), other.history(viewer));
    assert_eq!((one.prompt(), one.awaited()), (other.prompt(), other.awaited()));
    if let Some(seat) = viewer.seat().filter(|&seat| one.awaited().contains(seat)) {
        let choice = |table| {
            G::strategy(Level::Normal)(&Knowledge::of(table, seat), &mut Chance::new(1.into()))
        };
        assert_eq!(choice(one), choice(other));
    }
}

fn random_swaps(groups: Vec<Vec<String>>, chance: &mut Chance) -> Vec<(String, String)> {
    let shuffle = |group: Vec<String>| {
        let mut shuffled = group.clone();
        chance.shuffle(&mut shuffled);
        group.into_iter().zip(shuffled)
    };
    groups.into_iter().flat_map(shuffle).collect()
}

fn swapped<T: Serialize + DeserializeOwned>(original: &T, swaps: &[(String, String)]) -> T {
    let mut json = to_value(original).unwrap();
    walk(&mut json, &mut |value| {
        if let Some((_, new)) = swaps.iter().find(|(old, _)| value.as_str() == Some(old)) {
            *value = new.as_str().into();
        }
    });
    from_value(json).unwrap()
}
