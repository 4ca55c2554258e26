//! How the rivals play: each keeps its habit, and what the table sees of that is true.

use tell_time::bots::rivals::{Deed, PastClaim};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::*;
use tell_time::games::bluff::Bluff;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::time_bluff::TimeBluff;
use tell_time::save::habits::Sightings;
use tell_time::save::replay::Replay;
use tell_time::save::{Match, Origin};

use crate::support::{lineup, seat, seeds, sweep};

/// A finished match of `rival`, in the second seat, against two of the `baseline` bot. `on_move` is told
/// what each player knew and did.
fn play<G: SeriesGame + Bots>(
    options: G::Options,
    rival: Rival,
    baseline: &str,
    seed: u64,
    mut on_move: impl FnMut(&Knowledge<G>, &G::Action),
) -> Replay<G> {
    let &(_, other) = G::BASELINES.iter().find(|(name, _)| *name == baseline).unwrap();
    let mut game =
        Match::<G>::deal(G::setup(options, 3, None), lineup(3), Origin::Series, seeds(seed));
    let mut chance = Chance::new(seed.into());
    while let Some(by) = chance.seat_among(game.table.awaited()) {
        let knowledge = Knowledge::of(&game.table, by);
        let action = match by == seat(1) {
            true => G::choose(Level::Rival(rival), &knowledge, &mut chance),
            false => other(&knowledge, &mut chance),
        };
        on_move(&knowledge, &action);
        game.submit(Input { prompt: game.table.prompt(), seat: by, action }, false).unwrap();
    }
    Replay::of(game.move_log.as_ref().unwrap(), game.lineup.clone()).unwrap()
}

fn check_habits<G: SeriesGame + Bots>(games: u64) {
    let ladder = G::LADDER.unwrap();
    for (rival, habit) in ladder.rivals().into_iter().zip(G::HABITS.unwrap()) {
        let (options, _) = ladder.tables[rival.rung()];
        let (mut seen, mut demanded_lies, mut told) = (Sightings::default(), 0, 0);
        for seed in 0..games {
            let replay = play::<G>(
                options,
                rival,
                "casual",
                seed,
                |Knowledge { seat: by, view, history, .. }, action| {
                    let past = PastClaim::all::<G>(history, view);
                    let demand = |deed, claim: Option<ClaimFacts>| {
                        habit.demands(deed, claim.filter(|_| *by == seat(1))?, &past)
                    };
                    if let Some(calls) = demand(Deed::Call, G::Bluffing::open_claim(view)) {
                        assert_eq!(
                            G::Bluffing::answer_action(Answer::challenge_if(calls)).as_ref(),
                            Some(action)
                        );
                    }
                    if demand(Deed::Lie, G::Bluffing::claim_made_by(view, action)) == Some(true) {
                        demanded_lies += 1;
                        told += u32::from(G::Bluffing::is_lie(view, action) == Some(true));
                    }
                },
            );
            assert!(replay.claims().iter().all(|claim| claim.facts.is_some()));
            if !replay.is_partial {
                seen = seen.plus(Sightings::of(&replay.claims(), seat(1), habit));
            }
        }
        // A hand may hold no false card, but that is rare.
        assert!(100 * told >= 95 * demanded_lies, "{rival:?}: {told} of {demanded_lies}");
        assert!(seen.show(habit), "{rival:?}: {seen:?}");
        for (rule, tally) in
            [(habit.on_cue, seen.habit.on_cue), (habit.otherwise, seen.habit.otherwise)]
        {
            if let Some(calls) = rule.filter(|_| habit.deed == Deed::Call) {
                assert_eq!(tally.count_where(!calls), 0, "{rival:?}: {seen:?}");
            }
        }
    }
}

#[test]
fn every_rival_keeps_its_habit_and_the_notes_come_to_show_it() {
    let games = sweep(25, 100);
    check_habits::<Shedding<Bluff>>(games);
    check_habits::<Shedding<Office>>(games);
    check_habits::<TimeBluff>(games);
}

/// In what percentage of its chances the last rival does `deed`, among two of the `baseline` bot.
fn last_rivals_rate<G: SeriesGame + Bots>(deed: Deed, baseline: &str) -> usize {
    let (champion, mut chances) = (G::LADDER.unwrap().champion, Vec::new());
    for seed in 0..15 {
        play::<G>(
            Default::default(),
            champion,
            baseline,
            seed,
            |Knowledge { seat: by, view, .. }, action| {
                let calls = G::Bluffing::answer_action(Answer::Challenge).as_ref() == Some(action);
                let did = match deed {
                    Deed::Call => G::Bluffing::open_claim(view).map(|_| calls),
                    Deed::Lie => G::Bluffing::is_lie(view, action),
                };
                chances.extend(did.filter(|_| *by == seat(1)));
            },
        );
    }
    100 * chances.iter().filter(|&&did| did).count() / chances.len()
}

#[test]
fn the_last_rival_adapts_to_how_the_others_play() {
    fn check<G: SeriesGame + Bots>(deed: Deed, baselines: [&str; 2]) {
        let [less, more] = baselines.map(|baseline| last_rivals_rate::<G>(deed, baseline));
        assert!(more >= less + 10, "{}: {less} and {more}", G::SLUG);
    }
    // It calls those who lie, and lies to those who never call.
    check::<Shedding<Bluff>>(Deed::Call, ["honest", "random"]);
    check::<Shedding<Office>>(Deed::Call, ["honest", "random"]);
    check::<TimeBluff>(Deed::Lie, ["doubter", "liar"]);
}
