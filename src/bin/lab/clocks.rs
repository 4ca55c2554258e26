//! `lab rate` and `lab daily`, which measure how hard Take Time's clocks (its puzzles) and daily
//! deals are.

use clap::Args;
use rayon::prelude::*;
use serde_json::json;
use tell_time::bots::job::query_job;
use tell_time::bots::take_time::inventor::candidate;
use tell_time::bots::take_time::planner::daily_setup;
use tell_time::bots::take_time::{Rating, TakeTimeQuery};
use tell_time::engine::{Chance, Level, Table};
use tell_time::games::take_time::{Clock, DailyDeal, Day, TakeTime};

use crate::{meter, output};

/// The command-line options of `lab rate`.
#[derive(Args)]
pub struct RateOptions {
    clocks: Vec<Clock>,
    /// Also rates so many new clocks.
    #[arg(long, default_value_t = 0)]
    invent: u64,
    /// Prints the worker's job for each first figure, in place of rating.
    #[arg(long)]
    jobs: bool,
}

/// Prints a line of JSON for each clock, with its final rating and the plan that the rating used.
pub fn rate(options: &RateOptions) -> Result<(), String> {
    let invented = (0..options.invent).map(|number| candidate(number.into()));
    let clocks: Vec<Clock> = options.clocks.iter().copied().chain(invented).collect();
    let line = |clock: Clock| {
        if options.jobs {
            return query_job::<TakeTime>(
                &json!(TakeTimeQuery::Rate(Box::new((clock, None)))).to_string(),
            );
        }
        let rating = Rating::final_rating(clock);
        let plan = rating.can_be_planned.then_some(rating.proposed_plan);
        json!({ "clock": clock.written_out(), "name": clock.id(), "percent": rating.percent(), "plan": plan })
            .to_string()
    };
    output::result(clocks.into_par_iter().with_max_len(1).map(line).collect::<Vec<_>>().join("\n"))
}

/// The command-line options of `lab daily`.
#[derive(Args)]
pub struct DailyOptions {
    #[arg(long, value_parser = |text: &str| text.parse::<Day>().map_err(|error| error.to_string()))]
    from: Day,
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    days: u16,
}

/// Prints a line for each day, which says whether three experts pass each of its deals.
pub fn daily(options: &DailyOptions) -> Result<(), String> {
    let line = |days: u16| {
        let deals = DailyDeal::of(options.from.after(days.into()));
        json!({ "day": deals[0].day, "clocks": deals.map(DailyDeal::clock), "passed": deals.map(is_passed) })
            .to_string()
    };
    output::result(
        (0..options.days).into_par_iter().with_max_len(1).map(line).collect::<Vec<_>>().join("\n"),
    )
}

/// Whether three expert bots pass `deal`.
fn is_passed(deal: DailyDeal) -> bool {
    let game = TakeTime::from_deck(daily_setup(deal), &deal.deck()).expect("a daily deal is sound");
    let mut chance = Chance::new(deal.number().into());
    meter::is_passed(Table::with_game(game, chance.clone()), [Level::Expert; 3], &mut chance)
}
