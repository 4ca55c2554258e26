//! The review of a Take Time attempt judges each move by what its player knew.

use tell_time::bots::take_time::MeterReading;
use tell_time::bots::take_time::review::{
    AttemptReview, FailureCause, MoveJudgement, MoveToReview,
};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Input, Table};
use tell_time::games::take_time::*;
use tell_time::save::replay::Replay;
use tell_time::save::take_time::cases;
use tell_time::save::{Match, Origin};

use crate::support::*;

const PLAN: &str =
    "L2 M6 H10 HL14 MML17 HHL23 from=1 end=0 starter=1-12 lead=ends show=2 graded=false";

/// The judgement of the first seat's first move, at a clock with no symbols.
fn opening_move(deck: &str, name: &str, segment: u8) -> MoveJudgement {
    opening_case(deck, name, segment).judge().unwrap()
}

fn opening_case(deck: &str, name: &str, segment: u8) -> MoveToReview {
    let setup = Setup { plan: Plan::default().with(PLAN.parse().unwrap()), ..setup("2-4", 3) };
    let mut table = table_with_deck(setup, deck);
    for index in 0..3 {
        table.answer(seat(index), Action::Look).unwrap();
    }
    let action =
        Action::Place { card: card(name), segment: Segment::at(segment), face: Face::Down };
    MoveToReview {
        knowledge: Knowledge::of(&table, seat(0)),
        action,
        kinds: lineup(3).map(|player| player.kind),
    }
}

const FAIR_DEAL: &str = "S1 L12 S6 L9  S2 S10 L4 L7  S11 L3 S8 L5";

#[test]
fn a_blunder_is_marked_with_a_better_move_and_a_sound_one_is_not() {
    let (blunder, sound) = (opening_move(FAIR_DEAL, "L12", 1), opening_move(FAIR_DEAL, "S1", 1));
    let (best_action, best_odds) = blunder.best;
    assert!(
        blunder.is_mistake && best_odds > blunder.odds + 30 && blunder.accuracy < Some(30),
        "{blunder:?}"
    );
    assert!(!sound.is_mistake && sound.accuracy > Some(60), "{sound:?}");
    let Action::Place { card, segment, .. } = best_action else { panic!("{blunder:?}") };
    assert!(!opening_move(FAIR_DEAL, &card.to_string(), segment.number()).is_mistake);
}

#[test]
fn cards_that_the_mover_could_not_see_change_nothing() {
    let hopeless = "S1 L12 S6 L9  S12 S10 L11 L10  S11 L8 S9 L7";
    assert_eq!(opening_move(hopeless, "S1", 1), opening_move(FAIR_DEAL, "S1", 1));
}

#[test]
fn a_fall_that_no_move_caused_is_bad_luck() {
    let sound = opening_move(FAIR_DEAL, "S1", 1);
    let with = |odds, best| MoveJudgement { odds, best: (sound.action, best), ..sound };
    let review = AttemptReview(vec![with(80, 80), with(70, 75), with(2, 2)]);
    assert_eq!([0, 1, 2].map(|index| review.bad_luck(index)), [None, None, Some((70, 2))]);
    let blunder = MoveJudgement { is_mistake: true, ..with(5, 80) };
    assert_eq!(
        AttemptReview(vec![blunder, with(70, 70), with(2, 2)]).bad_luck(2),
        None,
        "it came to light"
    );
}

#[test]
fn easy_choices_after_a_blunder_do_not_raise_an_accuracy() {
    let sound = opening_move(FAIR_DEAL, "S1", 1);
    let with = |best, accuracy| MoveJudgement { best: (sound.action, best), accuracy, ..sound };
    let of = |moves: &[MoveJudgement]| AttemptReview(moves.to_vec()).accuracy(seat(0));
    assert_eq!(of(&[with(80, Some(100)), with(80, Some(20)), with(2, Some(100))]), Some(60));
    assert_eq!(of(&[with(80, None), with(2, Some(100)), with(3, Some(90))]), Some(95));
    assert_eq!(of(&[with(80, None)]), None);
}

