//! Suggested plans pass if they are followed exactly, players can change any plan, and old plans keep
//! their meaning.

use tell_time::bots::take_time::planner::{
    self, IdealMove, PlanConstraints, PlanIdea, Planner, can_pass, ideal_attempt, is_simple,
    opening_plan, propose, stored_plan, stored_plans,
};
use tell_time::bots::take_time::policy_net::TRAINED_NET;
use tell_time::bots::take_time::{AttemptContext, CompiledRules, Decision, PlanGuide};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Game, Table, Viewer};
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
            let part = proposed_plan.parts[segment];
            let fitting = layout.cards(segment).zip(part.outlines);
            let fitting =
                fitting.filter(|(card, outline)| outline.values().contains(&card.value()));
            assert_eq!(
                (fitting.count(), layout.count(segment).into(), layout.measure(segment)),
                (part.outlines.len(), part.outlines.len(), Some(part.target)),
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

fn can_pass_on(dial: Dial, proposed_plan: ProposedPlan) -> bool {
    can_pass(&AttemptContext::new(&CompiledRules::new(dial), &proposed_plan))
}

#[test]
fn each_named_clock_offers_two_plans_with_different_ideas_that_pass_if_followed_exactly() {
    for dial in Clock::all_named().map(Dial::new) {
        let [first, second] = stored_plans(dial)[..] else { panic!("{}", dial.clock) };
        assert_ne!(PlanIdea::of(&first), PlanIdea::of(&second), "{}", dial.clock);
        for plan in [first, second] {
            assert_passes(dial, plan);
            assert!(dial.clock.id_or_plain().chapter() > 2 || is_simple(&plan), "{plan}");
        }
    }
}

#[test]
fn each_named_clocks_plan_passes_under_each_handicap_and_under_mixes_of_them() {
    let mut chance = Chance::new(8.into());
    for clock in sample(14, ClockId::all_and_plain()) {
        for mix in [1, 2, 4, 8, 16, 32, 63, 1 + chance.below(62) as usize] {
            let dial = Dial::with_handicaps(clock, handicaps(mix, clock));
            if is_blocked_when_due(dial) {
                assert!(!can_pass_on(dial, low_effort_plan(dial)));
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
fn a_random_clock_gets_a_plan_that_passes_or_is_known_not_to() {
    let (mut chance, mut counts) = (Chance::new(9.into()), [0; 2]);
    let clocks = sweep(12, 150);
    for _ in 0..clocks {
        let dial = Dial::new(any_clock(&mut chance));
        let proposed_plan = low_effort_plan(dial);
        assert_eq!(proposed_plan.to_string().parse(), Ok(proposed_plan));
        let passes = can_pass_on(dial, proposed_plan);
        if passes {
            assert_passes(dial, proposed_plan);
        }
        counts[usize::from(!passes)] += 1;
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

fn place(segment: u8, index: u8) -> OutlinePlace {
    OutlinePlace { segment: Segment::at(segment), index }
}

fn set(segment: u8, index: u8, lowest: u8, highest: u8) -> Action {
    Action::Edit(PlanEdit::Set(place(segment, index), Outline::between(lowest, highest)))
}

fn plan_after(name: &str, actions: &[Action]) -> Plan {
    view_of(&table_after(name, actions), 0).plan
}

/// The plan's six segments, without its other settings.
fn segments_of(plan: Plan) -> String {
    plan.proposal.unwrap().to_string().split(" from=").next().unwrap().to_owned()
}

#[test]
fn outlines_can_be_set_added_moved_and_removed_and_each_total_follows() {
    let edits = [
        Action::MakeOwn,
        set(1, 0, 3, 1),
        Action::Edit(PlanEdit::Move(place(1, 1), Segment::at(6))),
        set(2, 0, 7, 7),
        Action::Edit(PlanEdit::Remove(place(2, 1))),
        Action::Edit(PlanEdit::Add(Segment::at(3))),
        set(4, 0, 11, 12),
        set(4, 1, 2, 4),
        Action::Edit(PlanEdit::Move(place(4, 0), Segment::at(4))),
    ];
    assert_eq!(
        segments_of(plan_after("2-4", &edits)),
        "1-3=2 7=7 1-12,1-12,1-12=19 2-4,11-12=15 1-12,1-12=13 1-12,1-12,1-12=19"
    );
    let differences = plan_after("6-1", &[Action::MakeOwn, set(1, 0, 9, 11), set(1, 1, 3, 3)]);
    assert!(segments_of(differences).starts_with("9-11,3=7 1-12,1-12=0"));
}

#[test]
fn an_impossible_edit_is_refused() {
    let view = view_of(
        &table_after("2-4", &[Action::MakeOwn, Action::Edit(PlanEdit::Remove(place(1, 0)))]),
        0,
    );
    for edit in [
        PlanEdit::Remove(place(1, 0)),
        PlanEdit::Move(place(1, 0), Segment::at(2)),
        PlanEdit::Set(place(2, 2), Outline::ANY),
        PlanEdit::Remove(place(2, 255)),
        PlanEdit::Start(Segment::at(2)),
        PlanEdit::DialEnd(1),
    ] {
        assert_eq!(view.allows(Action::Edit(edit)), Err(Refusal::UnsoundPlan), "{edit:?}");
    }
    let turning = view_of(&table_after("8-4", &[Action::Edit(PlanEdit::DialEnd(2))]), 0);
    assert_eq!(turning.plan.start, Segment::at(3), "a fixed hand turns with the dial");
    assert_eq!(turning.allows(Action::Edit(PlanEdit::DialEnd(6))), Err(Refusal::UnsoundPlan));
}

#[test]
fn a_plan_is_the_teams_own_only_if_it_began_blank_and_every_segment_is_filled_in() {
    let filled: Vec<Action> =
        (1..=6).map(|segment| set(segment, 0, segment, segment + 2)).collect();
    let own = [&[Action::MakeOwn], &filled[..]].concat();
    assert!(plan_after("2-4", &own).is_teams_own());
    assert!(!plan_after("2-4", &own[..6]).is_teams_own());
    assert!(!plan_after("2-4", &filled).is_teams_own(), "this changed the suggested plan");

    let suggested = Action::Choose(stored_plan(dial("2-4")).unwrap());
    let away = [&own[..], &[suggested, set(1, 0, 9, 9)]].concat();
    assert!(!plan_after("2-4", &away).is_teams_own());
    let back = [&away[..], &[Action::MakeOwn]].concat();
    assert_eq!(plan_after("2-4", &back), plan_after("2-4", &own), "the team's work is kept");
}

#[test]
fn the_bots_change_nothing_in_a_plan_however_poor_it_is() {
    for actions in [&[Action::MakeOwn][..], &[set(6, 0, 1, 1)], &[mark(4, 19)]] {
        let knowledge = Knowledge::of(&table_after("1-4", actions), seat(1));
        assert_eq!(TakeTime::proposal(&knowledge), None);
        assert_eq!(TakeTime::EXPERT(&knowledge, &mut Chance::new(0.into())), Action::Look);
    }
}

#[test]
fn a_table_with_no_bots_follows_a_plan_only_once_it_has_asked_for_one() {
    assert!(!plan_after("1-1", &[]).is_followed(false) && plan_after("1-1", &[]).is_followed(true));
    assert!(plan_after("1-1", &[Action::MakeOwn]).is_followed(false));
    assert!(
        plan_after("1-1", &[Action::Choose(stored_plan(dial("1-1")).unwrap())]).is_followed(false)
    );
}

#[test]
fn a_last_outline_shifts_to_make_up_for_a_face_up_card() {
    let plan = "1-3=2 5-7=6 9-11=10 9-11,2-4=13 8-10,5-7,1-3=17 10-12,7-9,1-3,1-3=23 \
        from=1 end=0 starter=1-12 lead=ends show=0 graded=false";
    let setup = Setup { plan: Plan::default().with(plan.parse().unwrap()), ..setup("2-2", 3) };
    let mut table = table_with_deck(setup, "S6 S1 S2 S3  L10 L1 L2 L3  L4 L5 L6 L7");
    for index in 0..3 {
        table.answer(seat(index), Action::Look).unwrap();
    }
    let fourth = Segment::at(4);
    let view = view_of(&table, 0);
    let shows = |name: &str, segment| Decision::new(&view, seat(0)).plan_shows(card(name), segment);
    assert!(shows("S6", fourth) && !shows("S3", Segment::FIRST));
    table
        .answer(seat(0), Action::Place { card: card("S6"), segment: fourth, face: Face::Up })
        .unwrap();
    let view = table.view(Viewer::Public);
    assert_eq!(
        PlanGuide::new(&view).outlines(&view)[fourth][..],
        [Outline::between(9, 11), Outline::between(6, 8)]
    );
}

const OLD_PLAN: &str =
    "L2 M6 H10 HL14* HM18- HHL22 from=1 end=0 starter=11-12 lead=high show=3 graded=true";

#[test]
fn a_plan_of_low_middling_and_high_cards_means_what_it_did() {
    assert_eq!(
        OLD_PLAN.parse::<ProposedPlan>().unwrap().to_string(),
        "1-4=2 5-8=6 9-12=10 9-12,1-4=14* 9-12,5-8=18- 9-12,9-12,1-4=22 \
            from=1 end=0 starter=11-12 lead=high show=3 graded=true"
    );
}

#[test]
fn a_target_that_an_old_save_marked_still_counts() {
    let view = view_of(&table_after("1-4", &[mark(4, 19)]), 0);
    assert_eq!(PlanGuide::new(&view).proposed_plan().parts[Segment::at(4)].target, 19);
    let view = view_after_proposal(table_after("1-4", &[Action::Restart, mark(4, 19)]));
    assert_eq!(view.plan.proposal.unwrap().parts[Segment::at(4)].target, 19);
}

#[test]
fn a_malformed_plan_text_is_rejected() {
    let crowded = ("L2 M6 H10 HL14*", "LLLLLLL9 LLLLLLL9 LLLLLLL9 HL14");
    for (from, to) in [
        ("L2", "2"),
        ("L2", "X2"),
        ("L2", "LLLLLLLL8"),
        ("L2", "=2"),
        ("L2", "0-2=2"),
        ("L2", "3-1=2"),
        ("L2", "1-13=2"),
        ("L2", "1,,2=3"),
        ("L2", "1,1,1,1,1,1,1,1=8"),
        ("22", "99"),
        crowded,
        ("end=0", "end=6"),
        ("11-12", "12-11"),
        ("show=3", "show=6"),
        (" graded=true", ""),
        ("M6", "é6"),
    ] {
        assert!(OLD_PLAN.replacen(from, to, 1).parse::<ProposedPlan>().is_err(), "{to}");
    }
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
                let guide = PlanGuide::new(&view);
                assert!(guide.proposed_plan().is_valid());
                guide.outlines(&view);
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
