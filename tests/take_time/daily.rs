//! The daily deals are the same for everyone, in every release.

use tell_time::bots::take_time::planner::{can_pass, daily_setup};
use tell_time::bots::take_time::{AttemptContext, CompiledRules};
use tell_time::games::take_time::*;
use tell_time::save::{CampaignId, json};

use crate::support::{day, fixture};

fn lines(day: Day) -> String {
    let line = |deal: DailyDeal| {
        let deck: Vec<String> = deal.deck().into_iter().map(String::from).collect();
        format!("{day} {} : {}\n", deal.clock().written_out(), deck.join(" "))
    };
    DailyDeal::of(day).map(line).concat()
}

/// The expected deals were worked out independently of this code. If this fails, fix the code, not
/// the fixture.
#[test]
fn each_date_has_the_deals_that_it_has_always_had() {
    let known = fixture("daily.txt");
    assert_eq!(
        known.lines().step_by(3).map(|line| lines(day(&line[..10]))).collect::<String>(),
        known
    );
    let ten_years: String = (0..3653).map(|days| lines(Day::FIRST.after(days))).collect();
    assert_eq!(json(&CampaignId::of(ten_years.as_bytes())), "8161071958606410");
}

#[test]
fn every_daily_clock_opens_with_a_plan_that_passes_and_each_list_has_both_kinds() {
    let lists = Difficulty::ALL.map(|difficulty| (Day::FIRST, difficulty));
    for (first, difficulty) in
        lists.into_iter().chain([(DailyDeal::PLAIN_GENTLE_FROM, Difficulty::Gentle)])
    {
        let deals = (0..61).map(|days| DailyDeal { day: first.after(days), difficulty });
        for Setup { clock, plan, .. } in deals.clone().map(daily_setup) {
            let setting =
                AttemptContext::new(&CompiledRules::new(Dial::new(clock)), &plan.proposal.unwrap());
            assert!(can_pass(&setting) && RuleConflict::all(clock).is_empty(), "{clock}");
            assert_eq!(clock.dispute(), None);
        }
        assert!((1..30).contains(&deals.filter(|deal| deal.clock().id().is_some()).count()));
    }
}

#[test]
fn from_its_date_a_gentle_clock_has_only_the_rules_of_the_first_three_chapters() {
    let kinds = |clock: Clock| {
        let symbols = clock.symbols().iter().map(|(_, symbol)| format!("{symbol:?}"));
        let rules = symbols.chain(clock.centre().iter().map(|rule| format!("{rule:?}")));
        rules
            .map(|rule| rule.chars().take_while(char::is_ascii_alphabetic).collect())
            .collect::<Vec<String>>()
    };
    let early: Vec<String> = ClockId::all().take(12).map(Clock::from).flat_map(kinds).collect();
    let is_plain = |days: i32| {
        let day = DailyDeal::PLAIN_GENTLE_FROM.after(days);
        kinds(DailyDeal { day, difficulty: Difficulty::Gentle }.clock())
            .iter()
            .all(|kind| early.contains(kind))
    };
    assert!((0..200).all(is_plain) && !(-59..0).all(is_plain));
    assert_eq!([Day::FIRST, day("2027-01-01")].map(Day::challenge_number), [1, 366]);
}

#[test]
fn only_a_real_date_is_a_day() {
    for text in ["2027-02-29", "2027-13-01", "2027-00-10", "0000-01-01", "2027-1-1", "today", ""] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
    assert_eq!(
        (day("2028-02-28").after(2), day("2028-02-01").month().len()),
        (day("2028-03-01"), 29)
    );
    assert_eq!((day("2027-01-03").weekday(), day("9999-12-31").after(1)), (6, day("9999-12-31")));
}
