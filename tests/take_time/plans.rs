//! A plan that is followed exactly passes, and one that cannot draws a warning.

use tell_time::bots::take_time::planner::{
    self, Amendment, FailedAttempt, IdealMove, PlanConstraints, PlanProblem, Planner,
    SuggestedChange, find_plan_problem, ideal_attempt, opening_plan, propose, stored_plan,
};
use tell_time::bots::take_time::policy_net::TRAINED_NET;
use tell_time::bots::take_time::{AttemptContext, CompiledRules, Decision, PlanGuide};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Game, SeatSet, Table, Viewer};
use tell_time::games::take_time::*;
use tell_time::save::{json, read};

use crate::support::*;

/// Deals the cards of the plan's ideal attempt, and checks that they pass at a real table.
fn assert_passes(dial: Dial, proposed_plan: ProposedPlan) {
    let about = format!("{} {:?}: {proposed_plan}", dial.clock, dial.handicaps);
    for players in PLAYERS {
        let moves =
            ideal_attempt(&AttemptContext::new(&CompiledRules::new(dial), &proposed_plan), players)
                .expect(&about);
        let cards_of =
            |seat| moves.iter().filter(move |ideal| ideal.seat == seat).map(|ideal| ideal.card);
        let size = 12 / usize::from(players);
        let mut deck: Vec<Card> =
            (0..players.into()).flat_map(|seat| cards_of(seat).take(size)).collect();
        let mut undealt: Vec<_> =
            (0..players.into()).map(|seat| cards_of(seat).skip(size)).collect();
        let mut now = dial;
        for &IdealMove { seat, segment, .. } in &moves {
            if now.shows(segment, Symbol::Draw) {
                deck.push(undealt[seat].next().unwrap());
            }
            now = now.with_card_at(segment);
        }
        deck.extend(
            Card::deck().into_iter().filter(|card| moves.iter().all(|ideal| ideal.card != *card)),
        );

        let setup = Setup {
            plan: Plan::default().with(proposed_plan),
            ..planner::setup(dial, players, Bonus::NONE)
        };
        let game = TakeTime::from_deck(setup, &deck).expect(&about);
        let mut table = Table::with_game(game, Chance::new(0.into()));
        for index in 0..players {
            table.answer(seat(index), Action::Look).unwrap();
        }
        for &IdealMove { seat: mover, card, segment } in &moves {
            let action = view_of(&table, mover as u8).playing(card, segment, Face::Down);
            table
                .answer(seat(mover as u8), action)
                .unwrap_or_else(|why| panic!("{about}: {why:?}"));
            if let Phase::Directing(director) = table.view(Viewer::Public).phase {
                table.answer(director, Action::Direct(segment)).expect(&about);
            }
        }
        let end = table.view(Viewer::Public);
        assert_eq!(end.verdict().expect(&about).violations, [], "{about}");
        let layout = end.layout().unwrap();
        for segment in Segment::ALL {
            let bands: Vec<ValueBand> =
                layout.cards(segment).map(|card| ValueBand::of(card.value())).collect();
            let part = proposed_plan.parts[segment];
            assert_eq!(
                (&bands[..], layout.measure(segment)),
                (&part.bands[..], Some(part.target)),
                "{about}"
            );
        }
        assert!(proposed_plan.starts_with(moves[0].card), "{about}");
        let ends_as_said = end.dial.turns.rem_euclid(6) == i32::from(proposed_plan.dial_end);
        assert!(ends_as_said || !PlanGuide::new(&end).dial_end_matters(), "{about}");
    }
}

/// A plan found as at a real table, but with less of the hill climbing that only makes it stronger.
fn low_effort_plan(dial: Dial) -> ProposedPlan {
    Planner::new(&CompiledRules::new(dial), PlanConstraints::default()).plan(&TRAINED_NET, 0.01)
}

/// Whether the second hand is over a segment just when a symbol wants a card there.
fn is_blocked_when_due(dial: Dial) -> bool {
    dial.symbols().any(|(segment, symbol)| match symbol {
        Symbol::Nth(nth) => Dial { cards_down: nth - 1, ..dial }.is_under_second_hand(segment),
        Symbol::Last => {
            !dial.clock.has(Symbol::Draw)
                && Dial { cards_down: 11, ..dial }.is_under_second_hand(segment)
        }
        _ => false,
    })
}

fn warning(dial: Dial, proposed_plan: ProposedPlan) -> Option<PlanProblem> {
    let setup =
        Setup { plan: Plan::default().with(proposed_plan), ..planner::setup(dial, 3, Bonus::NONE) };
    find_plan_problem(&Table::<TakeTime>::deal(setup, 0.into()).view(Viewer::Public))
}

