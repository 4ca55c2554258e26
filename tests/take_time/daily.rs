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
    assert_eq!(json(&CampaignId::of(ten_years.as_bytes())), "3135805456104511");
}

#[test]
fn every_daily_clock_opens_with_a_plan_that_passes_and_each_list_has_both_kinds() {
    for difficulty in Difficulty::ALL {
        let deals = (0..61).map(|days| DailyDeal { day: Day::FIRST.after(days), difficulty });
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
