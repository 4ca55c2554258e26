//! The clock workshop: editing a custom clock, finding its contradictions, and rating it.

use tell_time::bots::take_time::inventor::invent;
use tell_time::bots::take_time::rating::PRINTED_PASS_RATES;
use tell_time::bots::take_time::{AttemptContext, CompiledRules};
use tell_time::bots::take_time::{Rating, planner};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Table, Viewer};
use tell_time::games::take_time::*;
use tell_time::save::link::CODE_LIMIT;
use tell_time::save::take_time::NamedClock;

use crate::support::*;

fn read(text: &str) -> Clock {
    text.parse().unwrap()
}

/// The plain clock after `edits` random edits of the kinds that the workshop offers.
fn edited(edits: u32, chance: &mut Chance) -> Clock {
    let mut clock = Clock::from(ClockId::PLAIN)
        .with_hand(*chance.pick(&[ClockHand::Fixed, ClockHand::Free]).unwrap());
    for _ in 0..edits {
        let place = Segment::ALL.get(chance.below(7) as usize).copied();
        clock = clock
            .with(clock.fitting(*chance.pick(&ClockRule::kinds(place)).unwrap()))
            .unwrap_or(clock);
        let Some(&rule) = chance.pick(&clock.rules()) else { continue };
        let settings: Vec<_> =
            rule.parameters().into_iter().flat_map(|(_, settings)| settings).collect();
        let new = chance.pick(&settings).map_or(rule, |&(_, adjusted)| adjusted);
        clock = clock.replacing(rule, Some(new)).unwrap_or(clock);
    }
    clock
}

#[test]
fn each_printed_clock_can_be_built_from_nothing_and_is_then_known_by_its_name() {
    for printed in Clock::all_named() {
        let mut clock = Clock::from(ClockId::PLAIN).with_hand(printed.hand());
        for rule in printed.rules() {
            let rule = match rule {
                ClockRule::At(at, Symbol::LowWith(_)) => {
                    ClockRule::At(at, Symbol::Extreme(HighOrLow::Low, None))
                }
                rule => rule,
            };
            let adjustments = |rule: &ClockRule| {
                rule.parameters()
                    .into_iter()
                    .flat_map(|(_, settings)| settings)
                    .map(|(_, adjusted)| adjusted)
            };
            let kinds = ClockRule::kinds(rule.place());
            let within_two_adjustments = kinds
                .iter()
                .flat_map(adjustments)
                .flat_map(|once| adjustments(&once).collect::<Vec<_>>());
            assert!(
                kinds.contains(&rule)
                    || within_two_adjustments.into_iter().any(|adjusted| adjusted == rule),
                "{rule:?}"
            );
            clock = clock.with(rule).unwrap();
        }
        assert_eq!(clock, printed);
        assert_eq!(RuleConflict::all(printed), [], "{printed}");
    }
}

#[test]
fn an_edit_that_is_refused_names_its_cause() {
    let blocked = |at| ClockRule::At(Segment::at(at), Symbol::Blocked);
    let second_hand = read("free, second hand | blocked | blocked | blocked | | |");
    assert_eq!(second_hand.with(blocked(4)), Err(ClockRuleError::LeavesNoMove));
    assert_eq!(second_hand.with(blocked(1)), Err(ClockRuleError::Clashes));
    assert_eq!(read("free | 1st, 2nd | | | | |").with(blocked(1)), Err(ClockRuleError::TooMany));
    let first = ClockRule::At(Segment::FIRST, Symbol::Nth(1));
    assert_eq!(
        read("free | 1st | | | | |").fitting(first),
        ClockRule::At(Segment::FIRST, Symbol::Nth(2))
    );
}

