//! The bots of Bluff and Office: the baselines' fixed behaviour, card counting, hints and the
//! review.

use tell_time::bots::brain::BluffReason;
use tell_time::bots::brain::review::flagged_answers;
use tell_time::bots::{Bots, Knowledge, Strategy};
use tell_time::engine::{Answer, Chance, Input};
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::shedding::*;
use tell_time::save::replay::Replay;
use tell_time::save::{Match, Origin};

use crate::shedding::rig::*;
use crate::support::{lineup, seat, seeds};

/// The actions that the named bot takes in seat `index`, for each of a thousand seeds.
fn choices<K: SheddingGame>(bot: &str, rig: &Rig<K>, index: u8) -> Vec<Action> {
    let baseline = Shedding::<K>::BASELINES.iter().find(|(name, _)| *name == bot);
    let strategy = baseline.map_or(Shedding::<K>::NORMAL, |&(_, strategy)| strategy);
    let knowledge = Knowledge::of(&rig.0, seat(index));
    (0..1000).map(|seed| strategy(&knowledge, &mut Chance::new(seed.into()))).collect()
}

/// How often the named bot challenges, to the nearest five percent.
fn challenge_count<K: SheddingGame>(bot: &str, rig: &Rig<K>, index: u8) -> usize {
    percent(&choices(bot, rig, index), |action| *action == Action::Answer(Answer::Challenge))
}

fn percent(actions: &[Action], counts: impl Fn(&Action) -> bool) -> usize {
    (actions.iter().filter(|action| counts(action)).count() + 25) / 50 * 5
}

fn play(names: &str, number: u8) -> Action {
    Action::Play { cards: cards(names), claim: claim(number) }
}

/// The number of false cards in a play.
fn lies(action: &Action) -> usize {
    let Action::Play { cards, claim } = action else { return 0 };
    cards.iter().filter(|card| !card.matches(*claim)).count()
}

#[test]
fn honest_opens_with_its_largest_group_and_declines_before_it_lies() {
    let mut rig = chinese("1s 5s 5h 9s | 2s 3s | 4s");
    assert_eq!(choices("honest", &rig, 0)[0], play("5s 5h", 5));
    assert_eq!(choices("honest", rig.play("5s", 5).stands(), 1)[0], Action::Pass);
    assert_eq!(choices("honest", office("1 2 | 3 4").play("1", 1).stands(), 1)[0], Action::Discard);
    assert_eq!(
        percent(&choices("honest", &american("2s 3s | 4s | 5s"), 0), |action| lies(action) == 1),
        100
    );
}

#[test]
fn each_baseline_challenges_as_often_as_it_should() {
    let hands = "1s 2s 3s 4s 5s 6s 7s 8s 9s | 1h 1c | 2h";
    let rates = |rig: &Rig<_>, index| {
        ["honest", "casual", "liar", "doubter", "random"]
            .map(|bot| challenge_count(bot, rig, index))
    };
    assert_eq!(rates(chinese(hands).play("1s", 1), 1), [0, 15, 0, 100, 20]);
    assert_eq!(rates(chinese(hands).play("1s 2s 3s", 1), 1), [100, 100, 0, 100, 20], "disproved");
    assert_eq!(
        rates(chinese("1s 2s | 3s | 4s").play("1s", 1), 1),
        [0, 40, 0, 100, 20],
        "nearly out"
    );
    assert_eq!(
        rates(chinese("1s | 3s | 4s").play("1s", 1), 1),
        [100, 100, 100, 100, 20],
        "last play"
    );
}

#[test]
fn casual_pads_one_true_play_in_five_and_lies_with_what_it_has_fewest_of() {
    assert_eq!(
        percent(&choices("casual", &american("1s 2s 3s | 4s | 5s"), 0), |action| lies(action) == 1),
        20
    );
    let lacking = choices("casual", chinese("1s 1h | 2s 2h 2c 3s | 5s").play("1s", 1).stands(), 1);
    assert_eq!(
        (
            percent(&lacking, |action| *action == play("3s", 1)),
            percent(&lacking, |action| lies(action) == 2)
        ),
        (70, 30)
    );
}

#[test]
fn liar_plays_as_many_cards_as_allowed_with_the_true_ones_first() {
    let sizes = |actions: Vec<Action>| match &actions[0] {
        action @ Action::Play { cards, .. } => (cards.len(), lies(action)),
        other => panic!("{other:?}"),
    };
    assert_eq!(sizes(choices("liar", &american("1s 2s 3s 4s 5s 6s | 7s | 8s"), 0)), (4, 3));
    assert_eq!(sizes(choices("liar", &office("1 1 2 2 3 3 4 4 | 5"), 0)), (6, 4));
    assert_eq!(sizes(choices("liar", &office("1 2 3 | 5"), 0)), (2, 1));
}

