//! The reason that a Take Time hint gives for a move must be true.

use tell_time::bots::take_time::{Decision, MainReason, MoveExplanation, PlanGuide};
use tell_time::bots::{Advice, Bots, Knowledge};
use tell_time::engine::{Chance, Table};
use tell_time::games::take_time::*;

use crate::support::{setup, with_quick_plan};

/// Calls `visit` at each turn of attempts that `easy` bots play, on each named clock with each
/// seed.
fn each_turn(names: &[&str], seeds: u64, mut visit: impl FnMut(&str, &Knowledge<TakeTime>)) {
    for (name, seed) in names.iter().flat_map(|name| (0..seeds).map(move |seed| (name, seed))) {
        let mut table = Table::<TakeTime>::deal(with_quick_plan(setup(name, 3)), seed.into());
        while let Some(seat) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, seat);
            if let Phase::Placing(_) = knowledge.view.phase {
                visit(name, &knowledge);
            }
            table.answer(seat, TakeTime::EASY(&knowledge, &mut Chance::new(0.into()))).unwrap();
        }
    }
}

#[test]
fn a_reason_is_true_of_any_move_that_it_is_given_for() {
    let mut claimed = [0; 3];
    each_turn(&["3-3", "5-3", "3-2", "7-3"], 20, |name, Knowledge { view, seat, .. }| {
        let (decision, proposed_plan) = (Decision::new(view, *seat), view.plan.proposal.unwrap());
        for (card, segment) in
            view.hand.iter().flat_map(|&card| Segment::ALL.map(|segment| (card, segment)))
        {
            let card_move =
                decision.move_of(Action::Place { card, segment, face: Face::Down }).unwrap();
            let (part, count) = (proposed_plan.parts[segment], view.placed_at(segment).count());
            match MoveExplanation::of(&decision, card_move).why {
                MainReason::Extreme(end, suit) => {
                    let known = view
                        .placed
                        .iter()
                        .filter_map(|placed| placed.card)
                        .chain(view.hand.clone());
                    let mut rivals =
                        known.filter(|rival| suit.is_none_or(|suit| rival.suit() == suit));
                    assert!(name != "3-2" && view.dial.shows(segment, Symbol::Extreme(end, suit)));
                    assert!(rivals.all(|rival| match end {
                        HighOrLow::Low => rival.value() >= card.value(),
                        HighOrLow::High => rival.value() <= card.value(),
                    }));
                    claimed[0] += 1;
                }
                MainReason::Outline(outline) => {
                    assert_eq!(outline, PlanGuide::new(view).outlines(view)[segment][count]);
                    assert!(outline.values().contains(&card.value()));
                    claimed[1] += 1;
                }
                MainReason::MakesUp(total, target) => {
                    assert_eq!((target, count + 1), (part.target, part.outlines.len()));
                    let values: Option<Vec<u8>> =
                        view.placed_at(segment).map(|placed| Some(placed.card?.value())).collect();
                    assert!(
                        values
                            .is_none_or(|values| values.iter().sum::<u8>() + card.value() == total)
                    );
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
    each_turn(&["1-4", "6-2", "9-1"], 2, |_, knowledge| {
        let Advice { action, reason } = TakeTime::HINT(knowledge, &mut chance);
        let decision = Decision::new(&knowledge.view, knowledge.seat);
        assert_eq!(reason.leaves_plan, !decision.keeps_plan(decision.move_of(action).unwrap()));
        let Some((rival, odds)) = reason.alternative else { return };
        assert!(rival != action && knowledge.view.allows(rival).is_ok());
        assert!(!reason.leaves_plan || reason.odds > Some(odds), "{reason:?}");
        counts[usize::from(reason.leaves_plan)] += 1;
    });
    assert!(counts[0] > 30 && counts[1] > 2, "{counts:?}");
}