#[test]
fn symbols_that_contradict_each_other_are_named() {
    for (text, at_fault) in [
        ("free, pairs | 3 cards | high | | | |", "free, pairs | 3 cards | | | | |"),
        ("free | 1 card, 1S+1L | low | | | |", "free | 1 card, 1S+1L | | | | |"),
        ("free | 1st | 2nd | 1st | | |", "free | 1st | | 1st | | |"),
        ("free | 1 card, sum 13-20 | | | | | last", "free | 1 card, sum 13-20 | | | | |"),
        ("fixed | sum 15-20 | low | sum 5-9 | | |", "fixed | sum 15-20 | | sum 5-9 | | |"),
        ("free | sum 25-30 | low | | | |", "free | sum 25-30 | | | | |"),
        ("free | gap 2 to 2 | equal to 1 | low | | |", "free | gap 2 to 2 | equal to 1 | | | |"),
        ("free, spread 4 | gap 5 to 2 | low | | | |", "free, spread 4 | gap 5 to 2 | | | | |"),
        ("free, second hand | | | 1st | | | last", "free, second hand | | | 1st | | |"),
        ("free, differences | draw | low | | | |", "free, differences | draw | | | | |"),
        ("free | high | high | high | low | |", "free | high | high | high | | |"),
    ] {
        assert_eq!(
            RuleConflict::all(read(text)),
            [RuleConflict::Among(read(at_fault).rules())],
            "{text}"
        );
    }
    assert_eq!(
        RuleConflict::all(read("free | | blocked | | | |")),
        [RuleConflict::Blocked(Segment::at(2))]
    );
    let crowded = read("free | 5 cards | 4 cards | | | |");
    assert_eq!(RuleConflict::all(crowded), [RuleConflict::Cards(crowded.rules(), 13)]);
}

#[test]
fn a_random_clock_is_played_to_a_verdict_and_fails_if_it_has_a_contradiction() {
    let (mut chance, mut contradictory, mut passed) = (Chance::new(18.into()), 0, 0);
    for round in 0..150 {
        let clock = edited(1 + round % 14 + 30 * u32::from(round % 25 == 0), &mut chance);
        let named = NamedClock { name: "時".repeat(24), clock };
        assert!(named.code().len() <= CODE_LIMIT);
        assert_eq!(NamedClock::open(&named.code()), Ok(named));

        let setup = with_quick_plan(Setup { clock, ..setup("plain", 2 + round as u8 % 3) });
        let mut table = Table::<TakeTime>::deal(setup, chance.seed());
        let context = AttemptContext::new(
            &CompiledRules::new(Dial::new(clock)),
            &setup.plan.proposal.unwrap(),
        );
        for _ in 0..40 {
            let Some(seat) = table.awaited().first() else { break };
            table
                .answer(seat, TakeTime::NORMAL(&Knowledge::of(&table, seat), &mut chance))
                .unwrap();
        }
        let verdict = table.view(Viewer::Public).verdict().unwrap();
        if !RuleConflict::all(clock).is_empty() {
            assert!(!verdict.passed() && !planner::can_pass(&context), "{clock}");
            contradictory += 1;
        }
        passed += usize::from(verdict.passed());
    }
    assert!(contradictory > 20 && passed > 5, "{contradictory} and {passed}");
}

#[test]
fn the_scale_of_printed_clocks_is_what_the_bots_now_score() {
    for (id, percent) in sample(10, ClockId::all().zip(PRINTED_PASS_RATES)) {
        assert_eq!(Rating::final_rating(id.into()).percent(), percent, "{id}");
    }
    assert_eq!(
        Rating::final_rating(clock("9-3").into()).nearest_printed_clock(),
        Some(clock("9-3"))
    );
}

#[test]
fn a_rating_sharpens_and_says_when_no_pass_is_found() {
    let clock = read("fixed | | 1L | | near 14 | | high");
    let first = Rating::first(clock);
    let last = Rating::final_rating(clock);
    assert!(!first.is_final() && last.is_final() && last.deals > 10 * first.deals);
    assert!(last.percent() > 30 && !last.has_found_no_pass());

    // No two of these contradict each other, but the first total cannot be that high.
    let hopeless = read("fixed | sum 23-24 | | | | | 1 card");
    let rating = Rating::first(hopeless);
    assert!(
        RuleConflict::all(hopeless).is_empty()
            && rating.has_found_no_pass()
            && rating.nearest_printed_clock().is_none()
    );
}

#[test]
fn a_surprise_is_a_new_clock_of_the_difficulty_that_was_asked_for() {
    let (clock, _) = (0..30).find_map(|seed| invent(Difficulty::Gentle, seed.into())).unwrap();
    assert!(clock.id().is_none() && RuleConflict::all(clock).is_empty());
    assert!(
        Rating::final_rating(clock).percent() + 5
            >= *Rating::pass_rates_for(Difficulty::Gentle).start()
    );
}