#[test]
fn each_named_clocks_plan_passes_if_it_is_followed_exactly() {
    for dial in ClockId::all_and_plain().map(Dial::new) {
        assert_passes(dial, stored_plan(dial).unwrap());
    }
}

#[test]
fn each_named_clocks_plan_passes_under_each_handicap_and_under_mixes_of_them() {
    let mut chance = Chance::new(8.into());
    for clock in sample(14, ClockId::all_and_plain()) {
        for mix in [1, 2, 4, 8, 16, 32, 63, 1 + chance.below(62) as usize] {
            let dial = Dial::with_handicaps(clock, handicaps(mix, clock));
            if is_blocked_when_due(dial) {
                assert_eq!(warning(dial, low_effort_plan(dial)), Some(PlanProblem::NoWay));
            } else {
                assert_passes(dial, low_effort_plan(dial));
            }
        }
    }
}

#[test]
fn the_plan_for_a_new_clock_passes_if_it_is_followed_exactly() {
    for text in fixture("new-clocks.txt").lines() {
        let dial = Dial::new(text.parse::<Clock>().unwrap());
        assert_passes(dial, low_effort_plan(dial));
    }
}

#[test]
fn a_random_clock_gets_a_plan_that_passes_or_else_a_warning() {
    let (mut chance, mut counts) = (Chance::new(9.into()), [0; 2]);
    let clocks = sweep(12, 150);
    for _ in 0..clocks {
        let dial = Dial::new(any_clock(&mut chance));
        let proposed_plan = low_effort_plan(dial);
        assert_eq!(proposed_plan.to_string().parse(), Ok(proposed_plan));
        let warning = warning(dial, proposed_plan);
        if warning.is_none() {
            assert_passes(dial, proposed_plan);
        }
        counts[usize::from(warning.is_some())] += 1;
    }
    assert!(counts[0] > clocks / 5 && counts[1] > clocks / 30, "{counts:?}");
}

/// A table on the named clock, after the first seat has taken `actions` in the discussion.
fn table_after(name: &str, actions: &[Action]) -> Table<TakeTime> {
    let setup = Setup { plan: opening_plan(Dial::new(clock(name))), ..setup(name, 3) };
    let mut table = Table::deal(setup, 0.into());
    for &action in actions {
        table.answer(seat(0), action).unwrap();
    }
    table
}

fn mark(segment: u8, target: u8) -> Action {
    Action::Mark { segment: Segment::at(segment), target: Some(target) }
}

/// The first seat's view once the bots have proposed a plan.
fn view_after_proposal(mut table: Table<TakeTime>) -> View {
    let view = view_of(&table, 1);
    assert!(view.awaits_proposal());
    table.answer(seat(1), Action::Propose(propose(view.dial, &view.plan))).unwrap();
    view_of(&table, 0)
}

#[test]
fn the_bots_fit_the_rest_of_the_plan_round_a_change() {
    let view = view_after_proposal(table_after("1-4", &[mark(4, 19)]));
    let proposed_plan = view.plan.proposal.unwrap();
    assert_eq!((proposed_plan.parts[Segment::at(4)].target, find_plan_problem(&view)), (19, None));
    assert_passes(view.dial, proposed_plan);

    let view = view_after_proposal(table_after("3-3", &[Action::Point(Segment::at(3))]));
    assert_eq!(view.plan.proposal.unwrap().start, Segment::at(3));
    assert_passes(view.dial, view.plan.proposal.unwrap());

    let view =
        view_after_proposal(table_after("3-3", &[mark(1, 9), Action::Decline, Action::Restart]));
    assert_eq!(view.plan, opening_plan(view.dial));
}

#[test]
fn a_change_that_cannot_pass_draws_a_warning() {
    let violation_kind = |name, actions: &[Action]| match find_plan_problem(&view_of(
        &table_after(name, actions),
        0,
    )) {
        Some(PlanProblem::Breaks(violation)) => Some(violation.kind),
        _ => None,
    };
    assert_eq!(
        violation_kind("2-4", &[mark(2, 12), mark(5, 9)]),
        Some(ViolationKind::Falls { measure: 9, before: 12 })
    );
    assert_eq!(
        violation_kind("1-2", &[mark(3, 13)]),
        Some(ViolationKind::Sum { total: 13, from: 8, to: 12 })
    );
    assert_eq!(violation_kind("1-2", &[mark(3, 12), mark(4, 12)]), None);
    // Twelve cards do not fit under a last total of 3.
    assert_eq!(
        find_plan_problem(&view_after_proposal(table_after("2-4", &[mark(6, 3)]))),
        Some(PlanProblem::NoWay)
    );
}