#[test]
fn normal_counts_the_cards_that_it_put_in_the_pile() {
    let mut rig = chinese("7s 7h 7c 2s | 7d 3s 4s 5s 6s | 8s");
    rig.play("7s 7h 7c", 7).stands().play("7d 3s", 7);
    assert_eq!(challenge_count("normal", &rig, 0), 100);
}

#[test]
fn normal_remembers_its_cards_that_were_discarded() {
    let mut rig = chinese("7s 7h 7c 7d 2s 2h | 3s 4s 5s 6s 9s | 8s");
    rig.play("7s 7h 7c 7d", 7).stands().pass().pass().play("2h", 3).challenged_by(1).play("3s", 7);
    assert_eq!(challenge_count("normal", &rig, 0), 100);
}

#[test]
fn normal_sometimes_lies_by_choice_and_sometimes_does_not() {
    let actions = choices("normal", chinese("1s 1h | 2s 3s 4s 5s | 6s").play("1s", 1).stands(), 1);
    assert!((10..=90).contains(&percent(&actions, |action| lies(action) > 0)));
}

#[test]
fn easy_normal_and_the_hint_never_challenge_at_hopeless_odds() {
    let (mut chance, mut hopeless) = (Chance::new(1.into()), 0);
    let (_, honest) = Shedding::<Bluff>::BASELINES[1];
    for seed in 0..30 {
        let mut table = Rig::<Bluff>::dealt(Variant::Chinese, 3, None, seed).0;
        while let Some(seat) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, seat);
            let hint = Shedding::<Bluff>::HINT(&knowledge, &mut chance);
            assert!(!matches!(hint.reason, BluffReason::LongShot(..=3, _)), "{:?}", hint.reason);
            if let BluffReason::Believes(..=3, _) = hint.reason {
                let levels = [Shedding::<Bluff>::EASY, Shedding::<Bluff>::NORMAL];
                assert!(levels.iter().all(|strategy| {
                    (0..5).all(|_| strategy(&knowledge, &mut chance) == hint.action)
                }));
                hopeless += 1;
            }
            let strategy = if seat.index() == 0 { Shedding::<Bluff>::SIMPLE } else { honest };
            table.answer(seat, strategy(&knowledge, &mut chance)).unwrap();
        }
    }
    assert!(hopeless > 50, "{hopeless}");
}

#[test]
fn a_review_marks_the_answers_that_the_odds_spoke_against_and_no_others() {
    let flagged_for = |bot: Strategy<Shedding<Bluff>>| {
        let (mut chance, mut all) = (Chance::new(2.into()), Vec::new());
        for seed in 0..10 {
            let table = Rig::<Bluff>::dealt(Variant::Chinese, 3, None, seed).0;
            let mut current_match =
                Match::from_table(table, lineup(3), Origin::Series, seeds(seed));
            while let Some(seat) = current_match.table.awaited().first() {
                let strategy = if seat.index() == 0 { bot } else { Shedding::<Bluff>::NORMAL };
                let action = strategy(&Knowledge::of(&current_match.table, seat), &mut chance);
                current_match
                    .submit(Input { prompt: current_match.table.prompt(), seat, action }, false)
                    .unwrap();
            }
            let replay = Replay::of(current_match.move_log.as_ref().unwrap(), lineup(3)).unwrap();
            for flagged in flagged_answers(replay.positions_and_moves()) {
                if flagged.seat == seat(0) {
                    assert!(replay.frames[flagged.position].is_lie.is_some());
                    all.push(flagged);
                }
            }
        }
        all
    };
    assert_eq!(
        flagged_for(|knowledge, chance| Shedding::<Bluff>::HINT(knowledge, chance).action),
        []
    );
    let (_, random) = Shedding::<Bluff>::BASELINES[0];
    let rash = flagged_for(random);
    for flagged in &rash {
        match flagged.lie_percent {
            Some(odds) => {
                assert!(if flagged.is_challenge { odds <= 15 } else { odds >= 85 }, "{flagged:?}")
            }
            None => assert!(!flagged.is_challenge, "{flagged:?}"),
        }
    }
    assert!(
        rash.iter().any(|flagged| flagged.is_challenge)
            && rash.iter().any(|flagged| !flagged.is_challenge),
        "{rash:?}"
    );
}