#[test]
fn every_move_of_a_replay_is_judged_with_or_without_its_actions() {
    for (name, mix, players) in sample(2, [("7-2", 0, 2), ("8-4", 1, 4)]) {
        let setup = with_quick_plan(Setup {
            handicaps: handicaps(mix, clock(name)),
            ..setup(name, players)
        });
        let mut current_match = Match::from_table(
            Table::<TakeTime>::deal(setup, 1.into()),
            lineup(players),
            Origin::Practice,
            seeds(1),
        );
        let mut chance = Chance::new(2.into());
        let (_, random) = TakeTime::BASELINES[0];
        while let Some(seat) = current_match.table.awaited().first() {
            let action = random(&Knowledge::of(&current_match.table, seat), &mut chance);
            current_match
                .submit(Input { prompt: current_match.table.prompt(), seat, action }, false)
                .unwrap();
        }
        let mut replay =
            Replay::of(current_match.move_log.as_ref().unwrap(), lineup(players)).unwrap();
        let actions: Vec<Action> =
            replay.frames.iter_mut().filter_map(|frame| frame.action.take()).collect();
        let review =
            AttemptReview(cases(&replay).iter().map(|case| case.judge().unwrap()).collect());
        let AttemptReview(judgements) = &review;
        assert_eq!(judgements.iter().map(|judged| judged.action).collect::<Vec<_>>(), actions);
        for &MoveJudgement { odds, best: (_, best_odds), .. } in judgements {
            assert!(best_odds >= odds);
        }
        assert!((0..players).all(|index| review.accuracy(seat(index)).is_some()));
    }
}

#[test]
fn a_mistake_has_a_reason_that_names_its_segment_and_that_fresh_deals_confirm() {
    let case = opening_case(FAIR_DEAL, "L12", 1);
    let blunder = case.judge().unwrap();
    assert!(blunder.mistake_reason.unwrap().trouble.concerns(Segment::FIRST), "{blunder:?}");
    assert_eq!(case.confirms(&blunder, 9.into()), Some(true));
    assert_eq!(opening_move(FAIR_DEAL, "S1", 1).mistake_reason, None);
}

#[test]
fn a_failure_is_put_down_to_whichever_of_the_plan_and_a_move_cost_more_or_else_to_the_cards() {
    let sound = opening_move(FAIR_DEAL, "S1", 1);
    let with = |odds, best| MoveJudgement {
        odds,
        best: (sound.action, best),
        is_mistake: best >= odds + 10,
        ..sound
    };
    let cause = |moves: &[MoveJudgement], percents: [u8; 2]| {
        let readings = percents.map(|percent| MeterReading { percent, weak_spot: None });
        AttemptReview(moves.to_vec()).cause(Some(readings))
    };
    let (unlucky, careless) =
        ([with(80, 80), with(20, 20)], [with(65, 80), with(20, 60), with(5, 20)]);
    assert_eq!(cause(&unlucky, [70, 75]), FailureCause::Cards(Some(1)));
    assert_eq!(cause(&unlucky[..1], [70, 75]), FailureCause::Cards(None));
    assert_eq!(cause(&unlucky, [50, 75]), FailureCause::Plan(None));
    assert_eq!(cause(&unlucky, [4, 16]), FailureCause::Plan(None));
    assert_eq!(cause(&careless, [50, 75]), FailureCause::Move(1));
    assert_eq!(cause(&careless, [5, 75]), FailureCause::Plan(None));
    assert_eq!(FailureCause::Move(1).step(), Some(2));
}

#[test]
fn a_move_that_a_hint_gave_is_never_a_mistake() {
    for (seed, (name, mix)) in
        sample(4, (0..).zip([("2-4", 3), ("4-1", 1), ("1-3", 2), ("6-2", 0)]))
    {
        let setup =
            with_quick_plan(Setup { handicaps: handicaps(mix, clock(name)), ..setup(name, 3) });
        let (mut table, mut chance) =
            (Table::<TakeTime>::deal(setup, seed.into()), Chance::new(seed.into()));
        while let Some(seat) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, seat);
            let action = TakeTime::HINT(&knowledge, &mut chance).action;
            if let Action::Place { .. } | Action::Pass { .. } | Action::Direct(_) = action {
                let judged =
                    MoveToReview { knowledge, action, kinds: lineup(3).map(|player| player.kind) }
                        .judge()
                        .unwrap();
                let (best_action, _) = judged.best;
                assert!(!judged.is_mistake && best_action == action, "{name}: {judged:?}");
            }
            table.answer(seat, action).unwrap();
        }
    }
}