#[test]
fn a_malformed_plan_text_is_rejected() {
    let good =
        "L2 M6 H10 HL14* HM18 HHL22 from=1 end=0 starter=11-12 lead=high show=3 graded=false";
    assert_eq!(good.parse::<ProposedPlan>().unwrap().to_string(), good);
    let crowded = ("L2 M6 H10 HL14*", "LLLLLLL9 LLLLLLL9 LLLLLLL9 HL14");
    for (from, to) in [
        ("L2", "2"),
        ("L2", "X2"),
        ("L2", "LLLLLLLL8"),
        ("22", "99"),
        crowded,
        ("end=0", "end=6"),
        ("11-12", "12-11"),
        ("show=3", "show=0"),
        (" graded=false", ""),
        ("M6", "é6"),
    ] {
        assert!(good.replacen(from, to, 1).parse::<ProposedPlan>().is_err(), "{to}");
    }
}

fn amendment(plan: Plan, segments: &str) -> Amendment {
    let dial = Dial::new(clock("2-2"));
    let (moves, people) = (laid_out(dial, segments).placements, SeatSet::only(seat(0)));
    FailedAttempt { dial, players: 3, plan, bonuses: [Bonus::NONE, bonus(1)], people, moves }
        .amendment()
}

#[test]
fn after_a_failure_the_bots_name_what_would_help() {
    let with = |text: &str| {
        Plan::default().with(
            format!("{text} from=1 end=0 starter=1-12 lead=ends show=2 graded=false")
                .parse()
                .unwrap(),
        )
    };
    let (good, poor) = (with("L2 M7 H11 HL14 MML18 HHL22"), with("HL13 HL13 HL13 MM13 MM13 HL13"));
    let hidden = amendment(good, "S12 | S7 | S11 | S10 S4 | S8 L7 S3 | L11 L10 S1");
    assert_eq!(hidden.change, SuggestedChange::ShowSuch(card("S12"), Segment::FIRST));

    let back = amendment(poor, "S11 S3 | S10 S2 | L11 L2 | S6 S7 | L6 L7 | L10 L3");
    assert!(
        matches!(back.change, SuggestedChange::GoBack(ours, yours) if ours > yours + 20),
        "{back:?}"
    );
    assert_eq!(back.proposed_plan, stored_plan(Dial::new(clock("2-2"))));
}

#[test]
fn declining_a_plan_holds_even_if_the_bots_propose_one_afterwards() {
    let view = view_after_proposal(table_after("1-1", &[Action::Restart, Action::Decline]));
    assert!(view.plan.stage == PlanStatus::Declined && !view.awaits_proposal());
}

#[test]
fn the_page_can_read_the_plan_from_any_view_that_passes_validation() {
    let (mut chance, mut accepted) = (Chance::new(1.into()), 0);
    for (name, players) in [("7-2", 2), ("8-3", 3)] {
        let mut table = Table::<TakeTime>::deal(with_quick_plan(setup(name, players)), 1.into());
        while let Some(mover) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, mover);
            let is_valid =
                |view: &View| TakeTime::is_valid_view(view, Viewer::Seat(mover), players);
            for view in mutants(&json(&knowledge.view), 300)
                .filter_map(|text| read::<View>(&text).ok())
                .filter(is_valid)
            {
                assert!(PlanGuide::new(&view).proposed_plan().is_valid());
                find_plan_problem(&view);
                if view.phase.has_looked(mover) {
                    let decision = Decision::new(&view, mover);
                    for &card in &view.hand {
                        decision.plan_shows(card, Segment::FIRST);
                    }
                }
                accepted += 1;
            }
            table.answer(mover, TakeTime::EASY(&knowledge, &mut chance)).unwrap();
        }
    }
    assert!(accepted > 300, "{accepted}");
}

#[test]
fn a_refit_keeps_the_teams_choice_of_who_starts() {
    for (name, change) in [("9-1", Action::Point(Segment::at(3))), ("1-4", mark(4, 19))] {
        let chosen = ProposedPlan {
            starter: (6, 7),
            lead: CardPriority::Middle,
            ..stored_plan(dial(name)).unwrap()
        };
        let proposed_plan =
            view_after_proposal(table_after(name, &[Action::Propose(chosen), change]))
                .plan
                .proposal
                .unwrap();
        assert_eq!(
            (proposed_plan.starter, proposed_plan.lead),
            (chosen.starter, chosen.lead),
            "{name}"
        );
    }
}

#[test]
fn the_plan_that_someone_saw_as_they_looked_is_not_refitted() {
    let table = table_after("1-4", &[mark(4, 19), Action::Look]);
    let knowledge = Knowledge::of(&table, seat(1));
    assert!(!knowledge.view.awaits_proposal());
    assert_eq!(TakeTime::proposal(&knowledge), None);
}
