//! What a hint says of a move has to be so.

use tell_time::bots::take_time::{Decision, Reason, Why};
use tell_time::bots::{Advice, Bots, Knowledge};
use tell_time::engine::{Chance, Table};
use tell_time::games::take_time::*;

use crate::support::{setup, with_quick_plan};

/// Each turn of attempts that `easy` plays.
fn each_turn(names: &[&str], seeds: u64, mut visit: impl FnMut(&str, &Knowledge<TakeTime>)) {
    for (name, seed) in names.iter().flat_map(|it| (0..seeds).map(move |seed| (it, seed))) {
        let mut table = Table::<TakeTime>::deal(with_quick_plan(setup(name, 3)), seed.into());
        while let Some(seat) = table.awaited().first() {
            let knows = Knowledge::of(&table, seat);
            if let Phase::Placing(_) = knows.view.phase {
                visit(name, &knows);
            }
            table.answer(seat, TakeTime::EASY(&knows, &mut Chance::new(0.into()))).unwrap();
        }
    }
}

#[test]
fn a_reason_is_true_of_any_move_that_it_is_given_for() {
    let mut claimed = [0; 3];
    each_turn(&["3-3", "5-3", "3-2", "7-3"], 20, |name, Knowledge { view, seat, .. }| {
        let (decision, sketch) = (Decision::new(view, *seat), view.plan.sketch.unwrap());
        for (card, segment) in view.hand.iter().flat_map(|&it| Segment::ALL.map(|at| (it, at))) {
            let made = decision.made(Action::Place { card, segment, face: Face::Down }).unwrap();
            let (part, count) = (sketch.parts[segment], view.placed_at(segment).count());
            match Reason::of(&decision, made).why {
                Why::Extreme(end, suit) => {
                    let known =
                        view.placed.iter().filter_map(|it| it.card).chain(view.hand.clone());
                    let mut rivals = known.filter(|it| suit.is_none_or(|suit| it.suit() == suit));
                    assert!(name != "3-2" && view.dial.shows(segment, Symbol::Extreme(end, suit)));
                    assert!(rivals.all(|it| match end {
                        End::Low => it.value() >= card.value(),
                        End::High => it.value() <= card.value(),
                    }));
                    claimed[0] += 1;
                }
                Why::Outline(band) => {
                    assert!(part.bands[count] == band && band.values().contains(&card.value()));
                    claimed[1] += 1;
                }
                Why::MakesUp(total, target) => {
                    assert_eq!((target, count + 1), (part.target, part.bands.len()));
                    let values: Option<Vec<u8>> =
                        view.placed_at(segment).map(|it| Some(it.card?.value())).collect();
                    assert!(values.is_none_or(|it| it.iter().sum::<u8>() + card.value() == total));
                    claimed[2] += 1;
                }
                _ => {}
            }
        }
    });
    assert!(claimed.iter().all(|&count| count > 20), "{claimed:?}");
}

#[test]
fn a_hint_names_another_move_and_leaves_the_plan_only_for_better_odds() {
    let (mut chance, mut counts) = (Chance::new(4.into()), [0; 2]);
    each_turn(&["1-4", "6-2", "9-1"], 2, |_, knows| {
        let Advice { action, reason } = TakeTime::ADVISER(knows, &mut chance);
        let decision = Decision::new(&knows.view, knows.seat);
        assert_eq!(reason.leaves_plan, !decision.keeps_plan(decision.made(action).unwrap()));
        let Some((rival, odds)) = reason.rival else { return };
        assert!(rival != action && knows.view.allows(rival).is_ok());
        assert!(!reason.leaves_plan || reason.odds > Some(odds), "{reason:?}");
        counts[usize::from(reason.leaves_plan)] += 1;
    });
    assert!(counts[0] > 30 && counts[1] > 2, "{counts:?}");
}
